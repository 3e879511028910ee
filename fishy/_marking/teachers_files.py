"""Copying what the teacher's tests need, so that no program has to reach the teacher's folder."""

import re
import shutil
from pathlib import Path

from fishy._disk import explained
from fishy._marking.hand_ins.guessing import is_named_in
from fishy._marking.results import Orders
from fishy._program.sources import (
    entries_of,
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
        orders = orders._replace(replay=_copy(Path(orders.replay), folder / "replay"))
    if orders.tests:
        (folder / "tests").mkdir()
        tests, *_ = [_copy(one, folder / "tests") for one in _needed_by(Path(orders.tests))]
        orders = orders._replace(tests=tests)
    return orders


def kept_from_class(tests: Path) -> set[Path]:
    """Return the tests and the modules, such as a solution, that only they import.

    What those modules import in turn may be a library that the class was given.
    """
    own = _with_conftest(tests)
    modules = set(filter(is_module, with_imports(own))) - set(own)
    shared = set().union(*map(imports_of, modules))
    return {*own, *(one for one in modules if one.stem not in shared)}


def _with_conftest(tests: Path) -> list[Path]:
    return [tests, *filter(is_python, {tests.with_name("conftest.py")} - {tests})]


def _needed_by(tests: Path) -> list[Path]:
    """Return the tests, the modules that they lead to, and what any of those names beside it."""
    modules = with_imports(_with_conftest(tests))
    code = [file for module in modules for file in python_under(module)]
    text = "\n".join(map(text_of, code))

    def is_named(entry: Path) -> bool:
        """Is it named in full, as a module, or as in "*.json" and f"case{n}.json"?"""
        pattern = rf"""[*}}]{re.escape(entry.suffix)}["']"""
        is_among = entry.suffix and not is_python(entry) and re.search(pattern, text)
        names = (entry, entry.with_suffix("")) if is_python(entry) else (entry,)
        return bool(is_among) or any(is_named_in(code, name) for name in names)

    named = [one for one in entries_of(tests.parent) if one not in modules and is_named(one)]
    return with_imports(modules + named)


def _copy(source: Path, folder: Path) -> str:
    with explained("read", source):
        copy = shutil.copytree if source.is_dir() else shutil.copyfile
        return str(copy(source, folder / source.name))
