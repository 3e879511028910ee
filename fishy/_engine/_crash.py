"""An error in a world's code, described for the person who wrote it."""

import sysconfig
import traceback
from pathlib import Path

from attrs import frozen

from fishy.universe import Event, Timeline, WorldError

_PACKAGE = Path(__file__).parent.parent
_LIBRARIES = (_PACKAGE, *(Path(sysconfig.get_path(name)) for name in ("stdlib", "purelib")))


@frozen(eq=False)
class Crash:
    """An error, with what leads to it: a timeline, then an event or else drawing its world.

    An error in loading the program has neither.
    """

    error: BaseException
    timeline: Timeline | None = None
    event: Event | None = None

    @property
    def message(self) -> str:
        """The error's class and text."""
        text = self.error.msg if isinstance(self.error, SyntaxError) else self.error
        return f"{type(self.error).__name__}: {text}"

    @property
    def occasion(self) -> str:
        """What was going on."""
        if self.timeline is None:
            return "While reloading. Save again to carry on."
        doing = "Drawing" if self.event is None else repr(self.event)
        return f"{doing} after tick {self.timeline.tick}"

    @property
    def source(self) -> tuple[str, str]:
        """The place and the text of the last line that ran in the user's own code, if any did."""
        error = self.error
        if isinstance(error, SyntaxError) and error.filename:
            return f"{Path(error.filename).name}, line {error.lineno}", (error.text or "").strip()
        for cause in filter(None, (error, error.__cause__)):
            for frame in reversed(traceback.extract_tb(cause.__traceback__)):
                if _is_users(frame.filename):
                    place = f"{Path(frame.filename).name}, line {frame.lineno}, in {frame.name}"
                    return place, frame.line or ""
        return "", ""

    def print(self) -> None:
        """Print the traceback, from where the user's own code comes in."""
        calls = self.error.__traceback__
        while calls and not _is_users(calls.tb_frame.f_code.co_filename):
            calls = calls.tb_next
        if not isinstance(self.error, SyntaxError | WorldError):  # those say where they are
            calls = calls or self.error.__traceback__
        traceback.print_exception(type(self.error), self.error, calls)


def is_library(path: Path) -> bool:
    """Is this file part of Fishy, of Python or of an installed package?"""
    return "site-packages" in path.parts or any(map(path.is_relative_to, _LIBRARIES))


def _is_users(filename: str) -> bool:
    path = Path(filename)
    if path.is_relative_to(_PACKAGE / "games"):
        return True
    is_generated = filename.startswith(("<attrs", "<frozen"))
    return not is_generated and not is_library(path)
