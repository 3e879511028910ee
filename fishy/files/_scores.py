"""Best scores, in one small file in the user's data folder."""

from __future__ import annotations

import json
import os
import sys
from collections.abc import Mapping
from itertools import count
from pathlib import Path

from fishy.files._disk import replacing

FORMAT, VERSION = "fishy-best-scores", 1

_Scores = dict[str, dict[str, int]]


def data_folder() -> Path:
    """Return where this user's Fishy data lives."""
    if chosen := os.environ.get("FISHY_DATA_DIR"):
        return Path(chosen)
    variable, usual = {
        "win32": ("APPDATA", "~/AppData/Roaming"),
        "darwin": ("XDG_DATA_HOME", "~/Library/Application Support"),
    }.get(sys.platform, ("XDG_DATA_HOME", "~/.local/share"))
    return Path(os.environ.get(variable) or os.path.expanduser(usual)) / "fishy"  # noqa: PTH111


class BestScores:
    """One game's best score in each table. Trouble with the file costs one warning, never play."""

    def __init__(self, game: str) -> None:
        self._game = game
        self._path = data_folder() / "best-scores.json"
        self._is_usable = True
        self.saved = self._read().get(game, {})

    def save(self, best: Mapping[str, int]) -> None:
        """Store whatever beats the file, which another window may have written since."""
        if best == self.saved:
            return
        self.saved = dict(best)
        scores = self._read()
        tables = scores.setdefault(self._game, {})
        tables |= {table: max(points, tables.get(table, 0)) for table, points in best.items()}
        if self._is_usable:
            try:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                with replacing(self._path) as draft:
                    data = {"format": FORMAT, "version": VERSION, "best": scores}
                    draft.write_text(json.dumps(data, indent=2) + "\n")
            except OSError as error:
                self._give_up(error.strerror)

    def _read(self) -> _Scores:
        if self._is_usable:
            try:
                return self._parse()
            except FileNotFoundError:
                pass
            except OSError as error:
                self._give_up(error.strerror)
        return {}

    def _parse(self) -> _Scores:
        try:
            data = json.loads(self._path.read_bytes())
            if data["format"] == FORMAT and data["version"] > VERSION:
                self._give_up("a newer Fishy wrote it")
                return {}
            scores: _Scores = data["best"]
            numbers = [points for tables in scores.values() for points in tables.values()]
            if data["format"] == FORMAT and all(type(points) is int for points in numbers):
                return scores
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            pass
        names = (self._path.with_name(f"best-scores.damaged-{n}.json") for n in count(1))
        aside = self._path.rename(next(name for name in names if not name.exists()))
        print(f"{self._path} was damaged, and is now {aside.name}.", file=sys.stderr)
        return {}

    def _give_up(self, cause: object) -> None:
        self._is_usable = False
        print(f"Best scores will not be saved in {self._path}: {cause}.", file=sys.stderr)
