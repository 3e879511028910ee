"""Which of the user's files go into a page. It gives them to everyone, so it takes few."""

import os
import posixpath
import stat
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from fishy._disk import FileError
from fishy.files.internal import data_folder

_NEVER = "A page takes no hidden file or virtual environment."
_ENVIRONMENT_MARKS = ("pyvenv.cfg", "conda-meta")


class Choice:
    """The `files` for a page, by their names there, and some `warnings`.

    The program may be run from any of its `folders`, and the last holds all of it. A file from
    outside that one is `withheld`, unless the user `includes` it.
    """

    def __init__(self, folders: Sequence[Path], includes: Sequence[Path] = ()) -> None:
        self.files: dict[str, Path] = {}
        self.warnings: list[str] = []
        self.withheld: dict[Path, str] = {}  # each with the reason
        self.folders, self._home = folders, folders[-1]
        self._includes = [path.resolve() for path in includes]

    def take(self, path: Path, asked: str | None = None) -> None:
        """Take a file, if there is one. It may be `asked` for by a name that is not its own."""
        if not os.path.isfile(path):
            return
        if not (asked or path.anchor or Path.cwd() in self.folders):
            asked = path.as_posix()
        name = posixpath.normpath(asked or self.name_of(path))
        if self.is_private(path):
            self.warn(f"{name} is left out. {_NEVER}")
        elif self.is_inside(path) or self.is_included(path):
            self.files.setdefault(name, Path(os.path.abspath(path)))
        else:
            where = "a link to outside" if path.is_symlink() else "outside"
            self.withheld[Path(os.path.abspath(path))] = f"it is {where} the program's folder"

    def include(self, path: Path) -> None:
        """Take a file that the user has named, or what is in a folder."""
        if not os.path.exists(path):
            raise FileError(f"Check the name after --include. There is no {path}.")
        if self.is_private(path):
            raise FileError(f"Leave out {path}. {_NEVER}")
        path = Path(os.path.abspath(path))
        is_beside = path.is_relative_to(self._home) or not path.is_relative_to(Path.cwd())
        for file in self._files_in(path):
            if self.is_inside(file) or self.is_included(file):
                self.take(file if is_beside else file.relative_to(Path.cwd()))
            else:
                self.warn(f"{self.name_of(file)} is left out. It is a link to another folder.")

    def is_inside(self, path: Path) -> bool:
        """Is it in the program's folder, once any links are followed?"""
        real = Path(os.path.realpath(path))
        if self._home != Path(os.path.realpath(os.path.expanduser("~"))):
            return real.is_relative_to(self._home)
        # A program that lies in ~ does not own ~/Documents, but only its own src or packages.
        below = [one for one in real.parents if self._home in one.parents]
        has_code = any(one in self.folders or any(one.glob("__*__.py")) for one in below)
        return has_code or real.parent == self.folders[0]

    def is_included(self, path: Path) -> bool:
        """Has the user named it, or a folder that it is in?"""
        return any(map(Path(os.path.realpath(path)).is_relative_to, self._includes))

    def is_private(self, path: Path) -> bool:
        """Is it, or what it links to, hidden or in a virtual environment?

        The program's own folder may be anywhere.
        """
        ends = (Path(os.path.abspath(path)), Path(os.path.realpath(path)))
        steps = {step for end in ends for step in (end, *end.parents)}
        return any(map(_is_hidden, steps - {self._home, *self._home.parents}))

    def name_of(self, path: Path) -> str:
        """Return what a file or a folder is called in the page."""
        return path_from(self._home, path)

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


def path_from(folder: Path, path: Path) -> str:
    """Return the way from a folder to a file, which may lead upwards."""
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:  # it is on another of Windows's drives
        return path.name


def _is_hidden(path: Path) -> bool:
    if path == data_folder().resolve():  # its list of programs has the author's paths
        return True
    with suppress(OSError):  # only Windows has such attributes, and it calls a drive hidden too
        if path.name and getattr(path.stat(), "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN:
            return True
    is_environment = any(os.path.exists(path / mark) for mark in _ENVIRONMENT_MARKS)
    return is_environment or path.name.startswith(".") or path.name == "__pycache__"
