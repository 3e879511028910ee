"""The slips that show in a program's text, whether or not any script gets to them."""

import ast
import re
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import product

from fishy._program.keys import NAMED_KEYS, Comparison
from fishy._program.own_code import OwnCode, definition_of, nodes_in
from fishy._usercode.frames import Place
from fishy.testing._contract.checks.rolls import DROPPED
from fishy.testing._contract.findings import Finding
from fishy.testing._script import SPELT_OUT
from fishy.universe import Rng, Universe, World
from fishy.universe.internal import MOUSE_EVENTS

_LONGEST_LIKELY_TICK = 5  # seconds, as a slide show or a traffic light may take
_ROLLS = ("integer", "uniform", "chance", "choice", "shuffle")
_ELSEWHERE = SPELT_OUT | {
    "spacebar": " ", "\n": "\r", "esc": "escape", "delete": "\x7f", "del": "\x7f",
    "ctrl": "control", "lctrl": "control", "lshift": "shift", "alt": "lalt", "pageup": "prior",
    "pagedown": "next", "plus": "+", "minus": "-", "comma": ",", "period": ".",
}  # fmt: skip
_MOUSE_HINTS = {
    "drag": "drag", "mov": "move", "motion": "move", "hover": "move", "enter": "enter",
    "leave": "leave", "exit": "leave", "up": "button-up", "release": "button-up",
}  # fmt: skip


def key_warnings(comparisons: list[Comparison]) -> Iterator[tuple[Finding, str]]:
    """Yield each comparison with a name that no key has, and the key that was meant.

    One that stands beside the right name, as in `key in (" ", "space")`, does no harm.
    """
    known = {(one.function, one.key) for one in comparisons}
    told = set()
    for one in (one for one in comparisons if not (one.key or one.may_be_word)):
        meant = _key_meant_by(one.word)
        if meant and (one.function, meant) not in known and one.word not in told:
            told.add(one.word)
            message = f"Compare with {meant!r}. No key is called {one.word!r}, so it never comes."
            place = Place(one.file, one.line, one.function.rpartition(".")[2])
            yield Finding("key", message, place), meant


def _key_meant_by(name: object) -> str | None:
    """Return the key that a name stands for in other libraries, or with a slip of the finger.

    >>> [_key_meant_by(name) for name in ("Left", "K_SPACE", "ArrowUp", "rigth", 1, "north")]
    ['left', ' ', 'up', 'right', '1', None]
    """
    word = re.sub(r"^k_|^v?key_?(?=.)|arrow|key$|[ _<>-]", "", str(name).lower()) or str(name)
    if word in _ELSEWHERE:
        return _ELSEWHERE[word]
    if word in NAMED_KEYS or (len(word) == 1 and word.isalnum()):
        return word
    return next(iter(get_close_matches(word, NAMED_KEYS[:4], 1, 0.8)), None)


def mouse_warnings(code: OwnCode) -> Iterator[Finding]:
    """Yield each word that an `on_mouse` waits for in vain, unless it has the right one too."""
    for function in (one for one in code.functions if one.__name__ == "on_mouse"):
        tree, file = definition_of(function), function.__code__.co_filename
        if not tree or len(tree.args.args) != 4:
            continue
        event, nodes = tree.args.args[3].arg, list(ast.walk(tree))
        if any(
            isinstance(n, ast.Name) and n.id == event and type(n.ctx) is ast.Store for n in nodes
        ):
            continue
        lines = {
            part.value: part.lineno
            for node in nodes
            for part in _compared_with(event, node)
            if isinstance(part, ast.Constant) and isinstance(part.value, str)
        }
        for word in (one for one in lines if one not in MOUSE_EVENTS):
            hinted = (name for hint, name in _MOUSE_HINTS.items() if hint in word.lower())
            if (meant := next(hinted, "button-down")) not in lines:
                message = f"Compare with {meant!r}. No mouse event is called {word!r}."
                yield Finding("mouse", message, Place(file, lines[word], "on_mouse"))


