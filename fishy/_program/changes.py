"""Noticing that a program has been saved again."""

import os
from contextlib import suppress
from pathlib import Path

from fishy._program.program import Program
from fishy._program.reads import is_written, tell_of_reads

_Stamps = dict[Path, tuple[int, int, int]]


class Changes:
    """Follows the program at a `path`: its own files, and all that it imports or reads."""

    def __init__(self, path: Path, seed: int | None = None) -> None:
        self.path, self._seed = path, seed
        self._read: set[Path] = set()
        self._loaded: _Stamps = {}  # how each file stood when the program last used it
        self._seen: _Stamps = {}
        tell_of_reads(self._add)

    def load(self) -> Program:
        """Run the program afresh. Any save from now on is a change, even one while it runs."""
        self._loaded = self._stamps()
        return Program.load(self.path, seed=self._seed)

    def is_saved_again(self) -> bool:
        """Has a file changed since the last load, and stood still since this was last asked?"""
        before, self._seen = self._seen, self._stamps()
        changed = {file for file, _ in self._loaded.items() ^ self._seen.items()}
        return self._seen == before and not all(map(is_written, changed))

    def _stamps(self) -> _Stamps:
        """Look the files up by name each time, since many editors save by renaming."""
        source = self.path.resolve()
        return _stamps_of({*(source.rglob("*.py") if source.is_dir() else [source]), *self._read})

    def _add(self, name: Path) -> None:
        file = Path(os.path.abspath(name))  # noqa: PTH100  (resolving would follow links)
        if file not in self._read:
            self._read.add(file)
            self._loaded = _stamps_of({file}) | self._loaded


def _stamps_of(files: set[Path]) -> _Stamps:
    stamps = {}
    for file in files:
        with suppress(OSError, ValueError):
            status = file.stat()
            stamps[file] = (status.st_mtime_ns, status.st_size, status.st_ino)
    return stamps
