"""Finding all of a user's code that some values lead to, without running any of it."""

from __future__ import annotations

import ast
import inspect
import sys
from collections import defaultdict
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cached_property
from itertools import islice
from types import CodeType, FunctionType, ModuleType
from typing import Any

import attrs

from fishy._usercode.definitions import definition_of
from fishy._usercode.frames import is_own_class, is_own_module, is_users

_MOST_ITEMS, _MOST_VALUES = 120, 5000  # the rest of a large world is more of the same
_WRAPPED = ("__func__", "fget", "func", "__wrapped__")


class OwnCode:
    """A `Program`'s `classes` and `functions`, its `attributes` by name, and all its `values`.

    They are what some first values hold, what the methods of those name, and so on.
    """

    def __init__(self, firsts: Iterable[object]) -> None:
        self.classes: list[type] = []
        self.functions: list[FunctionType] = []
        self.attributes: dict[str, list[object]] = defaultdict(list)
        found = {id(first): first for first in firsts}
        self.values = list(found.values())
        for value in self.values:
            for other in self._leads(value):
                has_room = len(found) < _MOST_VALUES or callable(other)
                if has_room and id(other) not in found and not isinstance(other, str | int | float):
                    found[id(other)] = other
                    self.values.append(other)

    @cached_property
    def nodes(self) -> list[tuple[ast.AST, FunctionType]]:
        """All the syntax of its functions, each part with the function that it is in."""
        return [(node, function) for function in self.functions for node in syntax_of(function)]

    def _leads(self, value: Any) -> Iterable[object]:
        if isinstance(value, type):
            return self._in_class(value) if is_own_class(value) else ()
        if isinstance(value, FunctionType) and is_users(value.__code__.co_filename):
            return self._in_function(value)
        if hasattr(type(value), "_written_class"):  # it stands for a world that changes
            return [value._for_reading()]
        if isinstance(value, Mapping):
            return [*islice(value, _MOST_ITEMS), *islice(value.values(), _MOST_ITEMS)]
        kind = type(value)
        if is_own_class(kind) or hasattr(kind, "to_draw"):  # a hub is ours, but not its universe
            names = [*getattr(kind, "__match_args__", ()), *getattr(value, "__dict__", ())]
            return [kind, *self._noted({name: getattr(value, name, None) for name in names})]
        if isinstance(value, tuple | list | set | frozenset):
            return islice(value, _MOST_ITEMS)
        is_wrapper = callable(value) or isinstance(value, property | classmethod)
        return [getattr(value, name, None) for name in _WRAPPED] if is_wrapper else ()

    def _in_class(self, kind: type) -> list[object]:
        self.classes.append(kind)
        members = {
            name: one for name, one in vars(kind).items() if callable(one) or name[:2] != "__"
        }
        for field in attrs.fields(kind) if attrs.has(kind) else ():
            members[field.name] = getattr(field.default, "factory", field.default)
        return [*kind.__bases__, *self._noted(members)]

    def _in_function(self, function: FunctionType) -> list[object]:
        self.functions.append(function)
        names = names_in(function)
        found = variables_of(function, names, imports=names)
        for name, value in found:
            if member := name.partition(".")[2]:
                self.attributes[member].append(value)
        return [*(value for _, value in found), *(function.__defaults__ or ())]

    def _noted(self, members: dict[str, object]) -> Iterable[object]:
        for name, value in members.items():
            self.attributes[name].append(value)
        return members.values()


def bodies_of(function: FunctionType) -> list[CodeType]:
    """Return a function's compiled code, and then that of each function inside it."""
    bodies = [function.__code__]
    for body in bodies:
        bodies += (inner for inner in body.co_consts if isinstance(inner, CodeType))
    return bodies


def names_in(function: FunctionType) -> list[str]:
    """Return the globals, attributes and outer variables that a function names."""
    names = {name for body in bodies_of(function) for name in body.co_names}
    return sorted(names.union(function.__code__.co_freevars))


def scope_of(function: FunctionType) -> dict[str, Any]:
    """Return what the names around a function stand for."""
    scope = dict(function.__globals__)
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # it has no value yet
            scope[name] = cell.cell_contents
    return scope


def variables_of(
    function: FunctionType, names: list[str], imports: list[str]
) -> list[tuple[str, object]]:
    """Return what some of a function's names stand for, and those like `tiles.WALL` in modules."""
    scope = scope_of(function)
    found = [(name, scope[name]) for name in names if name in scope]
    for package in (f"{scope.get('__package__')}.", ""):  # a phase may import the next in a method
        found += ((name, sys.modules.get(package + name)) for name in imports)
    for name, module in [pair for pair in found if isinstance(pair[1], ModuleType)]:
        if module.__name__ == "string" or is_own_module(module):
            inside = (one for one in names_in(function) if one in vars(module))
            found += ((f"{name}.{one}", vars(module)[one]) for one in inside)
    return found


def syntax_of(function: FunctionType) -> list[ast.AST]:
    """Return all of a function's syntax. One that was typed at a prompt may have none."""
    definition = definition_of(function.__code__)
    return [*ast.walk(definition)] if definition else []


def function_of(member: Any) -> FunctionType | None:
    """Return the function behind a method, a property or a decorator, if there is one."""
    for name in ("fget", "func", "__func__"):
        member = getattr(member, name, member)
    member = inspect.unwrap(member) if callable(member) else member
    return member if isinstance(member, FunctionType) else None
