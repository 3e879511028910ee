"""Checking many programs at once, each in a process of its own."""

from __future__ import annotations

import os
import sys
from collections.abc import Generator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

from fishy._marking.hand_ins.scratch import copy_folder
from fishy._marking.hand_ins.submissions import Submission
from fishy._marking.results import DONE, Fault, Orders, Result
from fishy._program.sources import SCRATCH
from fishy._runner import Process

_FOR_A_FILM = 15  # seconds more, so that asking for a report changes no verdict


def check_all(
    submissions: Sequence[Submission], orders: Orders
) -> Generator[tuple[int, Result], None, None]:
    """Yield each result with its number, as it comes. Closing this ends every process."""
    everyone, stop = [one.path for one in submissions], Event()
    everyone += [Path(orders.tests)] if orders.tests else []
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    with ThreadPoolExecutor(cores) as pool:
        try:
            numbers = {
                pool.submit(_check, one, everyone, orders, stop): number
                for number, one in enumerate(submissions)
            }
            for done in as_completed(numbers):
                yield numbers[done], done.result()
        finally:
            stop.set()
            pool.shutdown(cancel_futures=True)


def _check(submission: Submission, everyone: list[Path], orders: Orders, stop: Event) -> Result:
    if submission.problem:
        return Result(str(submission.name), DONE, [Fault("loading", submission.problem)])
    with TemporaryDirectory(prefix=SCRATCH, ignore_cleanup_errors=True) as temporary:
        scratch = Path(temporary).resolve()
        copy_folder(submission, everyone, scratch / "copy")
        job = [submission.path.name, submission.server and submission.server.name, orders]
        students = {path.parent for path in everyone}  # whose files could hide our modules
        with Process("fishy._marking.worker:check_copy", job, scratch, students) as process:
            ending = process.wait(orders.timeout, stop)
            result: Result = process.last_report(Result.from_json) or Result("")
            if result.stage == DONE:
                process.wait(_FOR_A_FILM, stop)
                result = process.last_report(Result.from_json)
            else:
                result.faults.append(Fault(result.stage, ending or _too_slow(result, orders)))
        with suppress(OSError):
            result.film = (scratch / "film.gif").read_bytes()
    result.path = str(submission.name)
    return result


def _too_slow(result: Result, orders: Orders) -> str:
    return (
        "Look for an endless loop, or give it a longer --timeout. It ran out of time after "
        f"{orders.timeout:g} s, at this stage: {result.stage}."
    )
