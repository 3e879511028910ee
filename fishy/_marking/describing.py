"""Putting what went wrong in a worker into words for a student."""

import os
from pathlib import Path

from attrs import evolve

from fishy._disk import FileError
from fishy._engine import Stuck
from fishy._launch.internal import Handed
from fishy._marking.results import TOO_MUCH_MEMORY, Fault
from fishy.testing.internal import Finding, Patience, Place
from fishy.universe import WorldError

_LONGEST = 1000  # characters
_ADVICE: dict[type, str] = {
    MemoryError: TOO_MUCH_MEMORY,
    EOFError: "Read keys in `on_key`. It asks for input, and nobody is at the terminal.",
    SystemExit: "Take out the call to `exit`. It exits before its check is done.",
    Handed: 'Put `big_bang` under `if __name__ == "__main__":`. Importing this file starts it.',
}


class Describer:
    """Describes errors in the code of a scratch folder, and never names that folder."""

    def __init__(self, folder: Path, patience: Patience) -> None:
        self._folder, self._patience = f"{folder}{os.sep}", patience

    def finding(self, error: BaseException) -> Finding:
        """Describe an error. After an endless loop, the next gets less time."""
        if isinstance(error, Stuck):
            self._patience.seconds = min(self._patience.seconds, 1)
            return self._patience.finding(error)
        return Finding.of_error(error)

    def too_large(self) -> Finding:
        """Describe, from another thread, where the program is as it runs out of memory."""
        own = self._patience.calls()
        return Finding("memory", TOO_MUCH_MEMORY, Place.of_frame(own[0]) if own else None)

    def fault(self, check: str, finding: Finding) -> Fault:
        """Return a finding as plain text."""
        error, place = finding.error, finding.place or Place("", 0)
        if isinstance(error, FileError | WorldError):  # these speak for themselves
            finding = evolve(finding, message=str(error))
        message = _ADVICE.get(type(error), finding.message)
        within = place.file.removeprefix(self._folder).replace(os.sep, "/")
        folder = within.rpartition("/")[0] if within != place.file.replace(os.sep, "/") else ""
        where = f"{folder}/{place}".lstrip("/") if finding.place else ""
        texts = (message, where, place.text, finding.call)
        return Fault(check, *(self._short(text) for text in texts))

    def _short(self, text: str) -> str:
        for folder in (self._folder, repr(self._folder)[1:-1]):
            text = text.replace(folder, "")
        return text if len(text) < _LONGEST else text[:_LONGEST] + "..."
