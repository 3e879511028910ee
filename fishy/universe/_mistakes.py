"""Calling a world's methods, and explaining a beginner's mistakes in them."""

from __future__ import annotations

import inspect
import math
import reprlib
import traceback
from collections.abc import Callable, Mapping, MutableMapping, MutableSequence, MutableSet
from functools import lru_cache
from numbers import Real
from random import Random
from typing import Any

import attrs
from attrs.exceptions import FrozenInstanceError

from fishy.image import Image
from fishy.universe._anatomy import parts
from fishy.universe._misspellings import misspellings
from fishy.universe._tone import Tone
from fishy.universe._world import World

_METHODS = [name for name in vars(World) if name.startswith(("on_", "to_", "stop_"))]
_INSTEAD_OF = {
    MutableSequence: "a tuple",
    MutableSet: "a frozenset",
    MutableMapping: "a tuple of pairs, or a frozen class",
    Random: "fishy.Rng",
}


class WorldError(TypeError):
    """A world breaks the protocol. The message names the class, the method and the fix."""


def ask(world: World, handler: str, *arguments: object) -> World:
    """Return the world that a handler answers with."""
    answer = _call(world, handler, *arguments)
    if not isinstance(answer, World):
        fix = "End every path with `return evolve(self, ...)`, or `return self` for no change."
        raise _wrong_answer(world, handler, answer, "the next world", fix)
    if type(answer) is not type(world):
        check_world(answer)
    return answer


def picture_of(world: World, best: Mapping[str, int] | None = None) -> Image:
    """Return the world's picture, with the best scores if they are known."""
    picture = _call(world, "to_draw") if best is None else _call(world, "to_draw_best", best)
    if not isinstance(picture, Image):
        fix = "Return one from fishy.image, as in `return empty_scene(200, 200)`."
        raise _wrong_answer(world, "to_draw", picture, "an image", fix)
    return picture


def tones_of(world: World) -> frozenset[Tone]:
    """Return the tones that sound in this world."""
    answer = _call(world, "to_play")
    tones = tuple(answer) if hasattr(answer, "__iter__") else (None,)
    if not all(isinstance(tone, Tone) for tone in tones):
        fix = "Write `return (Tone(440),)`, or `return ()` for silence."
        raise _wrong_answer(world, "to_play", answer, "a tuple of tones", fix)
    return frozenset(tones)


def check_world(world: object) -> None:
    """Raise a WorldError unless this is a frozen world with well-formed methods."""
    if isinstance(world, type):
        name = world.__name__
        raise WorldError(f"{name} is a class, not a world. Make one: big_bang({name}()).")
    name = type(world).__name__
    if not isinstance(world, World):
        raise WorldError(f"{name} is not a World. Define a class like `class Mine(World):`.")
    _check_class(type(world))  # type: ignore[arg-type]
    _check_contents(world)
    if not (isinstance(world.tick_rate, Real) and 0.001 <= world.tick_rate < math.inf):
        raise WorldError(
            f"{name}.tick_rate is {world.tick_rate!r}, but it must be the seconds from one tick "
            "to the next, 0.001 or more. Write `tick_rate = 1 / 30` for 30 ticks a second."
        )


def _call(world: World, method: str, *arguments: object) -> Any:
    try:
        return getattr(world, method)(*arguments)
    except FrozenInstanceError as error:
        lines = [frame.line or "" for frame in traceback.extract_tb(error.__traceback__)]
        target = next((line for line in reversed(lines) if "=" in line), "").partition("=")[0]
        name = target.rpartition(".")[2].strip(" +-*/%|&") or "x"
        raise WorldError(
            f"{type(world).__name__}.{method} assigns to a field, but a frozen value never "
            f"changes. Return a changed copy: `return evolve(self, {name}=...)`."
        ) from error


def _wrong_answer(world: World, method: str, answer: object, wanted: str, fix: str) -> WorldError:
    if isinstance(answer, type) and issubclass(answer, World):
        fix = f"That is a class; make one: `return {answer.__name__}()`."
    given = reprlib.repr(answer)
    return WorldError(f"{type(world).__name__}.{method} returned {given}, not {wanted}. {fix}")


@lru_cache(maxsize=256)
def _check_class(kind: type[World]) -> None:
    name = kind.__name__
    if not _is_frozen(kind):
        raise WorldError(
            f"{name} is not frozen. Write `@frozen` above `class {name}`, "
            "with `from attrs import frozen`."
        )
    for wrong, right in misspellings(kind):
        raise WorldError(f"{name}.{wrong} is never called. Rename it: `{_header(right)}`")
    if kind.to_draw is World.to_draw:
        raise WorldError(f"{name} has no picture. Add `{_header('to_draw')}` and return an image.")
    for method in _METHODS:
        if not _accepts(kind, method):
            raise WorldError(f"{name}.{method} has the wrong parameters. Use `{_header(method)}`")


def _check_contents(world: World) -> None:
    pending: list[tuple[str, object]] = [(type(world).__name__, world)]
    seen = set()
    while pending:
        path, value = pending.pop()
        if id(value) not in seen:
            seen.add(id(value))
            if fix := _instead_of(value):
                kind = type(value).__name__
                raise WorldError(f"{path} holds a {kind}, which can change. Use {fix} instead.")
            pending.extend((path[:200] + label, part) for label, part in parts(value))


def _instead_of(value: object) -> str | None:
    """Return what to use in place of this value, if it is one that can change."""
    if attrs.has(type(value)) and not _is_frozen(type(value)):
        return "a class marked `@frozen`"
    return next((fix for kind, fix in _INSTEAD_OF.items() if isinstance(value, kind)), None)


def _is_frozen(kind: type) -> bool:
    # A subclass that adds fields but forgets the decorator would inherit its parent's frost.
    forgotten = "__attrs_attrs__" not in vars(kind) and inspect.get_annotations(kind)
    return attrs.has(kind) and kind.__setattr__ is Tone.__setattr__ and not forgotten


def _parameters(method: str) -> list[str]:
    return list(inspect.signature(getattr(World, method)).parameters)


def _header(method: str) -> str:
    return f"def {method}({', '.join(_parameters(method))}):"


def _accepts(kind: type[World], method: str) -> bool:
    """Can the class's method be called as World's is?"""
    function: Callable[..., object] = getattr(kind, method)
    takes_self = not isinstance(inspect.getattr_static(kind, method), staticmethod | classmethod)
    try:
        inspect.signature(function).bind(*_parameters(method)[0 if takes_self else 1 :])
    except TypeError:
        return False
    return True
