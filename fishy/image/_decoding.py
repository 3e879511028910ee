"""From a picture file or a Pillow image to the pixels that a photo viewer would show."""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from fishy.image._model.layout import check_size

if TYPE_CHECKING:
    from PIL import Image as Pillow

_ORIENTATION = 0x0112
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
_MOST_METADATA = 2**28  # bytes, as in the largest picture. Photoshop's history can be megabytes


def read_picture(path: Path) -> tuple[int, int, bytes]:
    """Return the width, the height and the RGBA bytes of a picture file."""
    from PIL import Image as Pillow
    from PIL import UnidentifiedImageError

    # Pillow warns of damaged tags, and of a size that is over our own limit.
    with path.open("rb") as file, warnings.catch_warnings(action="ignore"), _room_for_metadata():
        header = file.read(26)
        try:
            picture = Pillow.open(file, formats=_FORMATS)
        except UnidentifiedImageError:
            raise ValueError(f"it is not a {', '.join(_FORMATS)} picture") from None
        except Pillow.DecompressionBombError as error:
            raise ValueError(error) from None
        check_size(*picture.size)
        picture.load()
        upright = _upright(picture)
    if picture.format == "PNG":
        upright = _mended_png(upright, *header[24:])
    return *upright.size, rgba_of(upright)


def rgba_of(image: Pillow.Image) -> bytes:
    """Return the red, green, blue and alpha of every pixel, in sRGB."""
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I;16"):  # `convert` would clip it to white
        image = _from_deep_grey(image)
    pixels = image.convert("RGBA")
    if profile and (colors := _in_srgb(image, profile)):
        colors.putalpha(pixels.getchannel("A"))
        pixels = colors
    return pixels.tobytes()


@contextmanager
def _room_for_metadata() -> Iterator[None]:
    """Lift Pillow's limits on a PNG's texts and profile, which it has only as globals."""
    from PIL import PngImagePlugin as Png

    usual = Png.MAX_TEXT_CHUNK, Png.MAX_TEXT_MEMORY
    Png.MAX_TEXT_CHUNK = Png.MAX_TEXT_MEMORY = _MOST_METADATA
    try:
        yield
    finally:
        Png.MAX_TEXT_CHUNK, Png.MAX_TEXT_MEMORY = usual


def _upright(photo: Pillow.Image) -> Pillow.Image:
    """Turn a photo as its camera says. Pillow's `exif_transpose` fails on odd tags of any kind."""
    from PIL.Image import Transpose as To

    turns = [To.FLIP_LEFT_RIGHT, To.ROTATE_180, To.FLIP_TOP_BOTTOM, To.TRANSPOSE]
    turns += [To.ROTATE_270, To.TRANSVERSE, To.ROTATE_90]
    with suppress(Exception):  # no tag, or a damaged one
        return photo.transpose(dict(enumerate(turns, 2))[photo.getexif()[_ORIENTATION]])
    return photo


def _mended_png(image: Pillow.Image, bits: int, color_type: int) -> Pillow.Image:
    """Pillow brings a PNG's samples to 8 bits, but not the key that names its transparent ones."""
    key, brightest = image.info.get("transparency"), 2**bits - 1
    if key is not None and image.mode in ("1", "L"):
        image.info["transparency"] = (key & brightest) * 255 // brightest
    elif key is not None and image.mode == "RGB" and bits == 16:
        image.info["transparency"] = tuple(level >> 8 for level in key)
    is_deep_grey_with_alpha = (bits, color_type) == (16, 4)  # which Pillow takes for colour
    return image.convert("LA") if is_deep_grey_with_alpha else image


def _from_deep_grey(image: Pillow.Image) -> Pillow.Image:
    levels, key = image.convert("I"), image.info.get("transparency")
    grey = levels.point([level // 257 for level in range(2**16)], "L")
    grey.putalpha(levels.point([255 * (level != key) for level in range(2**16)], "L"))
    return grey


def _in_srgb(image: Pillow.Image, profile: bytes) -> Pillow.Image | None:
    """Return the colours that a profile means, unless it changes none or cannot be used."""
    from PIL import ImageChops, ImageCms

    mode = "CMYK" if image.mode == "CMYK" else "L" if image.mode in ("1", "L", "LA") else "RGB"
    stored = image if image.mode == mode else image.convert("RGBA").convert(mode)
    srgb = ImageCms.createProfile("sRGB")
    try:
        meant = ImageCms.profileToProfile(stored, BytesIO(profile), srgb, outputMode="RGB")
    except ImageCms.PyCMSError:  # it is damaged, or for another kind of picture
        return None
    assert meant
    # An editor's own profile of sRGB rounds differently, and a sprite's colours must stay exact.
    gaps = ImageChops.difference(meant, stored.convert("RGB"))
    return meant if gaps.point(lambda gap: gap > 1).getbbox() else None
