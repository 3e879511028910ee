"""A union by alias, with generics and functions as arguments."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")
U = TypeVar("U")


@dataclass(frozen=True)
class Empty:
    """A list of nothing."""

    def length(self) -> int:
        """Count the items."""
        return 0

    def append(self, other: List[T]) -> List[T]:
        """Return these items, and then the other's."""
        return other

    def map(self, f: Callable[[T], U]) -> List[U]:
        """Apply f to each item."""
        return self

    def keep(self, test: Callable[[T], bool]) -> List[T]:
        """Return the items that pass a test."""
        return self

    def nth(self, n: int) -> T:
        """Return item n, counting from 0."""
        raise IndexError("the list is too short")

    def __iter__(self) -> Iterator[T]:
        yield from ()


@dataclass(frozen=True)
class Cons(Generic[T]):
    """A first item, and the rest of a list."""

    first: T
    rest: List[T]

    def length(self) -> int:
        return 1 + self.rest.length()

    def append(self, other: List[T]) -> List[T]:
        return Cons(self.first, self.rest.append(other))

    def map(self, f: Callable[[T], U]) -> List[U]:
        return Cons(f(self.first), self.rest.map(f))

    def keep(self, test: Callable[[T], bool]) -> List[T]:
        rest = self.rest.keep(test)
        return Cons(self.first, rest) if test(self.first) else rest

    def nth(self, n: int) -> T:
        return self.first if n == 0 else self.rest.nth(n - 1)

    def is_single(self) -> bool:
        """Is there just one item?"""
        return self.rest.length() == 0

    def __iter__(self) -> Iterator[T]:
        yield self.first
        yield from self.rest


List = Empty | Cons[T]
