"""Keeping the data folder from one visit to the next."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from fishy._web.host import Shelf


class Storage:
    """Keeps a folder and the browser's storage equal. Other tabs may be writing there too."""

    def __init__(self, shelf: Shelf, folder: Path) -> None:
        self._shelf, self._folder = shelf, folder
        self._agreed: dict[str, str] = {}  # what both held when last compared

    def file_for(self, name: str) -> Path:
        """Return where to write some JSON, for it to be stored."""
        return self._folder / f"{name}.json"

    @contextmanager
    def up_to_date(self) -> Iterator[None]:
        """Let some work on the folder see what other tabs have stored, and store what it writes."""
        self.sync()
        try:
            yield
        finally:
            self.sync()

    def sync(self) -> None:
        """Store each file that has changed here, and fetch each that has changed elsewhere."""
        stored: dict[str, str] = json.loads(self._shelf.read())
        files = {
            file.relative_to(self._folder).as_posix(): file.read_text("utf-8")
            for file in self._folder.rglob("*.json")
        }
        changes = {
            name: files.get(name)
            for name in files.keys() | self._agreed.keys()
            if files.get(name) != self._agreed.get(name)
        }
        if changes:
            self._shelf.write(json.dumps(changes))
        stored = {name: text for name, text in stored.items() if name not in changes}
        for name, text in stored.items():
            if text != files.get(name):
                (self._folder / name).parent.mkdir(parents=True, exist_ok=True)
                (self._folder / name).write_text(text, "utf-8")
        self._agreed = files | stored
