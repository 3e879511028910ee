"""What Fishy's other packages need of pictures. It is not for users, and may change."""

from importlib import import_module
from typing import TYPE_CHECKING

from fishy.image._bitmap import NotAPictureError, read_picture
from fishy.image._cache import Cache
from fishy.image._calls.decorators import bare_signature
from fishy.image._calls.integers import as_integer
from fishy.image._fonts.faces import NO_LETTER, Face, font_at, has_letter, source_for, sources
from fishy.image._fonts.metrics import (
    BOLD_SPREAD,
    MEASURING_SIZE,
    letter_mask,
    letter_places,
    letter_room,
    spacing,
)
from fishy.image._geometry.coverage import SAMPLES, coverage, on_whole_pixels
from fishy.image._geometry.outlines import pen_path, rings_of
from fishy.image._geometry.strokes import dashes
from fishy.image._model.color import RGBA
from fishy.image._model.group import Group
from fishy.image._model.image import SIMPLE, Layer
from fishy.image._model.layout import Picture, Quad, Stamp, box_of, letterbox, paper_for
from fishy.image._model.marks import Mark, Pen, Shape, marks_of
from fishy.image._painting.frames import Reel
from fishy.image._painting.render import TooLargeError, quads_of, render
from fishy.image._painting.stand_in import use_instead_of_pillow

if TYPE_CHECKING:
    from fishy.image._painting.pillow import paint, rasterise, shrunk

__all__ = [
    "RGBA",
    "Reel",
    "TooLargeError",
    "as_integer",
    "bare_signature",
    "letterbox",
    "paper_for",
    "render",
]  # fmt: skip
# For painters:
__all__ += [
    "SAMPLES",
    "SIMPLE",
    "Face",
    "Group",
    "Layer",
    "Mark",
    "Pen",
    "Shape",
    "box_of",
    "dashes",
    "letter_mask",
    "letter_room",
    "marks_of",
    "paint",
    "pen_path",
    "rasterise",
    "rings_of",
    "shrunk",
    "spacing",
]  # fmt: skip
# For a page, which has no Pillow:
__all__ += [
    "BOLD_SPREAD", "MEASURING_SIZE", "NO_LETTER", "Cache", "NotAPictureError", "Picture", "Quad",
    "Stamp", "coverage", "font_at", "has_letter", "letter_places", "on_whole_pixels", "quads_of",
    "read_picture", "source_for", "sources", "use_instead_of_pillow",
]  # fmt: skip

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Load the Pillow painter only for those who ask for it."""
        if name not in __all__:
            raise AttributeError(name)
        return getattr(import_module("fishy.image._painting.pillow"), name)
