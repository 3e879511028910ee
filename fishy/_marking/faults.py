"""What went wrong in a hand-in, in plain text."""

from typing import NamedTuple


class Fault(NamedTuple):
    """What some `check` found: its `message`, the `place` and `code` of a line, and a `script`.

    That place is a `line` of a `file`, which is one of `Result.sources` if it is the student's.
    A failed comparison says what it `expected` and what it `got`.
    """

    check: str
    message: str
    place: str = ""
    code: str = ""
    script: str = ""
    file: str = ""
    line: int = 0
    expected: str = ""
    got: str = ""
