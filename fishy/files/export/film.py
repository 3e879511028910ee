"""A run as a film: what shows at each instant, with captions."""

from __future__ import annotations

import math
import textwrap
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from attrs import frozen

from fishy._disk import FileError
from fishy._plane import Matrix
from fishy.image import Image, above, overlay, rectangle, text
from fishy.image.internal import Reel, letterbox, paper_for, render
from fishy.universe import Timeline, World
from fishy.universe.internal import picture_of

if TYPE_CHECKING:
    from PIL import Image as Pillow

_HAIR = 1e-6  # seconds: adding up tick rates is not exact


@frozen
class Caption:
    """Words that show from one second of the run to another."""

    start: float
    end: float
    words: str


@frozen
class Cut:
    """Which seconds of a run to show, how large, and with what captions."""

    start: float = 0
    end: float = math.inf
    scale: float = 1
    captions: tuple[Caption, ...] = ()


def shots(run: Iterable[Timeline], cut: Cut, per_second: int) -> Iterator[tuple[float, World]]:
    """Yield the time and the world of each frame. A run's last world always gets a frame."""
    frame, time, shown = 0, 0.0, None
    for world in _moments(run):
        time += world.tick_rate
        while (instant := cut.start + frame / per_second) < min(time, cut.end) - _HAIR:
            yield instant, (shown := world)
            frame += 1
        if time >= cut.end - _HAIR:
            break
    else:
        if frame and shown is not world:
            yield instant, world
    if not frame:
        raise FileError(f"Export from an earlier second. The run lasts only {time:.1f} seconds.")


def frames(shots: Iterable[tuple[float, World]], cut: Cut) -> Iterator[Pillow.Image]:
    """Yield RGB frames of one size: the very same frame for as long as nothing changes."""
    reel, last = None, None
    for time, world in shots:
        picture = picture_of(world)
        if reel is None:  # the first picture sets the size
            paper = paper_for(picture)
            size = max(round(paper[0] * cut.scale), 1), max(round(paper[1] * cut.scale), 1)
            reel = Reel(size)
        words = " ".join(one.words for one in cut.captions if one.start <= time + _HAIR < one.end)
        if (picture, words) != last:
            frame, last = reel.frame(picture, letterbox(picture, paper, size)[0]), (picture, words)
            if cut.captions:  # in a band of their own, so that they hide nothing
                band = _band(words, size[0], cut.captions)
                frame = frame.crop((0, 0, size[0], size[1] + band.height))
                frame.paste(band, (0, size[1]))
        yield frame


def _moments(run: Iterable[Timeline]) -> Iterator[World]:
    """Yield the world as it stands before each tick, and at the end."""
    previous = None
    for timeline in run:
        if previous and timeline.tick > previous.tick:
            yield previous.world
        previous = timeline
    if previous:
        yield previous.world


@lru_cache(maxsize=1)
def _band(words: str, width: int, captions: tuple[Caption, ...]) -> Pillow.Image:
    size = max(width // 36, 12)

    def lettering(words: str) -> Image:
        lines = textwrap.wrap(words, max(int(width / size * 1.9), 1)) or [""]
        return above(*(text(line, size, "white") for line in lines))

    # Tall enough for the most that is ever said at once.
    together = (
        " ".join(one.words for one in captions if one.start <= first.start < one.end)
        for first in captions
    )
    height = max(lettering(said).height for said in together) + size
    band = overlay(lettering(words), rectangle(width, height, "solid", (16, 18, 24)))
    return render(band, (width, height), Matrix(dx=(width - band.width) // 2))
