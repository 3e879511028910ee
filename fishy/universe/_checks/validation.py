"""Finding a beginner's mistakes in a world or universe before it runs."""

from __future__ import annotations

import inspect
import math
import reprlib
from collections.abc import Callable
from numbers import Real
from typing import Any

from fishy._usercode.signatures import signature
from fishy._values import is_frozen, per_class
from fishy.universe._checks.errors import WorldError
from fishy.universe._checks.misspellings import globals_of, misspellings, warn_of_misspelt_settings
from fishy.universe._checks.mutability import changeable_parts
from fishy.universe._checks.roles import WORLD, Program, Role, role_of
from fishy.universe._control import Control
from fishy.universe._mutable_world import MutableWorld, can_change
from fishy.universe._world import World


def check_world(world: object, checked: World | None = None) -> None:
    """Raise a WorldError unless this is a world with well-formed methods, frozen if need be.

    The parts that it shares with a world already `checked` are taken on trust.
    """
    check_as(WORLD, world, checked)


def check_as(role: Role, value: Any, checked: object = None) -> None:
    """Raise a WorldError unless this is a well-formed world, or universe, as the role says."""
    noun, base = role.noun, role.base.__name__
    if isinstance(value, type) or inspect.isroutine(value):
        is_class = isinstance(value, type)
        name, what = (value.__name__, "class") if is_class else (value.__qualname__, "function")
        raise WorldError(f"Write `{name}(...)` to make a {noun}. {name} is a {what}, not a {noun}.")
    name = type(value).__name__
    if not isinstance(value, role.base):
        raise WorldError(f"Define a class like `class Mine({base}):`. {name} is not a {base}.")
    _check_class(type(value))
    for path, kind, fix in (
        () if role is WORLD and can_change(value) else changeable_parts(value, checked)
    ):
        raise WorldError(
            f"Use {fix} instead: {path} holds a {kind}, which can change.{role.other_way}"
        )
    check_tick_rate(value)
    if role is WORLD:
        _check_settings(value)


def check_tick_rate(program: Program) -> None:
    """Raise a WorldError unless the program's clock can tick at its rate."""
    name, rate = type(program).__name__, program.tick_rate
    if callable(rate):
        raise WorldError(
            "Write `tick_rate = 1 / 30` in the class, or `@property` above `def tick_rate(self):`. "
            f"{name}.tick_rate is a method, but must be the seconds from one tick to the next."
        )
    if not (isinstance(rate, Real) and 0.001 <= rate < math.inf):
        raise WorldError(
            "Write `tick_rate = 1 / 30` for 30 ticks a second. "
            f"{name}.tick_rate is {reprlib.repr(rate)}, but it must be the seconds from one tick "
            "to the next, 0.001 or more."
        )


def _check_settings(world: World) -> None:
    for setting, (is_fit, example) in _SETTINGS.items():
        if not is_fit(value := getattr(world, setting)):
            given = "a method" if inspect.isroutine(value) else reprlib.repr(value)
            raise WorldError(
                f"Write `{setting} = {example}` in the class, or give yours another name. "
                f"{type(world).__name__}.{setting} is {given}."
            )


def _are_controls(value: object) -> bool:
    return isinstance(value, tuple | list) and all(isinstance(one, Control) for one in value)


# What each of a world's settings may be, and an example of it.
_SETTINGS: dict[str, tuple[Callable[[object], bool], str]] = {
    "name": (lambda value: not callable(value), '"My game"'),
    "pause_key": (lambda value: isinstance(value, str), '"p"'),
    "close_key": (lambda value: isinstance(value, str), '"q"'),
    "key_repeat": (lambda value: isinstance(value, int), "True"),
    "controls": (_are_controls, '(Control(("w",), "jump"),)'),
}


@per_class
def _check_class(kind: Any) -> None:
    name, role = kind.__name__, role_of(kind)
    if not (is_frozen(kind) or issubclass(kind, MutableWorld)):
        raise WorldError(
            f"Write `@frozen` above `class {name}`, with `from attrs import frozen`. "
            f"{name} is not frozen.{role.other_way}"
        )
    for wrong, right in misspellings(kind):
        raise WorldError(f"Rename it `{role.header(right)}`. {name}.{wrong} is never called.")
    warn_of_misspelt_settings(kind)
    if kind.to_draw is World.to_draw:
        raise WorldError(f"Add `def to_draw(self):` and return an image. {name} has no picture.")
    for method in role.methods:
        if _is_unindented(kind, method, role):
            raise WorldError(f"Indent `def {method}`. {name}.{method} stands outside the class.")
        if not callable(getattr(kind, method)):
            raise WorldError(
                f"Give yours another name, or use `{role.header(method)}`. "
                f"{name}.{method} must be a method."
            )
        if not _accepts(kind, method, role.parameters(method)):
            fix = f"Use `{role.header(method)}`."
            raise WorldError(f"{fix} {name}.{method} has the wrong parameters.")


def _accepts(kind: type, method: str, parameters: list[str]) -> bool:
    """Can the class's method be called with these?"""
    takes_self = not isinstance(inspect.getattr_static(kind, method), staticmethod | classmethod)
    try:
        signature(getattr(kind, method)).bind(*parameters[not takes_self :])
    except TypeError:
        return False
    return True


def _is_unindented(kind: type, method: str, role: Role) -> bool:
    """Does the class lack a method that stands beside it in its module, with a `self`?"""
    stray = globals_of(kind).get(method)
    is_stray = inspect.isfunction(stray) and stray.__code__.co_varnames[:1] == ("self",)
    return is_stray and getattr(kind, method) is getattr(role.base, method)
