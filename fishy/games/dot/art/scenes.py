"""The picture of play."""

from fishy.image import Image

from ..rules import SPAN, TOP, WIDTH
from . import cards
from .collage import Piece, place


def play(paper: Image, top: Image, discs: tuple[Piece, ...], is_over: bool) -> Image:
    """Return the whole window: the paper, the strip along its top, and the discs over both.

    >>> from fishy.image import circle, empty_scene
    >>> dot = circle(22, "solid", "blue"), 30, 60
    >>> play(empty_scene(510, 540), empty_scene(510, 35), (dot,), is_over=False).pixel(30, 60)
    (0, 0, 255, 255)
    """
    ending = ((cards.all_pink(), WIDTH / 2, TOP + SPAN / 2),) if is_over else ()
    return place(((top, WIDTH / 2, TOP / 2), *discs, *ending), paper)
