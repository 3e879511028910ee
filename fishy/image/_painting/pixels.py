"""A whole picture's pixels: to look at, to compare, and to encode as a file."""

import os
import sys
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from os import PathLike
from pathlib import Path
from tempfile import NamedTemporaryFile

from PIL import Image as Pillow
from PIL import ImageChops, ImageShow

from fishy._plane import Matrix
from fishy.image._model.layout import Picture, check_size
from fishy.image._painting.render import render
from fishy.image._painting.svg import svg_of


def pixels_of(image: Picture) -> Pillow.Image:
    """Return an RGBA bitmap of the picture."""
    return _recent_pixels(id(image), image)


@lru_cache(maxsize=2)
def _recent_pixels(identity: int, image: Picture) -> Pillow.Image:
    # The identity spares each call to `pixel` a comparison of two large pictures.
    return render(image, (image.width, image.height), Matrix())


def difference(one: Picture, other: Picture) -> Pillow.Image:
    """Return a mask that is white where two pictures differ, with their top lefts together."""
    both = (0, 0, max(one.width, other.width), max(one.height, other.height))
    check_size(*both[2:])
    mask = Pillow.new("L", both[2:])
    bands = (pixels_of(image).crop(both).convert("RGBa").split() for image in (one, other))
    for mine, theirs in zip(*bands, strict=True):
        mask = ImageChops.lighter(mask, ImageChops.difference(mine, theirs))
    return mask.point(lambda gap: 255 * (gap > 2))


def format_for(path: str | PathLike[str]) -> str:
    """Return the format that a file's name ends with."""
    if (ending := Path(path).suffix.lower()) == ".svg":
        return "SVG"
    kind = Pillow.registered_extensions().get(ending)
    if kind is None or kind not in Pillow.SAVE:
        raise ValueError(f"save: {path} does not end like a picture's name. Try .png.")
    return kind


def encoded(image: Picture, kind: str) -> bytes:
    """Return the picture as the bytes of a file in some format."""
    if kind == "SVG":
        return svg_of(image)
    pixels = _on_white(image) if kind in ("JPEG", "BMP") else pixels_of(image)  # they are opaque
    pixels.save(data := BytesIO(), kind)
    return data.getvalue()


def show(image: Picture) -> None:
    """Open the picture in the system's viewer. If there is none, say where its file is."""
    has_display = sys.platform != "linux" or os.getenv("DISPLAY") or os.getenv("WAYLAND_DISPLAY")
    with suppress(OSError):
        if has_display and ImageShow.show(_on_white(image)):
            return
    with NamedTemporaryFile(prefix="fishy-", suffix=".png", delete=False) as file:
        _on_white(image).save(file, "PNG")
    fix = f'Open {file.name} yourself, or choose a place with save("picture.png").'
    lack = "picture viewer" if has_display else "display"
    print(f"show: {fix} There is no {lack} here.", file=sys.stderr)


def _on_white(image: Picture) -> Pillow.Image:
    return render(image, (image.width, image.height), Matrix(), (255, 255, 255, 255)).convert("RGB")
