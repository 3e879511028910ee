"""Pictures read from files."""

from __future__ import annotations

import warnings
from os import PathLike
from pathlib import Path

from fishy.image._arguments import BadArgumentError
from fishy.image._cache import Cache
from fishy.image._figures import Figure
from fishy.image._finding import find_file
from fishy.image._functions import picture_function
from fishy.image._image import Image
from fishy.image._render import check_size

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
_files: Cache[object, Image] = Cache(300_000_000)  # bytes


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
        # A file is read once for each version of it, since `to_draw` may ask in every frame.
        version = (found, status.st_dev, status.st_ino, status.st_mtime_ns, status.st_size)
        if (image := _files.get(version)) is None:
            image = _read(found)
            _files.keep(version, image, 4 * image._w * image._h + 2000)
    except _NotAPictureError:
        raise ValueError(f"bitmap: {path} is not a {', '.join(_FORMATS)} picture") from None
    except (OSError, SyntaxError, ValueError, EOFError) as error:
        if isinstance(error, OSError) and error.errno:
            raise type(error)(f"bitmap: cannot open {path}: {error.strerror}") from None
        raise ValueError(f"bitmap: cannot read {path}: {error}") from None
    # A pickle repeats the call from some other file, so it needs the name that was found.
    return image if found == Path(path) else image._built_by("bitmap", (str(found),), {})


class _NotAPictureError(Exception):
    """A file is in none of the formats."""


def _read(path: Path) -> Image:
    from PIL import Image as Pillow
    from PIL import ImageOps, UnidentifiedImageError

    with warnings.catch_warnings():
        warnings.simplefilter("ignore", Pillow.DecompressionBombWarning)  # our limit is lower
        try:
            with Pillow.open(path, formats=_FORMATS) as file:
                check_size(*file.size)
                upright = ImageOps.exif_transpose(file)
        except UnidentifiedImageError:
            raise _NotAPictureError from None
        except Pillow.DecompressionBombError as error:
            raise ValueError(error) from None
    if upright.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white
        upright = upright.point(lambda level: level / 257)
    data = upright.convert("RGBA").tobytes()
    return Figure(("bitmap", (255, 255, 255, 255), None, upright.width, upright.height, data))
