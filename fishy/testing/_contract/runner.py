"""Playing one script under the checker's eye."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from fishy._usercode.frames import Place
from fishy._usercode.timeout import Stuck
from fishy.testing._contract.checks.checker import Checker
from fishy.testing._contract.findings import ContractError, Finding
from fishy.testing._contract.large_values import sketch
from fishy.testing._contract.scripts.subject import Subject

Invariant = Callable[[Any], object] | None

_EXIT = (
    "End the game with `stop_when`. This exits from Python, with no chance to finish a replay "
    "or a save."
)


class Runner:
    """A script being played: the `state` that it has reached, and any `failure` that ended it."""

    def __init__(self, subject: Subject, invariant: Invariant, checker: Checker) -> None:
        self._subject, self._invariant = subject, invariant
        self._checker = checker
        self.start(subject.first)

    def start(self, state: Any) -> None:
        """Begin another script, from some state."""
        self.state = state
        self.failure: Finding | None = None
        self.is_over = False
        self._checker.start_over()

    def take(self, steps: Iterable[Any], look: bool | None = None) -> list[Finding]:
        """Take one step or none, and return all that this shows.

        Unless told whether to `look` at the state, it does so if that has changed and time allows.
        """
        try:
            self._take(list(steps), look)
        except SystemExit as error:
            self.is_over = True
            self._checker.warnings.append(Finding("exit", _EXIT, Place.of_error(error)))
        except (Exception, Stuck) as error:
            self.failure = Finding.of_error(error, self._checker.place)
        found = [*filter(None, [self.failure]), *self._checker.warnings]
        self._checker.warnings.clear()
        return found

    def _take(self, steps: list[Any], look: bool | None) -> None:
        subject, old = self._subject, self.state
        for step in steps:
            self.state = subject.after(self.state, step, self._checker.step)
        if look is False or (self.state is old and not look):
            return
        known = [] if look else [id(world) for world in subject.worlds(old)]
        worlds = subject.worlds(self.state)
        for world in (one for one in worlds if id(one) not in known):
            self._checker.look(world, must_draw=bool(look))
        self.is_over = all(world.stop_when() for world in worlds)
        if self._invariant:
            self._check(self._invariant)

    def _check(self, invariant: Callable[[Any], object]) -> None:
        self._checker.place = None
        report = invariant(self.state)
        self._checker.note_dice()
        if report is not None and not report:
            raise ContractError(f"The invariant does not hold for {sketch(self.state)}.")
