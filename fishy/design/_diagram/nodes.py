"""What a diagram shows, before it has sizes or places: nodes, whose fields point at other nodes."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from enum import Enum
from typing import Any, TypeVar

from attrs import Factory, define

from fishy.image import Image

T = TypeVar("T")

LEFT_OUT = "…"
"""What a field holds when its part of the value is not drawn."""


class Side(Enum):
    """The side of a box by which an arrow leaves, as a step in that direction."""

    LEFT = (-1, 0)
    RIGHT = (1, 0)
    TOP = (0, -1)
    BOTTOM = (0, 1)
    ANY = (0, 0)


@define(eq=False)
class Field:
    """A name and the `content` that shows its `value`: words, a picture, a node, or some items."""

    name: str
    content: str | Image | Node | list[Field]
    value: Any = None
    side: Side | None = None  # none for a field that is just a line of the box

    @property
    def cells(self) -> list[Field]:
        """The items of a collection, or else this field alone."""
        return self.content if isinstance(self.content, list) else [self]

    @property
    def targets(self) -> list[Node]:
        """The nodes that it points at."""
        return [cell.content for cell in self.cells if isinstance(cell.content, Node)]


@define(eq=False, repr=False)
class Node:
    """A value that has a box to itself."""

    value: object
    fields: list[Field] = Factory(list)

    @property
    def kind(self) -> type:
        """The value's class."""
        return type(self.value)

    def targets(self, *sides: Side) -> list[Node]:
        """Return the nodes that it points at, from these sides or else from any."""
        fields = (field for field in self.fields if not sides or field.side in sides)
        return [target for field in fields for target in field.targets]


def distances(start: T, neighbours: Callable[[T], Iterable[T]]) -> dict[T, int]:
    """Return all that can be reached from a start, nearest first, with the number of steps.

    >>> distances(12, lambda n: [n // 2])
    {12: 0, 6: 1, 3: 2, 1: 3, 0: 4}
    """
    steps, queue = {start: 0}, [start]
    for one in queue:
        for other in neighbours(one):
            if other not in steps:
                steps[other] = steps[one] + 1
                queue.append(other)
    return steps
