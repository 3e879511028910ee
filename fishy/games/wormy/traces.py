"""What has just happened, kept for a few ticks so that it can be seen and heard."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Set
from typing import TYPE_CHECKING, ClassVar, Self

from attrs import evolve, field, frozen

from fishy.universe import Tone

from . import art_effects
from .grid import Cell

if TYPE_CHECKING:
    from .art_pieces import Sprite
    from .worm import Worm


@frozen
class Trace(ABC):
    """The sign of something that the worm of this name did in this cell, so many ticks ago."""

    cell: Cell
    name: str
    age: int = field(default=0, kw_only=True)

    tune: ClassVar[tuple[Tone, ...]]  # a tone a tick

    def older(self, lifetime: int) -> tuple[Self, ...]:
        """Return this trace a tick later, or nothing once it has faded.

        >>> Bite((0, 0), "Opal").older(5), Bite((0, 0), "Opal", age=4).older(5)
        ((Bite(cell=(0, 0), name='Opal', age=1),), ())
        """
        return (evolve(self, age=self.age + 1),) if self.age + 1 < lifetime else ()

    def tones(self) -> tuple[Tone, ...]:
        """Return the part of its tune that sounds now.

        >>> len(Bite((0, 0), "Opal").tones()), len(Bite((0, 0), "Opal", age=3).tones())
        (1, 0)
        """
        return self.tune[self.age : self.age + 1]

    @abstractmethod
    def sprites(self) -> list[Sprite]:
        """Return its pictures, each with its place."""


@frozen
class Ray(Trace):
    """A shot, from the cell where it started to the cell that stopped it."""

    start: Cell

    tune = (Tone(1320, 0.1, "sawtooth"), Tone(880, 0.06, "sawtooth"))

    @classmethod
    def fired_by(cls, worm: Worm, free: Set[Cell]) -> Ray:
        """Return the ray that goes straight ahead from the worm to the first cell not free.

        >>> from .worm import STUBBY
        >>> Ray.fired_by(STUBBY, free={(4, 0), (5, 0), (7, 0)})
        Ray(cell=(6, 0), name='Opal', age=0, start=(3, 0))
        """
        way = worm.heading
        cell = way.step(worm.head)
        while cell in free:
            cell = way.step(cell)
        return cls(cell, worm.name, worm.head)

    def sprites(self) -> list[Sprite]:
        return art_effects.beam(self.start, self.cell, self.name, self.age)


@frozen
class Bite(Trace):
    """An apple was eaten."""

    tune = (Tone(660, 0.2, "triangle"),)

    def sprites(self) -> list[Sprite]:
        return art_effects.note("+1", self.cell, self.name, self.age)


@frozen
class Prize(Trace):
    """A golden apple was eaten."""

    tune = tuple(Tone(pitch, 0.2, "triangle") for pitch in (784, 988, 1175, 1568))

    def sprites(self) -> list[Sprite]:
        return art_effects.note("+1 drill", self.cell, self.name, self.age)


@frozen
class Rubble(Trace):
    """A stone was drilled through."""

    tune = tuple(Tone(pitch, 0.12, "square") for pitch in (147, 196, 294))

    def sprites(self) -> list[Sprite]:
        return art_effects.rubble(self.cell, self.age)


@frozen
class Death(Trace):
    """A worm died."""

    tune = tuple(Tone(pitch, 0.15, "square") for pitch in (220, 165, 131, 98))

    def sprites(self) -> list[Sprite]:
        return art_effects.shock_wave(self.cell, self.name, self.age)
