"""Faulty versions of a program, each with one small change. Making them runs nothing."""

import ast
from collections.abc import Iterable
from contextlib import AbstractContextManager
from copy import copy
from functools import cached_property
from types import CodeType

from attrs import frozen

from fishy._review.outline import Method, first_line
from fishy._review.strength.meter import Statement
from fishy._review.strength.slips import Slip, slips_in
from fishy._review.strength.versions import LiveMethod, live


@frozen(eq=False)
class Change:
    """One slip in a method. Only what runs its `statement` can notice it."""

    _live: LiveMethod
    slip: Slip
    statement: Statement

    @property
    def method(self) -> Method:
        """The method that it is in."""
        return self._live.method

    def applied(self) -> AbstractContextManager[None]:
        """Have the program run with this change, for the length of a `with`."""
        return self._live.running(self._code)

    @cached_property
    def _code(self) -> CodeType:
        old, new, _ = self.slip
        lines, top = self._live.lines, first_line(self.method.node)
        first, last = old.lineno - top, (old.end_lineno or 0) - top
        before = lines[first].encode()[: old.col_offset].decode()  # columns count bytes
        after = lines[last].encode()[old.end_col_offset :].decode()
        text = f"({ast.unparse(new)})" if isinstance(new, ast.expr) else ast.unparse(new)
        text = text.replace("\n", f"\n{before}")  # a whole method is indented as its first line is
        lines[first : last + 1] = [before + text + after]
        return self._live.compile(lines)


def change_to(method: Method, other: Method) -> Change:
    """Return the change that makes a loaded method into another version of it."""
    (new := copy(other.node)).decorator_list = []
    slip = Slip(method.node, new, f"`{method.name}` is rewritten")
    return Change(live([method])[0], slip, (method.source.file, method.node.body[0].lineno))


def changes_in(methods: Iterable[Method]) -> list[Change]:
    """Return every change to some methods of a program that has been loaded."""
    return [
        Change(one, slip, (one.method.source.file, statement.lineno))
        for one in live(methods)
        for statement, slip in slips_in(one.method)
    ]
