"""Finding the text and the syntax that a function was made from."""

import ast
import dis
import linecache
import warnings
from contextlib import suppress
from functools import lru_cache
from types import CodeType
from typing import Any

Definition = ast.FunctionDef | ast.Lambda
Span = tuple[tuple[int, int], tuple[int, int]]
"""The line and the column at which some code starts, and those at which it ends."""


def lines_of(code: CodeType) -> list[str]:
    """Return the lines of the file or the REPL entry that some code is in, if they were kept."""
    linecache.checkcache(code.co_filename)
    from_repl: Any = getattr(linecache, "_getlines_from_code", lambda code: [])  # Python 3.13's
    return linecache.getlines(code.co_filename) or from_repl(code)


def definition_of(code: CodeType) -> Definition | None:
    """Return the `def` or the `lambda` that some code was made from, if it has a source."""
    found = _definitions("".join(lines_of(code))).get((code.co_name, code.co_firstlineno), [])
    if len(found) < 2:
        return next(iter(found), None)
    # Of a line's lambdas, it is the innermost whose body holds all that the code works out.
    names = (dis.opname[number] for number in code.co_code[::2])
    spans = [
        span
        for span, name in zip(spans_of(code), names, strict=True)
        if span and span[0] != span[1] and name != "RETURN_VALUE"
    ]
    fitting = (one for one in found[::-1] if all(holds(span_of(one.body), at) for at in spans))
    return next(fitting, None)


def spans_of(code: CodeType) -> list[Span | None]:
    """Return where in the source each instruction comes from."""
    positions: Any = code.co_positions()
    return [None if None in (a, b, c, d) else ((a, c), (b, d)) for a, b, c, d in positions]


def span_of(node: Any) -> Span:
    """Return where in the source a node is."""
    return (node.lineno, node.col_offset), (node.end_lineno, node.end_col_offset)


def holds(outer: Span, inner: Span) -> bool:
    """Does one span lie within another?"""
    return outer[0] <= inner[0] and inner[1] <= outer[1]


def name_of(code: CodeType) -> str:
    """Return a name such as "Node.sum"."""
    return code.co_qualname.rpartition("<locals>.")[2]


@lru_cache(maxsize=64)
def _definitions(text: str) -> dict[tuple[str, int], list[Definition]]:
    """Return a text's functions by their names and first lines."""
    found: dict[tuple[str, int], list[Definition]] = {}
    # The file may have changed since it ran, and Python gave its warnings then.
    with suppress(SyntaxError, ValueError), warnings.catch_warnings(action="ignore"):
        for node in ast.walk(ast.parse(text)):
            if isinstance(node, ast.Lambda):
                found.setdefault(("<lambda>", node.lineno), []).append(node)
            elif isinstance(node, ast.FunctionDef):
                first = node.decorator_list[0] if node.decorator_list else node
                found[node.name, first.lineno] = [node]
    return found
