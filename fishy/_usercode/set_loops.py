"""Finding the lines on which a program goes through a set, by reading its source."""

import ast

from fishy._usercode.frames import Place
from fishy._usercode.own_code import OwnCode

_IN_ORDER = ("list", "tuple", "iter", "enumerate", "zip", "min", "max")


def set_loops(world: object) -> list[Place]:
    """Return each line in the files of a world's code that may go through a set."""
    beside = (one for own in OwnCode([world]).functions for one in own.__globals__.values())
    nodes = OwnCode([world, *beside]).nodes
    names = {name for node, function in nodes if (name := _set_named_by(node, function.__name__))}
    places = (
        Place(function.__code__.co_filename, whole.lineno, function.__name__)
        for node, function in nodes
        if (whole := _gone_through_by(node)) and (_makes_a_set(whole) or _name_of(whole) in names)
    )
    return sorted(set(places))


def _set_named_by(node: ast.AST, function: str) -> str | None:
    match node:
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
            pairs = zip(targets, values, strict=False)
            return next((_name_of(target) for target, one in pairs if _makes_a_set(one)), None)
        case ast.Assign([target], value) | ast.AnnAssign(target, _, value) if _makes_a_set(value):
            return _name_of(target)
        case ast.Call(ast.Attribute(target, "add" | "discard")):
            return _name_of(target)
        case ast.FunctionDef(returns=ast.Subscript(ast.Name("set" | "frozenset"))):
            return function
    return None


def _gone_through_by(node: ast.AST) -> ast.expr | None:
    match node:
        case ast.For(iter=whole) | ast.comprehension(iter=whole) | ast.Starred(whole):
            return whole
        case ast.Call(ast.Attribute(whole, "pop"), []):
            return whole
        case ast.Call(ast.Name(function), [whole, *_]) if function in _IN_ORDER:
            return whole
    return None


def _makes_a_set(node: ast.expr | None) -> bool:
    is_call = isinstance(node, ast.Call) and _name_of(node) in ("set", "frozenset")
    return is_call or isinstance(node, ast.Set | ast.SetComp)


def _name_of(node: ast.expr) -> str | None:
    """Return the last name in a variable, a field or a call."""
    named = node.func if isinstance(node, ast.Call) else node
    return getattr(named, "id", None) or getattr(named, "attr", None)
