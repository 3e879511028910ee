"""Putting what went wrong into words for a student."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from fishy._disk import FileError
from fishy._marking.results import Fault
from fishy._program.capture import Captured
from fishy._program.sources import name_of
from fishy._usercode.frames import Place
from fishy.testing.internal import Finding
from fishy.universe import WorldError

_LONGEST = 1000  # characters
_ADDRESS = re.compile(r" at 0x\w+>")  # which would differ from run to run
# pytest explains a call in two lines: "where 9 = sum()", and then "where sum = tree.sum".
_CALL = re.compile(r"= (\w+)(\(.*)\n\s*\+ +where \1 = (.*)")
_CLUTTER = re.compile(r"AssertionError: (?=assert )|(?<=\n) *\+ +(?=where |and )|\n *Use -v.*")
_ADVICE: dict[type, str] = {
    MemoryError: "Look for something that grows without end. It ran out of memory.",
    EOFError: "Read keys in `on_key`. It asks for input, and nobody is at the terminal.",
    SystemExit: "Take out the call to `exit`. It exits before its check is done.",
    Captured: 'Put `big_bang` under `if __name__ == "__main__":`. Importing this file starts it.',
}


def fault_of(finding: Finding, check: str, folders: Sequence[Path], *sides: str) -> Fault:
    """Return a finding as plain text, with each file named from the nearest of some folders.

    The `sides` of a comparison are what was expected and what was got.
    """
    error, place = finding.error, finding.place or Place("", 0)
    message = _ADVICE.get(type(error)) or _uncluttered(_ADDRESS.sub(">", finding.message))
    if isinstance(error, FileError | WorldError | PermissionError):  # these speak for themselves
        message = message.replace(f"{type(error).__name__}: ", "", 1)
    file = name_of(Path(place.file), folders) if finding.place else ""
    where = file + str(place).removeprefix(Path(file).name) if file else ""

    def short(text: str) -> str:
        for home in (f"{one}{os.sep}" for one in folders):
            text = text.replace(home, "").replace(repr(home)[1:-1], "")
        return text if len(text) < _LONGEST else text[:_LONGEST] + "..."

    code, script = short(place.text), short(finding.call)
    sides = tuple(short(_ADDRESS.sub(">", side)) for side in sides)
    return Fault(check, short(message), short(where), code, script, file, place.line, *sides)


def _uncluttered(message: str) -> str:
    r"""Return a message, with any failed assertion in plain form.

    >>> _uncluttered("AssertionError: assert 9 == 8\n +  where 9 = sum()\n +    where sum = a.sum")
    'assert 9 == 8\nwhere 9 = a.sum()'
    """
    return _CLUTTER.sub("", _CALL.sub(r"= \3\2", message))
