"""What the page's Python takes, but the oldest that Fishy runs on does not.

A hand-in that only works here would earn nothing on a teacher's computer.
"""

import ast
import sys
import tokenize
import warnings
from collections.abc import Iterator
from io import StringIO

OLDEST = (3, 11)

Found = tuple[int, int, str]  # a line, a column in bytes, and what to do

_LIBRARIES = ("fishy", "attr", "attrs", "PIL", "pyglet", "pytest")
_WHY = "It works here, but not on a desktop that has Python {}.{}.".format(*OLDEST)


def too_new_in(source: str) -> Iterator[Found]:
    """Yield each such thing in some source, unless that is wrong in any Python."""
    if not isinstance(tree := _parsed(source), ast.Module):
        return
    if isinstance(error := _parsed(source, OLDEST), SyntaxError):
        yield error.lineno or 1, 0, f"Write this in an older way. {error.msg}."
    yield from _early_annotations(tree)
    yield from _quotes_in_f_strings(source)


def hides_a_module(file: str) -> bool:
    """Would a file be imported in place of a module that we need? Here those are loaded already.

    >>> hides_a_module("random.py"), hides_a_module("art/random.py"), hides_a_module("tree.py")
    (True, False, False)
    """
    name = file.removesuffix(".py")
    return name in _LIBRARIES or (name in sys.stdlib_module_names and name in sys.modules)


def _parsed(source: str, version: tuple[int, int] | None = None) -> ast.Module | Exception:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source, feature_version=version)
    except (SyntaxError, ValueError) as error:
        return error


def _early_annotations(tree: ast.Module) -> Iterator[Found]:
    """Yield the first annotation that names a class before that has been made."""
    futures = (one for one in tree.body if isinstance(one, ast.ImportFrom))
    if any(one.module == "__future__" for one in futures):
        return
    classes = [one for one in tree.body if isinstance(one, ast.ClassDef)]
    made_by = {one.name: one.end_lineno or 0 for one in reversed(classes)}
    for name in (one for annotation in _annotations(tree.body) for one in ast.walk(annotation)):
        if isinstance(name, ast.Name) and name.lineno <= made_by.get(name.id, 0):
            fix = "Add `from __future__ import annotations` at the top."
            yield name.lineno, name.col_offset, f"{fix} This names `{name.id}` early. {_WHY}"
            return


def _annotations(body: list[ast.stmt]) -> Iterator[ast.expr]:
    """Yield the annotations that an older Python works out as a file loads."""
    for statement in body:
        match statement:
            case ast.ClassDef():
                yield from _annotations(statement.body)
            case ast.AnnAssign():
                yield statement.annotation
            case ast.FunctionDef():
                given = (one for one in ast.walk(statement.args) if isinstance(one, ast.arg))
                yield from filter(None, [*(one.annotation for one in given), statement.returns])


def _quotes_in_f_strings(source: str) -> Iterator[Found]:
    """Yield each string that is inside an f-string, and has its quotes or a backslash."""
    around: list[str] = []
    for token in tokenize.generate_tokens(StringIO(source).readline):
        kind, (line, column) = tokenize.tok_name[token.type], token.start
        is_inside = kind in ("STRING", "FSTRING_START") and around
        if is_inside and any(mark in token.string for mark in ("\\", *around)):
            fix = "Inside an f-string's braces, use the other kind of quotes and no backslash."
            yield line, len(token.line[:column].encode()), f"{fix} {_WHY}"
        if kind == "FSTRING_START":
            around.append(token.string.lstrip("fFrR"))
        elif kind == "FSTRING_END":
            around.pop()
