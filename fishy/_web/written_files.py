"""Keeping the files that a program writes, such as its own list of scores, for the next visit."""

import json
import sys
from base64 import b64decode, b64encode
from contextlib import suppress
from itertools import count
from pathlib import Path

from fishy._disk import version_of

MOST_BYTES = 500_000  # a browser has a few megabytes for all of a site's pages


class WrittenFiles:
    """What has been written in a `folder` since the page filled it, with a copy in a `store`.

    If it starts `fresh`, the old copy is set aside as a save is.
    """

    def __init__(self, folder: Path, store: Path, fresh: bool = False) -> None:
        if fresh and store.exists():
            names = (store.with_suffix(f".old-{n}.json") for n in count(1))
            store.rename(next(name for name in names if not name.exists()))
        self._folder, self._store = folder, store
        self._packed = self._versions()
        with suppress(OSError, ValueError):
            for name, contents in json.loads(store.read_text("utf-8")).items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(b64decode(contents))
        self._kept, self._has_warned = self._versions(), False

    def keep(self) -> None:
        """Bring the copy up to date. If all will not fit, the smallest files come first."""
        if (now := self._versions()) == self._kept:
            return
        self._kept, room, copies = now, MOST_BYTES, {}
        written = (file for file in now if now[file] != self._packed.get(file))
        for file in sorted(written, key=lambda file: file.stat().st_size):
            name = file.relative_to(self._folder).as_posix()
            if (room := room - file.stat().st_size) >= 0:
                copies[name] = b64encode(file.read_bytes()).decode()
            elif not self._has_warned:
                print(f"{name} is too large to keep after this visit.", file=sys.stderr)
                self._has_warned = True
        self._store.parent.mkdir(parents=True, exist_ok=True)
        self._store.write_text(json.dumps(copies), "utf-8")

    def _versions(self) -> dict[Path, object]:
        files = (one for one in self._folder.rglob("*") if one.suffix != ".pyc" and one.is_file())
        return {file: version_of(file) for file in files}
