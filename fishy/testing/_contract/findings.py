"""What the contract can find, and where in a program it lies."""

from __future__ import annotations

import linecache
import traceback
from pathlib import Path
from types import FrameType
from typing import NamedTuple

from attrs import frozen

from fishy._engine import Crash, is_users

PURITY = "Use a fishy.Rng field, not `random`, and count ticks, not `time`."


class Place(NamedTuple):
    """A line of a user's program."""

    file: str
    line: int
    function: str = ""

    @classmethod
    def of_frame(cls, frame: FrameType) -> Place:
        """Return the line that a call has got to."""
        names = (name for name in frame.f_code.co_qualname.split(".")[::-1] if name[:1] != "<")
        return cls(frame.f_code.co_filename, frame.f_lineno or 0, next(names, ""))

    @classmethod
    def of_error(cls, error: BaseException) -> Place | None:
        """Return the last line of the user's that ran before an error, if any did."""
        if isinstance(error, SyntaxError) and error.filename:
            return cls(error.filename, error.lineno or 1)
        for cause in filter(None, (error, error.__cause__)):
            for frame, line in reversed(list(traceback.walk_tb(cause.__traceback__))):
                if is_users(frame.f_code.co_filename):
                    return cls.of_frame(frame)._replace(line=line)
        return None

    @classmethod
    def of_method(cls, owner: object, name: str) -> Place | None:
        """Return the line that defines a method, if the user wrote it."""
        code = getattr(getattr(owner, name, None), "__code__", None)
        is_theirs = code and is_users(code.co_filename)
        return cls(code.co_filename, code.co_firstlineno, name) if code and is_theirs else None

    @property
    def text(self) -> str:
        """What the line says."""
        return linecache.getline(self.file, self.line).strip()

    def __str__(self) -> str:
        inside = f", in {self.function}" if self.function else ""
        return f"{Path(self.file).name}, line {self.line}{inside}"


class ContractError(Exception):
    """A world has broken the contract, in a way that raises nothing by itself."""

    def __init__(self, message: str, place: Place | None = None) -> None:
        super().__init__(message)
        self.place = place


@frozen
class Finding:
    """Something wrong: a `message` that leads with the fix, a `place`, and a `call` that shows it.

    Findings of one `kind` in one place are the same fault, whatever else their messages say.
    """

    kind: str
    message: str
    place: Place | None
    call: str = ""
    error: BaseException | None = None  # what the program raised

    @classmethod
    def of_error(cls, error: BaseException, otherwise: Place | None = None) -> Finding:
        """Describe an error, which lies in some other place if no line of the user's raised it."""
        place = getattr(error, "place", None) if isinstance(error, ContractError) else None
        place = place or Place.of_error(error) or otherwise
        if isinstance(error, ContractError):
            return cls(str(error)[:20], str(error), place)
        return cls(type(error).__name__, Crash(error).message, place, error=error)

    @property
    def fault(self) -> tuple[str, Place | None]:
        """What tells this fault from another."""
        return self.kind, self.place

    def __str__(self) -> str:
        where = [f"At {self.place}:", f"    {self.place.text}"] if self.place else []
        how = ["To see it:", f"    {self.call}"] if self.call else []
        return "\n".join([self.message, *where, *how])


def users_call(frame: FrameType | None) -> FrameType | None:
    """Return the innermost call of the user's code that the contract made, unless it imports."""
    while frame and not frame.f_globals.get("__name__", "").startswith(("importlib", __package__)):
        if is_users(frame.f_code.co_filename):
            return frame
        frame = frame.f_back
    return None
