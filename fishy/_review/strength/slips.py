"""The small changes that can be made to a method. Each is a slip that a person could make."""

import ast
from collections.abc import Iterator
from copy import copy
from typing import Any, NamedTuple

from fishy._review.outline import CONSTRUCTORS, Method, field_of, name_of, walk
from fishy._review.strength.harmless import is_harmless

_OPERATORS: dict[type, tuple[type, str, str]] = {
    ast.Lt: (ast.LtE, "<", "<="),
    ast.LtE: (ast.Lt, "<=", "<"),
    ast.Gt: (ast.GtE, ">", ">="),
    ast.GtE: (ast.Gt, ">=", ">"),
    ast.Eq: (ast.NotEq, "==", "!="),
    ast.NotEq: (ast.Eq, "!=", "=="),
    ast.Is: (ast.IsNot, "is", "is not"),
    ast.IsNot: (ast.Is, "is not", "is"),
    ast.In: (ast.NotIn, "in", "not in"),
    ast.NotIn: (ast.In, "not in", "in"),
    ast.Add: (ast.Sub, "+", "-"),
    ast.Sub: (ast.Add, "-", "+"),
    ast.Mult: (ast.Add, "*", "+"),
    ast.Div: (ast.Mult, "/", "*"),
    ast.FloorDiv: (ast.Mult, "//", "*"),
    ast.Mod: (ast.FloorDiv, "%", "//"),
    ast.And: (ast.Or, "and", "or"),
    ast.Or: (ast.And, "or", "and"),
}
_EXTREMES = {"min": "max", "max": "min", "any": "all", "all": "any"}
_LEFT_ALONE = (ast.Raise, ast.Assert, ast.JoinedStr, ast.arguments, ast.pattern)


class Slip(NamedTuple):
    """Some `old` syntax, the `new` that takes its place, and that change in `words`."""

    old: ast.expr | ast.stmt
    new: ast.expr | ast.stmt
    words: str


def slips_in(method: Method) -> Iterator[tuple[ast.stmt, Slip]]:
    """Yield each slip that could be made in a method, with the statement that it is in."""
    if method.is_shown or method.node.name == "__hash__":  # any hash is as right as another
        return
    kinds = (_wrong_operator, _dropped_part, _wrong_constant, _wrong_test, _dropped_effect)
    for statement in (node for node in method.nodes if isinstance(node, ast.stmt)):
        found = [
            one for node in _parts_of(statement) for kind in kinds for one in kind(node, method)
        ]
        yield from ((statement, one) for one in found or _wrong_answer(statement, method))


def _parts_of(statement: ast.stmt) -> Iterator[ast.AST]:
    """Yield a statement and its expressions, but not its types, nor the statements inside it."""
    match statement:
        case ast.Raise() | ast.Assert() | ast.Expr(ast.Call(ast.Name("print"))):
            return
    yield statement
    for field, child in ast.iter_fields(statement):
        if isinstance(child, ast.expr) and field not in ("annotation", "returns"):
            yield from walk(child, but=_LEFT_ALONE)


def _wrong_operator(node: ast.AST, method: Method) -> Iterator[Slip]:
    match node:
        case ast.Compare(_, operators):
            for place, old in enumerate(operators):
                if not is_harmless(node, place, method):
                    new, *signs = _OPERATORS[type(old)]
                    changed = [new() if at == place else one for at, one in enumerate(operators)]
                    yield _swap(node, *signs, ops=changed)
        case ast.BinOp(op=op) | ast.AugAssign(op=op) | ast.BoolOp(op) if type(op) in _OPERATORS:
            new, *signs = _OPERATORS[type(op)]
            yield _swap(node, *signs, op=new())
        case ast.Call(ast.Name(name)) if name in _EXTREMES:
            yield _swap(node, name, _EXTREMES[name], func=ast.Name(_EXTREMES[name]))


