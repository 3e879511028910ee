"""Taking a check step by step, so that what goes wrong in one step costs only that one."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from fishy._marking.checks.describing import fault_of
from fishy._marking.results import Result, Step, Verdict
from fishy._program.sources import name_of
from fishy.testing.internal import Finding, TypeWatch

_MOST_FAULTS = 40


class Steps:
    """Writes up a `result` for a program in some `folders`, and says each time that it grows."""

    def __init__(self, result: Result, on_progress: Callable[[], None]) -> None:
        self.result, self.on_progress = result, on_progress
        self.folders: list[Path] = []

    def is_taken(self, check: str, name: str = "") -> bool:
        """Has an earlier process taken this step, or died of it?"""
        return Step(check, name) in self.result.taken

    @contextmanager
    def taking(self, check: str, name: str = "") -> Iterator[None]:
        """Take a step, with the same chance whatever came before. Any error is its fault."""
        result, outer = self.result, self.result.step
        result.step = Step(check, name)
        self.on_progress()
        random.seed(1)
        try:
            yield
        except BaseException as error:
            self.note(Finding.of_error(error))
        result.taken.append(result.step)
        result.step = outer

    @contextmanager
    def checking_types(self) -> Iterator[None]:
        """Count against the program the first value of the wrong type that it makes meanwhile."""
        watch = TypeWatch()
        try:
            with watch.watching():
                yield
        finally:
            if watch.finding:
                self.note(watch.finding)

    def judge(self, file: str | Path, line: int, passed: bool) -> None:
        """Note how the example or the test on some line has done."""
        self.result.verdicts.append(Verdict(name_of(Path(file), self.folders), line, passed))

    def note(self, finding: Finding, *sides: str) -> None:
        """Count a finding against the program, with any expected value and the one that it got."""
        fault = fault_of(finding, self.result.step.check, self.folders, *sides)
        faults = self.result.faults
        self.result.fail_test(fault)
        if len(faults) < _MOST_FAULTS and all(fault[1:4] != other[1:4] for other in faults):
            faults.append(fault)
            self.on_progress()
