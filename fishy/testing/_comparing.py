"""Saying where two pictures differ, for the pytest plugin."""

import tempfile
from pathlib import Path

from PIL import Image as Pillow

from fishy.image import Image
from fishy.image.internal import TooLargeError


def explain_difference(left: Image, right: Image) -> list[str]:
    """Return the lines that explain a failed `assert left == right`."""
    lines = ["the two pictures are equal", f"left:  {left!r:.300}", f"right: {right!r:.300}"]
    if (left.width, left.height) != (right.width, right.height):
        lines.append(f"Sizes differ: {left.width}×{left.height} and {right.width}×{right.height}.")
    try:
        return lines + _compare_pixels(left, right)
    except (TooLargeError, OSError) as error:
        return [*lines, f"Their pixels could not be compared and saved. {error}"]


def _compare_pixels(left: Image, right: Image) -> list[str]:
    mask = left._difference(right)
    if 0 in mask.size:
        return []
    if box := mask.getbbox():
        x0, y0, x1, y1 = box
        x, y = mask.crop((0, y0, x1, y0 + 1)).tobytes().index(255), y0
        mine, theirs = (one._pixels().crop((x, y, x + 1, y + 1)) for one in (left, right))
        lines = [
            f"{mask.histogram()[255]:,} pixels differ, from ({x0}, {y0}) to ({x1 - 1}, {y1 - 1}).",
            f"At ({x}, {y}), left is {mine.getpixel((0, 0))} and right {theirs.getpixel((0, 0))}.",
        ]
    else:
        lines = ["No pixels differ, but == compares how they were built. Try looks_like."]

    folder = Path(tempfile.mkdtemp(prefix="fishy-pictures-"))
    both = (0, 0, *mask.size)
    faded = Pillow.new("RGBA", mask.size, "white")
    faded.alpha_composite(left._pixels().crop(both))
    difference = faded.convert("L").point(lambda grey: 170 + grey // 3).convert("RGB")
    difference.paste("magenta", mask=mask)
    pictures = {"left": left._pixels().crop(both), "right": right._pixels().crop(both)}
    for name, pixels in (pictures | {"difference": difference}).items():
        pixels.save(path := folder / f"{name}.png")
        lines.append(f"Saved {path}")
    return lines