def _dropped_part(node: ast.AST, method: Method) -> Iterator[Slip]:
    """Leave out the answer of a subtree, or leave a subtree as it was."""
    match node:
        case ast.BinOp(left, _, right):
            parts = [left, right]
        case ast.BoolOp(_, parts) | ast.Call(ast.Name("min" | "max"), [_, _, *_] as parts):
            pass
        case ast.Call(_, arguments, named):
            for one in (*arguments, *(keyword.value for keyword in named)):
                match one:
                    case ast.Call(ast.Attribute(part, method.node.name)) if field_of(part):
                        yield Slip(one, part, f"{_quote(one)} becomes {_quote(part)}")
            return
        case _:
            return
    for part in parts:
        is_visit = ast.unparse(part).endswith(".accept(self)")
        if isinstance(part, ast.Call) and (is_visit or name_of(part.func) == method.node.name):
            rest = [one for one in parts if one is not part]
            is_several = rest[1:] or isinstance(rest[0], ast.Starred)
            whole = _with(node, values=rest, args=rest) if is_several else rest[0]
            yield Slip(node, whole, f"{_quote(part)} is left out")


def _wrong_constant(node: ast.AST, method: Method) -> Iterator[Slip]:
    """Get a base case, a first value or a step wrong by one."""
    match node:
        case ast.Assign([ast.Name(name)], ast.Constant(0)) if not _grows(name, method):
            return  # it may be replaced before it is used
        case ast.Return(value) | ast.Assign(value=value) | ast.AugAssign(value=value):
            values = [value]
        case ast.IfExp(_, one, other) | ast.BinOp(one, ast.Add() | ast.Sub(), other):
            values = [one, other]
        case _:
            return
    for old in values:
        if isinstance(old, ast.Constant) and isinstance(old.value, int):
            new = ast.Constant(not old.value if isinstance(old.value, bool) else old.value + 1)
            yield Slip(old, new, f"{_quote(old)} becomes {_quote(new)}")


def _grows(variable: str, method: Method) -> bool:
    steps = (one for one in method.nodes if isinstance(one, ast.AugAssign | ast.BinOp))
    return any(variable == name_of(next(ast.iter_child_nodes(one))) for one in steps)


def _wrong_test(node: ast.AST, method: Method) -> Iterator[Slip]:
    match node:
        case ast.UnaryOp(ast.Not(), operand):
            yield Slip(node, operand, f"the `not` is left out of {_quote(node)}")
        case ast.If(test) | ast.IfExp(test) if isinstance(test, ast.Call | ast.Attribute):
            yield Slip(test, ast.UnaryOp(ast.Not(), test), f"{_quote(test)} is reversed")


def _dropped_effect(node: ast.AST, method: Method) -> Iterator[Slip]:
    match node:
        case ast.Expr(ast.Call()) | ast.Assign([ast.Attribute() | ast.Subscript()]):
            if method.node.name not in CONSTRUCTORS:
                yield Slip(node, ast.Pass(), f"{_quote(node)} is left out")


def _wrong_answer(node: ast.stmt, method: Method) -> Iterator[Slip]:
    """Spoil an answer that has no smaller slip in it."""
    if not (isinstance(node, ast.Return) and (old := node.value)):
        return
    kind = name_of(method.node.returns or node)
    if ast.unparse(old) in ("None", "NotImplemented") or isinstance(old, ast.Compare):
        return
    if kind in ("int", "float"):
        yield Slip(old, ast.BinOp(old, ast.Add(), ast.Constant(1)), "this answer is 1 too large")
    elif kind == "bool":
        yield Slip(old, ast.UnaryOp(ast.Not(), old), "this answer is reversed")
    else:
        yield Slip(node, ast.Return(ast.Constant(None)), "this returns `None`")


def _swap(node: ast.expr | ast.stmt, *signs: str, **fields: Any) -> Slip:
    words = f"`{signs[0]}` becomes `{signs[1]}` in {_quote(node)}"
    return Slip(node, _with(node, **fields), words)


def _with(node: Any, **fields: Any) -> Any:
    vars(changed := copy(node)).update(fields)
    return changed


def _quote(node: ast.AST) -> str:
    text = ast.unparse(node)
    return f"`{text}`" if len(text) <= 60 else f"`{text[:28]} ... {text[-28:]}`"