def _compared_with(name: str, node: ast.AST) -> list[ast.expr]:
    """Return the expressions that a node tests a variable to be equal to."""
    match node:
        case ast.Compare(one, [ast.Eq() | ast.NotEq()], [other]):
            return [one, other] if name in (ast.unparse(one), ast.unparse(other)) else []
        case ast.Compare(ast.Name(used), _, [ast.Tuple(all_) | ast.List(all_) | ast.Set(all_)]):
            return all_ if used == name else []
        case ast.Match(ast.Name(used), cases) if used == name:
            patterns = (one for case in cases for one in ast.walk(case.pattern))
            return [one.value for one in patterns if isinstance(one, ast.MatchValue)]
    return []


def or_warnings(code: OwnCode) -> Iterator[Finding]:
    """Yield each test like `key == "a" or "left"`, which is always true."""
    for function in code.functions:
        tree, file = definition_of(function), function.__code__.co_filename
        for node in ast.walk(tree) if tree else ():
            match node:
                case ast.BoolOp(
                    ast.Or(),
                    [ast.Compare(one, [ast.Eq()], [ast.Constant(str())]) as test, *others],
                ) if all(isinstance(other, ast.Constant) and other.value for other in others):
                    words = ", ".join(map(ast.unparse, [*test.comparators, *others]))
                    message = (
                        f"Write `{ast.unparse(one)} in ({words})`. As it is, it is always true."
                    )
                    yield Finding("or", message, Place(file, node.lineno, function.__name__))


def roll_warnings(code: OwnCode, seen: set[Place]) -> Iterator[Finding]:
    """Yield each roll of a field whose next `Rng` goes unused, unless it has been `seen` at work.

    Only methods that make a world count: a picture may roll the same each time.
    """
    fields = {"rng", *(name for name, value in code.attributes if isinstance(value, Rng))}
    rolls = tuple(f"self.{field}.{method}(" for field in fields for method in _ROLLS)
    for function in code.functions:
        tree, name = definition_of(function), function.__name__
        nodes = list(ast.walk(tree)) if tree else []
        used = {one.id for one in nodes if isinstance(one, ast.Name) and type(one.ctx) is ast.Load}
        if "Rng" in used or not (name.startswith("on_") or "evolve" in used):
            continue
        for roll in filter(None, (_less_its_second(node, used) for node in nodes)):
            file, lines = function.__code__.co_filename, (roll.lineno, roll.end_lineno)
            is_seen = any((file, line, name) in seen for line in lines)
            if ast.unparse(roll).startswith(rolls) and not is_seen:
                yield Finding("dropped", DROPPED, Place(file, roll.lineno, name))


def _less_its_second(node: ast.AST, used: set[str]) -> ast.expr | None:
    """Return an expression that gives a pair, if the node makes no use of the second half."""
    match node:
        case ast.Assign([ast.Tuple([_, ast.Name(second)])], pair) if second not in used:
            return pair
        case ast.Subscript(pair, ast.Constant(0)):
            return pair
    return None


def rate_warning(program: World | Universe, code: OwnCode) -> Finding | None:
    """Return a warning if the seconds for a tick look like the ticks for a second."""
    if (rate := float(program.tick_rate)) <= _LONGEST_LIKELY_TICK:
        return None
    message = (
        f"Write `tick_rate = 1 / {rate:g}` for {rate:g} ticks a second. As it is, "
        f"{type(program).__name__} waits {rate:g} seconds for each tick."
    )
    return Finding("rate", message, next(_rates_of(type(program), code), None))


def _rates_of(kind: type, code: OwnCode) -> Iterator[Place]:
    """Yield the lines that set a class's `tick_rate`, its own first."""
    files = sorted({function.__code__.co_filename for function in code.functions})
    for parent, file in product(kind.__mro__, files):
        for node in nodes_in(file):
            if isinstance(node, ast.ClassDef) and node.name == parent.__name__:
                places = (Place(file, one.lineno, node.name) for one in node.body)
                yield from (one for one in places if re.match(r"(def )?tick_rate\b", one.text))
