"""A frozen queue made of two tuples, with its examples in the file's docstring.

>>> queue = Queue().add("a").add("b").add("c")
>>> queue.first(), queue.rest().first(), queue.rest().rest().first(), queue.size()
('a', 'b', 'c', 3)
>>> Queue().first()
Traceback (most recent call last):
AssertionError: nobody is waiting
"""

from dataclasses import dataclass, replace
from typing import Self


@dataclass(frozen=True)
class Queue:
    """Names that wait in turn: those in `front`, and then those in `back`, from its end."""

    front: tuple[str, ...] = ()
    back: tuple[str, ...] = ()

    def size(self) -> int:
        """Count those who wait."""
        return len(self.front) + len(self.back)

    def add(self, name: str) -> Self:
        """Return this queue with one more at its end."""
        return replace(self, back=(name, *self.back))

    def first(self) -> str:
        """Return who is next."""
        return self._turned().front[0]

    def rest(self) -> Self:
        """Return this queue without its first."""
        turned = self._turned()
        return replace(turned, front=turned.front[1:])

    def _turned(self) -> Self:
        """Return the same queue, with somebody in front."""
        assert self.size() > 0, "nobody is waiting"
        return self if self.front else replace(self, front=self.back[::-1], back=())
