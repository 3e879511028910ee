"""Writing an expression with values in place of its parts, and the brackets that it needs."""

import ast
import re
from collections.abc import Collection, Mapping
from copy import copy
from typing import Any

FREE, OPERAND, BASE, TIGHT = range(4)
"""How firmly a place binds: as an argument, beside an operator, before `**`, or before a dot."""

HOLE = "⟦⟧"
"""Stands for the call that is under way."""

_OPERATORS = (ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.Starred)
_LOOSE = (*_OPERATORS, ast.Lambda)
_NEEDS_BRACKETS = {FREE: "$", OPERAND: r"lambda\b", BASE: r"lambda\b|-", TIGHT: r"lambda\b|-|\d"}


def bracketed(text: str, place: int) -> str:
    """Return a value's text, fit to go in a place.

    >>> bracketed("-1", OPERAND), bracketed("-1", TIGHT)
    ('-1', '(-1)')
    """
    return f"({text})" if re.match(_NEEDS_BRACKETS[place], text) else text


class Rewriting:
    """An expression in some `place`, of whose parts some have `texts`.

    Where a choice has `reached` a call, the branches that it passed over are left out. A call's
    body is always bracketed beside an operator, since that shows where the call was.
    """

    def __init__(
        self, node: ast.AST, place: int, texts: Mapping[ast.AST, str], reached: Collection[ast.AST]
    ) -> None:
        self._texts, self._reached = texts, reached
        self.place_of_hole = place
        new = self._rewritten(node, place)
        text = ast.unparse(new)
        is_loose = place and isinstance(new, _LOOSE) and not re.fullmatch(r"-[\d.]+", text)
        self.text = f"({text})" if is_loose else bracketed(text, place)

    def _rewritten(self, node: Any, place: int, is_in_string: bool = False) -> Any:
        if not isinstance(node, ast.AST):
            return node
        text = self._texts.get(node)
        if text == HOLE:
            self.place_of_hole = place
        if text and not (is_in_string and "\\" in text):  # which Python 3.11 cannot write
            return ast.Name(bracketed(text, place))
        if (rest := self._undecided(node)) is not node:
            return self._rewritten(rest, place, is_in_string)
        new, is_in_string = copy(node), is_in_string or isinstance(node, ast.JoinedStr)
        for name, part in ast.iter_fields(node):
            inner = _place_in(node, name)
            if isinstance(part, list):
                setattr(new, name, [self._rewritten(one, inner, is_in_string) for one in part])
            else:
                setattr(new, name, self._rewritten(part, inner, is_in_string))
        if isinstance(new, ast.Call) and _takes_only_a_generator(new):
            new.args = [ast.Name(ast.unparse(new.args[0])[1:-1])]  # one pair of brackets will do
        return new

    def _undecided(self, node: ast.AST) -> ast.AST:
        """Return what is left of a choice."""
        if isinstance(node, ast.IfExp):
            return next(filter(self._is_reached, (node.body, node.orelse)), node)
        if isinstance(node, ast.BoolOp):
            reached = [at for at, one in enumerate(node.values) if self._is_reached(one)]
            if any(reached):
                rest = node.values[reached[-1] :]
                return ast.BoolOp(node.op, rest) if rest[1:] else rest[0]
        return node

    def _is_reached(self, node: ast.AST) -> bool:
        return any(one in self._reached for one in ast.walk(node))


def _takes_only_a_generator(call: ast.Call) -> bool:
    return not call.keywords and [*map(type, call.args)] == [ast.GeneratorExp]


def _place_in(node: ast.AST, field: str) -> int:
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Pow) and field == "left":
        return BASE
    if isinstance(node, ast.Attribute | ast.Subscript | ast.Call) and field in ("value", "func"):
        return TIGHT
    return OPERAND if isinstance(node, (*_OPERATORS, ast.comprehension)) else FREE
