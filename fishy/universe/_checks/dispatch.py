"""Calling a world's or universe's methods, and explaining what is wrong with an answer."""

from __future__ import annotations

import dataclasses
import re
import reprlib
import traceback
from collections.abc import Mapping
from operator import index
from typing import Any, TypeVar, cast

from attrs.exceptions import FrozenInstanceError

from fishy._values import opener
from fishy.image import Image
from fishy.universe._bundle import Bundle, Mail
from fishy.universe._checks.errors import WorldError
from fishy.universe._checks.roles import Program, Role, role_of
from fishy.universe._checks.validation import check_as, check_tick_rate
from fishy.universe._mutable_world import MutableWorld
from fishy.universe._package import Package
from fishy.universe._sound import Sound
from fishy.universe._tone import Tone
from fishy.universe._universe import Universe
from fishy.universe._world import World

P = TypeVar("P", World, Universe)

_CHANGEABLE = frozenset({list, set, dict})
_NO_SUCH_FIELD = re.compile(
    r"(?:.*\.)?(\w+)\.__init__\(\) got an unexpected keyword argument '(\w+)'"
)


def ask(program: P, handler: str, *arguments: object) -> tuple[P, Package | Bundle | None]:
    """Return the next world or universe, and the package or bundle that it came in, if any."""
    role, wrapper = role_of(type(program)), None
    answer = _call(program, handler, *arguments)
    if isinstance(answer, role.wrapper):
        wrapper, answer = cast("Package | Bundle", answer), getattr(answer, role.noun)
    if not isinstance(answer, role.base):
        if answer is None and isinstance(program, MutableWorld):
            return program, None
        fix = _fix(program, answer)
        raise _wrong_answer(program, handler, answer, f"the next {role.noun}", fix)
    if answer is not program:
        _check_answer(role, answer, program)
    return answer, wrapper


def defines(world: World, method: str) -> bool:
    """Has the world a method of its own, in place of the one that it would inherit from World?

    >>> from fishy import Pond
    >>> defines(Pond.start(1), "on_key"), defines(Pond.start(1), "on_wheel")
    (True, False)
    """
    return getattr(type(world), method) is not getattr(World, method)


def picture_of(world: Program, best: Mapping[str, int] | None = None) -> Image:
    """Return the world's picture, with the best scores if they are known."""
    picture = _call(world, "to_draw") if best is None else _call(world, "to_draw_best", best)
    if not isinstance(picture, Image):
        fix = "Return a picture from fishy.image, as in `return empty_scene(200, 200)`."
        raise _wrong_answer(world, "to_draw", picture, "an image", fix)
    return picture


def tones_of(world: World) -> frozenset[Tone]:
    """Return the tones that sound in this world."""
    return frozenset(one for one in _playing(world) if isinstance(one, Tone))


def sounds_of(world: World) -> tuple[Sound, ...]:
    """Return the sounds in this world. One that has stopped has no loops, but may end on a bang."""
    sounds = [one for one in _playing(world) if isinstance(one, Sound)]
    return tuple(sound for sound in sounds if not (sound.loop and world.stop_when()))


def data_of(world: World) -> object:
    """Return what this world has to save, or None."""
    return _call(world, "to_save")


def _playing(world: World) -> tuple[Tone | Sound, ...]:
    answer = _call(world, "to_play")
    playing = tuple(answer) if hasattr(answer, "__iter__") else (None,)
    if not all(isinstance(one, Tone | Sound) for one in playing):
        fix = 'Write `return (Tone(440),)` or `return (Sound("coin.wav"),)`, or `()` for silence.'
        raise _wrong_answer(world, "to_play", answer, "a tuple of tones and sounds", fix)
    return cast("tuple[Tone | Sound, ...]", playing)


def scores_of(world: World) -> Mapping[str, int]:
    """Return the scores that stand in this world."""
    scores = _call(world, "to_score")
    if isinstance(scores, Mapping) and all(
        isinstance(table, str) and _is_whole(points) for table, points in scores.items()
    ):
        return {table: index(points) for table, points in scores.items()}
    fix = 'Write `return {"score": self.score}`.'
    raise _wrong_answer(world, "to_score", scores, "whole numbers by name", fix)


def _is_whole(number: object) -> bool:
    return hasattr(number, "__index__") and not isinstance(number, bool)


def _fix(program: Program, answer: object) -> str:
    if not isinstance(answer, Package | Bundle | Mail):
        if isinstance(program, MutableWorld):
            return "Change `self` and return nothing, or return another world to switch to it."
        return "End every path with `return evolve(self, ...)`, or `return self` for no change."
    if isinstance(program, World):
        return "Write `return Package(self, message)` to send from a world."
    return "Write `return Bundle(self, mails=(Mail(client, message),))` to send from a universe."


def _check_answer(role: Role, answer: Program, world: Program) -> None:
    """Check what is suspect in a handler's answer. The full check is too slow for every tick."""
    if not _CHANGEABLE.isdisjoint(map(type, opener(type(answer))(answer))):
        check_as(role, answer)
    elif type(answer) is not type(world):
        check_as(role, answer, checked=world)
    elif answer.tick_rate != world.tick_rate:
        check_tick_rate(answer)


def _call(world: Program, method: str, *arguments: object) -> Any:
    try:
        return getattr(world, method)(*arguments)
    except (FrozenInstanceError, dataclasses.FrozenInstanceError) as error:
        if isinstance(world, MutableWorld):  # so the frozen value is a part, which the line shows
            raise
        copy = "evolve" if isinstance(error, FrozenInstanceError) else "replace"
        lines = [frame.line or "" for frame in traceback.extract_tb(error.__traceback__)]
        target = next((line for line in reversed(lines) if "=" in line), "").partition("=")[0]
        name = target.rpartition(".")[2].strip(" +-*/%|&") or "x"
        raise WorldError(
            f"Return a changed copy: `return {copy}(self, {name}=...)`. "
            f"{type(world).__name__}.{method} assigns to a field, but a frozen value never changes."
            + role_of(type(world)).other_way
        ) from error
    except TypeError as error:
        evolving = any(
            frame.name == "evolve" for frame in traceback.extract_tb(error.__traceback__)
        )
        if evolving and (match := _NO_SUCH_FIELD.match(str(error))):
            raise WorldError(
                f"Check the spelling, or add the field with its type: `{match[2]}: int = 0`. "
                f"{type(world).__name__}.{method} evolves `{match[2]}`, which is not a field of "
                f"{match[1]}."
            ) from error
        raise


def _wrong_answer(world: Program, method: str, answer: object, wanted: str, fix: str) -> WorldError:
    role = role_of(type(world))
    if isinstance(answer, type) and issubclass(answer, role.base):
        fix = f"Make a {role.noun} from the class: `return {answer.__name__}()`."
    given = reprlib.repr(answer)
    return WorldError(f"{fix} {type(world).__name__}.{method} returned {given}, not {wanted}.")
