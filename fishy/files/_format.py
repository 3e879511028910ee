"""The lines of a replay, to and from JSON objects. docs/replays.md is the specification.

Reading raises ValueError with the cause; the caller adds the file and the line.
"""

from __future__ import annotations

import re
import reprlib
from collections.abc import Callable, Mapping
from typing import Any

import attrs
from attrs import frozen

from fishy.files._disk import FileError
from fishy.universe import Event, Game, Mouse, Press, Release, Tick, Tuning
from fishy.universe.internal import MOUSE_EVENTS, Setup, former_values

FORMAT, VERSION = "fishy-replay", 1
MOST_TICKS = 10_000_000
TICKS_PER_DIGEST = 60
LARGEST_SEED = 2**64 - 1
_LARGEST_NUMBER = 10**9
_LONGEST_NAME = 200

Json = dict[str, Any]


@frozen
class Header:
    """The first line: which game, whether it is one of ours, and how it was set up."""

    game: str
    builtin: bool
    seed: int
    options: Mapping[str, Any]
    rules: Mapping[str, Any]

    @classmethod
    def of(cls, setup: Setup, builtin: bool) -> Header:
        """Return the header for a new run."""
        rules = _numbers(setup.rules)
        return cls(setup.game.name, builtin, setup.seed, dict(setup.options), rules)

    @classmethod
    def from_json(cls, data: Json) -> Header:
        """Read a header, checking all that does not depend on the game."""
        if data.get("format") != FORMAT:
            raise ValueError(f'this is not a replay, which starts with {{"format": "{FORMAT}"')
        version = _whole(data, "version", 1, _LARGEST_NUMBER)
        if version > VERSION:
            raise ValueError(
                f"its format, version {version}, is newer than this Fishy's, {VERSION}. "
                "Upgrade Fishy to play it"
            )
        _only(data, "format", "version", "game", "builtin", "seed", "options", "rules")
        return cls(
            _name(data, "game"),
            _typed(data, "builtin", bool, "true or false"),
            _whole(data, "seed", -LARGEST_SEED, LARGEST_SEED),
            _typed(data, "options", dict, "an object"),
            _typed(data, "rules", dict, "an object"),
        )

    def to_json(self) -> Json:
        """Return the line to write."""
        return {"format": FORMAT, "version": VERSION, **attrs.asdict(self)}

    def setup(self, game: Game) -> Setup:
        """Return the setup for a game, checking the options and rules against the game's own."""
        choices = {option.name: option.choices for option in game.options}
        _only(self.options, *choices, what="option")
        for name, value in self.options.items():
            if not any(type(value) is type(one) and value == one for one in choices[name]):
                raise _bad(name, f"one of {choices[name]}", value)

        defaults = _numbers(game.rules)
        _only(self.rules, *defaults, what="rule")
        for name, value in self.rules.items():
            _check_rule(name, value, defaults[name], game.rules)
        rules: Any = game.rules
        setup = Setup.of(game, self.seed, **self.options)
        recorded = {**former_values(rules), **self.rules}
        return attrs.evolve(setup, rules=rules and attrs.evolve(rules, **recorded))

    def retuned(self, game: Game) -> list[str]:
        """Describe each stored rule that is not as the game has it."""
        own = _numbers(game.rules)
        return [
            f"{name} is {value!r}, not {own[name]!r}"
            for name, value in self.rules.items()
            if value != own[name]
        ]


@frozen
class Line:
    """A later line: after so many ticks came an event, or the world had a digest, or neither."""

    number: int
    tick: int
    event: Event | None = None
    digest: str | None = None

    @classmethod
    def from_json(cls, number: int, data: Json) -> Line:
        """Read a line."""
        tick = _whole(data, "tick", 0, MOST_TICKS)
        for word, kind in (("key", Press), ("release", Release)):
            if word in data:
                _only(data, "tick", word)
                return cls(number, tick, kind(_name(data, word)))
        if "mouse" in data:
            _only(data, "tick", "mouse", "x", "y")
            if data["mouse"] not in MOUSE_EVENTS:
                raise _bad("mouse", f"one of {', '.join(MOUSE_EVENTS)}", data["mouse"])
            x, y = (_whole(data, axis, -_LARGEST_NUMBER, _LARGEST_NUMBER) for axis in "xy")
            return cls(number, tick, Mouse(x, y, data["mouse"]))
        _only(data, "tick", "digest")
        if "digest" in data and not re.fullmatch("[0-9a-f]{16}", _name(data, "digest")):
            raise _bad("digest", "16 hex digits", data["digest"])
        return cls(number, tick, digest=data.get("digest"))


def event_json(tick: int, event: Event) -> Json:
    """Return the line for an event that came after so many ticks."""
    kind = type(event)
    if kind not in _WRITERS:
        raise FileError(
            f"Use only the events of fishy.universe. A replay cannot hold {kind.__name__}."
        )
    return {"tick": tick + event._ticks, **_WRITERS[kind](event)}


_WRITERS: dict[type[Event], Callable[[Any], Json]] = {
    Tick: lambda tick: {},
    Press: lambda press: {"key": press.key},
    Release: lambda release: {"release": release.key},
    Mouse: lambda mouse: {"mouse": mouse.event, "x": round(mouse.x), "y": round(mouse.y)},
}


def _numbers(rules: Any) -> Json:
    """Return the rules that a header can hold. Any others stay as the game's code has them."""
    every = {} if rules is None else attrs.asdict(rules, recurse=False)
    return {name: value for name, value in every.items() if _fits(value)}


def _fits(value: Any) -> bool:
    if type(value) in (bool, int, float):
        return bool(abs(value) <= _LARGEST_NUMBER)
    return type(value) is str and len(value) <= _LONGEST_NAME


def _check_rule(name: str, value: Any, default: object, rules: Tuning | None) -> None:
    declared = attrs.fields_dict(type(rules))[name].type  # type: ignore[arg-type]
    may_be_float = isinstance(default, float) or declared in (float, "float")
    if type(value) not in ((int, float) if may_be_float else (type(default),)):
        raise _bad(name, "a number" if may_be_float else f"of type {type(default).__name__}", value)
    if not _fits(value):
        raise _bad(name, f"a number up to {_LARGEST_NUMBER:,}, or a short string", value)


def _bad(name: str, expected: str, value: object) -> ValueError:
    return ValueError(f'"{name}" must be {expected}, not {reprlib.repr(value)}')


def _only(data: Mapping[str, object], *known: str, what: str = "field") -> None:
    for name in data:
        if name not in known:
            raise ValueError(f"unknown {what} {reprlib.repr(name)}")


def _typed(data: Json, name: str, kind: type, expected: str) -> Any:
    if name not in data:
        raise ValueError(f'"{name}" is missing')
    if type(data[name]) is not kind:
        raise _bad(name, expected, data[name])
    return data[name]


def _whole(data: Json, name: str, low: int, high: int) -> int:
    value: int = _typed(data, name, int, "a whole number")
    if not low <= value <= high:
        raise _bad(name, f"from {low:,} to {high:,}", value)
    return value


def _name(data: Json, name: str) -> str:
    value: str = _typed(data, name, str, "a string")
    if not 0 < len(value) <= _LONGEST_NAME:
        raise _bad(name, f"1 to {_LONGEST_NAME} characters long", value)
    return value
