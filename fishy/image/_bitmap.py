"""Pictures read from files."""

from __future__ import annotations

import warnings
from collections.abc import Hashable, Sequence
from functools import lru_cache
from os import PathLike
from pathlib import Path

from attrs import frozen
from PIL import Image as Pillow
from PIL import ImageOps, UnidentifiedImageError

from fishy.image._arguments import BadArgumentError
from fishy.image._canvas import Canvas, on_whole_pixels
from fishy.image._finding import find_file
from fishy.image._functions import picture_function
from fishy.image._geometry import Matrix, scaling
from fishy.image._image import Image
from fishy.image._render import check_size

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")


@picture_function
def bitmap(path: str | PathLike[str]) -> Image:
    """Return the picture in a PNG, JPEG, GIF (its first frame), BMP or WebP file.

    The file is looked for in the current folder, and then beside the file that calls `bitmap`.

    >>> from tempfile import mkdtemp
    >>> from fishy.image import star
    >>> path = f"{mkdtemp()}/star.png"
    >>> star(30, "solid", "gold").save(path)
    >>> bitmap(path).width
    49
    >>> bitmap("shark.png")
    Traceback (most recent call last):
    FileNotFoundError: bitmap: cannot open shark.png: No such file or directory...
    """
    if not isinstance(path, str | PathLike):
        raise BadArgumentError("path", "a file's name", path, TypeError)
    try:
        found = find_file(path)
        status = found.stat()
        version = (status.st_dev, status.st_ino, status.st_mtime_ns, status.st_size)
        image = _read(found, version)
        # A pickle repeats the call from some other file, so it needs the name that was found.
        return image if found == Path(path) else image._built_by("bitmap", (str(found),), {})
    except UnidentifiedImageError:
        raise ValueError(f"bitmap: {path} is not a {', '.join(_FORMATS)} picture") from None
    except (OSError, SyntaxError, ValueError, EOFError, Pillow.DecompressionBombError) as error:
        if isinstance(error, OSError) and error.errno:
            raise type(error)(f"bitmap: cannot open {path}: {error.strerror}") from None
        raise ValueError(f"bitmap: cannot read {path}: {error}") from None


@frozen(eq=False, repr=False, getstate_setstate=False)
class Bitmap(Image):
    """A grid of RGBA pixels. Enlarged, each stays a sharp square."""

    _data: bytes

    def _key(self) -> tuple[Hashable, Sequence[Image]]:
        return (self._w, self._h, self._data), ()

    def _paint(self, canvas: Canvas, matrix: Matrix) -> None:
        source = _shrunk(self, max(int(1 / matrix.zoom), 1))
        fit = scaling(self._w / source.width, self._h / source.height)
        canvas.paste(source, fit.then(on_whole_pixels(matrix)))


@lru_cache(maxsize=4)
def _shrunk(image: Bitmap, factor: int) -> Pillow.Image:
    """Return the pixels averaged in blocks, so that sampling them skips none."""
    whole = Pillow.frombytes("RGBA", (image.width, image.height), image._data)
    return whole.reduce(min(factor, max(whole.size)))


@lru_cache(maxsize=64)
def _read(path: Path, version: object) -> Image:
    """Read a file once for each version of it, since `to_draw` may ask in every frame."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", Pillow.DecompressionBombWarning)  # our limit is lower
        with Pillow.open(path, formats=_FORMATS) as file:
            check_size(*file.size)
            upright = ImageOps.exif_transpose(file)
    if upright.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white
        upright = upright.point(lambda level: level / 257)
    return Bitmap(upright.width, upright.height, upright.convert("RGBA").tobytes())
