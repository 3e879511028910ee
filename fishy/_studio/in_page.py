"""All that the studio's JavaScript calls. What goes in and out is plain data."""

import builtins
import json
import os
import sys
from collections.abc import Callable
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from fishy._disk import FileError
from fishy._engine import MISTAKES, Crash
from fishy._launch import in_page
from fishy._program.file_names import as_on_a_laptop
from fishy._studio.editing import files
from fishy._studio.editing.completion import completions
from fishy._studio.editing.problems import entries_for_desktops, problems_in
from fishy._studio.entries import Entry
from fishy._studio.repl import shown
from fishy._studio.session import Session
from fishy._studio.testing import Tester
from fishy._studio.workspace import Workspace
from fishy._web import HOME, Host, Page, PageTimeout, learn_picture, prepare_python
from fishy._web.internal import is_sound
from fishy.image import Image

_EDITING: dict[str, Callable[..., object]] = {
    "problems": lambda *given: [one._asdict() for one in problems_in(*given)],
    "for_desktops": lambda given: [one._asdict() for one in entries_for_desktops(given)],
    "completions": completions,
    "gathered": lambda given: list(files.gathered(given).items()),
    "unzipped": lambda *given: list(files.unzipped(*given).items()),
    "zipped": files.zipped,
}
_LOADED_LATE = (
    "fishy._marking.checks.examples fishy._marking.checks.pytest_files pdb _pytest._argcomplete "
    "fishy._review.strength.pytest_trials fishy.testing._classes"
)


def warm_up() -> None:
    """Do what is worth a snapshot: load all that Run and Test will need."""
    from _pytest.config import default_plugins

    in_page.warm_up("", joins=False)
    for name in (*_LOADED_LATE.split(), *(f"_pytest.{name}" for name in default_plugins)):
        import_module(name)
    shown(Entry("info", ""))
    completions("", "")


def edit(job: str, *values: Any) -> object:
    """Do one of the jobs that run no program. Return a `refusal` if a file will not do."""
    try:
        return {"result": _EDITING[job](*map(_copied, values))}
    except FileError as error:
        return {"refusal": str(error)}


class _Visit:
    """The one project that this Python will ever see."""

    def __init__(self, host: Host) -> None:
        self._host, self._storage = host, prepare_python(host)
        self._workspace = Workspace(Path(HOME))
        self._session = Session(self._workspace, self._log)
        self._tester = Tester(self._workspace, self._log)
        self._stack = ExitStack()
        self._stack.enter_context(as_on_a_laptop([Path(HOME)]))
        PageTimeout(in_page.PATIENCE, host).start()
        setattr(Image, "show", lambda image: self._log(shown(image)))  # noqa: B010

    def write(self, changes: dict[str, Any], pictures: dict[str, Any], shown: str) -> object:
        """Take some changes, the pixels of any pictures among them, and which file is shown.

        Return the name of each sound among them, by its path.
        """
        media = {name: bytes(one) for name, one in changes.items() if isinstance(one, memoryview)}
        for name, (width, height, pixels) in pictures.items():
            learn_picture(media[name], width, height, bytes(pixels))
        self._workspace.shown = Path(HOME, shown)
        if changes:
            self._session.edit(changes | media)
        return {f"{HOME}/{one}": one for one in media if is_sound(media[one], Path(one).suffix)}

    def perform(self, job: str, *values: Any) -> str:
        """Do a job of the session's. Return the title of any new act that it has for the stage."""
        before = self._session.act
        with PageTimeout(in_page.LOADING, self._host):
            getattr(self._session, job)(*values)
        return act.title if (act := self._session.act) and act is not before else ""

    def share(self) -> bytes | None:
        """Return the game as a page of its own."""
        return self._session.share()

    def test(self, job: str) -> object:
        """Do a job of the tester's, for which nobody is at the keys."""
        vars(builtins)["input"] = _no_input
        setattr(Image, "show", lambda image: None)  # noqa: B010
        try:
            return getattr(self._tester, job)()
        except (*MISTAKES, SystemExit) as error:
            self._log(self._workspace.explained(Crash(error)))
            return {"verdicts": [], "points": ""} if job == "examples" else None

    def page(self, is_fresh: bool) -> Page | str:
        """Begin the latest act, or else say that it cannot be done."""
        assert self._session.act
        try:
            return self._session.act.page(self._host, self._storage, is_fresh)
        except (*MISTAKES, SystemExit) as error:
            self._log(self._workspace.explained(Crash(error)))
            return "The game could not start."

    def _log(self, entry: Entry) -> None:
        _flush()
        self._host.report(json.dumps(entry._asdict()))


_visit: _Visit


def begin(host: Host) -> None:
    """Prepare a fresh Python for a project."""
    global _visit
    _visit = _Visit(host)


def answer(job: str, *values: Any) -> object:
    """Do one of the visit's jobs."""
    try:
        return getattr(_visit, job)(*map(_copied, values))
    finally:
        _flush()


def start(host: Host, plan_json: str, guest: str) -> Page | str:
    """Return what the stage shows, as `in_page.start` does for a game's own page."""
    return _visit.page(json.loads(plan_json)["fresh"])


def _copied(value: Any) -> Any:
    return value.to_py() if hasattr(value, "to_py") else value


def _no_input(prompt: object = "") -> NoReturn:
    raise EOFError


def _flush() -> None:
    """Show the last line that was printed, even if it has no end."""
    sys.stdout.flush()
    os.fsync(1)
