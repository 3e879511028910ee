"""Pens, which draw lines and outlines that are wide or dashed."""

from functools import lru_cache

from attrs import field, frozen

from fishy.image._calls import arguments as check
from fishy.image._calls.arguments import PLAIN, BadArgumentError, completed
from fishy.image._model.color import RGBA, Color
from fishy.image._model.marks import Nib

# Dashes and gaps by turns, in widths of the pen, and then the pixels that are skipped at the start.
_STYLES = {
    "solid": ((), 0),
    "dot": ((1, 2), 2),
    "long-dash": ((4, 2), 2),
    "short-dash": ((2, 2), 2),
    "dot-dash": ((1, 2, 4, 2), 4),
}
_CAPS = {name: name for name in ("round", "projecting", "butt")}
_JOINS = {name: name for name in ("round", "bevel", "miter")}


@frozen(repr=False, cache_hash=True)
class Pen:
    """What `pen` returns: a colour, and the way to draw a line in it.

    >>> pen("red", 4).width, pen("red", 4) == pen((255, 0, 0), 4, "solid")
    (4, True)
    """

    color: Color = field(eq=check.color)  # however it is spelt
    width: float
    style: str = "solid"
    cap: str = "round"
    join: str = "round"
    _rgba: RGBA = field(init=False, eq=False)
    _nib: Nib = field(init=False, eq=False)
    _shift: float = field(init=False, eq=False)  # right and down, so that its edges are crisp

    def __attrs_post_init__(self) -> None:
        try:
            rgba, nib = check.color(self.color), self._checked_nib()
        except BadArgumentError as error:
            raise completed(error, pen) from None
        object.__setattr__(self, "color", check.plain_color(self.color))
        if type(self.width) not in PLAIN:
            object.__setattr__(self, "width", nib.width)
        object.__setattr__(self, "_rgba", rgba)
        object.__setattr__(self, "_nib", nib)
        object.__setattr__(self, "_shift", 0.5 if nib.width % 2 == 1 else 0.0)

    def _checked_nib(self) -> Nib:
        width = check.size("width", self.width) or 1.0  # in Racket too, 0 is the thinnest line
        if width > 10_000:
            raise BadArgumentError("width", "a number from 0 to 10,000", self.width, ValueError)
        pattern, skip = check.one_of("style", self.style, _STYLES)
        if width > 1:
            dashes = [length * width for length in pattern]
        else:  # a fine line needs longer gaps, or they would not show
            dashes = [4 if index % 2 else length for index, length in enumerate(pattern)]
        cap, join = check.one_of("cap", self.cap, _CAPS), check.one_of("join", self.join, _JOINS)
        return Nib(width, cap, join, tuple(dashes), skip)

    def _arguments(self) -> tuple[object, ...]:
        """Return the arguments of `pen`, without the defaults at their end."""
        given = [self.color, self.width, self.style, self.cap, self.join]
        for default in ("round", "round", "solid"):
            if given[-1] != default:
                break
            given.pop()
        return tuple(given)

    def __repr__(self) -> str:
        return f"pen{self._arguments()}"

    def __reduce__(self) -> tuple[object, ...]:
        return pen, self._arguments()


Ink = Color | Pen
"""What a line or an outline is drawn in."""

_recent = lru_cache(maxsize=4096, typed=True)(Pen)  # `to_draw` asks for the same in every frame


def pen(
    color: Color, width: float, style: str = "solid", cap: str = "round", join: str = "round"
) -> Pen:
    """Return a pen, to give in place of the colour of a line, a curve or an outline.

    The style is "solid", "dot", "short-dash", "long-dash" or "dot-dash". The cap, at each end, is
    "round", "projecting" or "butt". The join, at each corner, is "round", "bevel" or "miter".

    >>> circle(30, "outline", pen("teal", 5, "short-dash"))
    circle(30, 'outline', pen('teal', 5, 'short-dash'))
    """
    try:
        if type(width) in PLAIN:
            return _recent(check.plain_color(color), width, style, cap, join)
    except (BadArgumentError, TypeError):
        pass  # the next line says what is wrong
    return Pen(color, width, style, cap, join)
