"""Trying changes on examples and tests. Only those that reach a change are run for it."""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

from fishy._review.outline import Method
from fishy._review.strength.changes import Change
from fishy._review.strength.meter import Meter, Statement
from fishy._review.strength.state import keep
from fishy._review.strength.trials import Trial
from fishy._review.strength.versions import LiveMethod, live
from fishy._usercode.frames import Place
from fishy._usercode.quiet import quietly

MOST_STEPS = 2_000_000  # for a trial of the program as it is
_TIMES_AS_MANY, _SPARE_STEPS = 10, 2000  # for a trial of a change


class _Run(NamedTuple):
    trial: Trial
    failures: set[Place]
    meter: Meter


class Bench:
    """Some trials, each run once on the program as it is. Get one from `Bench.of`.

    It knows the statements that they `reached`, those that fail, and those that are `endless`.
    """

    def __init__(self, methods: Sequence[LiveMethod], trials: Sequence[Trial]) -> None:
        self.methods = {one.method for one in methods}
        scopes = {id(f.__globals__): f.__globals__ for one in methods for f in one.functions}
        self._restore = keep(scopes.values())
        runs = [self._run(trial, Meter(MOST_STEPS)) for trial in trials]
        self.reached = {statement for run in runs for statement in run.meter.reached}
        self.endless = [run.trial.place for run in runs if run.meter.has_stopped]
        runs = [run for run in runs if not run.meter.has_stopped]
        self.failures = {place for run in runs for place in run.failures}
        if self.failures:  # perhaps only for want of what an earlier one leaves behind
            each = [run.trial for run in runs]
            in_turn = Trial(each[0].place, lambda: {one for trial in each for one in trial.run()})
            if (run := self._run(in_turn, Meter(MOST_STEPS))).failures < self.failures:
                self.failures, self.reached = run.failures, self.reached | run.meter.reached
                runs.append(run)
        self._reaching: dict[Statement, list[_Run]] = defaultdict(list)
        for run in sorted(runs, key=lambda run: run.meter.steps):
            for statement in run.meter.reached:
                self._reaching[statement].append(run)

    @classmethod
    @contextmanager
    def of(cls, methods: Iterable[Method], trials: Sequence[Trial]) -> Iterator[Bench]:
        """Count the steps of some methods, and keep them quiet, for the length of a `with`."""
        found = live(methods)
        with ExitStack() as stack, quietly():
            for one in found:
                stack.enter_context(one.running(one.compile(one.lines)))
            bench = cls(found, trials)
            stack.callback(bench._restore)
            yield bench

    def catches(self, change: Change, is_wary: bool = False) -> bool:
        """Does a change make anything fail that passed without it, or run on and on?

        If it `is_wary`, that must pass again afterwards. A test may fail from some run on.
        """
        for trial, failures, usual in self._reaching[change.statement]:
            meter = Meter(usual.steps * _TIMES_AS_MANY + _SPARE_STEPS, usual.steps)
            with change.applied():
                new = self._run(trial, meter).failures - failures
            if new and is_wary:
                new -= self._run(trial, Meter(MOST_STEPS)).failures
            if new or meter.has_stopped:
                return True
        return False

    def _run(self, trial: Trial, meter: Meter) -> _Run:
        self._restore()
        random.seed(1)
        with meter.counting():
            return _Run(trial, trial.run(), meter)
