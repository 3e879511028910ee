"""What makes a tree of any depth at home in Python: equality, copying, pickling and display."""

from inspect import get_annotations
from typing import Any, Self

from trees._depth import allow_any_depth
from trees._shape import Number, Shape, walk
from trees._svg import as_svg
from trees._text import as_drawing, as_source

# A tree laid flat: the class, value and number of subtrees of each tree in it, in order.
Outline = tuple[tuple[type[Any], Number, int], ...]


class AnyDepth(Shape):
    """The base of trees that work at any depth, and that Python treats as it does a tuple.

    attrs and pickle would supply most of this, but theirs is recursive and fails on a tall tree.
    """

    __slots__ = ()

    def __init_subclass__(cls) -> None:
        fields = get_annotations(cls)
        # attrs makes each class over again, and by then this has been done.
        if "value" in fields and "__attrs_attrs__" not in vars(cls):
            for name in ("__eq__", "__hash__", "__repr__"):  # attrs leaves a class's own alone
                setattr(cls, name, getattr(cls, name))
            if {"left", "middle", "right"} <= fields.keys():
                allow_any_depth(cls)
            else:
                cls._height = 1  # type: ignore[misc]

    def __bool__(self) -> bool:
        return True  # No tree is empty, so there is no need to count.

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, AnyDepth):
            return NotImplemented
        return self is other or all(
            mine.value == theirs.value and mine._height == theirs._height
            for mine, theirs in zip(walk(self), walk(other), strict=True)
        )

    def __hash__(self) -> int:
        return hash(tuple((tree.value, tree._height) for tree in walk(self)))

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, tuple[Outline]]:
        outline = tuple((type(tree), tree.value, len(tree._subtrees)) for tree in walk(self))
        return _from_outline, (outline,)

    def __repr__(self) -> str:
        return as_source(self)

    def __str__(self) -> str:
        return as_drawing(self)

    def _repr_svg_(self) -> str:
        return as_svg(self)


def _from_outline(outline: Outline) -> Shape:
    """Rebuild a tree from the bottom up. Saved pickles name this function."""
    built: list[Shape] = []
    for kind, value, subtrees in reversed(outline):
        built.append(kind(value, *(built.pop() for _ in range(subtrees))))
    return built.pop()
