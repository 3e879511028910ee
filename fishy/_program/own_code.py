"""Finding all of a user's code that a world can lead to, without running any of it."""

from __future__ import annotations

import ast
import linecache
import sys
import warnings
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from enum import Enum
from functools import lru_cache
from itertools import islice
from types import CodeType, FunctionType, ModuleType
from typing import Any

import attrs

from fishy._usercode.frames import is_users
from fishy.universe import World

Definition = ast.FunctionDef | ast.Lambda

_MOST_ITEMS, _MOST_VALUES = 120, 5000  # the rest of a large world is more of the same
_WRAPPED = ("__func__", "fget", "func", "__wrapped__")


class OwnCode:
    """A program's `classes` and `functions`, its `attributes` by name, and all its `values`.

    They are what its first world holds, what their methods name, and so on.

    >>> from fishy import Pond
    >>> sorted(kind.__name__ for kind in OwnCode(Pond.start(1)).worlds)
    ['Eaten', 'Ending', 'Phase', 'Pond', 'Won']
    """

    def __init__(self, first: object) -> None:
        self.classes: list[type] = []
        self.functions: list[FunctionType] = []
        self.attributes: list[tuple[str, object]] = []
        self.values = found = [first]
        seen = {id(first)}
        for value in found:
            for other in self._leads(value):
                has_room = len(found) < _MOST_VALUES or callable(other)
                if has_room and id(other) not in seen and not isinstance(other, str | int | float):
                    seen.add(id(other))
                    found.append(other)

    @property
    def worlds(self) -> list[type[World]]:
        """The kinds of world among its classes."""
        return [kind for kind in self.classes if issubclass(kind, World)]

    def _leads(self, value: Any) -> Iterable[object]:
        if isinstance(value, type):
            return self._in_class(value) if _is_own(value) else ()
        if isinstance(value, FunctionType) and is_users(value.__code__.co_filename):
            return self._in_function(value)
        if isinstance(value, Mapping):
            return [*islice(value, _MOST_ITEMS), *islice(value.values(), _MOST_ITEMS)]
        if _is_own(type(value)) or isinstance(value, World):  # a hub is ours, but not its universe
            return [type(value), *self._named(value, fields_of(type(value)))]
        if isinstance(value, tuple | list | set | frozenset):
            return islice(value, _MOST_ITEMS)
        is_wrapper = callable(value) or isinstance(value, property | classmethod)
        return [getattr(value, name, None) for name in _WRAPPED] if is_wrapper else ()

    def _in_class(self, kind: type) -> list[object]:
        self.classes.append(kind)
        members = [*vars(kind).items()]
        if attrs.has(kind):
            members += [
                (one.name, getattr(one.default, "factory", one.default))
                for one in attrs.fields(kind)
            ]
        own = [(name, member) for name, member in members if callable(member) or name[:2] != "__"]
        self.attributes += own
        return [*kind.__bases__, *(member for _, member in own)]

    def _in_function(self, function: FunctionType) -> list[object]:
        self.functions.append(function)
        names, scope = sorted(set(_names_in(function.__code__))), scope_of(function)
        found = [scope[name] for name in (*names, *function.__code__.co_freevars) if name in scope]
        # A phase may import the next one inside a method.
        found += [sys.modules.get(f"{scope.get('__package__')}.{name}") for name in names]
        found += map(sys.modules.get, names)
        for module in [one for one in found if isinstance(one, ModuleType)]:
            if module.__name__ == "string" or is_users(vars(module).get("__file__") or "<frozen"):
                found += self._named(module, [name for name in names if name in vars(module)])
        return [*found, *(function.__defaults__ or ())]

    def _named(self, owner: object, names: Iterable[str]) -> list[object]:
        pairs = [(name, getattr(owner, name, None)) for name in names]
        self.attributes += pairs
        return [value for _, value in pairs]


def fields_of(kind: type) -> list[str]:
    """Return the names of a class's fields, in the order in which it takes them."""
    return ["value"] if issubclass(kind, Enum) else list(getattr(kind, "__match_args__", ()))


def scope_of(function: FunctionType) -> dict[str, Any]:
    """Return what the names around a function stand for."""
    scope = dict(function.__globals__)
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # it has no value yet
            scope[name] = cell.cell_contents
    return scope


def definition_of(function: FunctionType) -> Definition | None:
    """Return a function's syntax. One that was typed at a prompt may have none."""
    code = function.__code__
    return _definitions(_source(code.co_filename)).get((code.co_firstlineno, code.co_name))


def nodes_in(file: str) -> list[ast.AST]:
    """Return all the syntax of a file, outer parts first."""
    return _nodes(_source(file))


def _source(file: str) -> str:
    linecache.checkcache(file)
    return "".join(linecache.getlines(file))


@lru_cache(maxsize=64)
def _nodes(source: str) -> list[ast.AST]:
    try:
        with warnings.catch_warnings(action="ignore"):  # Python gave them when it ran the file
            return list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError):  # the file has changed since
        return []


@lru_cache(maxsize=64)
def _definitions(source: str) -> dict[tuple[int, str], Definition]:
    found: dict[tuple[int, str], Definition] = {}
    for node in _nodes(source):
        if isinstance(node, ast.FunctionDef):
            first = min([node.lineno, *(one.lineno for one in node.decorator_list)])
            found[first, node.name] = node
        elif isinstance(node, ast.Lambda):
            found.setdefault((node.lineno, "<lambda>"), node)
    return found


def _names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names_in(inner)


def _is_own(kind: type) -> bool:
    module = str(kind.__module__)
    if module in ("__main__", "abc", "types"):  # a script's class, or one made by a call
        return True
    if module not in sys.modules:
        return True
    return is_users(getattr(sys.modules[module], "__file__", None) or "<frozen")
