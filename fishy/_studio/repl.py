"""Lines that are typed at the prompt, and what to show of their values."""

import ast
import linecache
from contextlib import suppress
from doctest import DocTestParser
from itertools import count
from typing import Any

from fishy._program.program import Program
from fishy._studio.entries import Entry, Log
from fishy._usercode.frames import is_own_class
from fishy.design import diagram
from fishy.design.internal import is_atom
from fishy.image import Image
from fishy.image.internal import svg_of

_LONGEST = 2000  # characters of a value's text
_AFRESH = "The program has changed, so the REPL has forgotten what you defined here."


class Repl:
    """A prompt that knows a program's `names`, and those that are defined at it."""

    def __init__(self, log: Log) -> None:
        self.names: dict[str, Any] = {"__name__": "__main__"}
        self._log, self._lines = log, count(1)
        self._program: Program | None = None
        self._given = set(self.names)

    def follow(self, program: Program) -> None:
        """Take the names of a program. The old values go, as their classes are the old ones."""
        if program is not self._program:
            if self.names.keys() - self._given - {"_", "__builtins__"}:
                self._log(Entry("info", _AFRESH))
            self._program, self.names = program, program.names | {"__name__": "__main__"}
            self._given = set(self.names)

    def evaluate(self, source: str) -> None:
        """Run some statements, and show the value of the last if it is an expression."""
        file, source = f"<REPL {next(self._lines)}>", without_prompts(source)
        linecache.cache[file] = len(source), None, source.splitlines(keepends=True), file
        tree = ast.parse(source, file)
        last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
        exec(compile(tree, file, "exec"), self.names)
        if isinstance(last, ast.Expr):
            value = eval(compile(ast.Expression(last.value), file, "eval"), self.names)
            if value is not None:
                self.names["_"] = value
                self._log(shown(value))


def without_prompts(source: str) -> str:
    """Return some lines as Python, though they may have been pasted from a docstring.

    >>> without_prompts("  >>> 1 + 1\\n  2")
    '1 + 1\\n'
    """
    if not source.lstrip().startswith(">>>"):
        return source.strip()
    return "".join(example.source for example in DocTestParser().get_examples(source))


def shown(value: object) -> Entry:
    """Return a picture as a picture, plain data as text, and any other object as its diagram."""
    if isinstance(value, Image):
        return Entry("value", f"{value.width} × {value.height}", picture=svg_of(value).decode())
    try:
        text = repr(value)
    except RecursionError:
        text = f"{type(value).__name__}(...)"
    is_drawn = is_own_class(value) if isinstance(value, type) else not _is_plain(value, text)
    picture = svg_of(diagram(value)).decode() if is_drawn else ""
    return Entry("value", text[:_LONGEST] + "..." * (len(text) > _LONGEST), picture=picture)


def _is_plain(value: object, text: str) -> bool:
    """Does its text say all that a diagram would?"""
    with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        return is_atom(type(value)) or ast.literal_eval(text) == value
    return False
