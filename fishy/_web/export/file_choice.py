"""Which of the user's files go into a page. It gives them to everyone, so it takes few."""

import os
import posixpath
import stat
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from fishy._disk import FileError
from fishy.files.internal import data_folder

_NEVER = "A page takes no hidden file or virtual environment."
_ENVIRONMENT_MARKS = ("pyvenv.cfg", "conda-meta")


class Choice:
    """The `files` for a page, by their names from the program's folder, and some `warnings`.

    A name is the one that the program will ask for there, where its folder is the current one.
    """

    def __init__(self, root: Path) -> None:
        self.files: dict[str, Path] = {}
        self.warnings: list[str] = []
        self._root = root

    def take(self, path: Path, name: str | None = None) -> None:
        """Take a file, if there is one. Unless given a name, it keeps the one in its path."""
        name = posixpath.normpath(name or self.name_of(path))
        if not os.path.isfile(path):
            return
        if self.is_private(path):
            self.warn(f"{name} is left out. {_NEVER}")
        else:
            self.files.setdefault(name, path.absolute())

    def include(self, path: Path) -> None:
        """Take a file that the user has named, or what is in a folder."""
        if not os.path.exists(path):
            raise FileError(f"Check the name after --include. There is no {path}.")
        if self.is_private(path):
            raise FileError(f"Leave out {path}. {_NEVER}")
        path = Path(os.path.abspath(path))
        is_beside = path.is_relative_to(self._root) or not path.is_relative_to(Path.cwd())
        for file in self._files_in(path):
            self.take(file if is_beside else file.relative_to(Path.cwd()))

    def is_private(self, path: Path) -> bool:
        """Is it, or what it links to, hidden or in a virtual environment?

        The program's own folder may be anywhere.
        """
        ends = (Path(os.path.abspath(path)), Path(os.path.realpath(path)))
        steps = {step for end in ends for step in (end, *end.parents)}
        return any(map(_is_hidden, steps - {self._root, *self._root.parents}))

    def name_of(self, path: Path) -> str:
        """Return what a file or a folder is called in the page."""
        try:
            return Path(os.path.relpath(path, self._root) if path.anchor else path).as_posix()
        except ValueError:  # it is on another of Windows's drives
            return path.name

    def warn(self, words: str) -> None:
        """Add a warning, unless it is there."""
        if words not in self.warnings:
            self.warnings.append(words)

    def _files_in(self, path: Path) -> Iterator[Path]:
        if not path.is_dir():
            yield path
            return
        for inner in sorted(path.iterdir()):
            if not (self.is_private(inner) or (inner.is_symlink() and inner.is_dir())):
                yield from self._files_in(inner)


def _is_hidden(path: Path) -> bool:
    if path == data_folder().resolve():  # its list of programs has the author's paths
        return True
    with suppress(OSError):  # only Windows has such attributes, and it calls a drive hidden too
        if path.name and getattr(path.stat(), "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN:
            return True
    is_environment = any(os.path.exists(path / mark) for mark in _ENVIRONMENT_MARKS)
    return is_environment or path.name.startswith(".") or path.name == "__pycache__"
