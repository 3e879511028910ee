"""What the contract can find, and where in a program it lies."""

from __future__ import annotations

from types import FrameType

from attrs import frozen

from fishy._engine import Crash
from fishy._usercode.frames import Place, is_users
from fishy._usercode.timeout import Stuck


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
    place: Place | None = None
    call: str = ""
    error: BaseException | None = None  # what the program raised

    @classmethod
    def of_error(cls, error: BaseException, otherwise: Place | None = None) -> Finding:
        """Describe an error, which lies in some other place if no line of the user's raised it."""
        if isinstance(error, Stuck):
            return cls("stuck", str(error), error.place, error=error)
        place = error.place if isinstance(error, ContractError) else None
        place = place or Place.of_error(error) or otherwise
        if isinstance(error, ContractError):
            return cls(str(error)[:20], str(error), place)
        return cls(type(error).__name__, Crash(error).message, place, error=error)

    @property
    def fault(self) -> tuple[str, Place | None]:
        """What tells this fault from another."""
        return self.kind, self.place

    def __str__(self) -> str:
        where = [f"At {self.place}."] if self.place else []
        if self.place and self.place.text:  # a prompt keeps no source
            where = [f"At {self.place}:", f"    {self.place.text}"]
        how = ["To see it:", f"    {self.call}"] if self.call else []
        return "\n".join([self.message, *where, *how])


def users_call(frame: FrameType | None) -> FrameType | None:
    """Return the innermost call of the user's code that the contract made, unless it imports."""
    while frame and not frame.f_globals.get("__name__", "").startswith(("importlib", __package__)):
        if is_users(frame.f_code.co_filename):
            return frame
        frame = frame.f_back
    return None
