"""Pictures read from files, or taken from Pillow."""

from __future__ import annotations

import sys
import warnings
from contextlib import suppress
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from fishy._disk import find_file, version_of
from fishy.image import _stand_in
from fishy.image._cache import Cache
from fishy.image._calls.arguments import BadArgumentError
from fishy.image._calls.decorators import picture_function
from fishy.image._color_lists import bitmap_from
from fishy.image._model.figures import Figure
from fishy.image._model.image import Image
from fishy.image._model.layout import check_size

if TYPE_CHECKING:
    from PIL import Image as Pillow

_ORIENTATION = 0x0112
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
NOT_A_PICTURE = f"it is not a {', '.join(_FORMATS)} picture"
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
        return bitmap_from(_rgba(image, False), *image.size)
    except (OSError, ValueError, AssertionError, AttributeError) as error:  # a closed file
        reason = str(error) or "its file was closed before it was loaded"
        raise ValueError(f"bitmap: cannot read the Pillow image: {reason}") from None


def read_picture(path: Path) -> tuple[int, int, bytes]:
    """Return the width, the height and the RGBA bytes of a picture file."""
    from PIL import Image as Pillow
    from PIL import UnidentifiedImageError

    with warnings.catch_warnings():
        warnings.simplefilter("ignore", Pillow.DecompressionBombWarning)  # our limit is lower
        try:
            with Pillow.open(path, formats=_FORMATS) as file:
                check_size(*file.size)
                upright = _upright(file)
        except UnidentifiedImageError:
            raise ValueError(NOT_A_PICTURE) from None
        except Pillow.DecompressionBombError as error:
            raise ValueError(error) from None
    return *upright.size, _rgba(upright, True)


def _upright(photo: Pillow.Image) -> Pillow.Image:
    """Turn a photo as its camera says. Pillow's `exif_transpose` fails on odd tags of any kind."""
    from PIL.Image import Transpose as To

    photo.load()
    turns = [To.FLIP_LEFT_RIGHT, To.ROTATE_180, To.FLIP_TOP_BOTTOM, To.TRANSPOSE]
    turns += [To.ROTATE_270, To.TRANSVERSE, To.ROTATE_90]
    with suppress(Exception), warnings.catch_warnings(action="ignore"):  # no tag, or a damaged one
        return photo.transpose(dict(enumerate(turns, 2))[photo.getexif()[_ORIENTATION]])
    return photo.copy()


def _rgba(image: Pillow.Image, is_file: bool) -> bytes:
    # 16-bit grey, which `convert` would clip to white. Only in a file does "I" mean that too.
    if image.mode.startswith("I;16") or (image.mode == "I" and is_file):
        image = image.convert("I").point(lambda level: level / 257)
    return image.convert("RGBA").tobytes()
