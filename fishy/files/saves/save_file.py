"""The file in which one game's saved data waits for the next run."""

import errno
import json
import re
import sys
from contextlib import suppress
from hashlib import sha256

from fishy._disk import locked, write_file
from fishy.files.saves.folder import PATIENCE, data_folder, set_aside

FORMAT, VERSION = "fishy-save", 1


class SaveFile:
    """Holds data as JSON text. Trouble with the file costs one warning, never play."""

    def __init__(self, game: str) -> None:
        self._game = game
        # The digest keeps apart the names that a file system would not.
        words = re.sub("[^a-z0-9]+", "-", game.lower())[:40].strip("-") or "game"
        self.path = (
            data_folder() / "saves" / f"{words}-{sha256(ascii(game).encode()).hexdigest()[:8]}.json"
        )
        self._is_usable, self._has_warned = True, False

    def read(self) -> str | None:
        """Return the data, if there is any. Raise ValueError if the file is damaged."""
        try:
            return self._read()
        except OSError as error:
            self._give_up(error)
            return None

    def write(self, data: str) -> bool:
        """Store data, and say whether that could be done."""
        whole = {"format": FORMAT, "version": VERSION, "game": self._game, "data": json.loads(data)}
        try:
            if self._is_usable:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                with locked(self.path, 0 if self._has_warned else PATIENCE):
                    with suppress(ValueError):
                        self._read()  # a newer Fishy may have written it since
                    write_file(self.path, (json.dumps(whole) + "\n").encode())
        except OSError as error:
            self._warn(error)
            return False
        return self._is_usable

    def set_aside(self, why: str) -> None:
        """Rename the file, if there is one, and tell the user."""
        try:
            aside = set_aside(self.path, "old")
            print(f"Starting afresh, since {why}. The old save is now {aside}.", file=sys.stderr)
        except FileNotFoundError:
            pass
        except OSError as error:
            self._give_up(error)

    def _read(self) -> str | None:
        try:
            whole = json.loads(self.path.read_bytes())
            if whole["format"] != FORMAT:
                raise KeyError("format")
            if whole["version"] > VERSION:
                raise OSError(errno.EPERM, "a newer Fishy wrote it")
            return json.dumps(whole["data"])
        except FileNotFoundError:
            return None
        except (ValueError, TypeError, KeyError, RecursionError):
            raise ValueError("it is damaged") from None

    def _give_up(self, error: OSError) -> None:
        """What can be neither read nor renamed must not be written over."""
        self._is_usable = False
        self._warn(error)

    def _warn(self, error: OSError) -> None:
        if not self._has_warned:
            print(f"The game cannot be saved in {self.path}: {error.strerror}.", file=sys.stderr)
        self._has_warned = True
