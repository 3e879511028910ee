"""Finding a beginner's mistakes in a world before it runs."""

from __future__ import annotations

import inspect
import math
import reprlib
from functools import lru_cache
from numbers import Real

from fishy.universe._frozenness import changeable_parts, is_frozen
from fishy.universe._misspellings import misspellings
from fishy.universe._newer import NEWER_METHODS
from fishy.universe._signatures import accepts, header
from fishy.universe._world import World, WorldError

_METHODS = [name for name in vars(World) if name.startswith(("on_", "to_", "stop_"))]
_METHODS = [name for name in _METHODS if name not in NEWER_METHODS]


def check_world(world: object, checked: World | None = None) -> None:
    """Raise a WorldError unless this is a frozen world with well-formed methods.

    The parts that it shares with a world already `checked` are taken on trust.
    """
    if isinstance(world, type):
        name = world.__name__
        raise WorldError(f"Write `{name}(...)` to make a world. {name} is a class, not a world.")
    if inspect.isroutine(world):
        name = world.__qualname__
        raise WorldError(f"Write `{name}(...)` to make a world. {name} is a function, not a world.")
    name = type(world).__name__
    if not isinstance(world, World):
        raise WorldError(f"Define a class like `class Mine(World):`. {name} is not a World.")
    _check_class(type(world))  # type: ignore[arg-type]
    for path, kind, fix in changeable_parts(world, checked):
        raise WorldError(f"Use {fix} instead: {path} holds a {kind}, which can change.")
    check_tick_rate(world)


def check_tick_rate(world: World) -> None:
    """Raise a WorldError unless the world's clock can tick at its rate."""
    name, rate = type(world).__name__, world.tick_rate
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


@lru_cache(maxsize=256)
def _check_class(kind: type[World]) -> None:
    name = kind.__name__
    if not is_frozen(kind):
        raise WorldError(
            f"Write `@frozen` above `class {name}`, with `from attrs import frozen`. "
            f"{name} is not frozen."
        )
    for wrong, right in misspellings(kind):
        raise WorldError(f"Rename it `{header(right)}`. {name}.{wrong} is never called.")
    if kind.to_draw is World.to_draw:
        raise WorldError(f"Add `{header('to_draw')}` and return an image. {name} has no picture.")
    for method in _METHODS:
        if _is_unindented(kind, method):
            raise WorldError(f"Indent `def {method}`. {name}.{method} stands outside the class.")
        if not accepts(kind, method):
            raise WorldError(f"Use `{header(method)}`. {name}.{method} has the wrong parameters.")


def _is_unindented(kind: type[World], method: str) -> bool:
    """Does the class lack a method that stands beside it in its module, with a `self`?"""
    stray = getattr(kind.to_draw, "__globals__", {}).get(method)
    is_missing = getattr(kind, method) is getattr(World, method)
    return is_missing and inspect.isfunction(stray) and stray.__code__.co_varnames[:1] == ("self",)
