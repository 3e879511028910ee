"""Calling a world's methods, and explaining what is wrong with an answer."""

from __future__ import annotations

import re
import reprlib
import traceback
from collections.abc import Mapping
from operator import index
from typing import Any, cast

from attrs.exceptions import FrozenInstanceError

from fishy.image import Image
from fishy.universe._mistakes import check_tick_rate, check_world
from fishy.universe._newer import NEWER_METHODS, defines, uses
from fishy.universe._sound import Sound
from fishy.universe._tone import Tone
from fishy.universe._world import World, WorldError

_NO_SUCH_FIELD = re.compile(
    r"(?:.*\.)?(\w+)\.__init__\(\) got an unexpected keyword argument '(\w+)'"
)


def ask(world: World, handler: str, *arguments: object) -> World:
    """Return the world that a handler answers with."""
    answer = _call(world, handler, *arguments)
    if not isinstance(answer, World):
        if handler in NEWER_METHODS and uses(world, handler):
            return world  # it is an older program's own, which asks it something else
        fix = "End every path with `return evolve(self, ...)`, or `return self` for no change."
        raise _wrong_answer(world, handler, answer, "the next world", fix)
    if answer is not world:
        _check_answer(answer, world)
    return answer


def picture_of(world: World, best: Mapping[str, int] | None = None) -> Image:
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
    return _call(world, "to_save") if defines(world, "to_save") else None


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


def _check_answer(answer: World, world: World) -> None:
    """Check what is suspect in a handler's answer. The full check is too slow for every tick."""
    fields = getattr(answer, "__attrs_attrs__", ())
    if any(type(getattr(answer, field.name, None)) in (list, set, dict) for field in fields):
        check_world(answer)
    elif type(answer) is not type(world):
        check_world(answer, checked=world)
    elif answer.tick_rate != world.tick_rate:
        check_tick_rate(answer)


def _call(world: World, method: str, *arguments: object) -> Any:
    try:
        return getattr(world, method)(*arguments)
    except FrozenInstanceError as error:
        lines = [frame.line or "" for frame in traceback.extract_tb(error.__traceback__)]
        target = next((line for line in reversed(lines) if "=" in line), "").partition("=")[0]
        name = target.rpartition(".")[2].strip(" +-*/%|&") or "x"
        raise WorldError(
            f"Return a changed copy: `return evolve(self, {name}=...)`. "
            f"{type(world).__name__}.{method} assigns to a field, but a frozen value never changes."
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


def _wrong_answer(world: World, method: str, answer: object, wanted: str, fix: str) -> WorldError:
    if isinstance(answer, type) and issubclass(answer, World):
        fix = f"Make a world from the class: `return {answer.__name__}()`."
    given = reprlib.repr(answer)
    return WorldError(f"{fix} {type(world).__name__}.{method} returned {given}, not {wanted}.")
