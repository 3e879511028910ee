"""Choosing a frame's colours, for a GIF.

Pillow's median cut suits any picture, but takes most of an export's time. A game's picture is
mostly a few flat colours with smoothed edges, and for that there is a quicker way: keep the
commonest colours exactly, and let the edges share a few more.
"""

from collections.abc import Sequence
from itertools import accumulate, chain, pairwise
from operator import itemgetter
from typing import Any

from PIL import Image as Pillow

COLORS = 255  # one more is kept for transparency

_COMMON = 170
_MOST_TO_COUNT = 10_000
_LEAST_EXACT = 0.6  # the share of the pixels that the quick way must get exactly right
_STEPS = 64  # Pillow looks a colour up by only so many steps of red, of green and of blue
_USUAL_STEP = 6

_Color = tuple[int, int, int]


def paletted(pictures: Sequence[Pillow.Image]) -> list[Pillow.Image]:
    """Return some RGB pictures that follow each other in a film, each in at most 255 colours."""
    # Getting a palette ready takes longer than using it, so those that cannot be exact share one.
    can_share = len(pictures) > 1 and not any(picture.getcolors(COLORS) for picture in pictures)
    shared = _commonest(_stacked(pictures), 2 * _MOST_TO_COUNT) if can_share else None
    results = []
    for picture in pictures:
        palette = shared or _commonest(picture, _MOST_TO_COUNT)
        results.append(palette.apply(picture) if palette else _by_median_cut(picture))
    return results


class _Palette:
    """Some colours, and the scales of red, green and blue by which Pillow can tell them apart."""

    def __init__(self, colors: list[_Color], scales: list[list[int]]) -> None:
        reds, greens, blues = scales
        self._colors, self._scales = bytes(chain(*colors)), reds + greens + blues
        self._finder = Pillow.new("P", (1, 1))
        scaled = [(reds[red], greens[green], blues[blue]) for red, green, blue in colors]
        self._finder.putpalette(bytes(chain(*scaled)))

    def apply(self, picture: Pillow.Image) -> Pillow.Image:
        """Return a picture in the nearest of these colours."""
        scaled = picture.point(self._scales)
        result = scaled.quantize(palette=self._finder, dither=Pillow.Dither.NONE)
        result.putpalette(self._colors)
        return result


def _by_median_cut(picture: Pillow.Image) -> Pillow.Image:
    return picture.quantize(COLORS, Pillow.Quantize.MEDIANCUT)


def _stacked(pictures: Sequence[Pillow.Image]) -> Pillow.Image:
    widths, heights = zip(*[picture.size for picture in pictures], strict=True)
    sheet = Pillow.new("RGB", (max(widths), sum(heights)))
    for picture, top in zip(pictures, accumulate(heights, initial=0), strict=False):
        sheet.paste(picture, (0, top))
    return sheet


def _commonest(picture: Pillow.Image, most: int) -> _Palette | None:
    """Return the commonest colours and a few more, unless keeping to those would show."""
    counts: Any = picture.getcolors(most)
    if not counts:
        return None
    counts.sort(key=itemgetter(0), reverse=True)
    every = list(map(itemgetter(1), counts))
    common = every if len(every) <= COLORS else every[:_COMMON]
    colors, scales = _told_apart(common)
    if common is every:  # then nothing need be lost
        return _Palette(colors, scales) if len(colors) == len(every) else None
    if _exact_share(counts, set(colors)) < _LEAST_EXACT:
        return None
    return _Palette(colors + _stand_ins(every[_COMMON:], COLORS - len(colors)), scales)


def _told_apart(colors: list[_Color]) -> tuple[list[_Color], list[list[int]]]:
    """Return those of the colours that some scales of red, green and blue part, and the scales.

    The bands of a gradient are closer than Pillow's steps. So a scale has wider steps as a rule,
    and spends those that it saves between such neighbours.
    """
    starts = [set(range(_USUAL_STEP, 256, _USUAL_STEP)) for _ in "rgb"]
    cells: dict[_Color, list[_Color]] = {}
    for color in colors:
        red, green, blue = color
        cell = cells.setdefault((red // _USUAL_STEP, green // _USUAL_STEP, blue // _USUAL_STEP), [])
        if not cell or all(_part(color, neighbour, starts) for neighbour in cell):
            cell.append(color)
    return list(chain(*cells.values())), list(map(_scale, starts))


def _scale(starts: set[int]) -> list[int]:
    """Return, for each level from 0 to 255, the level that Pillow will take for its step."""
    scale: list[int] = []
    for step, (start, end) in enumerate(pairwise([0, *sorted(starts), 256])):
        scale += [4 * step] * (end - start)
    return scale


def _part(one: _Color, other: _Color, starts: list[set[int]]) -> bool:
    """See that a step of some scale starts between two colours, if any has a step to spare."""
    gaps = []
    for steps, a, b in zip(starts, one, other, strict=True):
        if gap := range(a + 1, b + 1) if a < b else range(b + 1, a + 1):
            if not steps.isdisjoint(gap):
                return True
            gaps.append((steps, gap))
    steps, gap = min(gaps, key=lambda pair: len(pair[0]))
    if has_room := len(steps) < _STEPS - 1:
        steps.add(gap[len(gap) // 2])
    return has_room


def _exact_share(counts: list[tuple[int, _Color]], exact: set[_Color]) -> float:
    """Return the share of the pixels in these colours. The commonest is only the background."""
    return sum(n for n, color in counts[1:_COMMON] if color in exact) / sum(
        map(itemgetter(0), counts[1:])
    )


def _stand_ins(colors: list[_Color], most: int) -> list[_Color]:
    row = Pillow.new("RGB", (len(colors), 1))
    row.putdata(colors)
    parts = row.quantize(most, Pillow.Quantize.FASTOCTREE).getpalette() or []
    return list(zip(parts[::3], parts[1::3], parts[2::3], strict=True))
