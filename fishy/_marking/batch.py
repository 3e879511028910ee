"""Checking many hand-ins at once, each in a process of its own."""

from __future__ import annotations

import os
import sys
from collections.abc import Collection, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

from fishy._marking.assignments.assignment import Assignment
from fishy._marking.assignments.marker import Marker
from fishy._marking.hand_ins.choosing import Choice, Unusable
from fishy._marking.hand_ins.hand_in import HandIn
from fishy._marking.results import LOADING, Fault, Orders, Result
from fishy._marking.teachers_files import kept_from_class, with_copies
from fishy._marking.worker import COPY
from fishy._program.sources import SCRATCH, texts_of
from fishy._runner import Process

_MOST_DEATHS = 20  # of one program's processes, after which the rest of it goes unchecked


def check_all(
    hand_ins: Sequence[HandIn], orders: Orders, assignment: Assignment | None = None
) -> Generator[tuple[int, Result], None, None]:
    """Yield each result with its number, as it comes. Closing this ends every process."""
    paths = [part.path for one in hand_ins for part in one.parts]
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    teachers = {Path(orders.tests)} if orders.tests else set()
    if orders.tests and len(hand_ins) > 1:  # beside one program, they may import its own modules
        teachers = kept_from_class(Path(orders.tests))
    if assignment and assignment.solution:
        teachers = kept_from_class(assignment.tests) | {*assignment.secrets}
    with _scratch() as shared, ThreadPoolExecutor(cores) as pool:
        batch = _Batch(with_copies(orders, Path(shared).resolve()), paths, teachers)
        try:
            if assignment:
                batch.prepare(Marker(assignment, batch.orders, Path(shared).resolve()))
            numbers = {pool.submit(batch.check, one): number for number, one in enumerate(hand_ins)}
            for done in as_completed(numbers):
                yield numbers[done], done.result()
        finally:
            batch.stop.set()
            pool.shutdown(cancel_futures=True)


class _Batch:
    def __init__(self, orders: Orders, paths: Collection[Path], teachers: set[Path]) -> None:
        self.orders, self._teachers = orders, teachers
        self._taken = {folder for path in paths for folder in (path, *path.parents)}
        self._hidden = {path.parent for path in (*paths, *teachers)}  # nothing imports from these
        self._marker: Marker | None = None
        self.stop = Event()

    def prepare(self, marker: Marker) -> None:
        """Have each hand-in marked, once the solution has shown what there is to earn."""
        self._marker, self.orders = marker, marker.orders
        if marker.assignment.solution:
            marker.seal()
            marker.learn(*self._results_of(marker.solution, set()))

    def check(self, hand_in: HandIn) -> Result:
        result, sealed = self._results_of(hand_in, self._teachers)
        if self._marker:
            self._marker.mark(result, sealed)
        return result

    def _results_of(self, hand_in: HandIn, teachers: set[Path]) -> tuple[Result, Result]:
        """Return what the first process finds, and the sealed one if there is a solution."""
        marker, sealed = self._marker, Result()
        with _scratch() as scratch:
            (home := Path(scratch, "home").resolve()).mkdir()
            try:
                choice = hand_in.copy_to(
                    home / COPY, self._taken, teachers, marker.given if marker else ()
                )
            except Exception as error:  # whatever is wrong with it must cost only this student
                why = str(error) if isinstance(error, Unusable) else f"Cannot open it: {error!r}."
                return Result(str(hand_in.name), hand_in.student, [Fault("hand-in", why)]), sealed
            sources = texts_of(home / COPY / choice.program, home / COPY)  # before it runs
            result = self._check_copy(home, choice, self.orders, Result())
            if marker and marker.assignment.solution:
                sealed = self._check_copy(home, choice, *marker.sealed_job(result))
        result.path, result.student = str(hand_in.name_of(choice.program)), hand_in.student
        result.passed_over, result.sources = [file.name for file in choice.passed_over], sources
        return result, sealed

    def _check_copy(self, home: Path, choice: Choice, orders: Orders, result: Result) -> Result:
        """Run a worker to the end. If a step kills it, the next goes on from the step after."""
        files = [str(one) for one in (choice.program, choice.server) if one]
        for _ in range(_MOST_DEATHS):
            job = [files, orders, result.to_json()]
            with Process("fishy._marking.worker:check_copy", job, home, self._hidden) as process:
                ending = process.wait(orders.timeout, self.stop)
            result = process.last_report(Result.from_json) or result
            if result.is_final or self.stop.is_set():
                break
            result.lose_step(ending)
            if result.step.check == LOADING:
                break
        return result


def _scratch() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix=SCRATCH, ignore_cleanup_errors=True)
