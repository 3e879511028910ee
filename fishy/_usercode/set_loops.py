"""Finding the lines on which a program goes through a set, and stepping in at them."""

import ast
import linecache
import warnings
from collections.abc import Callable, Container, Iterator
from contextlib import ExitStack, contextmanager, suppress
from copy import copy
from functools import lru_cache
from operator import attrgetter
from types import CodeType, FunctionType

from fishy._usercode.frames import Place
from fishy._usercode.own_code import OwnCode, bodies_of

_IN_ORDER = "list tuple deque iter enumerate zip map filter reduce fromkeys join extend"
_HOOK, _WHERE = "_fishy_hook", attrgetter("co_filename", "co_firstlineno", "co_name")


def set_loops(world: object) -> list[Place]:
    """Return each line in the files of a world's code that may go through a set."""
    held = [pair for own in OwnCode([world]).functions for pair in own.__globals__.items()]
    nodes = (code := OwnCode([world, *(one for _, one in held)])).nodes
    held += ((name, one) for name, values in code.attributes.items() for one in values)
    names = {name for node, function in nodes if (name := _set_named_by(node, function.__name__))}
    names |= {name for name, one in held if type(one) in (set, frozenset)}
    places = (
        Place(function.__code__.co_filename, whole.lineno, function.__name__)
        for node, function in nodes
        for whole in _gone_through_by(node)
        if _is_a_set(whole, names)
    )
    return sorted(set(places))


@contextmanager
def stepping_in(code: OwnCode, hook: Callable[[object], object]) -> Iterator[None]:
    """Meanwhile, whatever some code would go through, it goes through the hook's answer for it."""
    with ExitStack() as undo:
        for function, body in _hooked(code).items():
            undo.callback(setattr, function, "__code__", function.__code__)
            undo.callback(function.__globals__.pop, _HOOK, None)
            function.__code__, function.__globals__[_HOOK] = body, hook
        yield


@lru_cache(maxsize=1)
def _hooked(code: OwnCode) -> dict[FunctionType, CodeType]:
    """Return new code for each function that goes through something, which calls the hook on it."""
    bodies: dict[object, CodeType] = {}
    for file in {function.__code__.co_filename for function in code.functions}:
        with suppress(SyntaxError), warnings.catch_warnings(action="ignore"):
            tree = ast.parse("".join(linecache.getlines(file)))
            for whole in [whole for node in ast.walk(tree) for whole in _gone_through_by(node)]:
                call = ast.Call(ast.Name(_HOOK, ast.Load()), [copy(whole)], [])
                whole.__class__, whole.__dict__ = ast.Call, vars(ast.copy_location(call, whole))
            module = compile(ast.fix_missing_locations(tree), file, "exec", dont_inherit=True)
            bodies |= {_WHERE(one): one for one in bodies_of(FunctionType(module, {}))}
    loops = (function for node, function in code.nodes if _gone_through_by(node))
    named = (one for one in loops if one.__code__.co_name != "<lambda>")  # two may share a line
    return {one: body for one in named if (body := bodies.get(_WHERE(one.__code__)))}


def _set_named_by(node: ast.AST, function: str) -> str | None:
    match node:
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
            pairs = zip(targets, values, strict=False)
            return next((_name_of(target) for target, one in pairs if _is_a_set(one)), None)
        case ast.Assign([target], value) | ast.AnnAssign(target, _, value) if _is_a_set(value):
            return _name_of(target)
        case ast.Call(ast.Attribute(target, "add" | "discard")):
            return _name_of(target)
        case ast.FunctionDef(returns=ast.Subscript(ast.Name("set" | "frozenset"))):
            return function
    return None


def _gone_through_by(node: ast.AST) -> list[ast.expr]:
    match node:
        case ast.For(iter=whole) | ast.comprehension(iter=whole) | ast.Starred(whole, ast.Load()):
            return [whole]
        case ast.Call(ast.Attribute(whole, "pop"), []) | ast.Assign([ast.Tuple()], whole):
            return [whole]
        case ast.Call(ast.Name("sorted" | "min" | "max"), [whole], [ast.keyword("key"), *_]):
            return [] if type(whole) is ast.Starred else [whole]  # since the key may tie
        case ast.Call(function, wholes) if _name_of(function) in _IN_ORDER.split():
            return [whole for whole in wholes if type(whole) is not ast.Starred]
    return []


def _is_a_set(node: ast.expr | None, names: Container[str | None] = ()) -> bool:
    if isinstance(node, ast.BinOp):
        return _is_a_set(node.left, names) or _is_a_set(node.right, names)
    name = node and _name_of(node)
    return isinstance(node, ast.Set | ast.SetComp) or name in ("set", "frozenset") or name in names


def _name_of(node: ast.expr) -> str | None:
    """Return the last name in a variable, a field, a call or a look-up."""
    if isinstance(node, ast.Subscript | ast.Call):
        return _name_of(node.func if isinstance(node, ast.Call) else node.value)
    return getattr(node, "id", None) or getattr(node, "attr", None)
