"""A union by alias, with generics and functions as arguments."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")
U = TypeVar("U")


@dataclass(frozen=True)
class Empty:
    def length(self) -> int:
        return 0

    def append(self, other: List[T]) -> List[T]:
        return other

    def map(self, f: Callable[[T], U]) -> List[U]:
        return self

    def keep(self, test: Callable[[T], bool]) -> List[T]:
        return self

    def nth(self, n: int) -> T:
        raise IndexError("the list is too short")

    def __iter__(self) -> Iterator[T]:
        yield from ()


@dataclass(frozen=True)
class Cons(Generic[T]):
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
        return self.rest.length() == 0

    def __iter__(self) -> Iterator[T]:
        yield self.first
        yield from self.rest


List = Empty | Cons[T]
UNION = List
