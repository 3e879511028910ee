"""What the editor underlines: syntax errors, undefined names, and what a desktop would refuse."""

import ast
import re
import warnings
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pyflakes.checker import Checker  # type: ignore[import-untyped]

from fishy._studio.editing.advice import fix_for
from fishy._studio.editing.names import MODULES, names_in
from fishy._studio.editing.portability import hides_a_module, too_new_in
from fishy._studio.entries import Entry
from fishy._usercode.hiding import advice_on_hiding


class Problem(NamedTuple):
    """Something wrong on a `line`, from a `start` to an `end` as JavaScript counts columns."""

    line: int
    start: int
    end: int
    words: str
    severity: str = "error"


def problems_in(source: str, name: str = "") -> list[Problem]:
    """Return what is wrong with some source, as far as can be told without running it.

    >>> problems_in("from fishy.image import *\\ncircel(5)")
    [Problem(line=2, start=0, end=6, words='Did you mean `circle`? ...', severity='error')]
    """
    lines = source.split("\n")

    def at(line: int, column: int, words: str, severity: str = "error") -> Problem:
        line = min(max(line, 1), len(lines))
        text = lines[line - 1]
        start = min(max(column, 0), max(len(text.rstrip()) - 1, 0))
        end = start + len(re.split(r"(?<=.)\b|(?<=\W)", text[start:])[0])
        return Problem(line, _width(text[:start]), _width(text[:end]), words, severity)

    def column_of(line: int, offset: int) -> int:
        return len(lines[line - 1].encode(errors="replace")[:offset].decode(errors="ignore"))

    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source, "", "exec", dont_inherit=True)
            tree = ast.parse(source)
    except SyntaxError as error:
        fix = fix_for(f"{type(error).__name__}: {error.msg}", source)
        return [at(error.lineno or 1, (error.offset or 1) - 1, f"{fix} Python says: {error.msg}.")]
    except (ValueError, RecursionError, MemoryError):  # such as half of an emoji. Run will say
        return []
    found = [
        at(line, column_of(line, x), words) for line, x, words in _undefined(tree, source, name)
    ]
    found += (
        at(line, column_of(line, x), words, "warning") for line, x, words in too_new_in(source)
    )
    return sorted(found)


def entries_for_desktops(files: Mapping[str, object]) -> Iterator[Entry]:
    """Yield an error for each thing in a project that would fail once it is downloaded."""
    for name, text in files.items():
        if name.endswith(".py") and isinstance(text, str):
            yield from (
                Entry("error", words, "", name, line) for line, _, words in too_new_in(text)
            )
            if hides_a_module(name):
                yield Entry("error", advice_on_hiding(name), "", name, 1)


def _undefined(tree: ast.Module, source: str, file: str) -> Iterator[tuple[int, int, str]]:
    """pyflakes cannot see what `import *` brings, but we know what our own modules have."""
    imports = [one for one in ast.walk(tree) if isinstance(one, ast.ImportFrom)]
    stars = ["." * one.level + (one.module or "") for one in imports if one.names[0].name == "*"]
    starred = {name for module in stars if module in MODULES for name in names_in(module)}
    kinds = {"UndefinedName"} | ({"ImportStarUsage"} if {*stars} <= {*MODULES} else set())
    for one in Checker(tree, file).messages:
        if type(one).__name__ in kinds and (name := one.message_args[0]) not in starred:
            fix = fix_for(f"NameError: name '{name}' is not defined", source)
            yield one.lineno, one.col, f"{fix} `{name}` is not defined."
    for statement in (one for one in imports if one.module in MODULES[1:] and not one.level):
        for alias in statement.names:
            if alias.name not in {*names_in(module := str(statement.module)), "*"}:
                fix = fix_for(f"ImportError: cannot import name '{alias.name}' from '{module}'", "")
                yield alias.lineno, alias.col_offset, f"{fix} `{module}` has no `{alias.name}`."


def _width(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
