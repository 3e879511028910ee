"""What every picture can do, whatever it is made of."""

from __future__ import annotations

import sys
from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache, partial
from io import BytesIO
from os import PathLike
from pathlib import Path
from typing import Any, ClassVar

from attrs import field, frozen
from PIL import Image as Pillow
from PIL import ImageChops

from fishy.image._canvas import Canvas
from fishy.image._color import RGBA
from fishy.image._geometry import Box, Matrix, box_around, corners
from fishy.image._integers import as_integer
from fishy.image._layout import Clip, Job, Quad, add_stamps
from fishy.image._render import check_size, render
from fishy.image._writing import write_file

SIMPLE = 40
"""The most pictures in one that counts as a sprite, and is worth remembering whole."""

_Call = tuple[str, tuple[object, ...], dict[str, Any]]


@frozen(eq=False, repr=False, getstate_setstate=False)
class Image:
    """A picture. It never changes, and two are equal when they were built the same way.

    Pictures come from the functions of `fishy.image`, and their `repr` is that call.

    >>> from fishy.image import circle
    >>> circle(10, "solid", "red")
    circle(10, 'solid', 'red')
    >>> circle(10, "solid", "red") == circle(10, "solid", (255, 0, 0))
    True
    """

    _w: float  # exact, so that rounding does not pile up
    _h: float
    _weight: int = field(default=1, kw_only=True)  # how many pictures it is made of
    _has_blocks: bool = field(default=False, kw_only=True)  # are any upright rectangles?
    _call: _Call | None = field(default=None, init=False)
    _hash: int | None = field(default=None, init=False)

    _crops: ClassVar[bool] = False

    @property
    def width(self) -> int:
        """The width, to the nearest pixel."""
        return round(self._w)

    @property
    def height(self) -> int:
        """The height, to the nearest pixel."""
        return round(self._h)

    def pixel(self, x: int, y: int) -> RGBA:
        """Return the red, green, blue and alpha of one pixel, each from 0 to 255.

        >>> from fishy.image import circle
        >>> dot = circle(10, "solid", "red")
        >>> dot.pixel(10, 10), dot.pixel(0, 0)
        ((255, 0, 0, 255), (0, 0, 0, 0))
        """
        x, y = (at if (whole := as_integer(at)) is None else whole for at in (x, y))
        if not (0 <= x < self.width and 0 <= y < self.height):
            size = f"{self.width} × {self.height}"
            raise IndexError(f"pixel: ({x}, {y}) is outside this {size} picture")
        color: Any = self._pixels().getpixel((int(x), int(y)))
        return color if color[3] else (0, 0, 0, 0)

    def looks_like(self, other: Image) -> bool:
        """Are the pixels the same, give or take 2 in 255 for rounding, however they were built?

        >>> from fishy.image import beside, rectangle, square
        >>> tile = square(10, "solid", "red")
        >>> beside(tile, tile).looks_like(rectangle(20, 10, "solid", "red"))
        True
        """
        if not isinstance(other, Image):
            raise TypeError(f"looks_like: expected an image, given {other!r}")
        same_size = (self.width, self.height) == (other.width, other.height)
        return same_size and self._difference(other).getbbox() is None

    def save(self, path: str | PathLike[str]) -> None:
        """Write the picture to a file, in the format that the name ends with, such as .png."""
        kind = Pillow.registered_extensions().get(Path(path).suffix.lower())
        if kind not in Pillow.SAVE:
            raise ValueError(f"save: {path} does not end like a picture's name. Try .png.")
        if not (self.width and self.height):
            raise ValueError(f"save: a {self.width} × {self.height} picture has no pixels.")
        write_file(Path(path), self._encoded(kind))

    def _repr_png_(self) -> bytes | None:
        return self._encoded("PNG") if self.width and self.height else None

    def _encoded(self, kind: str) -> bytes:
        pixels = self._pixels()
        if kind in ("JPEG", "BMP"):  # they have no transparency
            pixels = render(self, pixels.size, Matrix(), (255, 255, 255, 255)).convert("RGB")
        pixels.save(data := BytesIO(), kind)
        return data.getvalue()

    def _pixels(self) -> Pillow.Image:
        return _recent_pixels(id(self), self)

    def _difference(self, other: Image) -> Pillow.Image:
        """Return a mask that is white where two pictures differ, with their top lefts together."""
        both = (0, 0, max(self.width, other.width), max(self.height, other.height))
        check_size(*both[2:])
        mask = Pillow.new("L", both[2:])
        bands = (image._pixels().crop(both).convert("RGBa").split() for image in (self, other))
        for mine, theirs in zip(*bands, strict=True):
            mask = ImageChops.lighter(mask, ImageChops.difference(mine, theirs))
        return mask.point(lambda gap: 255 * (gap > 2))

    # Each kind of picture overrides what it needs of the next five methods.

    def _key(self) -> tuple[Hashable, Sequence[Image]]:
        """Return what equality compares: this picture's own details, and the pictures in it."""
        return (self._w, self._h), ()

    def _parts(self, matrix: Matrix) -> Sequence[tuple[Image, Matrix]]:
        """Return the pictures in this one, lowest first, each with where it goes."""
        return ()

    def _bounds(self, matrix: Matrix) -> Box:
        """Return the smallest box round this picture once it has been moved or turned."""
        return box_around(matrix.apply(corners(self._w, self._h)))

    def _paint(self, canvas: Canvas, matrix: Matrix) -> None:
        """Paint a picture that has no parts."""

    def _arrange(self, quads: list[Quad], matrix: Matrix, clip: Clip) -> Iterable[Job] | None:
        """Add this picture's quads, or return its parts to be arranged in its place."""
        add_stamps(quads, self, matrix, clip)
        return None

    # Pictures nest thousands deep, so these loop where attrs' own would recurse.

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Image):
            return NotImplemented
        pending, seen = [(self, other)], set()
        while pending:
            mine, theirs = pending.pop()
            if mine is theirs or (pair := (id(mine), id(theirs))) in seen:
                continue
            seen.add(pair)
            (details, parts), (their_details, their_parts) = mine._key(), theirs._key()
            if type(mine) is not type(theirs) or details != their_details:
                return False
            pending.extend(zip(parts, their_parts, strict=True))
        return True

    def __hash__(self) -> int:
        pending = [self]
        while self._hash is None:
            image = pending.pop()
            if image._hash is None:
                details, parts = image._key()
                if waiting := [part for part in parts if part._hash is None]:
                    pending += [image, *waiting]
                else:
                    hashed = hash((details, *[part._hash for part in parts]))
                    object.__setattr__(image, "_hash", hashed)
        return self._hash

    def __repr__(self) -> str:
        return _source(self, depth=30, budget=[300])

    def __reduce__(self) -> str | tuple[Any, ...]:
        if self._call is None:
            return "empty_image"
        name, args, kwargs = self._call
        return partial(getattr(sys.modules["fishy.image"], name), **kwargs), args

    def __deepcopy__(self, memo: object) -> Image:
        return self

    def _built_by(self, name: str, args: tuple[object, ...], kwargs: dict[str, Any]) -> Image:
        """Remember the call that made this picture, unless an earlier one did."""
        if self._call is None and self is not empty_image:
            object.__setattr__(self, "_call", (name, args, kwargs))
        return self


empty_image = Image(0, 0)
"""The picture with no size and nothing in it."""


@lru_cache(maxsize=2)
def _recent_pixels(identity: int, image: Image) -> Pillow.Image:
    # The identity spares each call to `pixel` a comparison of two large pictures.
    return render(image, (image.width, image.height), Matrix())


def _source(value: object, depth: int, budget: list[int]) -> str:
    """Return the code for a value, with `...` past a depth or once the budget is spent."""
    if not isinstance(value, Image | tuple):
        return repr(value).removesuffix(".0")  # a remembered picture serves both 10 and 10.0
    budget[0] -= 1
    if depth == 0 or budget[0] < 0:
        return "..."

    def each(values: Sequence[object]) -> list[str]:
        shown = [_source(one, depth - 1, budget) for one in values[:100]]
        return shown + ["..."] * (len(values) > 100)

    if isinstance(value, tuple):
        return f"({', '.join(each(value))}{',' * (len(value) == 1)})"
    if value._call is None:
        return "empty_image"
    name, args, kwargs = value._call
    named = map("{}={}".format, kwargs, each(list(kwargs.values())))
    return f"{name}({', '.join([*each(args), *named])})"
