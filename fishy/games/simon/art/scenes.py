"""The picture of a round."""

from functools import lru_cache

from fishy.image import Image, beside, overlay, rounded_rectangle, triangle

from ..rules import PAD_BOXES, PANEL_BOX, WIDTH
from .collage import BACKDROP, Piece, place, words
from .pads import lamp
from .palette import BRIGHT, SLOT

Hints = tuple[tuple[str, str], ...]  # some keys, and what each does

PRAISE = ("Correct!", "Well done!", "Spot on!", "Keep going!", "What a memory!")


def play(top: list[Piece], lit: int | None, caption: str, panel: Image, hints: Hints) -> Image:
    """Return the whole window: the header, the pads, a caption, a panel, and the keys below it.

    >>> play([], 0, "Watch…", words("panel", 20), hints=(("R", "menu"),)).pixel(40, 172)
    (70, 250, 110, 255)
    """
    pads = [(lamp(pad, side, pad == lit), x, y) for pad, (x, y, side, _) in enumerate(PAD_BOXES)]
    x, y, _, _ = PANEL_BOX
    below = [(words(caption, 22), WIDTH / 2, 290), (panel, x, y), (_hints(hints), WIDTH / 2, 504)]
    return place([*top, *pads, *below], BACKDROP)


def with_cursor(pad: int, scene: Image) -> Image:
    """Return the scene with an arrowhead under one pad.

    >>> with_cursor(0, BACKDROP).pixel(95, 260)
    (245, 243, 238, 255)
    """
    x, y, _, height = PAD_BOXES[pad]
    return place([(triangle(26, "solid", BRIGHT), x, y + height / 2 + 20)], scene)


def praise(score: int) -> str:
    """Return a word for a player who has just reached this score.

    >>> praise(1), praise(2)
    ('Correct!', 'Well done!')
    """
    return PRAISE[(score - 1) % len(PRAISE)]


@lru_cache(maxsize=8)
def _hints(hints: Hints) -> Image:
    parts = []
    for keys, does in hints:
        name = words(keys, 18)
        cap = overlay(name, rounded_rectangle(name.width + 14, 24, 5, "solid", SLOT))
        parts += [words("   ", 18), cap, words(f"  {does}   ", 18, faint=True)]
    return beside(*parts)
