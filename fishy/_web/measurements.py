"""Answering for Pillow, from what the export measured and decoded with it."""

import json
import sys
from functools import cache
from pathlib import Path
from struct import Struct

from fishy._plane import Matrix
from fishy._web.host import Surface
from fishy._web.plan import MEASURED, fingerprint
from fishy._web.shapes import family_of, text_of
from fishy.image.internal import (
    MeasuredFont,
    PurePainter,
    Shape,
    read_picture,
)

PICTURE_SIZE = Struct("<II")
"""What comes before a decoded picture's bytes."""


def table_of(contents: bytes) -> bytes | None:
    """Return a font file as `Measured` reads it, if it is a font."""
    if sys.platform == "emscripten":
        return _known(fingerprint(contents))
    return MeasuredFont.table_of(contents)


def decoded(file: Path) -> bytes | None:
    """Return a picture file as `Measured` reads it, if it is one that `bitmap` could read."""
    if sys.platform == "emscripten":
        return _known(f"{fingerprint(file.read_bytes())}.rgba")
    try:
        width, height, data = read_picture(file)
    except (OSError, SyntaxError, ValueError, EOFError):
        return None
    return PICTURE_SIZE.pack(width, height) + data


def learn_picture(contents: bytes, width: int, height: int, pixels: bytes) -> None:
    """Note what the browser has made of a picture file that no export has seen."""
    file = Measured.folder / f"{fingerprint(contents)}.rgba"
    file.write_bytes(PICTURE_SIZE.pack(width, height) + pixels)


def _known(name: str) -> bytes | None:
    """A page that makes another can only pass on what it has been told."""
    file = Measured.folder / name
    return file.read_bytes() if file.exists() else None


class Measured(PurePainter):
    """The stand-in for Pillow."""

    folder = Path(MEASURED)

    def __init__(self, surface: Surface) -> None:
        super().__init__(self._browsers_ink)
        self._surface = surface

    def font(self, source: str | bytes) -> MeasuredFont:
        """Return a font at the size for measuring."""
        return _font_in(self.folder / family_of(source))

    def has(self, source: str | bytes, letter: str) -> bool:
        """Does a font have a letter?"""
        return letter in self.font(source).letters

    def picture(self, path: Path) -> tuple[int, int, bytes]:
        """Return the width, the height and the RGBA bytes of a picture file."""
        if not (data := _known(f"{fingerprint(path.read_bytes())}.rgba")):
            raise ValueError("it is not a picture")
        width, height = PICTURE_SIZE.unpack_from(data)
        return width, height, data[PICTURE_SIZE.size :]

    def _browsers_ink(self, text: Shape, matrix: Matrix, side: int) -> bytearray:
        samples, opaque = bytearray(4 * side * side), f"#{bytes(text[1][:3]).hex()}ff"
        words = text_of(text, {}) | {"color": opaque}
        if any(line.strip(" ") for line in text[5][0]):
            self._surface.ink(json.dumps([words, matrix]), side, samples)
        return samples


@cache
def _font_in(table: Path) -> MeasuredFont:
    if not table.exists():
        raise OSError("unknown file format")
    return MeasuredFont(table.read_text("utf-8"))
