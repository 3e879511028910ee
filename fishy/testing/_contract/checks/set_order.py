"""Noticing that a handler's answer depends on the order of a set.

A set of strings keeps one order for as long as Python runs, and has another the next time. So to
ask twice shows nothing. While the contract is checked, the program's functions are swapped for
copies that pass all that they go through to `_ORDER`, which can turn a set round.
"""

from __future__ import annotations

import ast
import dataclasses
import linecache
import threading
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import product
from numbers import Number
from types import CodeType
from typing import Any

from fishy._program.own_code import OwnCode
from fishy._usercode.frames import Place
from fishy._values import opener
from fishy.testing._contract.findings import Finding

_Site = tuple[str, int, str]  # a place, as code can hold it

_GO_THROUGH = {
    "list", "tuple", "iter", "enumerate", "zip", "map", "filter", "sorted", "min", "max", "join",
    "extend", "fromkeys", "dict", "reduce", "deque", "islice", "chain", "cycle", "combinations",
    "str", "repr",
}  # fmt: skip
_MARKER = "<the order of sets>"
_MESSAGE = (
    "Go through `sorted(...)` of the set, or use a tuple. The answer depends on the order of a "
    "set, which changes each time that Python starts, so no replay will match."
)


class _Order(threading.local):
    """The places where this thread has `met` a set, and the one where sets are `turned` round."""

    met: list[_Site] | None = None
    turned: _Site | None = None
    is_reversed = False  # or else its first goes last, which moves the middle one too

    def items(self, value: Any, place: _Site) -> Any:
        if type(value) in (set, frozenset) and len(value) > 1:
            if place == self.turned:
                first, *rest = value
                return [*(rest[::-1] if self.is_reversed else rest), first]
            if self.met is not None and place not in self.met and not _is_steady(value):
                self.met.append(place)
        return value

    def popped(self, value: Any, place: _Site) -> Any:
        if (items := self.items(value, place)) is value:
            return value.pop()
        value.remove(items[0])
        return items[0]


_ORDER = _Order()


@contextmanager
def watching_sets(code: OwnCode) -> Iterator[None]:
    """Swap a program's functions for their copies. One whose file has changed stays as it is."""
    usual = {function: function.__code__ for function in code.functions}
    try:
        for function, old in usual.items():
            source = "".join(linecache.getlines(old.co_filename, function.__globals__))
            function.__code__ = _copies(source, old.co_filename).get(old, old)
        yield
    finally:
        for function, old in usual.items():
            function.__code__ = old


@contextmanager
def sets_met() -> Iterator[list[_Site]]:
    """Collect the places that go through a set whose order varies."""
    _ORDER.met = met = list[_Site]()
    try:
        yield met
    finally:
        _ORDER.met = None


def order_warning(met: list[_Site], differs: Callable[[], bool]) -> Finding | None:
    """Return a warning if a set that is turned round in one of these places changes an answer."""
    try:
        for site, is_reversed in product(met, (True, False)):
            _ORDER.turned, _ORDER.is_reversed = site, is_reversed
            if differs():
                return Finding("set", _MESSAGE, Place(*site))
        return None
    finally:
        _ORDER.turned = None


def _is_steady(value: object) -> bool:
    """Is a value's hash the same in every run? That of a string or an attrs object is not."""
    if isinstance(value, tuple | set | frozenset) or dataclasses.is_dataclass(value):
        return all(map(_is_steady, opener(type(value))(value)))
    return isinstance(value, Number)


@lru_cache(maxsize=256)
def _copies(source: str, file: str) -> dict[CodeType, CodeType]:
    """Return the copy of each function in a file."""
    try:
        with warnings.catch_warnings(action="ignore"):  # Python gave them when it ran the file
            trees = (ast.parse(source), _Rewriter(file).visit(ast.parse(source)))
            old, new = (compile(tree, file, "exec", dont_inherit=True) for tree in trees)
    except (SyntaxError, ValueError):
        return {}
    return dict(zip(_all_code(old), _all_code(_linked(new)), strict=False))


def _linked(code: CodeType) -> CodeType:
    """Put `_ORDER` where the marker is, so that the program needs no name for it."""
    constants = (
        _linked(one) if isinstance(one, CodeType) else _ORDER if one == _MARKER else one
        for one in code.co_consts
    )
    return code.replace(co_consts=tuple(constants))


def _all_code(code: CodeType) -> Iterator[CodeType]:
    yield code
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _all_code(inner)


class _Rewriter(ast.NodeTransformer):
    """Turns `for x in xs` into `for x in _ORDER.items(xs, place)`, and so on."""

    def __init__(self, file: str) -> None:
        self._file, self._function = file, ""

    def visit(self, node: Any) -> Any:
        outer = self._function
        self._function = node.name if isinstance(node, ast.FunctionDef) else outer
        self.generic_visit(node)
        self._function = outer
        match node:
            case ast.For() | ast.comprehension():
                node.iter = self._call("items", node.iter)
            case ast.Starred(ctx=ast.Load()) | ast.FormattedValue() | ast.Assign([ast.Tuple()]):
                node.value = self._call("items", node.value)
            case ast.Call(ast.Attribute(owner, "pop"), [], []):
                return self._call("popped", owner)
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name)) if name in _GO_THROUGH:
                if name not in ("min", "max") or len(node.args) == 1:
                    node.args = [self._call("items", one) for one in node.args]
        return node

    def _call(self, method: str, value: ast.expr) -> ast.expr:
        if isinstance(value, ast.Starred):
            return value
        place: Any = (self._file, value.lineno, self._function)
        function = ast.Attribute(ast.Constant(_MARKER), method, ast.Load())
        call = ast.Call(function, [value, ast.Constant(place)], [])
        return ast.fix_missing_locations(ast.copy_location(call, value))
