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
_LONGEST_GAP = 1  # between looks. The rest was a laptop asleep
_PATIENCE = 20  # times as long as it may work, for a process that neither works nor reports
_TO_START_PYTHON = ("SYSTEMROOT", "LD_LIBRARY_PATH", "PYTHONHOME", "PYTHONPYCACHEPREFIX")
_FOLDERS = ("HOME", "USERPROFILE", "FISHY_DATA_DIR", "TMPDIR", "TEMP", "TMP")
_SETTINGS = {
    "CI": "1",  # so hypothesis tries the same examples each time, and does not time them
    "PYTHONHASHSEED": "1",
    "PYTHONUTF8": "1",
    "PYTHONBREAKPOINT": "0",
    "USERNAME": "student",
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    "MPLBACKEND": "Agg",
}
_START = """
import sys
sys.path[:] = sys.argv[1:]
import json, os, pkgutil
function, arguments = json.load(open("../job.json"))
reports = open("../reports.jsonl", "a")
report = lambda news: print(json.dumps(news), file=reports, flush=True)
pkgutil.resolve_name(function)(report, *arguments)
os._exit(0)  # whatever threads the program has left running
"""


class Process:
    """A call of a `function`, named as "module:name", which starts in a `home` folder.

    The function gets a way to report, and then the `arguments`. Both go as JSON, in files beside
    that folder. It can import what we can, except from the folders that are `hidden`, and it has
    none of our environment.
    """

    def __init__(
        self, function: str, arguments: list[Any], home: Path, hidden: Collection[Path]
    ) -> None:
        self._output, self._reports = home.with_name("output"), home.with_name("reports.jsonl")
        self._reports.write_bytes(b"")
        home.with_name("job.json").write_text(json.dumps([function, arguments]))
        folders = [folder for entry in sys.path if (folder := Path(entry).resolve()) not in hidden]
        kept = {name: os.environ[name] for name in _TO_START_PYTHON if name in os.environ}
        with self._output.open("wb") as output:
            self._process = psutil.Popen(
                [sys.executable, "-BPc", _START, *folders, Path(__file__).parents[2]],
                cwd=home,
                env=kept | dict.fromkeys(_FOLDERS, str(home)) | _SETTINGS,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )

    def wait(self, seconds: float, stop: Event) -> str:
        """Wait until it ends, or has worked for so many seconds with no report. Return which.

        Work is the processor's time, so a busy machine takes longer but gives the same answer.
        """
        reported, worked_before, waited, now = 0, 0.0, 0.0, monotonic()
        while self._process.poll() is None and not stop.wait(_LOOK_EVERY):
            before, now = now, monotonic()
            waited += min(now - before, _LONGEST_GAP)
            if (size := self._reports.stat().st_size) != reported or not size:
                reported, worked_before, waited = size, self._worked(), 0
            if self._output.stat().st_size > MOST_OUTPUT:
                return TOO_MUCH_OUTPUT
            worked = self._worked() - worked_before
            is_idle = waited > _PATIENCE * seconds and worked < waited / 30
            if worked > seconds or is_idle:
                return (
                    "Look for an endless loop, or give it a longer --timeout. It ran out of time "
                    f"after {seconds:g} s."
                )
        return f"It exited before its check was done, with status {self._process.returncode}."

    def _worked(self) -> float:
        """Return its seconds of work. On Windows, a venv's python.exe only starts the real one."""
        with suppress(psutil.Error):
            family = self._process.children() if sys.platform == "win32" else []
            return sum(sum(one.cpu_times()[:2]) for one in (self._process, *family))
        return 0

    def last_report(self, parse: Callable[[Any], Any]) -> Any:
        """Return the last report that was written whole, or None."""
        for line in reversed(self._reports.read_bytes().splitlines()):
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
