"""Letting a program open its files away from home: under `check`, or in a page."""

import builtins
import io
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import update_wrapper
from pathlib import Path
from typing import Any

from fishy._disk import other_folders, respelled
from fishy._program.reads import is_asked_by_user

_TAKE_A_NAME = ((builtins, "open"), (io, "open"), (os, "stat"), (os, "listdir"), (os, "scandir"))


@contextmanager
def as_on_a_laptop(folders: Sequence[Path] = ()) -> Iterator[None]:
    """Have a name in the user's code find what it would on Windows or a Mac.

    It may have been run from any of some `folders`, as well as from the current one.
    """
    usual = [(module, name, getattr(module, name)) for module, name in _TAKE_A_NAME]
    for module, name, function in usual:
        setattr(module, name, _forgiving(function))
    before, other_folders[:] = list(other_folders), folders
    try:
        yield
    finally:
        other_folders[:] = before
        for module, name, function in usual:
            setattr(module, name, function)


def _forgiving(function: Callable[..., Any]) -> Callable[..., Any]:
    def call(*given: Any, **named: Any) -> Any:
        is_named = given and isinstance(given[0], str | Path) and named.get("dir_fd") is None
        if is_named and given[0] and _is_missing(given[0]) and is_asked_by_user(sys._getframe(1)):
            given = (_found(Path(given[0])), *given[1:])
        return function(*given, **named)

    return update_wrapper(call, function)


def _is_missing(name: str | Path) -> bool:
    return not os.path.lexists(name)


def _found(name: Path) -> str:
    """Return the file that is there, or else a new one in a folder that is there."""
    tries = [respelled(folder / name) for folder in (Path(), *other_folders)]
    there = [one for one in tries if not _is_missing(one)]
    return str((there or [one for one in tries if not _is_missing(one.parent)] or [name])[0])
