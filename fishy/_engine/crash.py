"""An error in a world's code, described for the person who wrote it."""

import re
import sys
import traceback

from attrs import frozen

from fishy._usercode.frames import Place, is_users
from fishy._usercode.timeout import Stuck
from fishy.universe import Event, Timeline, WorldError

_ORDERS = re.compile(r"[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")

MISTAKES = (Exception, Stuck)
"""What a run catches from the world's code."""


@frozen(eq=False)
class Crash:
    """An error, with what leads to it: a timeline, then an event or else `doing` a thing.

    An error in loading the program has neither.
    """

    error: BaseException
    timeline: Timeline | None = None
    event: Event | None = None
    doing: str = "Drawing"

    @property
    def message(self) -> str:
        """The error's class and text."""
        name = type(self.error).__name__
        try:
            return (
                f"{name}: {self.error.msg if isinstance(self.error, SyntaxError) else self.error}"
            )
        except Exception:  # the user's own error may fail to describe itself
            return name

    @property
    def occasion(self) -> str:
        """What was going on."""
        if self.timeline is None:
            return "While reloading. Mend it to carry on."
        doing = self.doing if self.event is None else repr(self.event)
        return f"{doing} after tick {self.timeline.tick}"

    @property
    def more(self) -> str:
        """Where to learn more."""
        return "The terminal has the traceback."

    @property
    def source(self) -> tuple[str, str]:
        """The place and the text of the last line that ran in the user's own code, if any did."""
        place = Place.of_error(self.error)
        return (str(place), place.text) if place else ("", "")

    def print(self) -> None:
        """Print the traceback."""
        print(self.traceback, end="", file=sys.stderr)

    @property
    def traceback(self) -> str:
        """The traceback, from where the user's own code comes in."""
        report = traceback.TracebackException.from_exception(self.error)
        users = [index for index, frame in enumerate(report.stack) if is_users(frame.filename)]
        if isinstance(self.error, Stuck):  # the rest is our way of stopping it
            del report.stack[max(users, default=-1) + 1 :]
        if users:
            del report.stack[: users[0]]
        elif isinstance(self.error, SyntaxError | WorldError):  # those say where they are
            report.stack.clear()
        lines = "".join(report.format()).replace(f"{Stuck.__module__}.", "")
        # An error may quote a stranger's message, which must not give orders to the terminal.
        return _ORDERS.sub(lambda match: ascii(match[0])[1:-1], lines)
