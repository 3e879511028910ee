"""Counting the steps that a program takes, and stopping it when they are too many.

The steps are calls written into its syntax. So, unlike seconds or a tracer's events, their number
is the same on every machine and in every version of Python.
"""

import ast
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from fishy._usercode.timeout import Stuck

Statement = tuple[str, int]  # a file and a line

_LARGEST = 100_000  # bytes in one variable. A number that is squared in a loop soon takes hours


class Meter:
    """The `steps` taken so far, and the statements that they `reached`.

    It stops a program at the `most` steps, or after the `usual` number if a value has grown huge.
    """

    def __init__(self, most: int, usual: int | None = None) -> None:
        self.steps, self.reached = 0, set[Statement]()
        self.has_stopped = False
        self._most, self._usual = most, most if usual is None else usual

    @contextmanager
    def counting(self) -> Iterator[None]:
        """Count the steps that are taken during a `with`."""
        _meters.append(self)
        try:
            yield
        finally:
            _meters.pop()

    def step(self, statement: Statement) -> None:
        """Count a step. Once it has raised, it always does, in case an `except` swallows that."""
        self.steps += 1
        self.reached.add(statement)
        if self.steps > self._usual:
            variables = sys._getframe(2).f_locals.values()
            self.has_stopped |= self.steps > self._most or any(map(_is_huge, variables))
            if self.has_stopped:
                raise Stuck


_meters: list[Meter] = []


def _step(statement: Statement) -> None:
    if _meters:
        _meters[-1].step(statement)


def _is_huge(value: object) -> bool:
    return type(value) in (int, str, list, tuple) and sys.getsizeof(value) > _LARGEST


NAMES = {"__step__": _step}
"""What code `with_steps` needs among its globals."""


def with_steps(tree: ast.AST, file: str) -> None:
    """Put a step before each statement inside some syntax, and in each turn of a comprehension."""

    def step(at: ast.expr | ast.stmt) -> ast.Call:
        statement = ast.Constant((file, at.lineno))  # type: ignore[arg-type]
        return ast.Call(ast.Name("__step__", ast.Load()), [statement], [])

    for node in list(ast.walk(tree)):
        if isinstance(node, ast.comprehension):
            node.ifs.insert(0, ast.UnaryOp(ast.Not(), step(node.iter)))
        for block in blocks_in(node):
            block[:] = [part for one in block for part in (ast.Expr(step(one)), one)]
    ast.fix_missing_locations(tree)


def blocks_in(node: ast.AST) -> list[list[ast.stmt]]:
    """Return the lists of statements that are directly inside some syntax."""
    parts = (getattr(node, name, None) for name in ("body", "orelse", "finalbody"))
    return [part for part in parts if isinstance(part, list)]
