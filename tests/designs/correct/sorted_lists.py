"""Lists of numbers, as dataclasses with no base."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Empty:
    """A list with no numbers."""

    def sort(self) -> Numbers:
        """Return this list in rising order.

        >>> Empty().sort()
        Empty()
        """
        return self

    def insert(self, n: int) -> Numbers:
        """Return this sorted list with n in its place.

        >>> Empty().insert(1)
        Cons(first=1, rest=Empty())
        """
        return Cons(n, self)

    def count_above(self, n: int) -> int:
        """Count the numbers that are larger than n.

        >>> Empty().count_above(0)
        0
        """
        return 0


@dataclass(frozen=True)
class Cons:
    """A first number, and the rest of a list."""

    first: int
    rest: Numbers

    def sort(self) -> Numbers:
        """Return this list in rising order.

        >>> Cons(2, Cons(1, Empty())).sort()
        Cons(first=1, rest=Cons(first=2, rest=Empty()))
        """
        return self.rest.sort().insert(self.first)

    def insert(self, n: int) -> Numbers:
        """Return this sorted list with n in its place.

        >>> Cons(2, Empty()).insert(1)
        Cons(first=1, rest=Cons(first=2, rest=Empty()))
        """
        if n <= self.first:
            return Cons(n, self)
        return Cons(self.first, self.rest.insert(n))

    def count_above(self, n: int) -> int:
        """Count the numbers that are larger than n.

        >>> Cons(5, Cons(4, Cons(3, Empty()))).count_above(3)
        2
        """
        return (1 if self.first > n else 0) + self.rest.count_above(n)


Numbers = Empty | Cons
