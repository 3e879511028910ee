"""What Fishy's other packages need of pictures. It is not for users, and may change."""

from fishy.image._color import RGBA
from fishy.image._finding import FILE_SOUGHT, calling_file, find_file, version_of
from fishy.image._functions import bare_signature
from fishy.image._geometry import Matrix, scaling
from fishy.image._integers import as_integer
from fishy.image._layout import Clip, Quad, Stamp, lay_out, letterbox, paper_for
from fishy.image._locking import taking_turns
from fishy.image._reel import Reel
from fishy.image._render import TooLargeError, bitmap_of, render
from fishy.image._writing import open_in_place, overwrite, replacing, write_all, write_file

__all__ = [
    "RGBA", "Clip", "Matrix", "Quad", "Stamp", "TooLargeError", "as_integer", "bare_signature",
    "bitmap_of", "find_file", "lay_out", "letterbox", "paper_for", "render", "scaling",
]  # fmt: skip
__all__ += ["open_in_place", "overwrite", "replacing", "taking_turns", "write_all", "write_file"]
__all__ += ["FILE_SOUGHT", "Reel", "calling_file", "version_of"]
