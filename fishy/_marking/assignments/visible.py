"""Cutting a teacher's tests down to those that a student may read and run.

A test goes if it is marked `hidden` or leads to the solution. So does all that only those use.
"""

import ast
import re
import sys
from collections.abc import Collection, Iterator
from pathlib import Path

from fishy._marking.teachers_files import needed_by, with_conftest
from fishy._program.sources import entries_of, is_module, text_of, with_imports
from fishy._review import Source

VISIBLE = "visible_tests"  # their folder in a starter

_HIDDEN = "mark.hidden"
_Part = tuple[Source, ast.stmt]


def visible_files(tests: Path, secrets: Collection[Path]) -> dict[Path, bytes]:
    """Return the tests that need none of some `secrets`, and the files that they do need."""
    sources = list(map(Source.read, with_conftest(tests)))
    modules = filter(is_module, entries_of(tests.parent))
    barred = {*secrets, *(one for one in modules if {*with_imports([one])} & {*secrets})}
    barred -= {Path(one.file) for one in sources}
    kept = _kept([part for one in sources for part in _parts_of(one)], {one.stem for one in barred})
    texts = {Path(one.file): _text_of(one, kept) for one in sources}
    files = {}
    for entry in needed_by(tests, lambda file: texts.get(file, text_of(file)), barred):
        for file in (entry, *entry.rglob("*")):
            if file.is_file() and file.suffix != ".pyc":
                data = texts[file].encode() if file in texts else file.read_bytes()
                files[VISIBLE / file.relative_to(tests.parent)] = data
    return files


def _parts_of(source: Source) -> Iterator[_Part]:
    """Yield each statement of a file, and each test in a class."""
    for statement in source.tree.body:
        yield from ((source, one) for one in (statement, *_tests_in(statement)))


def _kept(parts: list[_Part], modules: set[str]) -> set[ast.stmt]:
    """Return the statements that the visible tests need, if no secret module may be imported."""
    statements = [one for _, one in parts]
    gone = {one for one in statements if _is_import(one) and _words(one) & modules}
    secret = {_HIDDEN, "solution"}
    for _ in statements:
        secret = secret.union(*(names_set_by(one) for one in gone if not _is_test(one)))
        gone |= {one for one in statements if _uses(one) & secret}
    gone |= {test for one in gone for test in _tests_in(one)}
    gone |= {one for one in statements if {*_tests_in(one)} and {*_tests_in(one)} <= gone}
    if secret & {"pytestmark", "*"}:  # which any test may depend on
        return set()
    left = [one for one in statements if one not in gone]
    kept = {one for one in left if _is_test(one) or _tests_in(one) or _is_always_needed(one)}
    for _ in left:
        used = set().union(*map(_uses, kept))
        kept |= {one for one in left if names_set_by(one) & used}
    return kept


def _text_of(source: Source, kept: set[ast.stmt]) -> str:
    """Return a file with only some statements. A comment goes with the statement under it."""
    lines: list[str | None] = list(source.lines)
    for one in (one for _, one in _parts_of(source) if one not in kept):
        start = min(part.lineno for part in (one, *getattr(one, "decorator_list", ())))
        end, inside = one.end_lineno or start, " " * (one.col_offset + 1)
        while start > 1 and source.lines[start - 2].lstrip()[:1] in ("#", ""):
            start -= 1
        while end < len(lines) and source.lines[end].startswith(inside):  # a last comment
            end += 1
        lines[start - 1 : end] = [None] * (end - start + 1)
    return "\n".join(line for line in lines if line is not None).lstrip("\n")


def _is_import(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Import | ast.ImportFrom)


def _is_test(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.FunctionDef) and statement.name.startswith("test")


def _tests_in(statement: ast.stmt) -> list[ast.stmt]:
    return list(filter(_is_test, statement.body)) if isinstance(statement, ast.ClassDef) else []


def _is_always_needed(statement: ast.stmt) -> bool:
    """Does pytest or Python act on this though no test names it?"""
    is_hook = any(
        name.startswith(("pytest_", "pytestmark", "*")) for name in names_set_by(statement)
    )
    is_call = (
        isinstance(statement, ast.Expr) and {*sys.stdlib_module_names} >= _uses(statement) > set()
    )
    return is_hook or is_call or bool(_words(statement) & {"autouse", "__future__"})


def _words(node: ast.AST) -> set[str]:
    return set(re.findall(r"\w+", ast.unparse(node)))


def names_set_by(statement: ast.stmt) -> set[str]:
    """Return the names that a statement defines, or whose values it may change."""
    match statement:
        case ast.FunctionDef(name) | ast.ClassDef(name):
            return {name}
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(name)))):
            return {name}
    nodes = list(ast.walk(statement))
    stored = (one for one in nodes if isinstance(getattr(one, "ctx", None), ast.Store))
    imported = (one.asname or one.name for one in nodes if isinstance(one, ast.alias))
    return {re.split(r"[.\[]", name)[0] for name in (*map(ast.unparse, stored), *imported)}


def _uses(node: ast.AST) -> set[str]:
    """Return the variables and fixtures that some syntax uses, but for those of a class's tests."""
    match node:
        case ast.Attribute(_, "hidden") if ast.unparse(node).endswith(_HIDDEN):
            return {_HIDDEN}
        case ast.Name(name) | ast.arg(name):
            return {name}
        case ast.Call(ast.Attribute(_, "usefixtures" | "getfixturevalue")):
            return _words(node)
    tests = _tests_in(node) if isinstance(node, ast.stmt) else []
    return set().union(*(_uses(one) for one in ast.iter_child_nodes(node) if one not in tests))
