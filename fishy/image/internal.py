"""What Fishy's other packages need of pictures. It is not for users, and may change."""

from importlib import import_module
from typing import TYPE_CHECKING

from fishy.image._calls.integers import as_integer
from fishy.image._decoding import read_picture
from fishy.image._fonts.faces import Face, sources
from fishy.image._fonts.metrics import (
    letter_mask,
    letter_places,
    letter_room,
    shaped_ink,
    spacing,
)
from fishy.image._geometry.outlines import pen_path, rings_of, route_of
from fishy.image._geometry.strokes import dashes
from fishy.image._model.color import RGBA
from fishy.image._model.image import Layer
from fishy.image._model.layout import TooLargeError, letterbox, paper_for
from fishy.image._model.marks import Mark, Shape, marks_of
from fishy.image._model.parts import Part, content_of, part_of
from fishy.image._model.scene import call_before_freeing
from fishy.image._stand_in import use_instead_of_pillow
from fishy.image._text import unshaped

if TYPE_CHECKING:
    from fishy.image._fonts.tables import MeasuredFont
    from fishy.image._painting.pillow import pixels_of_mark, shrunk
    from fishy.image._painting.pure import PurePainter
    from fishy.image._painting.render import Reel, render
    from fishy.image._painting.svg import svg_of

__all__ = ["RGBA", "Reel", "TooLargeError", "as_integer", "letterbox", "paper_for", "render"]
# For painters: the door that `_model/parts.py` describes, and the ink of each kind of mark.
__all__ += ["Layer", "Mark", "Part", "Shape", "content_of", "marks_of", "part_of"]
__all__ += ["dashes", "pen_path", "pixels_of_mark", "rings_of", "route_of", "shrunk"]
__all__ += ["Face", "letter_mask", "letter_places", "letter_room", "sources", "spacing"]
__all__ += ["shaped_ink", "unshaped"]
# For a page, which has no Pillow and a short stack:
__all__ += ["MeasuredFont", "PurePainter", "read_picture"]
__all__ += ["call_before_freeing", "svg_of", "use_instead_of_pillow"]

_LOADED_WHEN_USED = {
    "MeasuredFont": "_fonts.tables",
    "pixels_of_mark": "_painting.pillow", "shrunk": "_painting.pillow",
    "PurePainter": "_painting.pure", "render": "_painting.render", "Reel": "_painting.render",
    "svg_of": "_painting.svg",
}  # fmt: skip

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _LOADED_WHEN_USED:
            raise AttributeError(name)
        return getattr(import_module(f"fishy.image.{_LOADED_WHEN_USED[name]}"), name)
