"""The file in which one game's saved data waits for the next run."""

import json
import re
import secrets
import sys
from hashlib import sha256

from fishy._disk import write_file
from fishy.files.saves.data_file import DataFile


class SaveFile(DataFile):
    """Holds data as JSON text. With no `owner`, it is the file that went by the name alone."""

    version = 2  # 1 had no owner and no window, and held enums by value

    def __init__(self, game: str, owner: str = "") -> None:
        words = re.sub("[^a-z0-9]+", "-", game.lower())[:40].strip("-") or "game"
        digest = sha256(ascii(game).encode()).hexdigest()[:8]  # parts names with the same words
        name = "-".join(filter(None, (words, digest, owner)))
        super().__init__(f"saves/{name}.json", "fishy-save", "The game")
        self._game, self._is_usable = game, True
        self._window = secrets.token_hex(4)
        self._seen: str | None = None  # the data that this window last read or wrote

    def read(self) -> str | None:
        """Return the data, if there is any. Raise ValueError if the file is damaged."""
        try:
            self._seen = json.dumps(self._read("data"))
        except OSError as error:
            self._give_up(error)
        return self._seen

    def write(self, data: str) -> bool:
        """Store data, and say whether that could be done."""
        try:
            if self._is_usable:
                with self._alone():
                    self._or_set_aside(lambda: self._copy_if_unseen(data))
                    self._write(None, game=self._game, window=self._window, data=json.loads(data))
                    self._seen = data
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

    def _copy_if_unseen(self, data: str) -> None:
        """Keep what another window has saved meanwhile, in one file for each such window."""
        if not self.path.exists() or json.dumps(self._read("data")) in (self._seen, data):
            return
        window = re.sub("[^0-9a-f]", "", str(self._read("window")))[:8]
        if window != self._window:
            copy = self.path.with_suffix(f".window-{window}.json")
            is_news = not copy.exists()
            write_file(copy, self.path.read_bytes())
            if is_news:
                print(f"Another window has saved this game. Its save is {copy}.", file=sys.stderr)

    def _give_up(self, error: OSError) -> None:
        """What is there, but can be neither read nor renamed, must not be written over."""
        if not isinstance(error, FileNotFoundError):
            self._is_usable = False
            self._warn(error)
