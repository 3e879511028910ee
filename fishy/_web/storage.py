"""Keeping the data folder from one visit to the next. The page's own files end with the visit."""

import json
import sys
from pathlib import Path

from fishy._web.host import Shelf


class Storage:
    """Keeps a folder and the browser's storage equal. Other tabs may be writing there too."""

    def __init__(self, shelf: Shelf, folder: Path) -> None:
        self._shelf, self._folder = shelf, folder
        self._agreed: dict[str, str] = {}  # what both held when last compared
        self._has_warned = False

    def sync(self) -> None:
        """Store each file that has changed here, and fetch each that has changed elsewhere."""
        stored: dict[str, str] = json.loads(self._shelf.read())
        files = {
            file.relative_to(self._folder).as_posix(): file.read_text("utf-8")
            for file in self._folder.rglob("*.json")
        }
        # A file that was set aside is stored under its new name before its old one is cleared.
        for name in [*files, *self._agreed.keys() - files.keys()]:
            text = files.get(name)
            if text != self._agreed.get(name):
                if not self._shelf.write(name, text):
                    self._warn()
                    return
                stored.pop(name, None) if text is None else stored.update({name: text})
        for name, text in stored.items():
            if text != files.get(name):
                (self._folder / name).parent.mkdir(parents=True, exist_ok=True)
                (self._folder / name).write_text(text, "utf-8")
        self._agreed = files | stored

    def _warn(self) -> None:
        if not self._has_warned:
            cause = "This browser's storage is blocked or full"
            print(f"{cause}, so scores and saved games last only for this visit.", file=sys.stderr)
        self._has_warned = True
