"""Reading which words a program compares a handler's key, or its mouse event, with.

This goes by names alone. The key is in the handler's parameter, and in any variable, parameter or
field that it is handed on to. In what follows, `*whole` stands for any one item of a whole.
"""

from __future__ import annotations

import ast
from collections import defaultdict
from collections.abc import Iterator, Mapping
from enum import EnumMeta
from string import ascii_lowercase, digits
from types import FunctionType
from typing import Any, NamedTuple

from fishy._usercode.frames import Place
from fishy._usercode.own_code import OwnCode, scope_of, syntax_of

_Name = tuple[FunctionType | None, str]  # of a function's variable, or of a field
_Given = dict[_Name, list[tuple[ast.expr, FunctionType]]]

_CAPITALS = ("upper", "title", "capitalize")
_KINDS = {"isdigit": digits, "isdecimal": digits, "isnumeric": digits, "isalpha": ascii_lowercase}


class Comparison(NamedTuple):
    """Where a `word` is compared. It `is_sure` to stand for a key, unless it may be a mode."""

    place: Place
    word: object
    is_sure: bool


def comparisons_in(code: OwnCode, *handlers: str) -> list[Comparison]:
    """Return each comparison with the last argument of some handlers, in the order of the lines."""
    methods = [getattr(kind, name, None) for kind in code.classes for name in handlers]
    keys = {name for one in code.functions if one in methods for name in _parameters(one)[-1:]}
    given, holders, found = _given_in(code), set(keys), set()

    def holds(node: ast.expr, function: FunctionType) -> bool:
        return not holders.isdisjoint(_names(node, function))

    while more := {n for n in given.keys() - holders if any(holds(*one) for one in given[n])}:
        holders |= more
    is_raised = any(  # after `key.upper()`, "LEFT" stands for "left"
        isinstance(node, ast.Attribute) and node.attr in _CAPITALS and holds(node.value, function)
        for node, function in code.nodes
    )
    for node, function in code.nodes:
        for side, other in (pair for pair in _sides(node) if holds(pair[0], function)):
            line = getattr(other, "lineno", side.lineno)
            place = Place(function.__code__.co_filename, line, function.__name__)
            # A field may hold other words too, and `"down" in event` looks for a part of one.
            is_mixed = any(word for word, _ in _words(side, function, code, given))
            is_part = isinstance(side, ast.Starred) and isinstance(side.value, ast.Name)
            for word, is_plain in _words(other, function, code, given):
                is_sure = is_plain and not (is_mixed or is_part)
                found.add(Comparison(place, word.lower() if is_raised else word, is_sure))
            match side, other:
                case ast.Name(name), ast.Constant(int(number)) if (function, name) in keys:
                    found.add(Comparison(place, number, True))
    for handler in (one for one, _ in keys if one and not syntax_of(one)):  # any string may be one
        body = handler.__code__
        place = Place(body.co_filename, body.co_firstlineno, body.co_name)
        is_sure = handler.__name__ == "on_key"
        found |= {Comparison(place, word, is_sure) for word in _strings(body.co_consts)}
    return sorted(found, key=lambda one: (one.place, repr(one)))


def _given_in(code: OwnCode) -> _Given:
    """Return the expressions that are assigned or passed to each name, and where they are."""
    takers: dict[str, list[list[_Name]]] = defaultdict(list)
    for function in code.functions:
        takers[function.__name__].append(_parameters(function))
    for kind in code.classes:
        takers[kind.__name__].append([(None, name) for name in getattr(kind, "__match_args__", ())])
    given: _Given = defaultdict(list)
    for node, function in code.nodes:
        pairs: list[tuple[_Name, ast.expr]] = []
        match node:
            case ast.Assign([ast.Name(name)], value):
                pairs = [((function, name), value)]
            case ast.For(target, whole) | ast.comprehension(target, whole):
                pairs = [(name, ast.Starred(whole)) for name in _names(target, function)]
            case ast.Call(ast.Name(called) | ast.Attribute(attr=called), arguments, keywords):
                pairs = [((None, one.arg or ""), one.value) for one in keywords]
                for names in takers[called]:
                    pairs += zip(names, arguments, strict=False)
                    pairs += ((n, one.value) for one in keywords for n in names if n[1] == one.arg)
        for taker, value in pairs:
            given[taker].append((value, function))
    return given


def _parameters(function: FunctionType) -> list[_Name]:
    names = function.__code__.co_varnames[: function.__code__.co_argcount]
    return [(function, name) for name in names if name not in ("self", "cls")]


