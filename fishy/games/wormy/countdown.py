"""The phase before a round: 3, 2, 1."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from attrs import evolve, frozen

from fishy.image import Image
from fishy.universe import Control, Tone

from . import sounds
from .art import scenes
from .controls import steering
from .phase import Phase
from .worm import Worm

if TYPE_CHECKING:  # a countdown leads to an arena, which leads back to a countdown
    from .arena import Arena


@frozen
class Countdown(Phase):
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

    @property
    def controls(self) -> tuple[Control, ...]:  # type: ignore[override]
        return steering(self.arena.worms)

    def on_key(self, key: str) -> Phase:
        """Keep a turn for the start of the round. Nobody may fire yet.

        >>> from .arena import Arena
        >>> Countdown(Arena.start(1)).on_key("down").arena.worms[0].course.name
        'DOWN'
        """
        is_turn = any(key.lower() in control.keys for control in self.controls)
        if is_turn and self.arena.rules.early_turns:
            return evolve(self, arena=self.arena.on_key(key))
        return self

    def on_tick(self) -> Phase:
        """Count on. At 0, the round begins."""
        later = evolve(self, age=self.age + 1)
        return later if later.count else self.arena

    def to_play(self) -> Iterable[Tone]:
        is_new_count = self.age % self.arena.rules.ticks_per_count == 0
        return (sounds.beep(self.count),) if is_new_count else ()

    def draw(self, best: int | None) -> Image:
        arena, size = self.arena, (self.arena.rules.columns, self.arena.rules.rows)
        starters = [_describe(worm) for worm in arena.living]
        return scenes.with_count(self.count, starters, size, arena.draw(best))


def _describe(worm: Worm) -> scenes.Starter:
    return scenes.Starter(worm.name, worm.pilot.label, worm.head, worm.course.value)
