"""Noticing that a program drops the next `Rng`, so that the same roll comes again.

To roll and drop is not wrong in itself: a handler may try a move and take it back. So the handler
is asked again with loaded dice. The slip is an answer that depends on a roll, and has no trace of
the `Rng` that came with it.
"""

from __future__ import annotations

import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import NamedTuple

from fishy._usercode.frames import Place
from fishy.testing._contract.findings import Finding, users_call
from fishy.universe import Rng

_Parts = tuple[object, ...]

_LOADED = (0, 2**64 - 1, 2**63)  # the lowest roll, the highest, and one between
DROPPED = (
    "Keep the `Rng` that a roll returns, as in `x, rng = self.rng.integer(1, 6)` and then "
    "`evolve(self, rng=rng)`. This drops it, so every roll here is the same."
)
_REUSED = (
    "Roll with the `Rng` that the last roll returned. This rolls the same one again, so the two "
    "rolls are the same."
)


class _Roll(NamedTuple):
    seed: int
    next_seed: int
    place: Place
    frame: FrameType


class Rolls:
    """Judges the rolls that handlers make, and knows the `places` of all that it has seen."""

    def __init__(self, warn: Callable[[Finding], None]) -> None:
        self.places: set[Place] = set()
        self._warn = warn
        self._rolls: list[_Roll] = []
        self._loaded: dict[int, int] = {}
        self.earlier: set[tuple[Place, int]] = set()  # the rolls of this script
        self._fresh: dict[Place | None, set[int]] = defaultdict(set)  # seeds that no world held

    @contextmanager
    def installed(self) -> Iterator[None]:
        """Hear of every roll that the user's code makes, and load it if need be."""
        usual = Rng._bits

        def heard(rng: Rng) -> tuple[int, Rng]:
            bits, later = usual(rng)
            if frame := users_call(sys._getframe(1)):
                self.places.add(place := Place.of_frame(frame))
                self._rolls.append(_Roll(rng.seed, later.seed, place, frame))
            return self._loaded.get(rng.seed, bits), later

        Rng._bits = heard  # type: ignore[assignment, method-assign]
        try:
            yield
        finally:
            Rng._bits = usual  # type: ignore[method-assign]

    def take(self) -> list[_Roll]:
        """Return the rolls since this was last asked."""
        rolls, self._rolls = self._rolls, []
        return rolls

    def judge(
        self,
        rolls: list[_Roll],
        old: _Parts,
        new: _Parts,
        is_new: bool,
        differs: Callable[[], bool],
    ) -> None:
        """Judge the rolls that led from one world's parts to another's, which may be a new game."""
        made = set()
        for roll in rolls:
            if (roll.seed, roll.frame) in made and self._matters(roll, differs):
                self._warn(Finding("reused", _REUSED, roll.place))
            made.add((roll.seed, roll.frame))
        later = {roll.seed: roll.next_seed for roll in rolls}
        kept = {part for part in new if type(part) is int}
        for roll in (one for one in rolls if one.seed not in later.values()):
            if not kept.isdisjoint(_chain(roll.seed, later)):
                continue
            if Rng(roll.seed) in (part for part in old if type(part) is Rng):
                is_dropped = Rng(roll.seed) in (part for part in new if type(part) is Rng)
            else:  # made on the spot, which is right for scenery and for a new game
                self._fresh[roll.place].add(roll.seed)
                is_dropped = not is_new and (roll.place, roll.seed) in self.earlier
            if is_dropped and self._matters(roll, differs):
                self._warn(Finding("dropped", DROPPED, roll.place))
        self.earlier.update((roll.place, roll.seed) for roll in rolls)

    def is_excused(self, warning: Finding) -> bool:
        """Has it turned out that a line makes an `Rng` of its own from more seeds than one?"""
        return warning.kind == "dropped" and len(self._fresh[warning.place]) > 1

    def _matters(self, roll: _Roll, differs: Callable[[], bool]) -> bool:
        try:
            for bits in _LOADED:
                self._loaded = {roll.seed: bits}
                if differs():
                    return True
            return False
        finally:
            self._loaded = {}


def _chain(seed: int, later: dict[int, int]) -> Iterator[int]:
    while seed in later:
        yield (seed := later[seed])