def _names(node: ast.expr, function: FunctionType) -> list[_Name]:
    """Return the names whose contents an expression passes on, as `self.held | {key}` does."""
    parts = getattr(node, "elts", [])
    match node:
        case ast.Name(name) | ast.Attribute(attr=name):
            return [(function if isinstance(node, ast.Name) else None, name)]
        case ast.Starred(one) | ast.Call(ast.Name("tuple" | "set" | "frozenset" | "sorted"), [one]):
            parts = [one]
        case ast.Call(ast.Attribute(one, method), others):
            parts = [one, *others] if method == "union" else [one]
        case ast.BinOp(one, _, ast.Tuple() | ast.Set() as other) | ast.IfExp(_, one, other):
            parts = [one, other]
    return [name for part in parts for name in _names(part, function)]


def _sides(node: ast.AST) -> list[tuple[ast.expr, ast.expr]]:
    """Return each pair of expressions that a node tests to be equal."""
    match node:
        case ast.Compare(ast.Constant(str(low)), [_, _], [one, ast.Constant(str(high))]):
            return [(one, ast.Constant(c)) for c in digits + ascii_lowercase if low <= c <= high]
        case ast.Compare(one, [ast.In() | ast.NotIn()], [whole]):
            return [(one, ast.Starred(whole)), (ast.copy_location(ast.Starred(whole), one), one)]
        case ast.Compare(one, [_], [other]) | ast.BinOp(one, ast.BitAnd(), other):
            return [(one, other), (other, one)]
        case ast.Subscript(whole, one) | ast.Call(ast.Attribute(whole, "get" | "index"), [one, *_]):
            return [(one, ast.Starred(whole))]
        case ast.Call(ast.Attribute(one, test), []) if test in _KINDS:
            return [(one, ast.Constant(letter)) for letter in _KINDS[test]]
        case ast.Call(ast.Name() as enum, [one]):
            return [(one, enum)]
        case ast.Match(subject, cases):
            return [pair for one in cases for pair in _matches(subject, one.pattern)]
    return []


def _matches(subject: ast.expr, pattern: ast.AST) -> list[tuple[ast.expr, ast.expr]]:
    if isinstance(subject, ast.Tuple) and isinstance(pattern, ast.MatchSequence):
        pairs = zip(subject.elts, pattern.patterns, strict=False)
        return [pair for item, part in pairs for pair in _matches(item, part)]
    return [(subject, one.value) for one in ast.walk(pattern) if isinstance(one, ast.MatchValue)]


def _words(
    node: ast.AST, function: FunctionType, code: OwnCode, given: _Given, is_whole: bool = False
) -> Iterator[tuple[str, bool]]:
    """Yield the strings in an expression, and whether each is plainly what it stands for."""
    match node:
        case ast.Constant(value):
            yield from ((word, True) for word in _strings(value, is_whole))
        case ast.Starred(whole):
            yield from _words(whole, function, code, given, True)
        case ast.Name(name) | ast.Attribute(attr=name):
            owner = function if isinstance(node, ast.Name) else None
            for held in [scope_of(function).get(name)] if owner else code.attributes.get(name, ()):
                is_plain = not isinstance(held, EnumMeta)
                yield from ((word, is_plain) for word in _strings(held, is_whole))
            for one, giver in given.get((owner, name), ()):  # only one step back
                for word, is_plain in _words(one, giver, code, {}, is_whole):
                    yield word, is_plain and not isinstance(one, ast.Starred)
        case ast.Dict(parts) | ast.Tuple(parts) | ast.List(parts) | ast.Set(parts):
            for part in filter(None, parts):
                yield from _words(part, function, code, given)
        case ast.IfExp(_, one, other):
            yield from _words(ast.Tuple([one, other]), function, code, given)
        case ast.Call(called, arguments):
            for part in (getattr(called, "value", called), *arguments):
                yield from ((word, False) for word, _ in _words(part, function, code, given, True))


def _strings(value: Any, is_whole: bool = False) -> list[str]:
    if isinstance(value, str):
        return list(value) if is_whole else [value]
    if isinstance(value, EnumMeta):
        members: Mapping[str, Any] = value.__members__
        value = [*members] if is_whole else [one.value for one in members.values()]
    items = value if isinstance(value, tuple | list | set | frozenset | Mapping) else ()
    return [word for item in items for word in _strings(item)]
