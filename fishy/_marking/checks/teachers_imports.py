"""Keeping the teacher's modules and a student's apart, though both may have a solution.py."""

import builtins
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import PathFinder
from pathlib import Path
from traceback import walk_stack
from types import ModuleType
from typing import Any

from fishy._disk import FileError
from fishy._program.sources import entries_of, imports_of, is_module, python_under, text_of
from fishy._usercode.frames import is_users

_ASKS = re.compile(r"def \w+\([^)]*\b(program|world|universe)\b|fixture.*\b(program|world)\b")


def require_a_subject(tests: Path, students: list[Path]) -> None:
    """Raise if some tests would try the teacher's own solution, and none of a `students` files."""
    if any(_ASKS.search(text_of(file)) for file in python_under(tests.parent)):
        return
    imported, texts = imports_of(tests), set(map(text_of, students))
    own = [one for one in entries_of(tests.parent) if is_module(one) and one.stem in imported]
    names = {one.stem for one in own if texts.isdisjoint(map(text_of, python_under(one)))}
    if names and (imported - names).isdisjoint(file.stem for file in students):
        raise FileError(
            f"Have the tests ask for `program`. {tests.name} imports the teacher's own "
            f"`{min(names)}`, so it would pass whatever was handed in."
        )


@contextmanager
def teachers_first(teachers: Path, students: list[Path]) -> Iterator[None]:
    """Have an import find the teacher's module, or else an installed one, or else the student's.

    An import in one of the `students` folders still finds what it always did.
    """
    own = [str(folder) for folder in students]
    path = [str(teachers), *(entry for entry in sys.path if entry not in own)]
    folders = (teachers, *students)
    names = {one.stem for folder in folders for one in entries_of(folder) if is_module(one)}
    other = _Imports(path + own, {name for name in names if _is_found(name, path)})
    usual, is_students = builtins.__import__, False

    def import_(*given: Any, **named: Any) -> ModuleType:
        nonlocal is_students
        if is_students or not sys._getframe(1).f_code.co_filename.startswith(tuple(own)):
            return usual(*given, **named)
        is_students = True
        try:
            with other.swapped():
                return usual(*given, **named)
        finally:
            is_students = False

    with other.swapped():
        vars(builtins)["__import__"] = import_
        try:
            yield
        finally:
            vars(builtins)["__import__"] = usual
            forget_modules(teachers)


def forget_modules(*folders: Path) -> None:
    """Have whatever was imported from some folders run afresh the next time."""
    for name, module in list(sys.modules.items()):
        file = str(getattr(module, "__dict__", {}).get("__file__"))
        if file.startswith(tuple(map(str, folders))):
            del sys.modules[name]


def close_modules(teachers: Path, students: list[Path]) -> None:
    """Have the teacher's modules refuse a student's code, which could find them in sys.modules."""

    class Closed(ModuleType):
        def __getattribute__(self, name: str) -> Any:
            files = (frame.f_code.co_filename for frame, _ in walk_stack(sys._getframe(1)))
            if next(filter(is_users, files), "").startswith(tuple(map(str, students))):
                raise AttributeError(
                    "a program that is being checked cannot use the teacher's code"
                )
            return super().__getattribute__(name)

    for module in list(sys.modules.values()):
        if type(module) is ModuleType and str(vars(module).get("__file__")).startswith(
            str(teachers)
        ):
            module.__class__ = Closed


class _Imports:
    """Whichever side's `path` is not in use, and its modules of the `names` that differ."""

    def __init__(self, path: list[str], names: set[str]) -> None:
        self._path, self._names, self._modules = path, names, dict[str, ModuleType]()

    @contextmanager
    def swapped(self) -> Iterator[None]:
        self._swap()
        try:
            yield
        finally:
            self._swap()

    def _swap(self) -> None:
        shared = [name for name in list(sys.modules) if name.partition(".")[0] in self._names]
        coming, self._modules = self._modules, {name: sys.modules.pop(name) for name in shared}
        sys.modules.update(coming)
        sys.path[:], self._path = self._path, list(sys.path)


def _is_found(name: str, path: list[str]) -> bool:
    """Is there such a module, and not just a folder of that name?"""
    return name != "__main__" and bool(getattr(PathFinder.find_spec(name, path), "origin", None))
