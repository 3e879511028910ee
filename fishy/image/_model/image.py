"""What every picture can do, whatever it is made of."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Never

from attrs.exceptions import FrozenInstanceError

from fishy._disk import write_file
from fishy._plane import Affine, Clip, Matrix
from fishy.image import _stand_in
from fishy.image._calls.integers import as_integer
from fishy.image._calls.pickling import reduced
from fishy.image._calls.source import NOTHING, Call, source
from fishy.image._model.color import RGBA
from fishy.image._model.layout import Job, Quad, add_stamps
from fishy.image._model.marks import Shape

if TYPE_CHECKING:
    from PIL import Image as Pillow

SIMPLE = 40
"""The most pictures in one that counts as a sprite, and is worth remembering whole."""

Layer = tuple["Image", float, float]
"""A picture, and the x and y of its top left."""

blank = object.__new__
"""Makes a picture with no fields set. Setting them in place is twice as quick as `__init__`."""


class Image:
    """A picture. It never changes, and two are equal when they were built the same way.

    Pictures come from the functions of `fishy.image`, and their `repr` is that call.

    >>> from fishy.image import circle
    >>> circle(10, "solid", "red")
    circle(10, 'solid', 'red')
    >>> circle(10, "solid", "red") == circle(10, "solid", (255, 0, 0))
    True
    """

    # A frame makes thousands of pictures, and `@frozen` takes four times as long over each. So this
    # is a plain class, in which nothing public can be set.
    __slots__ = (
        "__weakref__", "_call", "_h", "_has_blocks", "_hash", "_next", "_shape", "_w", "_weight",
    )  # fmt: skip

    _next: Callable[[], Image | None] | None  # weakly, what a fold last put on it. It may be unset
    _own_layers: tuple[Layer, ...] = ()
    _crops = False  # does only what lies in its box show?
    _snaps = False  # do its simple layers go to whole pixels?
    _change: Affine | None = None  # how it scales, flips or turns its one layer

    def __init__(self, w: float, h: float) -> None:
        self._w, self._h = w, h  # exact, so that rounding does not pile up
        self._weight = 1  # how many pictures it is made of
        self._has_blocks = False  # are any upright rectangles?
        self._shape: Shape | None = None  # what it shows, if it has no layers
        self._call: Call | None = None
        self._hash: int | None = None

    @property
    def width(self) -> int:
        """The width, to the nearest pixel."""
        return round(self._w)

    @width.setter
    def width(self, value: Never) -> None:
        raise FrozenInstanceError

    @property
    def height(self) -> int:
        """The height, to the nearest pixel."""
        return round(self._h)

    @height.setter
    def height(self, value: Never) -> None:
        raise FrozenInstanceError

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
        if _stand_in.current:
            color: Any = _stand_in.current.pixel(self, int(x), int(y))
        else:
            color = self._pixels().getpixel((int(x), int(y)))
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
        if _stand_in.current:
            return same_size and _stand_in.current.are_alike(self, other)
        return same_size and self._difference(other).getbbox() is None

    def save(self, path: str | PathLike[str]) -> None:
        """Write the picture to a file, in the format that the name ends with: .png, .svg, .jpg…"""
        from fishy.image._painting.pixels import encoded, format_for

        kind = format_for(path)
        if not (self.width and self.height):
            raise ValueError(f"save: a {self.width} × {self.height} picture has no pixels.")
        write_file(Path(path), encoded(self, kind))

    def show(self) -> None:
        """Open the picture in the system's viewer, on white, and return at once."""
        from fishy.image._painting.pixels import show

        if not (self.width and self.height):
            raise ValueError(f"show: a {self.width} × {self.height} picture has no pixels.")
        show(self)

    # Only what needs pixels loads Pillow.

    def _repr_png_(self) -> bytes | None:
        from fishy.image._painting.pixels import encoded

        return encoded(self, "PNG") if self.width and self.height else None

    def _pixels(self) -> Pillow.Image:
        from fishy.image._painting.pixels import pixels_of

        return pixels_of(self)

    def _difference(self, other: Image) -> Pillow.Image:
        from fishy.image._painting.pixels import difference

        return difference(self, other)

    # Each kind of picture overrides what it needs of the next few methods.

    def _layers(self, start: int = 0) -> Sequence[Layer]:
        """Return the pictures in this one, lowest first, leaving out the lowest `start`."""
        return ()

    def _depth(self) -> int:
        """Return how many layers there are."""
        return 0

    def _common(self, other: Image) -> int:
        """Return how many of the lowest layers are plainly another picture's too."""
        return self._depth() if other is self else 0

    def _key(self) -> tuple[Hashable, Sequence[Image]]:
        """Return what is hashed: this picture's own details, and the pictures in it."""
        return (self._w, self._h), ()

    def _paired(self, other: Any) -> Iterable[tuple[Layer, Layer]] | None:
        """Pair off the layers of two pictures of one kind, top first, unless they cannot match."""
        return ()

    def _is_too_fine(self, area: float) -> bool:
        """Is there less than a pixel for each part? Rounded to whole pixels, they would swell."""
        return area < self._weight and area < self._w * self._h

    def _arrange(self, quads: list[Quad], matrix: Matrix, clip: Clip) -> Iterable[Job] | None:
        """Add this picture's quads, or return its parts to be arranged in its place."""
        add_stamps(quads, self, matrix, clip)
        return None

    # Pictures nest thousands deep, so these loop where attrs' own would recurse.

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Image):
            return NotImplemented
        if self._shape:
            return self._shape == other._shape
        # From the top down, because what has changed since the last frame is seldom underneath.
        pending: list[Iterator[tuple[Layer, Layer]]] = [iter([((self, 0, 0), (other, 0, 0))])]
        seen = set()
        while pending:
            for (mine, x, y), (theirs, their_x, their_y) in pending[-1]:
                if x != their_x or y != their_y:
                    return False
                if mine is theirs:
                    continue
                if mine._shape != theirs._shape:
                    return False
                if mine._shape or (pair := (id(mine), id(theirs))) in seen:
                    continue
                seen.add(pair)
                is_alike = (type(mine), mine._w, mine._h) == (type(theirs), theirs._w, theirs._h)
                if not is_alike or (pairs := mine._paired(theirs)) is None:
                    return False
                pending.append(iter(pairs))
                break
            else:
                pending.pop()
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
                    image._hash = hash((details, *[part._hash for part in parts]))
        return self._hash

    def __repr__(self) -> str:
        return source(self, Image, depth=30, budget=[300])

    def __reduce__(self) -> tuple[Any, ...]:
        return reduced(self, Image)

    def __copy__(self) -> Image:
        return self

    def __deepcopy__(self, memo: object) -> Image:
        return self

    def _built_by(self, name: str, *args: object, **kwargs: object) -> Image:
        """Remember the call that made this picture, unless an earlier one did."""
        if self._call is None:
            self._call = (name, kwargs or None, *args)
        return self


empty_image = Image(0, 0)
"""The picture with no size and nothing in it."""
empty_image._call = NOTHING
