"""The slips that show in a program's text, whether or not any script gets to them."""

import ast
import linecache
import re
from collections.abc import Callable, Iterator
from difflib import get_close_matches
from types import FunctionType

from fishy._program.comparisons import Comparison, comparisons_in
from fishy._program.keys import is_key
from fishy._usercode.frames import Place
from fishy._usercode.own_code import OwnCode, syntax_of
from fishy.testing._contract.checks.rolls import DROPPED
from fishy.testing._contract.findings import Finding
from fishy.testing._script import ARROWS, SPELT_OUT
from fishy.universe import Universe, World
from fishy.universe.internal import MOUSE_EVENTS

_LONGEST_LIKELY_TICK = 5  # seconds, as a slide show or a traffic light may take
_ROLL = r"self\.\w*rng\w*\.(integer|uniform|chance|choice|shuffle)\("
_ELSEWHERE = SPELT_OUT | {
    "spacebar": " ", "\n": "\r", "esc": "escape", "delete": "\x7f", "del": "\x7f",
    "ctrl": "control", "lctrl": "control", "lshift": "shift", "alt": "lalt", "pageup": "prior",
    "pagedown": "next", "plus": "+", "minus": "-", "comma": ",", "period": ".",
}  # fmt: skip
_MOUSE_HINTS = {
    "drag": "drag", "mov": "move", "motion": "move", "hover": "move", "enter": "enter",
    "leave": "leave", "exit": "leave", "up": "button-up", "release": "button-up",
}  # fmt: skip


def source_warnings(code: OwnCode, rolled: set[Place]) -> Iterator[Finding]:
    """Yield the slips of a program. A line that has `rolled` was judged by what it did."""
    for one, meant in _misnamed(comparisons_in(code, "on_mouse"), _event_meant_by):
        message = f"Compare with {meant!r}. No mouse event is called {one.word!r}."
        yield Finding("mouse", message, one.place)
    for node, function in code.nodes:
        if isinstance(node, ast.stmt | ast.expr) and (fix := _slip_in(node, function)):
            file, lines = function.__code__.co_filename, (node.lineno, node.end_lineno or 0)
            places = [Place(file, line, function.__name__) for line in lines]
            if fix != DROPPED or rolled.isdisjoint(places):
                yield Finding("expression", fix, places[0])


def key_warnings(comparisons: list[Comparison]) -> Iterator[tuple[Finding, str]]:
    """Yield each comparison with a name that no key has, and the key that was meant."""
    for one, meant in _misnamed(comparisons, _key_meant_by):
        message = f"Compare with {meant!r}. No key is called {one.word!r}, so it never comes."
        yield Finding("key", message, one.place), meant


def _misnamed(
    comparisons: list[Comparison], meaning: Callable[[object], str | None]
) -> Iterator[tuple[Comparison, str]]:
    """Yield the first comparison with each word that means another, and that other.

    One that stands beside the right word, as in `key in (" ", "space")`, does no harm.
    """
    known, told = {(one.place.function, one.word) for one in comparisons}, set()
    for one in (one for one in comparisons if one.is_sure and one.word not in told):
        if (meant := meaning(one.word)) and (one.place.function, meant) not in known:
            told.add(one.word)
            yield one, meant


def _key_meant_by(name: object) -> str | None:
    """Return the key that a name stands for in other libraries, or with a slip of the finger.

    >>> [_key_meant_by(name) for name in ("Left", "K_SPACE", "ArrowUp", "rigth", 1, "north")]
    ['left', ' ', 'up', 'right', '1', None]
    """
    if is_key(name):
        return None
    word = re.sub(r"^k_|^v?key_?(?=.)|arrow|key$|[ _<>-]", "", str(name).lower()) or str(name)
    if word in _ELSEWHERE:
        return _ELSEWHERE[word]
    if is_key(word) and word.isalnum():
        return word
    return next(iter(get_close_matches(word, ARROWS, 1, 0.8)), None)


def _event_meant_by(name: object) -> str | None:
    """Return the mouse event that a word stands for, unless it is the name of one."""
    if name in MOUSE_EVENTS or not isinstance(name, str) or len(name) < 2:
        return None
    hinted = (event for hint, event in _MOUSE_HINTS.items() if hint in name.lower())
    return next(hinted, "button-down")


def _slip_in(node: ast.AST, function: FunctionType) -> str | None:
    """Return the fix for a statement or an expression that is a slip in itself."""
    match node:
        case ast.BoolOp(
            ast.Or(), [ast.Compare(one, [ast.Eq()], [ast.Constant(str()) as first]), *others]
        ) if all(isinstance(other, ast.Constant) and other.value for other in others):
            words = ", ".join(map(ast.unparse, [first, *others]))
            return f"Write `{ast.unparse(one)} in ({words})`. As it is, it is always true."
        case ast.Expr(ast.Compare() | ast.UnaryOp() | ast.BoolOp(_, [*_, ast.Compare()])):
            return "Add a `return`. As it is, the answer of this test is lost."
        case ast.Subscript(roll, ast.Constant(0) as rest) | ast.Assign(
            [ast.Tuple([_, rest])], roll
        ):
            return DROPPED if _drops_its_rng(roll, rest, function) else None
    return None


def _drops_its_rng(roll: ast.expr, rest: ast.expr, function: FunctionType) -> bool:
    """Is this a roll whose `rest` goes unused, in making a world? A picture may roll the same."""
    if not (re.match(_ROLL, ast.unparse(roll)) and isinstance(rest, ast.Name | ast.Constant)):
        return False
    names = (one for one in syntax_of(function) if isinstance(one, ast.Name))
    used = {name.id for name in names if type(name.ctx) is ast.Load}
    makes_a_world = function.__name__.startswith("on_") or "evolve" in used
    return makes_a_world and used.isdisjoint(["Rng", ast.unparse(rest)])


def rate_warning(program: World | Universe, code: OwnCode) -> Finding | None:
    """Return a warning if the seconds for a tick look like the ticks for a second."""
    if (rate := float(program.tick_rate)) <= _LONGEST_LIKELY_TICK:
        return None
    message = (
        f"Write `tick_rate = 1 / {rate:g}` for {rate:g} ticks a second. As it is, "
        f"{type(program).__name__} waits {rate:g} seconds for each tick."
    )
    name = next(kind.__name__ for kind in program.__class__.__mro__ if "tick_rate" in vars(kind))
    for file in dict.fromkeys(function.__code__.co_filename for function in code.functions):
        source = "".join(linecache.getlines(file))
        if found := re.search(rf"(?ms)class {name}\b.*?^\s+(def )?tick_rate\b", source):
            return Finding(
                "rate", message, Place(file, source.count("\n", 0, found.end()) + 1, name)
            )
    return Finding("rate", message)
