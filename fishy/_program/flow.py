"""Following strings, and the key that a handler is given, through a program's code.

Each variable gets every string that it could ever hold, in whatever order the lines run. Fields
and functions are known by their names alone. So the answer may have too much in it, but seldom
too little.
"""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Iterable, Mapping
from enum import Enum, EnumMeta
from functools import partial
from itertools import islice
from types import FunctionType
from typing import Any, NamedTuple

from fishy._program.own_code import Definition, OwnCode, definition_of, fields_of, scope_of


class Key(NamedTuple):
    """The key that a handler was given, after some `changes`, such as ("lower",)."""

    changes: tuple[tuple[str, ...], ...] = ()

    def of(self, key: str) -> str:
        """Return what a key has become."""
        for method, *arguments in self.changes:
            key = getattr(key, method)(*arguments)
        return key


Holding = set[tuple[tuple[int, ...], str | Key]]
"""What a value may hold, each with the indexes that lead to it: ("a",) is {((0,), "a")}."""

_ANY, _VALUE = -1, -2  # as indexes: any place in a collection, and a dictionary's values
_DEEPEST, _MOST_ITEMS = 3, 120
_CHANGES = ("lower", "upper", "casefold", "title", "capitalize", "strip", "removeprefix", "replace")
_COPIES = ("tuple", "list", "set", "frozenset", "sorted", "reversed", "dict", "str", "keys", "copy")


class Function:
    """One function of a program: its syntax, and what its own variables may hold."""

    def __init__(self, function: FunctionType, definition: Definition) -> None:
        self.file, self.name = function.__code__.co_filename, function.__code__.co_qualname
        self.nodes = list(ast.walk(definition))
        self.scope = scope_of(function)
        self.variables: dict[str, Holding] = defaultdict(set)
        self.parameters = [one.arg for one in (*definition.args.posonlyargs, *definition.args.args)]
        if self.parameters[:1] in (["self"], ["cls"]):
            del self.parameters[0]
        own = {*function.__code__.co_varnames, *function.__code__.co_cellvars}
        for name in {node.id for node in self.nodes if isinstance(node, ast.Name)} - own:
            self.variables[name] = holding_of(self.scope.get(name))
        defaults = reversed(function.__defaults__ or ())
        for name, default in zip(reversed(self.parameters), defaults, strict=False):
            self.variables[name] = holding_of(default)


