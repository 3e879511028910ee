"""The search for a script that breaks the contract, within a budget of work."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from random import Random
from typing import Any, NamedTuple

from attrs import evolve

from fishy._program.comparisons import comparisons_in
from fishy._program.keys import KEY_HANDLERS, keys_among
from fishy._program.program import Program
from fishy._usercode.frames import Place
from fishy._usercode.timeout import Stuck, Timeout
from fishy._values.internal import digest
from fishy.testing._contract.budget import STEP, STUCK, Budget
from fishy.testing._contract.checks.checker import EVOLVE, Checker
from fishy.testing._contract.checks.declared_types import DeclaredTypes
from fishy.testing._contract.checks.invariant import Invariant
from fishy.testing._contract.checks.source import key_warnings, source_warnings
from fishy.testing._contract.findings import Finding
from fishy.testing._contract.scripts.checkpoints import Checkpoints
from fishy.testing._contract.scripts.party_subject import PartySubject
from fishy.testing._contract.scripts.random_player import TICK, RandomPlayer
from fishy.testing._contract.scripts.shrinking import Script, shrunk
from fishy.testing._contract.scripts.world_subject import WorldSubject
from fishy.testing._party import Party
from fishy.testing._script import check_key
from fishy.universe import Control, World
from fishy.universe.internal import Hub, as_read, as_value, outcome

_USUAL_KEYS = ("left", "right", "up", "down", " ", "\r", "\b", *"awsdr123", "shift")
_LENGTHS = (30, 80, 150, 300)  # of a script, in steps
_DRILL = 12  # presses of one key
_PATIENCE = 3  # seconds for one step, and more with a longer budget
_KNOWN_LOOP = 0.1  # and for one that is stuck where one was before
_EXIT = (
    "End the game with `stop_when`. This exits from Python, with no chance to finish a replay "
    "or a save."
)


class Report(NamedTuple):
    """The `failure` that was found if any, the `warnings`, and a `summary` of what was covered."""

    failure: Finding | None
    warnings: list[Finding]
    summary: str


def search(
    first: Any,
    invariant: Callable[[Any], object] | None = None,
    keys: Sequence[str] | None = None,
    runs: int = 50,
    seed: int = 0,
    seconds: float = 10,
    opening: Sequence[Any] = (),
    types: bool = False,
) -> Report:
    """Check the contract, on the whole of an `opening` script and then on random ones.

    To shorten the scripts that show faults may take as many `seconds` of work again.
    With `types`, a field or an answer that is not of its declared type is a failure too.
    """
    if isinstance(keys, str):
        raise TypeError(f"check_contract: expected a list of keys, as in keys=[{keys!r}]")
    for key in keys or ():
        check_key(key)
    if not (isinstance(seconds, int | float) and seconds > 0):
        raise ValueError(f"check_contract: expected seconds to be over 0, given {seconds!r}")
    with Timeout(_PATIENCE * max(1, seconds / 10)) as timeout:
        budget = Budget(seconds, timeout)
        return _Search(first, invariant, keys, budget, types).report(opening, runs, seed)


class _Search:
    def __init__(
        self, first: Any, invariant: Any, keys: Sequence[str] | None, budget: Budget, types: bool
    ) -> None:
        self._subject: Any = (PartySubject if isinstance(first, Party) else WorldSubject)(first)
        self._first, self._budget = (first := as_value(first)), budget
        self._firsts = tuple(self._subject.worlds(first))
        self._code = Program.of(*self._firsts).code
        self._invariant = invariant and Invariant(invariant, self._firsts)
        self._comparisons = comparisons_in(self._code, *KEY_HANDLERS)
        listed = (key for one in self._code.values if isinstance(one, Control) for key in one.keys)
        own = [*keys_among(self._comparisons), *listed]
        self._keys = tuple(dict.fromkeys(own if keys is None else keys))
        self._other_keys = tuple(key for key in _USUAL_KEYS if keys is None and key not in own)
        self._checker = Checker(self._code, self._firsts, budget)
        self._step, self._types = self._checker.step, DeclaredTypes() if types else None
        self._checkpoints = Checkpoints(self._keys)
        self._found: dict[object, tuple[Finding, Script]] = {}
        self._start(first)

    def report(self, opening: Sequence[Any], runs: int, seed: int) -> Report:
        at_first, chance, played = digest(self._firsts), Random(seed), 0
        with self._checker.watching(seed):
            self._keep(self._take(None, look=True), [])
            if opening and not self._is_over:
                self._play(self._first, [], opening, whole=len(opening))
            self._checkpoints.note(self._first, self._firsts, [])
            while not self._failure and played < runs and self._budget.left > 0:
                if self._checkpoints.drills:
                    state, script, key = self._checkpoints.drills.popleft()
                    self._play(state, script, self._subject.tap(key) * _DRILL + [TICK] * 3)
                else:
                    self._play(*self._checkpoints.start(chance, self._first), self._made_up(chance))
                    played += 1
            summary = self._summary(played, runs)
            self._budget.seconds += self._budget.seconds - self._budget.left
            failure = self._failure and self._shortened(*self._found.pop(self._failure.fault))
            warnings = list(self._warnings())
        if not failure and digest(self._firsts) != at_first:  # too deep to watch at each event
            failure = Finding("deep", f"{EVOLVE} A handler changed a part of the first world.")
        return Report(failure, warnings, summary)

    def _made_up(self, chance: Random) -> Iterator[Any]:
        """Yield the steps of a script that a player makes up as it is played."""
        player = RandomPlayer(chance, self._keys, self._other_keys, self._checker.sizes)
        left = chance.choice(_LENGTHS)
        while left > 0:
            yield from (steps := self._subject.steps(self._state, player))
            left -= len(steps)

    def _play(self, state: Any, script: Script, steps: Iterable[Any], whole: int = 0) -> None:
        """Go on from the state that a script has led to. A `whole` length ignores the budget."""
        self._start(state)
        for step in steps:
            script.append(step)
            self._keep(self._take(step, look=len(script) == whole or None), script)
            if self._is_over or (self._budget.left <= 0 and not whole):
                return
            if self._state is not state:
                self._checkpoints.note(state := self._state, self._subject.worlds(state), script)

    def _start(self, state: Any) -> None:
        self._state, self._is_over = state, False
        self._failure: Finding | None = None
        self._checker.start_over()

    def _take(self, step: Any, look: bool | None = None) -> list[Finding]:
        """Take a step, if any, and return all that this shows.

        Unless told whether to `look` at the state, it does so if that has changed.
        """
        old, checker, subject = self._state, self._checker, self._subject
        self._budget.spent["steps"] += STEP
        try:
            self._state = new = old if step is None else subject.after(old, step, self._step)
            if self._types and (wrong := self._wrong_type(self._types, old, step)):
                self._failure, self._is_over = wrong, True
            elif look or (look is None and new is not old):
                known = [] if look else [*map(id, subject.worlds(old))]
                for world in (one for one in subject.worlds(new) if id(one) not in known):
                    checker.look(world, must_draw=bool(look))
                self._is_over = all(world.stop_when() for world in subject.worlds(new))
                if self._invariant:
                    checker.hold_to(self._invariant, as_read(new))
        except SystemExit as error:
            self._is_over = True
            checker.warn(Finding("exit", _EXIT, Place.of_error(error)))
        except (Exception, Stuck) as error:
            self._failure, self._is_over = Finding.of_error(error, checker.place), True
            self._budget.spent["pauses"] += STUCK * isinstance(error, Stuck)
        found, checker.warnings = checker.warnings, []
        return [self._failure, *found] if self._failure else found

    def _wrong_type(self, types: DeclaredTypes, old: Any, step: Any) -> Finding | None:
        news, again = self._subject.worlds(self._state), partial(self._replay, old, [step])
        if step is None:
            return types.after(step, (), news, partial(self._replay, old, [], draws=True))
        return types.after(step, self._subject.worlds(old), news, again)

    def _replay(self, state: Any, script: Script, draws: bool = False) -> None:
        """Play a script with no checks."""
        for step in script:
            state = self._subject.after(state, step, outcome)
        for world in self._subject.worlds(state) if draws else ():
            world.to_draw()

    def _keep(self, findings: list[Finding], script: Script) -> None:
        for finding in findings:
            if finding.fault not in self._found:
                self._found[finding.fault] = finding, list(script)

    def _warnings(self) -> Iterator[Finding]:
        for warning, meant in key_warnings(self._comparisons):
            yield evolve(warning, call=self._subject.call(self._subject.tap(meant)))
        for warning, script in self._found.values():
            if not self._checker.rolls.is_excused(warning):
                yield self._shortened(warning, script)
        yield from (one for one in self._checker.making_warnings() if one.fault not in self._found)
        yield from source_warnings(self._code, self._checker.rolls.places)

    def _shortened(self, finding: Finding, script: Script) -> Finding:
        """Return a finding with the shortest script that shows it."""

        def shows(look: bool | None, script: Script) -> Script | None:
            nonlocal finding
            self._start(self._first)
            for count, step in enumerate(script, 1):
                if self._is_over or self._budget.left <= 0:
                    break
                for again in self._take(step, count == len(script) or look):
                    if again.fault == finding.fault:
                        finding = again
                        return script[:count]
            return None

        is_crash = finding.error and Place.of_error(finding.error)  # which shows with no checks
        self._step = self._checker.plain_step if is_crash else self._checker.step
        if finding.kind == "stuck":
            self._budget.timeout.seconds = _KNOWN_LOOP
        if self._types:
            self._types.is_thorough = finding.kind in ("type", "return")
        for look in (False, None):  # it is much quicker to look only at where a script ends
            script = shrunk(script, partial(shows, look), self._subject.plainer)
        if self._types and isinstance(finding.error, Exception):
            finding = self._types.cause(finding, partial(self._replay, self._first, script, True))
        return evolve(finding, call=self._subject.call(script))

    def _summary(self, played: int, runs: int) -> str:
        """Return a few sentences on how much was played, with which keys, and in which worlds."""
        checker, kinds = self._checker, [k for k in self._code.classes if issubclass(k, World)]
        known = {*checker.sizes, *(base for kind in kinds for base in kind.__mro__[1:])}
        reached = ", ".join(kind.__name__ for kind in checker.sizes if kind is not Hub)
        missed = ", ".join(kind.__name__ for kind in kinds if kind not in known)
        keys = [repr(key) for key in self._keys if key in checker.pressed]
        if others := len(checker.pressed) - len(keys):
            keys.append(f"{others} other{'s' * (others > 1)}")
        is_cut_short = self._budget.left <= 0 and runs and not self._failure
        return (
            f"{played:,} random script{'s' * (played != 1)}, {checker.events:,} events and "
            f"{self._budget.calls['to_draw']:,} pictures. Keys: {', '.join(keys) or 'none'}."
            + f" Worlds: {reached}." * bool(reached)
            + f" Never reached: {missed}." * bool(missed)
            + f" Its budget ran out before {runs} scripts were done." * bool(is_cut_short)
        )
