"""Checking one program in a process of its own, which may not live to the end.

It starts in a home folder, which holds a copy of the hand-in.
"""

import math
import os
import sys
import threading
from collections.abc import Callable, Collection
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

from fishy._marking.assignments.model_answers import bar
from fishy._marking.checks.checklist import Checklist
from fishy._marking.results import LOADING, Fault, Orders, Result
from fishy._program.sources import entries_of, is_python, tests_of
from fishy._runner import TOO_MUCH_MEMORY, shut_in
from fishy._usercode.frames import Place
from fishy._usercode.hiding import advice_on_hiding
from fishy._usercode.timeout import Timeout
from fishy.testing.internal import Finding

COPY = "copy"

_FOR_A_WINDOW = ("fishy", "attr", "attrs", "PIL", "pyglet", "glob", "pickle", "queue", "wave")
_MOST_STEPS = 30  # that take all of their time, in one process


def check_copy(report: Callable[[Any], None], files: list[str], told: Any, so_far: Any) -> None:
    """Check a program and any server, past what is known `so_far`, and report at each step."""
    folder, orders, result = Path.cwd() / COPY, Orders(*told), Result.from_json(so_far)
    path, *server = (folder / name for name in files)
    kind = _kind_of_checklist(orders)
    if hider := _load_our_own(path, folder, orders):
        result.faults, result.is_final = [Fault(LOADING, advice_on_hiding(hider.name))], True
        return report(result.to_json())

    def on_progress() -> None:
        if result.step.check != LOADING:
            output.room = math.inf  # a handler that prints is played many thousands of times
        report(result.to_json())

    def when_too_large() -> None:
        frame = sys._current_frames()[threading.main_thread().ident or 0]
        own = checklist.timeout.own_frames(frame)
        place = Place.of_frame(own[-1]) if own else None
        checklist.give_up(Finding("memory", TOO_MUCH_MEMORY, place))

    checklist = kind(folder, orders, result, on_progress)
    teachers = [Path(file).parent for file in (orders.tests, orders.replay) if file]
    teachers += bar(orders.barred)
    output = shut_in(_MOST_STEPS * orders.timeout, teachers, when_too_large)
    os.chdir(path.parent)
    checklist.check(path, *server)
    if orders.films and checklist.played:
        from fishy._marking.reports.film import shoot

        with suppress(BaseException), Timeout(1):  # the verdict stands, whatever happens here
            shoot(*checklist.played, checklist.result)
        on_progress()
    return None


def _kind_of_checklist(orders: Orders) -> type[Checklist]:
    if not orders.secrets:
        return Checklist
    from fishy._marking.assignments.sealed import SealedChecklist  # which loads pytest

    return SealedChecklist


def _load_our_own(path: Path, folder: Path, orders: Orders) -> Path | None:
    """Import what we need before a student's file can hide it. Return one that must not."""
    needed = set(sys.modules)
    import_module("fishy._marking.checks.examples")
    if orders.tests or tests_of(path, folder):
        import_module("fishy._marking.checks.pytest_files")
    return _hider_beside(path, needed)


def _hider_beside(path: Path, needed: Collection[str]) -> Path | None:
    """Return a file beside a script that hides a `needed` module. Let it hide any other."""
    for file in filter(is_python, entries_of(path.parent) if path.is_file() else ()):
        if file.stem in _FOR_A_WINDOW or (
            file.stem in needed and file.stem in sys.stdlib_module_names
        ):
            return file
        if file.stem != "__main__":
            sys.modules.pop(file.stem, None)
    return None
