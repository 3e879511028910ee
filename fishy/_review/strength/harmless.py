"""Telling when `<` and `<=` come to the same, so that no example could tell them apart."""

import ast
import re

from fishy._review.outline import Method, name_of

_ORDERS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)


def is_harmless(test: ast.Compare, place: int, method: Method) -> bool:
    """Might it make no difference which way a comparison goes when its two sides are equal?"""
    a, b = map(ast.unparse, [test.left, *test.comparators][place : place + 2])
    return isinstance(test.ops[place], _ORDERS) and (
        any(_agree(one, other, a, b) for one, other in _branches(test, method))
        or any(_settles_equality(node, test, {a, b}) for node in method.nodes)
        or _ends_a_count(method, {a, b})
    )


def _branches(test: ast.Compare, method: Method) -> list[tuple[ast.AST, ast.AST]]:
    """Return what comes first if a test is true, paired with each thing that may if it is not."""
    for node in method.nodes:
        match node:
            case ast.If(own, [ast.Return() as one]) if own is test:
                answers = (other for other in method.nodes if isinstance(other, ast.Return))
                return [(one, other) for other in answers if other.lineno > one.lineno]
            case ast.IfExp(own, one, other) | ast.If(own, [one, *_], [other, *_]) if own is test:
                return [(one, other)]
            case ast.If(own, [ast.Assign([target], value)]) if own is test:
                return [(value, target)]
    return []


def _agree(one: ast.AST, other: ast.AST, a: str, b: str) -> bool:
    """Are two branches the same if `a` equals `b`, as in a `max`, an `abs` or a sorted insert?"""
    this, that = (
        re.sub(rf"(?<![\w.]){re.escape(a)}(?!\w)", lambda _: b, ast.unparse(branch))
        for branch in (one, other)
    )
    if "0" in (a, b):
        this, that = (text.replace(f"-{b}", b) for text in (this, that))
    return this == that or {_first_argument(one), _first_argument(other)} == {a, b}


def _first_argument(branch: ast.AST) -> str:
    match getattr(branch, "value", branch):
        case ast.Call(_, [first, *_]):
            return ast.unparse(first)
    return ""


def _settles_equality(node: ast.AST, test: ast.Compare, sides: set[str]) -> bool:
    """Is this another test, which has dealt with the case that the two are equal?"""
    match node:
        case ast.Compare(left, [ast.Eq() | ast.NotEq() | ast.LtE() | ast.GtE()], [right]):
            is_earlier = (node.lineno, node.col_offset) < (test.lineno, test.col_offset)
            return is_earlier and {ast.unparse(left), ast.unparse(right)} == sides
        case ast.If(other) | ast.IfExp(other):
            return {ast.unparse(other).removeprefix("not "), "0"} == sides
    return False


def _ends_a_count(method: Method, sides: set[str]) -> bool:
    """Is this a recursion on a number, where `n < 1` only takes one step more than `n <= 1`?"""
    called = {name_of(node.func) for node in method.nodes if isinstance(node, ast.Call)}
    is_counted = sides & {one.arg for one in method.node.args.args} and any(map(str.isdigit, sides))
    return method.node.name in called and bool(is_counted)
