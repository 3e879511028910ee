"""The worlds around a round: the title, the count before it, and the ranking after it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from attrs import evolve, frozen

from fishy.image import Image
from fishy.universe import Tone, World

from . import art_screens, art_title
from .grid import Cell
from .worm import Worm

if TYPE_CHECKING:
    from .arena import Arena


class Screen(World):
    """A world of this game: a `Title`, a `Countdown`, an `Arena` or a `GameOver`."""

    __slots__ = ()

    name = "Fossil Worms"
    tick_rate = 1 / 10

    def to_draw(self) -> Image:
        return self.to_draw_best({})


@frozen
class Title(Screen):
    """The game's name and its keys, in front of the round that is waiting."""

    arena: Arena
    age: int = 0

    def on_tick(self) -> World:
        return evolve(self, age=self.age + 1)

    def on_key(self, key: str) -> World:
        """Start the count on Enter or Space.

        >>> from .arena import Arena
        >>> Title(Arena.start(1)).on_key(" ")
        Countdown(arena=Arena(...), age=0)
        """
        return Countdown(self.arena) if key in ("\r", " ") else self

    def to_draw_best(self, best: Mapping[str, int]) -> Image:
        return art_title.title_picture(self.arena, self.age, best.get("score"))


@frozen
class Countdown(Screen):
    """3, 2, 1: the worms lie still and labelled, so that each player can find their own."""

    arena: Arena
    age: int = 0

    @property
    def count(self) -> int:
        """The number that shows.

        >>> from .arena import Arena
        >>> [Countdown(Arena.start(1), age).count for age in (0, 7, 8, 16)]
        [3, 3, 2, 1]
        """
        return 3 - self.age // self.arena.rules.ticks_per_count

    def on_tick(self) -> World:
        later = evolve(self, age=self.age + 1)
        return later if later.count else self.arena

    def to_play(self) -> Iterable[Tone]:
        if self.age % self.arena.rules.ticks_per_count:
            return ()
        return (Tone(880 if self.count == 1 else 440, 0.2, "triangle"),)

    def to_draw_best(self, best: Mapping[str, int]) -> Image:
        return art_screens.countdown_picture(self.arena, self.count, best.get("score"))


@frozen
class GameOver(Screen):
    """The round as it ended. Once the dust has settled, the ranking covers it."""

    arena: Arena

    @property
    def worms(self) -> tuple[Worm, ...]:
        """The worms at the end, living and dead."""
        return self.arena.worms

    @property
    def apples(self) -> frozenset[Cell]:
        """The apples at the end."""
        return self.arena.apples

    @property
    def stones(self) -> frozenset[Cell]:
        """The stones at the end."""
        return self.arena.stones

    def ranking(self) -> list[tuple[int, Worm]]:
        """Return the worms, best first, each with its place. Equal scores share a place.

        >>> from .arena import Arena
        >>> worms = tuple(Worm([(0, 0)], score=score) for score in (2, 5, 5))
        >>> [(place, worm.score) for place, worm in GameOver(Arena(worms)).ranking()]
        [(1, 5), (1, 5), (3, 2)]
        """
        ranked = sorted(self.worms, key=lambda worm: -worm.score)
        return [(1 + sum(other.score > worm.score for other in ranked), worm) for worm in ranked]

    def on_tick(self) -> World:
        return GameOver(self.arena.fade()) if self.arena.traces else self

    def on_key(self, key: str) -> World:
        """Play again on R, and on no other key: the players may still be steering.

        >>> from .arena import Arena
        >>> over = GameOver(Arena.start(1))
        >>> over.on_key("up") == over, over.on_key("r")
        (True, Countdown(...))
        """
        return Countdown(self.arena.rematch()) if key.lower() == "r" else self

    def to_play(self) -> Iterable[Tone]:
        return self.arena.to_play()

    def to_score(self) -> Mapping[str, int]:
        return self.arena.to_score()

    def to_draw_best(self, best: Mapping[str, int]) -> Image:
        if self.arena.traces:
            return self.arena.to_draw_best(best)
        return art_screens.ranking_picture(self.arena, self.ranking(), best.get("score"))
