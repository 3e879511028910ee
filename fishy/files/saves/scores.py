"""Best scores, in one small file in the user's data folder."""

from __future__ import annotations

import errno
import json
import sys
from collections.abc import Mapping
from contextlib import suppress

from fishy._disk import locked, write_file
from fishy.files.saves.folder import PATIENCE, data_folder, set_aside

FORMAT, VERSION = "fishy-best-scores", 1

_Scores = dict[str, dict[str, int]]


class BestScores:
    """One game's best score in each table. Trouble with the file costs one warning, never play."""

    def __init__(self, game: str) -> None:
        self._game = game
        self._path = data_folder() / "best-scores.json"
        self._has_warned = False
        self.saved: dict[str, int] = {}
        try:
            self.saved = self._load().get(game, {})
        except OSError as error:
            self._warn(error)

    def save(self, best: Mapping[str, int]) -> None:
        """Store whatever beats the file, which another window may have written since.

        If that fails, the next call tries again.
        """
        if best == self.saved:
            return
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with locked(self._path, 0 if self._has_warned else PATIENCE):
                scores = self._read_or_set_aside()
                tables = scores.setdefault(self._game, {})
                tables |= {name: max(points, tables.get(name, 0)) for name, points in best.items()}
                data = {"format": FORMAT, "version": VERSION, "best": scores}
                write_file(self._path, (json.dumps(data, indent=2) + "\n").encode())
            self.saved = dict(best)
        except OSError as error:
            self._warn(error)

    def _load(self) -> _Scores:
        with suppress(ValueError, PermissionError):  # Windows refuses while it is being replaced
            return self._read()
        with locked(self._path, PATIENCE):
            return self._read_or_set_aside()

    def _read_or_set_aside(self) -> _Scores:
        with suppress(ValueError):
            return self._read()
        aside = set_aside(self._path, "damaged")
        print(f"{self._path} was damaged, and is now {aside.name}.", file=sys.stderr)
        return {}

    def _read(self) -> _Scores:
        """Return every game's scores, or raise ValueError if the file is damaged."""
        try:
            data = json.loads(self._path.read_bytes())
            if data["format"] == FORMAT and data["version"] > VERSION:
                raise OSError(errno.EPERM, "a newer Fishy wrote it")
            scores: _Scores = data["best"]
            numbers = [points for tables in scores.values() for points in tables.values()]
        except FileNotFoundError:
            return {}
        except (TypeError, KeyError, AttributeError, RecursionError) as error:
            raise ValueError from error
        if data["format"] != FORMAT or any(type(points) is not int for points in numbers):
            raise ValueError
        return scores

    def _warn(self, error: OSError) -> None:
        if not self._has_warned:
            print(
                f"Best scores cannot be saved in {self._path}: {error.strerror}.", file=sys.stderr
            )
        self._has_warned = True
