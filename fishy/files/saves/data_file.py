"""What best scores and saved games share: a JSON file in the user's data folder."""

import errno
import json
import os
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from fishy._disk import locked, write_file

PATIENCE = 3  # seconds to wait for another window, which needs a few milliseconds

T = TypeVar("T")


def data_folder() -> Path:
    """Return where this user's Fishy data lives."""
    if chosen := os.environ.get("FISHY_DATA_DIR"):
        return Path(chosen)
    variable, usual = {
        "win32": ("APPDATA", "~/AppData/Roaming"),
        "darwin": ("XDG_DATA_HOME", "~/Library/Application Support"),
    }.get(sys.platform, ("XDG_DATA_HOME", "~/.local/share"))
    return Path(os.environ.get(variable) or os.path.expanduser(usual)) / "fishy"  # noqa: PTH111


class DataFile:
    """A file that several windows may use at once. Trouble with it costs one warning, not play."""

    version = 1

    def __init__(self, name: str, format: str, holds: str) -> None:
        self.path, self._format, self._holds = data_folder() / name, format, holds
        self._has_warned = False

    def _read(self, field: str) -> Any:
        """Return a field of the file. Raise ValueError if the file is damaged."""
        try:
            whole = json.loads(self.path.read_bytes())
            if whole["format"] != self._format:
                raise KeyError("format")
            if whole["version"] > self.version:
                raise OSError(errno.EPERM, "a newer Fishy wrote it")
            return whole[field]
        except (ValueError, TypeError, KeyError, RecursionError):
            raise ValueError("it is damaged") from None

    def _or_set_aside(self, read: Callable[[], T]) -> T:
        """Return what `read` does, having renamed the file if it finds that damaged."""
        with suppress(ValueError):
            return read()
        aside = self._rename("damaged")
        print(f"{self.path} was damaged, and is now {aside.name}.", file=sys.stderr)
        return read()

    def _write(self, indent: int | None, **fields: object) -> None:
        whole = {"format": self._format, "version": self.version, **fields}
        write_file(self.path, (json.dumps(whole, indent=indent) + "\n").encode())

    def _alone(self) -> AbstractContextManager[Path]:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        return locked(self.path, 0 if self._has_warned else PATIENCE)

    def _rename(self, word: str) -> Path:
        """Give the file a name that nothing else has, such as best-scores.damaged-1.json."""
        names = (self.path.with_suffix(f".{word}-{n}.json") for n in count(1))
        return self.path.rename(next(name for name in names if not name.exists()))

    def _warn(self, error: OSError) -> None:
        if not self._has_warned:
            trouble = f"{self._holds} cannot be saved in {self.path}: {error.strerror}."
            print(trouble, file=sys.stderr)
        self._has_warned = True
