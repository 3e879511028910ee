"""Finding the keys that a program answers, by reading what it compares its keys with."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from enum import EnumMeta
from string import ascii_lowercase, digits
from types import FunctionType

from attrs import frozen

from fishy._program.flow import Flow, Function, Holding, Key, holding_of, items_of, name_of
from fishy._program.own_code import OwnCode, definition_of
from fishy.universe import World

NAMED_KEYS = (
    "left", "right", "up", "down", " ", "\r", "\b", "\t", "\x7f", "escape",
    "shift", "rshift", "control", "rcontrol", "capital", "lalt", "ralt", "loption", "roption",
    "lcommand", "rcommand", "lwindows", "rwindows", "lmeta", "rmeta", "menu", "function",
    "home", "end", "prior", "next", "insert", "pause", "print", "scroll", "numlock", "clear",
    "help", "add", "subtract", "multiply", "divide", "decimal", "separator", "equal",
    *(f"numpad{digit}" for digit in digits), *(f"f{number}" for number in range(1, 25)),
)  # fmt: skip
_KINDS = {"isdigit": digits, "isdecimal": digits, "isnumeric": digits, "isalpha": ascii_lowercase}


@frozen
class Comparison:
    """A `word` that a key is compared with, and the `key` that would equal it, if any does.

    Both sides may be variables. The key's side `may_be_word` for reasons other than a key.
    """

    word: object
    key: str | None
    may_be_word: bool
    file: str
    line: int
    function: str


def keys_of(world: World) -> tuple[str, ...]:
    """Return the keys that this world, or any later one, compares with. Arrows come first.

    >>> from fishy import Pond
    >>> keys_of(Pond.start(1))
    ('left', 'right', 'up', 'down', 'r')
    """
    return keys_among(comparisons_in(OwnCode(world)))


def keys_among(comparisons: list[Comparison]) -> tuple[str, ...]:
    """Return the keys of some comparisons, once each: the arrows and Space, and then the others."""
    keys = {one.key for one in comparisons if one.key}
    return tuple(sorted(keys, key=lambda key: ((*NAMED_KEYS[:6], key).index(key), len(key), key)))


def comparisons_in(code: OwnCode) -> list[Comparison]:
    """Return every comparison with a key in a program, in the order of its lines."""
    flow = Flow(code)
    found = {
        Comparison(word, _key_for(word, key), ((), word) in side, one.file, line, one.name)
        for one in flow.functions
        for node in one.nodes
        for line, side, words in _comparisons(node, one, flow)
        for path, key in side
        if isinstance(key, Key) and not path
        for word in words
    }
    found |= {one for kind in code.worlds for one in _guessed(kind)}
    return sorted(found, key=lambda one: (one.file, one.line, repr(one.word), one.key or ""))


def _guessed(kind: type[World]) -> Iterator[Comparison]:
    """Take every string in a key's handler for a key, if its source is not to be had."""
    for handler in (kind.on_key, kind.on_release):
        if isinstance(handler, FunctionType) and not definition_of(handler):
            code = handler.__code__
            where = code.co_filename, code.co_firstlineno, code.co_qualname
            for _, word in holding_of(code.co_consts):
                yield Comparison(word, _key_for(word, Key()), False, *where)


def _comparisons(
    node: ast.AST, inside: Function, flow: Flow
) -> Iterator[tuple[int, Holding, list[object]]]:
    """Yield a line's number, what may be a key there, and what that is compared with."""

    def held(part: ast.AST | None) -> Holding:
        return flow.holding(part, inside)

    match node:
        case ast.Compare(ast.Constant(str(low)), [_, _], [key, ast.Constant(str(high))]):
            yield key.lineno, held(key), [c for c in digits + ascii_lowercase if low <= c <= high]
        case ast.Compare(item, [ast.In() | ast.NotIn()], [whole]):
            yield item.lineno, held(item), _words(items_of(held(whole)))
            yield item.lineno, items_of(held(whole)), _words(held(item))
        case ast.Compare(one, [_], [other]):
            yield from _matches(one, held(one), other, inside, flow)
            yield from _matches(other, held(other), one, inside, flow)
        case ast.Match(subject, cases):
            for case in cases:
                yield from _matches(subject, held(subject), case.pattern, inside, flow)
        case ast.Subscript(whole, key):
            yield key.lineno, held(key), _words(items_of(held(whole)))
        case ast.BinOp(one, ast.BitAnd(), other):
            yield one.lineno, items_of(held(one)), _words(items_of(held(other)))
            yield one.lineno, items_of(held(other)), _words(items_of(held(one)))
        case ast.Call(ast.Attribute(whole, "get" | "index" | "find" | "count"), [key, *_]):
            yield key.lineno, held(key), _words(items_of(held(whole)))
        case ast.Call(ast.Attribute(key, test), []) if test in _KINDS:
            yield key.lineno, held(key), list(_KINDS[test])
        case ast.Call(_, [key]) if isinstance(kind := inside.scope.get(name_of(node)), EnumMeta):
            values = tuple(member.value for member in kind.__members__.values())  # type: ignore[var-annotated]
            yield key.lineno, held(key), _words(items_of(holding_of(values)))


def _matches(
    subject: ast.expr, side: Holding, other: ast.AST, inside: Function, flow: Flow
) -> Iterator[tuple[int, Holding, list[object]]]:
    """Yield the comparisons of a subject with an expression or a pattern, part by part."""
    match subject, other:
        case _, ast.MatchValue(part) | ast.MatchAs(ast.pattern() as part):
            yield from _matches(subject, side, part, inside, flow)
        case _, ast.MatchOr(options):
            for option in options:
                yield from _matches(subject, side, option, inside, flow)
        case ast.Tuple(items), ast.Tuple(parts) | ast.MatchSequence(parts):
            for item, one in zip(items, parts, strict=False):
                yield from _matches(item, flow.holding(item, inside), one, inside, flow)
        case ast.Name(), ast.Constant(int(number)) if side == {((), Key())}:
            yield subject.lineno, side, [number]
        case _, ast.expr(lineno=line):
            yield line, side, _words(flow.holding(other, inside))


def _words(holding: Holding) -> list[object]:
    return [word for path, word in holding if not path and isinstance(word, str) and word]


def _key_for(word: object, given: Key) -> str | None:
    """Return a key that becomes this word, as "left" becomes "LEFT" by `upper`."""
    letters = [one for one in (str(word).lower(), str(word)) if len(one) == 1 and one.isprintable()]
    try:
        return next((key for key in (*letters, *NAMED_KEYS) if given.of(key) == word), None)
    except TypeError:  # the program calls a string's method wrongly, and will say so itself
        return None
