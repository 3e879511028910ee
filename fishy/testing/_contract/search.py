"""The search for a script that breaks the contract, within a budget of time."""

from __future__ import annotations

import threading
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from random import Random
from time import monotonic
from typing import Any, NamedTuple

from attrs import evolve

from fishy._program.keys import comparisons_in, keys_among
from fishy._program.own_code import OwnCode
from fishy._usercode.timeout import Timeout
from fishy._values.internal import digest
from fishy.testing._contract.checks.checker import EVOLVE, Checker
from fishy.testing._contract.checks.source import (
    key_warnings,
    mouse_warnings,
    or_warnings,
    roll_warnings,
)
from fishy.testing._contract.findings import Finding
from fishy.testing._contract.runner import Invariant, Runner
from fishy.testing._contract.scripts.checkpoints import Checkpoints
from fishy.testing._contract.scripts.party_subject import PartySubject
from fishy.testing._contract.scripts.random_player import TICK, Keys, RandomPlayer
from fishy.testing._contract.scripts.shrinking import Script, shrunk
from fishy.testing._contract.scripts.subject import Subject, WorldSubject
from fishy.testing._contract.summary import summary_of
from fishy.testing._party import Party
from fishy.testing._script import check_key
from fishy.universe import Control

_USUAL_KEYS = ("left", "right", "up", "down", " ", "\r", "\b", *"awsdr123", "shift")
_LENGTHS = (30, 80, 150, 300)  # of a script, in steps
_DRILL = 12  # presses of one key
_PATIENCE = 3  # seconds for one step, and more with a longer budget
_KNOWN_LOOP = 0.1  # and for one that is stuck where one was before

_one_at_a_time = threading.RLock()  # since it swaps the functions of a program, and one of Rng's


class Report(NamedTuple):
    """The `failure` that was found if any, the `warnings`, and an `summary` of what was covered."""

    failure: Finding | None
    warnings: list[Finding]
    summary: str


def search(
    first: Any,
    invariant: Invariant = None,
    keys: Sequence[str] | None = None,
    runs: int = 50,
    seed: int = 0,
    seconds: float = 10,
    opening: Sequence[Any] = (),
) -> Report:
    """Check the contract, on the whole of an `opening` script and then on random ones.

    To shorten the scripts that show faults may take as many `seconds` again.
    """
    subject = PartySubject(first) if isinstance(first, Party) else WorldSubject(first)
    if isinstance(keys, str):
        raise TypeError(f"check_contract: expected a list of keys, as in keys=[{keys!r}]")
    for key in keys or ():
        check_key(key)
    if not (isinstance(seconds, int | float) and seconds > 0):
        raise ValueError(f"check_contract: expected seconds to be over 0, given {seconds!r}")
    with _one_at_a_time, Timeout(_PATIENCE * max(1, seconds / 10)) as timeout:
        searcher = _Search(subject, invariant, keys, timeout)
        return searcher.report(opening, runs, Random(seed), seconds)


