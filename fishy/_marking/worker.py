"""Checking one program in a process of its own, which may not live to the end.

It starts in a scratch folder, which holds a copy of the program's folder.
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

from fishy._marking.checks.checklist import Checklist
from fishy._marking.results import DONE, Fault, Orders, Result
from fishy._program.sources import entries_of, is_python, tests_of
from fishy._runner import TOO_MUCH_MEMORY, shut_in
from fishy._usercode.frames import Place
from fishy._usercode.hiding import advice_on_hiding
from fishy._usercode.timeout import Timeout
from fishy.testing.internal import Finding

_FOR_A_WINDOW = ("fishy", "attr", "attrs", "PIL", "pyglet", "glob", "pickle", "queue", "wave")


def check_copy(report: Callable[[Any], None], name: str, server: str | None, told: Any) -> None:
    """Check the program of some name in the copy, and report all that is known at each step."""
    scratch, orders, needed = Path.cwd(), Orders(*told), set(sys.modules)
    path = scratch / "copy" / name
    import_module("fishy._marking.checks.examples")  # before a student's file can hide any
    if orders.tests or tests_of(path):
        import_module("fishy._marking.checks.pytest_files")
    if hider := _hider_beside(path, needed):
        return report(Result("", DONE, [Fault("loading", advice_on_hiding(hider.name))]).to_json())

    def on_progress(result: Result) -> None:
        if result.stage != "loading":
            output.room = math.inf  # a handler that prints is played many thousands of times
        report(result.to_json())

    def when_too_large() -> None:
        own = checklist.timeout.own_frames(
            sys._current_frames()[threading.main_thread().ident or 0]
        )
        if checklist.result.stage != DONE:
            checklist.note(
                Finding("memory", TOO_MUCH_MEMORY, Place.of_frame(own[-1]) if own else None)
            )
            checklist.finish()

    checklist = Checklist(path.parent, orders, on_progress)
    output = shut_in(orders.timeout, when_too_large)
    os.chdir(path.parent)
    sys.dont_write_bytecode = True
    result = checklist.check(path, path.with_name(server) if server else None)
    if orders.films and checklist.played:
        from fishy._marking.reports.film import shoot

        with suppress(BaseException), Timeout(1):  # the verdict stands, whatever happens here
            result.film_note = shoot(*checklist.played, scratch / "film.gif")
        on_progress(result)
    return None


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
