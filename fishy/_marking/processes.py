"""Running each program's check in a process of its own, several at once."""

from __future__ import annotations

import json
import os
import signal
import subprocess
import sys
from collections.abc import Generator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from time import monotonic

from fishy._marking.results import DONE, FILM, MOST_OUTPUT, TOO_MUCH_OUTPUT, Fault, Orders, Result
from fishy._marking.scratch import copy_folder
from fishy._marking.sources import SCRATCH
from fishy._marking.submissions import Submission

_LOOK_EVERY = 0.05  # seconds
_FOR_A_FILM = 15  # seconds more, so that asking for a report changes no verdict
_START = "import sys; sys.path[:] = sys.argv[1:]; from fishy._marking.worker import main; main()"
_NOT_PASSED_ON = ("DISPLAY", "WAYLAND_DISPLAY", "PYTHONINSPECT", "PYTHONOPTIMIZE")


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
    name = str(submission.name)
    if submission.problem:
        return Result(name, DONE, [Fault("loading", submission.problem)])
    with TemporaryDirectory(prefix=SCRATCH, ignore_cleanup_errors=True) as temporary:
        scratch = Path(temporary).resolve()
        copy_folder(submission, everyone, scratch / "copy")
        server = submission.server and submission.server.name
        (scratch / "orders.json").write_text(json.dumps([submission.path.name, server, orders]))
        with (scratch / "output").open("wb") as output:
            process = subprocess.Popen(
                [sys.executable, "-P", "-c", _START, *_search_path(everyone)],
                cwd=scratch,
                env=_environment(scratch),
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        try:
            ending = _wait(process, scratch, orders.timeout, stop)
        finally:
            _end(process)
        result = _result_in(scratch)
        if result.stage not in (FILM, DONE):
            result.faults.append(Fault(result.stage, ending))
        with suppress(OSError):
            result.film = (scratch / "film.gif").read_bytes()
    result.path = name
    return result


def _wait(process: subprocess.Popen[bytes], scratch: Path, timeout: float, stop: Event) -> str:
    """Wait until a process ends or passes a limit, and return what to say if that is too soon."""
    began = monotonic()
    while process.poll() is None and not stop.wait(_LOOK_EVERY):
        with suppress(OSError):
            if (scratch / "output").stat().st_size > MOST_OUTPUT:
                return TOO_MUCH_OUTPUT
        late = monotonic() - began - timeout
        stage = _result_in(scratch).stage if late > 0 else DONE
        if late > _FOR_A_FILM or stage not in (FILM, DONE):
            advice = "Look for an endless loop, or give it a longer --timeout."
            return f"{advice} It ran out of time after {timeout:g} s, at this stage: {stage}."
    return f"It exited before its check was done, with status {process.returncode}."


def _end(process: subprocess.Popen[bytes]) -> None:
    """End a process, and any that it has started."""
    with suppress(OSError):
        if sys.platform != "win32":
            os.killpg(process.pid, signal.SIGKILL)
        elif process.poll() is None:
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    process.kill()
    process.wait()


def _result_in(scratch: Path) -> Result:
    """Return the last result that a worker wrote whole."""
    with suppress(OSError):
        for line in reversed((scratch / "results.jsonl").read_bytes().splitlines()):
            with suppress(ValueError, TypeError, KeyError):
                return Result.from_json(json.loads(line))
    return Result("")


def _search_path(everyone: list[Path]) -> list[str]:
    """Return where we find modules, less the students' folders, whose files could hide some."""
    folders = {path.parent for path in everyone}
    ours = [folder for entry in sys.path if (folder := Path(entry).resolve()) not in folders]
    return [*map(str, ours), str(Path(__file__).parents[2])]


def _environment(scratch: Path) -> dict[str, str]:
    kept = {
        name: value
        for name, value in os.environ.items()
        if name not in _NOT_PASSED_ON and not name.startswith("PYTEST_")
    }
    folders = dict.fromkeys(("FISHY_DATA_DIR", "TMPDIR", "TEMP", "TMP"), str(scratch))
    return kept | folders | {"PYTHONHASHSEED": "1", "PYTHONBREAKPOINT": "0"}