class _Search:
    def __init__(
        self, subject: Subject, invariant: Invariant, keys: Sequence[str] | None, timeout: Timeout
    ) -> None:
        self._subject, self._timeout = subject, timeout
        self._firsts = tuple(subject.worlds(subject.first))
        self._code = OwnCode(self._firsts)
        self._comparisons = comparisons_in(self._code)
        self._keys = self._own_keys() if keys is None else Keys(tuple(keys))
        self._checker = Checker(self._code, self._firsts)
        self._runner = Runner(subject, invariant, self._checker)
        self._checkpoints = Checkpoints(self._keys.own)
        self._found: dict[object, tuple[Finding, Script]] = {}

    def report(self, opening: Sequence[Any], runs: int, chance: Random, seconds: float) -> Report:
        at_first, began, played = digest(self._firsts), monotonic(), 0
        with self._checker.installed():
            self._open(opening)
            self._checkpoints.note(self._subject.first, self._firsts, [])
            while not self._runner.failure and played < runs and monotonic() < began + seconds:
                if drill := self._checkpoints.drill():
                    state, script, key = drill
                    steps: Iterable[Any] = self._subject.tap(key) * _DRILL + [TICK] * 3
                else:
                    state, script = self._checkpoints.start(chance, self._subject.first)
                    steps = self._made_up(RandomPlayer(chance, self._keys, self._checker.sizes))
                    played += 1
                self._play(state, script, steps, began + seconds)
            took = monotonic() - began
            summary = summary_of(self._checker, self._code, self._keys, played, took)
            if took > seconds and not self._runner.failure:
                summary += f" It ran out of time before {runs} scripts were done."
            failure, warnings = self._findings(deadline=monotonic() + seconds)
        if not failure and digest(self._firsts) != at_first:  # too deep to watch at each event
            failure = Finding(
                "deep", f"{EVOLVE} A handler changed a part of the first world.", None
            )
        return Report(failure, warnings, summary)

    def _own_keys(self) -> Keys:
        controls = (value for value in self._code.values if isinstance(value, Control))
        own = dict.fromkeys(keys_among(self._comparisons))
        own |= dict.fromkeys(key for control in controls for key in control.keys if key not in own)
        return Keys(tuple(own), tuple(key for key in _USUAL_KEYS if key not in own))

    def _open(self, steps: Sequence[Any]) -> None:
        script: Script = []
        self._keep(self._runner.take([], look=True), script)
        for count, step in enumerate(steps, 1):
            if self._runner.failure or self._runner.is_over:
                return
            script.append(step)
            self._keep(self._runner.take([step], look=count == len(steps) or None), script)

    def _made_up(self, player: RandomPlayer) -> Iterator[Any]:
        """Yield the steps of a script that a player makes up as it is played."""
        left = player.chance.choice(_LENGTHS)
        while left > 0:
            steps = self._subject.steps(self._runner.state, player)
            yield from steps
            left -= len(steps)

    def _play(self, state: Any, script: Script, steps: Iterable[Any], deadline: float) -> None:
        """Go on from the state that a script has led to."""
        runner = self._runner
        runner.start(state)
        for step in steps:
            script.append(step)
            self._keep(runner.take([step]), script)
            if runner.failure or runner.is_over or monotonic() > deadline:
                return
            if runner.state is not state:
                self._checkpoints.note(state := runner.state, self._subject.worlds(state), script)

    def _keep(self, findings: list[Finding], script: Script) -> None:
        for finding in findings:
            if finding.fault not in self._found or finding is self._runner.failure:
                self._found[finding.fault] = finding, list(script)

    def _findings(self, deadline: float) -> tuple[Finding | None, list[Finding]]:
        """Return the failure and the warnings, each with the shortest script that shows it."""
        if failure := self._runner.failure:
            failure = self._shortened(*self._found.pop(failure.fault), deadline)
        warnings = [
            evolve(warning, call=self._subject.call(self._subject.tap(meant)))
            for warning, meant in key_warnings(self._comparisons)
        ]
        warnings += [*mouse_warnings(self._code), *or_warnings(self._code)]
        for warning, script in self._found.values():
            if not self._checker.rolls.is_excused(warning):
                warnings.append(self._shortened(warning, script, deadline))
        return failure, [*warnings, *roll_warnings(self._code, self._checker.rolls.places)]

    def _shortened(self, finding: Finding, script: Script, deadline: float) -> Finding:
        shown = [finding]
        if finding.kind == "stuck":
            self._timeout.seconds = _KNOWN_LOOP
        for look in (False, None):  # it is much quicker to look only at where a script ends
            shows = partial(self._showing, shown, look, deadline)
            script = shrunk(script, shows, self._subject.plainer, deadline)
        return evolve(shown[-1], call=self._subject.call(script))

    def _showing(
        self, shown: list[Finding], look: bool | None, deadline: float, script: Script
    ) -> Script | None:
        """Return as much of a script as it takes to show a fault again, and note how it does."""
        self._runner.start(self._subject.first)
        for count, step in enumerate(script, 1):
            for finding in self._runner.take([step], count == len(script) or look):
                if finding.fault == shown[0].fault:
                    shown.append(finding)
                    return script[:count]
            if self._runner.failure or self._runner.is_over or monotonic() > deadline:
                break
        return None
