"""Pictures read from files, or taken from Pillow."""

from __future__ import annotations

import sys
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from fishy._disk import find_file, version_of
from fishy.image import _stand_in
from fishy.image._cache import Cache
from fishy.image._calls.arguments import BadArgumentError
from fishy.image._calls.decorators import picture_function
from fishy.image._color_lists import bitmap_from
from fishy.image._decoding import read_picture, rgba_of
from fishy.image._model.figures import Figure
from fishy.image._model.image import Image
from fishy.image._model.layout import check_size

if TYPE_CHECKING:
    from PIL import Image as Pillow

_files: Cache[object, Image] = Cache(300_000_000)  # bytes


@picture_function
def bitmap(path: str | PathLike[str] | Pillow.Image) -> Image:
    """Return the picture in a Pillow image, or a PNG, JPEG, GIF (first frame), BMP or WebP file.

    The file is looked for in the current folder, and then beside the file that calls `bitmap`.
    A Pillow image is copied, so the picture stays as it is when the image changes.

    >>> from tempfile import mkdtemp
    >>> path = f"{mkdtemp()}/star.png"
    >>> star(30, "solid", "gold").save(path)
    >>> bitmap(path).width
    49
    >>> bitmap("shark.png")
    Traceback (most recent call last):
    FileNotFoundError: bitmap: cannot open shark.png: No such file or directory...
    """
    if not isinstance(path, str | PathLike):
        return _from_pillow(path)
    try:
        found = find_file(path)
        # A file is read once for each version of it, since `to_draw` may ask in every frame.
        if (image := _files.get(version := version_of(found))) is None:
            read = _stand_in.current.picture if _stand_in.current else read_picture
            image = Figure(("bitmap", (255, 255, 255, 255), None, *read(found)))
            _files.keep(version, image, 4 * image._w * image._h + 2000)
    except (OSError, SyntaxError, ValueError, EOFError) as error:
        if isinstance(error, OSError) and error.errno:
            raise type(error)(f"bitmap: cannot open {path}: {error.strerror}") from None
        raise ValueError(f"bitmap: cannot read {path}: {error}") from None
    # A pickle repeats the call from some other file, so it needs the name that was found.
    return image if found == Path(path) else image._built_by("bitmap", str(found))


def _from_pillow(image: Pillow.Image) -> Image:
    pillow = sys.modules.get("PIL.Image")  # whoever has such an image has loaded it
    if not (pillow and isinstance(image, pillow.Image)):
        hint = " For an array, use PIL.Image.fromarray." * hasattr(image, "__array_interface__")
        raise BadArgumentError("path", "a file's name or a Pillow image", image, TypeError, hint)
    try:
        check_size(*image.size)
        return bitmap_from(rgba_of(image), *image.size)
    except (OSError, ValueError, AssertionError, AttributeError) as error:  # a closed file
        reason = str(error) or "its file was closed before it was loaded"
        raise ValueError(f"bitmap: cannot read the Pillow image: {reason}") from None