class Flow:
    """The `functions` of a program, and what each expression in them may hold."""

    def __init__(self, code: OwnCode) -> None:
        found = {one: Function(one, tree) for one in code.functions if (tree := definition_of(one))}
        self.functions = list(found.values())
        self._called: dict[str, list[Function]] = defaultdict(list)
        self._fields = {kind.__name__: fields_of(kind) for kind in code.classes}
        self._named: dict[str, Holding] = defaultdict(set)  # fields, and what functions return
        for name, value in code.attributes:
            self._named[name] |= holding_of(value)
        for function, one in found.items():
            self._called[function.__name__].append(one)
        self._called["Package"] = self._called["on_msg"]  # each takes a message second
        for kind in code.worlds:
            for handler in filter(None, map(found.get, (kind.on_key, kind.on_release))):  # type: ignore[arg-type]
                for name in handler.parameters[:1]:
                    handler.variables[name].add(((), Key()))
        self._has_grown = True
        while self._has_grown:
            self._has_grown = False
            for one in self.functions:
                for node in one.nodes:
                    self._follow(node, one)

    def holding(self, node: ast.AST | None, inside: Function) -> Holding:
        """Return what an expression may hold."""
        held = partial(self.holding, inside=inside)
        match node:
            case ast.Constant(str(word)):
                return {((), word)}
            case ast.Name(name):
                return inside.variables[name]
            case ast.Attribute(attr=name):
                return self._named[name]
            case ast.Tuple(items) | ast.List(items) | ast.Set(items):
                return _collection(map(held, items))
            case ast.Dict(keys, values):
                return _collection(map(held, keys)) | _within(_VALUE, _either(map(held, values)))
            case ast.ListComp(item) | ast.SetComp(item) | ast.GeneratorExp(item):
                return _within(_ANY, held(item))
            case ast.DictComp(key, value):
                return _within(_ANY, held(key)) | _within(_VALUE, held(value))
            case ast.Starred(whole):
                return items_of(held(whole))
            case ast.NamedExpr(value=value) | ast.Subscript(value, ast.Slice()):
                return held(value)
            case ast.Subscript(whole, index):
                place = getattr(index, "value", _ANY)
                return _at(_VALUE, held(whole)) or _at(place, held(whole))
            case ast.IfExp(_, one, other):
                return held(one) | held(other)
            case ast.BoolOp(_, options):
                return _either(map(held, options))
            case ast.BinOp(one, _, other):  # strings that are joined are no longer keys
                return {entry for entry in held(one) | held(other) if entry[0]}
            case ast.Call():
                return self._answer(node, inside)
        return set()

    def _answer(self, call: ast.Call, inside: Function) -> Holding:
        name, owner = name_of(call), self.holding(getattr(call.func, "value", None), inside)
        given = [self.holding(argument, inside) for argument in call.args]
        if name in _CHANGES:
            change = (name, *(str(getattr(argument, "value", "")) for argument in call.args))
            keys = (key for path, key in owner if isinstance(key, Key) and not path)
            return {((), Key((*key.changes, change))) for key in keys if len(key.changes) < 3}
        if name in self._called:
            return self._named[name]
        if name in _COPIES or name in ("union", "difference"):
            return _either([owner, *given])
        if name == "split":
            return _collection({((), part)} for _, words in owner for part in str(words).split())
        if name == "get":
            return _either([_at(_VALUE, owner), *given[1:]])
        if name == "values":
            return _within(_ANY, _at(_VALUE, owner))
        rows = {
            "items": [items_of(owner), _at(_VALUE, owner)],
            "enumerate": [set(), *map(items_of, given)],
            "zip": [*map(items_of, given)],
        }
        return _within(_ANY, _collection(rows.get(name, ())))

    def _follow(self, node: ast.AST, inside: Function) -> None:
        """Pass on what a statement or a call gives to a variable, a field or a parameter."""
        match node:
            case ast.Assign([target, *_], value) | ast.NamedExpr(target, value):
                self._assign(target, self.holding(value, inside), inside)
            case ast.AnnAssign(target, _, given) | ast.AugAssign(target, _, given):
                self._assign(target, self.holding(given, inside), inside)
            case ast.For(target, whole) | ast.comprehension(target, whole):
                self._assign(target, items_of(self.holding(whole, inside)), inside)
            case ast.Match(subject, cases):
                for name in filter(None, (getattr(one.pattern, "name", None) for one in cases)):
                    self._add(inside.variables[name], self.holding(subject, inside))
            case ast.Return(answer):
                self._add(self._named[inside.name.rpartition(".")[2]], self.holding(answer, inside))
            case ast.Call():
                self._pass(node, inside)

    def _pass(self, call: ast.Call, inside: Function) -> None:
        name = name_of(call)
        takers = [(one.parameters, one.variables) for one in self._called.get(name, ())]
        if name in self._fields or name in ("evolve", "replace", "cls"):
            takers.append((self._fields.get(name, []), self._named))
        for parameters, variables in takers:
            named = [(one.arg or "", one.value) for one in call.keywords]
            for parameter, argument in (*zip(parameters, call.args, strict=False), *named):
                self._add(variables[parameter], self.holding(argument, inside))

    def _assign(self, target: ast.expr, holding: Holding, inside: Function) -> None:
        match target:
            case ast.Name(name):
                self._add(inside.variables[name], holding)
            case ast.Tuple(parts) | ast.List(parts):
                for place, part in enumerate(parts):
                    if isinstance(part, ast.Starred):
                        rest = {entry for entry in holding if entry[0][:1] >= (place,)}
                        self._assign(part.value, rest, inside)
                    else:
                        self._assign(part, _at(place, holding), inside)

    def _add(self, variable: Holding, more: Holding) -> None:
        if not more <= variable:
            variable |= more
            self._has_grown = True


def holding_of(value: Any, depth: int = _DEEPEST) -> Holding:
    """Return the strings in a value.

    >>> sorted(holding_of(("a", 7, ["b"])))
    [((0,), 'a'), ((2, 0), 'b')]
    """
    if isinstance(value, str):
        return {((), value.value if isinstance(value, Enum) else value)}
    if isinstance(value, EnumMeta):
        value = tuple(value.__members__)
    if not depth or not isinstance(value, tuple | list | set | frozenset | Mapping):
        return set()
    found = _collection(holding_of(item, depth - 1) for item in islice(value, _MOST_ITEMS))
    for item in islice(value.values(), _MOST_ITEMS) if isinstance(value, Mapping) else ():
        found |= _within(_VALUE, holding_of(item, depth - 1))
    return found


def items_of(whole: Holding) -> Holding:
    """Return what a `for` would get from a value: a collection's items, or a string's letters."""
    letters = {
        ((), one) for path, word in whole if not path and isinstance(word, str) for one in word
    }
    return {(path[1:], leaf) for path, leaf in whole if path and path[0] != _VALUE} | letters


def name_of(call: ast.Call) -> str:
    """Return the name of the function or method that is called."""
    return str(getattr(call.func, "attr", getattr(call.func, "id", "")))


def _at(place: object, whole: Holding) -> Holding:
    if place == _ANY or not isinstance(place, int):
        return items_of(whole)
    places = (place,) if place == _VALUE else (place, _ANY)
    return {(path[1:], leaf) for path, leaf in whole if path and path[0] in places}


def _within(place: int, item: Holding) -> Holding:
    return {((place, *path), leaf) for path, leaf in item if len(path) < _DEEPEST}


def _collection(items: Iterable[Holding]) -> Holding:
    return _either(_within(place, item) for place, item in enumerate(items))


def _either(options: Iterable[Holding]) -> Holding:
    return set().union(*options)
