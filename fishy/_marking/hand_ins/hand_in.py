"""What one student handed in, and a copy of it for their program to do as it likes in."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterator, Set
from pathlib import Path
from shutil import copyfile, rmtree
from typing import NamedTuple

from attrs import frozen

from fishy._marking.hand_ins.choosing import Choice, Unusable, program_in
from fishy._marking.hand_ins.guessing import is_named_in
from fishy._marking.hand_ins.zips import LARGEST, is_zip, unpack
from fishy._program.sources import entries_of, imports_of, is_python, is_test, python_under

_MOST_FILES = 5000  # since a script may lie in a folder of downloads
_DEEPEST_ZIP = 3


class Part(NamedTuple):
    """A file or folder at a `path`, the `name` that the teacher sees, and its name in the copy."""

    name: Path
    path: Path
    own_name: str


@frozen
class HandIn:
    """Some `parts`, by a `student` if a course system names one.

    If the program is a script among other people's, it is `chosen` already. Loose files may need
    the pictures and helpers that lie `around` them.
    """

    parts: tuple[Part, ...]
    student: str = ""
    chosen: Choice | None = None
    around: tuple[Path, ...] = ()

    @classmethod
    def of(cls, name: Path, path: Path) -> HandIn:
        """Return the hand-in that is all of one file or folder."""
        return cls((Part(name, path, path.name or "program"),))

    @property
    def name(self) -> Path:
        """What the teacher knows it by, until its program is found."""
        return self.parts[0].name

    @property
    def may_have_code(self) -> bool:
        """Is there any Python in it, or a zip?"""
        return any(is_zip(part.path) or python_under(part.path) for part in self.parts)

    def name_of(self, file: Path) -> Path:
        """Return what the teacher knows a file of the copy by."""
        top, *rest = file.parts
        return next(part.name for part in self.parts if part.own_name == top).joinpath(*rest)

    def copy_to(
        self,
        target: Path,
        taken: Collection[Path],
        teachers: Set[Path],
        given: Collection[str] = (),
    ) -> Choice:
        """Copy it, and return where its program is.

        What others have `taken` is left behind, and so are the `teachers` own files. Tests that
        the class was `given`, by their names, are none of the student's work.
        """
        target.mkdir()
        withheld = teachers - {self.parts[0].path}  # a solution may be checked too
        for part in self.parts:
            for file, copy in _files(part.path, target / part.own_name):
                if withheld & {file, *file.parents}:
                    continue
                try:
                    _copy(file, copy)
                except OSError as error:
                    raise Unusable(f"Cannot read {file.name}: {error.strerror}.") from None
        if not self.chosen:
            _open_zips(target)
        _remove_given(target, given)
        choice = self.chosen or program_in(target)
        if self.around:
            self._borrow(self.around[0].parent, target, {*taken, *teachers})
            _remove_given(target, given)
        return choice

    def _borrow(self, folder: Path, target: Path, taken: Collection[Path]) -> None:
        """Copy what lies around, nearest first, as far as there is room."""
        own = {part.path for part in self.parts}
        others = {path.stem for path in taken if path.parent == folder and path not in own}
        pending = [one for one in self.around if one not in taken and one not in own]
        room = LARGEST
        for count, path in enumerate(pending):
            copy = target / path.relative_to(folder)
            is_anothers = is_python(path) and is_test(path) and imports_of(path) & others
            if count > _MOST_FILES or copy.exists() or is_anothers or _leads_out(path, folder):
                continue
            try:
                if (size := path.stat().st_size) < room:
                    _copy(path, copy)
                    pending += entries_of(path)
                    room -= size
            except OSError:  # the program will say so, if it needs the file
                continue


def _files(source: Path, target: Path) -> Iterator[tuple[Path, Path]]:
    """Yield a file or a folder and all that is in it, each with its place in a copy."""
    for path in (pending := [source] * source.exists()):
        yield path, target / path.relative_to(source)
        hidden = [one for one in path.glob(".[!_]*") if one.is_file()]  # such as a .highscore
        pending += [one for one in entries_of(path) + hidden if not _leads_out(one, source)]


def _remove_given(folder: Path, names: Collection[str]) -> None:
    for path in [one for name in names for one in folder.rglob(name)]:
        rmtree(path, ignore_errors=True) if path.is_dir() else path.unlink(missing_ok=True)


def _leads_out(path: Path, folder: Path) -> bool:
    """Is this a link to something else of the teacher's, as a repository may hold?"""
    return not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def _copy(source: Path, target: Path) -> None:
    if source.is_dir():
        target.mkdir()
    else:
        copyfile(source, target)


def _open_zips(folder: Path) -> None:
    """Make each zip a folder of the same name, unless the program reads it."""
    for _ in range(_DEEPEST_ZIP):
        code = python_under(folder)
        for file in [one for one, _ in _files(folder, folder) if is_zip(one)]:
            if not is_named_in(code, file):
                unpack(file.rename(file.with_name(".packed")), file, LARGEST)
                file.with_name(".packed").unlink()
