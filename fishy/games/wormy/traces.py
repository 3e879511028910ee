"""What has just happened, kept for a few ticks so that it can be seen and heard."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Set
from typing import ClassVar, Self

from attrs import evolve, field, frozen

from fishy.universe import Tone

from . import sounds
from .art import effects
from .art.collage import Piece
from .grid import Cell, Direction


@frozen
class Trace(ABC):
    """The sign of something that the worm of this name did in this cell, so many ticks ago."""

    cell: Cell
    name: str
    age: int = field(default=0, kw_only=True)

    tune: ClassVar[sounds.Tune]

    def older(self) -> Self:
        """Return this trace a tick later.

        >>> Bite((0, 0), "Opal").older()
        Bite(cell=(0, 0), name='Opal', age=1)
        """
        return evolve(self, age=self.age + 1)

    def tones(self) -> tuple[Tone, ...]:
        """Return the part of its tune that sounds now.

        >>> len(Bite((0, 0), "Opal").tones()), len(Bite((0, 0), "Opal", age=3).tones())
        (1, 0)
        """
        return self.tune[self.age : self.age + 1]

    @abstractmethod
    def draw(self) -> list[Piece]:
        """Return its pictures, each with its place."""


@frozen
class Ray(Trace):
    """A shot, from the cell where it started to the cell that stopped it."""

    start: Cell

    tune = sounds.SHOT

    @classmethod
    def fired(cls, name: str, start: Cell, way: Direction, free: Set[Cell]) -> Ray:
        """Return the ray that goes one way from a cell, as far as the first cell that is not free.

        >>> Ray.fired("Opal", (3, 0), Direction.RIGHT, free={(4, 0), (5, 0), (7, 0)})
        Ray(cell=(6, 0), name='Opal', age=0, start=(3, 0))
        """
        cell = way.step(start)
        while cell in free:
            cell = way.step(cell)
        return cls(cell, name, start)

    def draw(self) -> list[Piece]:
        return effects.beam(self.start, self.cell, self.name, self.age)


@frozen
class Bite(Trace):
    """An apple was eaten."""

    tune = sounds.BITE

    def draw(self) -> list[Piece]:
        return effects.note("+1", self.cell, self.name, self.age)


@frozen
class Prize(Trace):
    """A golden apple was eaten."""

    tune = sounds.PRIZE

    def draw(self) -> list[Piece]:
        return effects.note("+1 drill", self.cell, self.name, self.age)


@frozen
class Rubble(Trace):
    """A stone was drilled through."""

    tune = sounds.DRILL

    def draw(self) -> list[Piece]:
        return effects.rubble(self.cell, self.age)


@frozen
class Death(Trace):
    """A worm died."""

    tune = sounds.DEATH

    def draw(self) -> list[Piece]:
        return effects.shock_wave(self.cell, self.name, self.age)
