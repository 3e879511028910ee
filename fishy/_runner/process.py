"""Calling a function in another process, which may not live to return."""

from __future__ import annotations

import json
import os
import signal
import subprocess
import sys
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path
from threading import Event
from time import monotonic
from typing import Any, Self

import psutil

from fishy._runner.limits import MOST_OUTPUT, TOO_MUCH_OUTPUT

_LOOK_EVERY = 0.05  # seconds
_NOT_PASSED_ON = ("DISPLAY", "WAYLAND_DISPLAY", "PYTHONINSPECT", "PYTHONOPTIMIZE")
_START = """
import sys
sys.path[:] = sys.argv[1:]
import json, os, pkgutil
function, arguments = json.load(open("job.json"))
reports = open("reports.jsonl", "w")
report = lambda news: print(json.dumps(news), file=reports, flush=True)
pkgutil.resolve_name(function)(report, *arguments)
os._exit(0)  # whatever threads the program has left running
"""


class Process:
    """A call of a `function`, named as "module:name", which starts in a `scratch` folder.

    The function gets a way to report, and then the `arguments`. Both go as JSON. It can import
    what we can, except from the folders that are `hidden`.
    """

    def __init__(
        self, function: str, arguments: list[Any], scratch: Path, hidden: Collection[Path]
    ) -> None:
        self._scratch = scratch
        (scratch / "job.json").write_text(json.dumps([function, arguments]))
        folders = [folder for entry in sys.path if (folder := Path(entry).resolve()) not in hidden]
        with (scratch / "output").open("wb") as output:
            self._process = psutil.Popen(
                [sys.executable, "-P", "-c", _START, *folders, Path(__file__).parents[2]],
                cwd=scratch,
                env=_environment(scratch),
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )

    def wait(self, seconds: float, stop: Event) -> str | None:
        """Wait for it to end, and return why it did, or None if it is still running."""
        deadline = monotonic() + seconds
        while self._process.poll() is None:
            with suppress(OSError):
                if (self._scratch / "output").stat().st_size > MOST_OUTPUT:
                    return TOO_MUCH_OUTPUT
            if monotonic() > deadline or stop.wait(_LOOK_EVERY):
                return None
        return f"It exited before its check was done, with status {self._process.returncode}."

    def last_report(self, parse: Callable[[Any], Any]) -> Any:
        """Return the last report that was written whole, or None."""
        with suppress(OSError):
            for line in reversed((self._scratch / "reports.jsonl").read_bytes().splitlines()):
                with suppress(ValueError, TypeError, KeyError):
                    return parse(json.loads(line))
        return None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        """End it, and any process that it has started."""
        with suppress(OSError, psutil.Error):
            if sys.platform != "win32":
                os.killpg(self._process.pid, signal.SIGKILL)  # which finds orphans too
            for process in (*self._process.children(recursive=True), self._process):
                with suppress(psutil.Error):
                    process.kill()
        self._process.wait()


def _environment(scratch: Path) -> dict[str, str]:
    kept = {
        name: value
        for name, value in os.environ.items()
        if name not in _NOT_PASSED_ON and not name.startswith("PYTEST_")
    }
    folders = dict.fromkeys(("FISHY_DATA_DIR", "TMPDIR", "TEMP", "TMP"), str(scratch))
    return kept | folders | {"PYTHONHASHSEED": "1", "PYTHONBREAKPOINT": "0"}
