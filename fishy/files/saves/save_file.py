"""The file in which one game's saved data waits for the next run."""

import json
import re
import sys
from contextlib import suppress
from hashlib import sha256

from fishy.files.saves.data_file import DataFile


class SaveFile(DataFile):
    """Holds data as JSON text."""

    def __init__(self, game: str) -> None:
        words = re.sub("[^a-z0-9]+", "-", game.lower())[:40].strip("-") or "game"
        digest = sha256(ascii(game).encode()).hexdigest()[:8]  # parts names with the same words
        super().__init__(f"saves/{words}-{digest}.json", "fishy-save", "The game")
        self._game, self._is_usable = game, True

    def read(self) -> str | None:
        """Return the data, if there is any. Raise ValueError if the file is damaged."""
        try:
            return json.dumps(self._read("data"))
        except OSError as error:
            self._give_up(error)
            return None

    def write(self, data: str) -> bool:
        """Store data, and say whether that could be done."""
        try:
            if self._is_usable:
                with self._alone():
                    with suppress(ValueError, FileNotFoundError):
                        self._read("data")  # a newer Fishy may have written it since
                    self._write(None, game=self._game, data=json.loads(data))
        except OSError as error:
            self._warn(error)
            return False
        return self._is_usable

    def set_aside(self, why: str) -> None:
        """Rename the file, if there is one, and tell the user."""
        try:
            aside = self._rename("old")
            print(f"Starting afresh, since {why}. The old save is now {aside}.", file=sys.stderr)
        except OSError as error:
            self._give_up(error)

    def _give_up(self, error: OSError) -> None:
        """What is there, but can be neither read nor renamed, must not be written over."""
        if not isinstance(error, FileNotFoundError):
            self._is_usable = False
            self._warn(error)
