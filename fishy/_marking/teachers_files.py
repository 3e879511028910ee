"""Copying what the teacher's tests need, so that no program has to reach the teacher's folder."""

import re
import shutil
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path

from fishy._disk import explained
from fishy._marking.results import Orders
from fishy._program.sources import (
    entries_of,
    imports_in,
    imports_of,
    is_module,
    is_python,
    python_under,
    text_of,
    with_imports,
)


def with_copies(orders: Orders, folder: Path) -> Orders:
    """Return the same orders, but for copies of their files in a folder."""
    if orders.replay:
        (folder / "replay").mkdir()
        orders = orders._replace(replay=copy_into(Path(orders.replay), folder / "replay"))
    if orders.tests:
        (folder / "tests").mkdir()
        tests, *_ = [copy_into(one, folder / "tests") for one in needed_by(Path(orders.tests))]
        orders = orders._replace(tests=tests)
    return orders


def kept_from_class(tests: Path) -> set[Path]:
    """Return the tests and the modules, such as a solution, that only they import.

    What those modules import in turn may be a library that the class was given.
    """
    own = with_conftest(tests)
    modules = set(filter(is_module, with_imports(own))) - set(own)
    shared = set().union(*map(imports_of, modules))
    return {*own, *(one for one in modules if one.stem not in shared)}


def with_conftest(tests: Path) -> list[Path]:
    """Return the tests, and any conftest.py beside them."""
    return [tests, *filter(is_python, {tests.with_name("conftest.py")} - {tests})]


def needed_by(
    tests: Path, read: Callable[[Path], str] = text_of, barred: Collection[Path] = ()
) -> list[Path]:
    """Return the tests, the modules that they lead to, and what any of those names beside it.

    It goes by what it can `read` in each file, and never through what is `barred`.
    """
    beside = [one for one in entries_of(tests.parent) if one not in barred]
    for path in (found := with_conftest(tests)):
        text = "\n".join(map(read, python_under(path)))
        imported = imports_in(text)
        for entry in (one for one in beside if one not in found):
            is_imported = entry.stem in imported and (entry.is_dir() or is_python(entry))
            found += [entry] * (is_imported or _is_named(entry, text))
    return found


def _is_named(entry: Path, text: str) -> bool:
    """Is it named in full, as a module, or as in "*.json" and f"case{n}.json"?"""
    names = (entry.name, entry.stem) if is_python(entry) else (entry.name,)
    patterns = [rf"""(?i)["'/\\]{re.escape(name)}["'/\\]""" for name in names]
    if entry.suffix and not is_python(entry):
        patterns.append(rf"""[*}}]{re.escape(entry.suffix)}["']""")
    return any(re.search(pattern, text) for pattern in patterns)


def copy_into(source: Path, folder: Path) -> str:
    """Copy a file or a folder into another folder, and return where it is."""
    with explained("read", source):
        copy = partial(shutil.copytree, dirs_exist_ok=True) if source.is_dir() else shutil.copyfile
        return str(copy(source, folder / source.name))
