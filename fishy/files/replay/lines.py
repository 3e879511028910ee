"""The lines of a replay after its header, to and from JSON objects (docs/replays.md).

A new kind of event is one more entry in `_KINDS`, and needs no new version of the format.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from fishy._disk import FileError
from fishy._values.internal import Layout
from fishy.files.replay.json_fields import Json, bad, only, typed, whole, word
from fishy.universe import (
    Disconnect,
    Event,
    Mouse,
    Press,
    Receive,
    Release,
    RightClick,
    Tick,
    Wheel,
)
from fishy.universe.internal import MOUSE_EVENTS, Join, Leave, Rename, Say, Sealed, encode

MOST_TICKS = 10_000_000
TICKS_PER_DIGEST = 60

_DIGEST = re.compile("[0-9a-f]{16}")
_LAYOUT = re.compile(r"(.+)\(((?:[^(), ]+(?:, [^(), ]+)*)?)\)", re.DOTALL)


class _Kind(NamedTuple):
    """How one class of event is stored. The first of its `fields` marks a line as of this kind."""

    fields: tuple[str, ...]
    write: Callable[[Any], tuple[object, ...]]
    read: Callable[[Json], Event]


def _read_mouse(data: Json) -> Mouse:
    if data["mouse"] not in MOUSE_EVENTS:
        raise bad("mouse", f"one of {', '.join(MOUSE_EVENTS)}", data["mouse"])
    return Mouse(whole(data, "x"), whole(data, "y"), data["mouse"])


def _read_right_click(data: Json) -> RightClick:
    _check_true(data, "right-click")
    return RightClick(whole(data, "x"), whole(data, "y"))


def _read_disconnect(data: Json) -> Disconnect:
    _check_true(data, "disconnect")
    return Disconnect()


def _check_true(data: Json, name: str) -> None:
    if data[name] is not True:
        raise bad(name, "true", data[name])


def _read_message(data: Json, name: str) -> Sealed:
    return Sealed(typed(data, name, str, "a message, as a string of JSON"))


_KINDS: dict[type[Event], _Kind] = {
    Press: _Kind(("key",), lambda down: (down.key,), lambda data: Press(word(data, "key"))),
    Release: _Kind(("release",), lambda up: (up.key,), lambda data: Release(word(data, "release"))),
    Mouse: _Kind(("mouse", "x", "y"), lambda at: (at.event, round(at.x), round(at.y)), _read_mouse),
    RightClick: _Kind(
        ("right-click", "x", "y"), lambda at: (True, round(at.x), round(at.y)), _read_right_click
    ),
    Wheel: _Kind(
        ("wheel", "x", "y"),
        lambda turn: (turn.steps, round(turn.x), round(turn.y)),
        lambda data: Wheel(whole(data, "x"), whole(data, "y"), whole(data, "wheel")),
    ),
    Receive: _Kind(
        ("receive",),
        lambda mail: (encode(mail.message),),
        lambda data: Receive(_read_message(data, "receive")),
    ),
    Disconnect: _Kind(("disconnect",), lambda end: (True,), _read_disconnect),
    Join: _Kind(("join",), lambda join: (join.name,), lambda data: Join(word(data, "join"))),
    Say: _Kind(
        ("say", "client"),
        lambda say: (encode(say.message), say.number),
        lambda data: Say(whole(data, "client", 1), _read_message(data, "say")),
    ),
    Rename: _Kind(
        ("rename", "client"),
        lambda rename: (rename.name, rename.number),
        lambda data: Rename(whole(data, "client", 1), word(data, "rename")),
    ),
    Leave: _Kind(
        ("leave", "unseen"),
        lambda leave: (leave.number, leave.unseen),
        lambda data: Leave(whole(data, "leave", 1), typed(data, "unseen", bool, "true or false")),
    ),
}


class Line(NamedTuple):
    """A later line: after so many ticks came an event, or the world had a digest, or neither."""

    number: int
    tick: int
    event: Event | None = None
    digest: str | None = None
    layouts: tuple[Layout, ...] = ()

    @classmethod
    def from_json(cls, number: int, data: Json, version: int) -> Line:
        """Read a line of a replay in some version of the format."""
        tick = whole(data, "tick", 0, MOST_TICKS)
        for kind in _KINDS.values():
            if kind.fields[0] in data:
                only(data, "tick", *kind.fields)
                return cls(number, tick, kind.read(data))
        only(data, "tick", "digest", *["classes"] * (version > 1))
        if "digest" in data and not _DIGEST.fullmatch(word(data, "digest")):
            raise bad("digest", "16 hex digits", data["digest"])
        classes = typed(data, "classes", list, "a list") if "classes" in data else []
        return cls(number, tick, None, data.get("digest"), tuple(map(_read_layout, classes)))


def event_json(tick: int, event: Event) -> Json:
    """Return the line for an event that came after so many ticks."""
    if type(event) is Tick:
        return {"tick": tick + 1}
    if (kind := _KINDS.get(type(event))) is None:
        name = type(event).__name__
        raise FileError(f"Use only the events of fishy.universe. A replay cannot hold {name}.")
    return {"tick": tick, **dict(zip(kind.fields, kind.write(event), strict=True))}


def digest_json(tick: int, digest: str, layouts: Iterable[Layout]) -> Json:
    """Return the line for a digest, with the classes that no earlier line has described."""
    classes = [f"{name}({', '.join(fields)})" for name, fields in layouts]
    return {"tick": tick, "digest": digest} | ({"classes": classes} if classes else {})


def _read_layout(text: object) -> Layout:
    if not (isinstance(text, str) and (match := _LAYOUT.fullmatch(text))):
        raise bad("classes", 'a list of texts like "Fish(x, y)"', text)
    return Layout(match[1], tuple(match[2].split(", ")) if match[2] else ())
