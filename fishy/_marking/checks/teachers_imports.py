"""Keeping the teacher's modules and a student's apart, though both may have a solution.py."""

import builtins
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import PathFinder
from pathlib import Path
from types import ModuleType
from typing import Any

from fishy._program.sources import entries_of, is_python


@contextmanager
def teachers_first(teachers: Path, students: list[Path]) -> Iterator[None]:
    """Have an import find the teacher's module, or else an installed one, or else the student's.

    An import in one of the `students` folders still finds what it always did.
    """
    own = [str(folder) for folder in students]
    path = [str(teachers), *(entry for entry in sys.path if entry not in own)]
    names = {one.stem for folder in students for one in entries_of(folder) if _is_module(one)}
    other = _Imports(path + own, {name for name in names if _is_found(name, path)})
    usual, is_students = builtins.__import__, False

    def import_(name: str, globals: Any = None, *rest: Any, **named: Any) -> ModuleType:
        nonlocal is_students
        if is_students or not str((globals or {}).get("__file__")).startswith(tuple(own)):
            return usual(name, globals, *rest, **named)
        is_students = True
        try:
            with other.swapped():
                return usual(name, globals, *rest, **named)
        finally:
            is_students = False

    with other.swapped():
        vars(builtins)["__import__"] = import_
        try:
            yield
        finally:
            vars(builtins)["__import__"] = usual
            for name, module in list(sys.modules.items()):
                if str(getattr(module, "__dict__", {}).get("__file__")).startswith(path[0]):
                    del sys.modules[name]


class _Imports:
    """Whichever side's `path` is not in use, and its modules of the `names` that both have."""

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


def _is_module(entry: Path) -> bool:
    return is_python(entry) or (entry / "__init__.py").is_file()


def _is_found(name: str, path: list[str]) -> bool:
    return name != "__main__" and PathFinder.find_spec(name, path) is not None
