"""What the diagrams and the stepper draw with: colours, type sizes, and pictures in places."""

from collections.abc import Iterable

from fishy._plane import Box
from fishy.image import Image, place_images_align

PAPER = "white"
INK = "#1e293b"
FAINT = "#64748b"  # for the names of fields, and for notes
LINE = "#475569"  # for outlines and arrows
RULE = "#cbd5e1"  # for the lines inside a box

TINTS = ("#dbeafe", "#dcfce7", "#f3e8ff", "#ffe4e6", "#ccfbf1", "#e0e7ff")
"""What is behind a class's name. Each class in a diagram takes the next."""
PLAIN_TINT = "#f1f5f9"  # for Python's own collections

MARK = "#d97706"  # the outline of what is being looked at
MARK_TINT = "#fde68a"  # and what is behind it

TYPE_SIZE = 14
SMALL_TYPE_SIZE = 12

Placed = tuple[Image, float, float]
"""A picture, and where its top left goes."""


def box_of(piece: Placed) -> Box:
    """Return what a picture covers."""
    picture, x, y = piece
    return x, y, x + picture.width, y + picture.height


def collage(pieces: Iterable[Placed], scene: Image) -> Image:
    """Return a scene with some pieces on it, the last on top."""
    layers = list(pieces)[::-1]
    pictures, places = [one for one, _, _ in layers], [(x, y) for _, x, y in layers]
    return place_images_align(pictures, places, "left", "top", scene)
