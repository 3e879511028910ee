"""A short film of a program. Each frame shows the same tick in all, whatever their tick rates."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from pathlib import Path
from time import monotonic
from typing import Any

from attrs import frozen

from fishy._engine import MISTAKES
from fishy.files.internal import Cut, export
from fishy.image import Image
from fishy.testing import Party
from fishy.universe import Event, Mouse, Press, Release, Tick, Timeline, World
from fishy.universe.internal import picture_of

_SIDE = 280  # pixels
_MOST_FRAMES, _TICKS_PER_FRAME, _LAST_FRAME = 80, 3, 10
_MOST_SECONDS = 8


@frozen
class _Frame(World):
    picture: Image

    tick_rate = 0.1

    def to_draw(self) -> Image:
        return self.picture


def tour_of(picture: Image) -> list[Event]:
    """Return the input for a film that has no recording. Its clicks are down a picture's middle."""
    events: list[Event] = [Tick()] * 6
    for key in ("\r", " ", "right", "up", "left", "left", "down", "right", " ", *"dwas"):
        events += [Press(key), *[Tick()] * 10, Release(key), *[Tick()] * 3]
    for share in (0.5, 0.25, 0.75):
        x, y = picture.width // 2, int(picture.height * share)
        events += [Mouse(x, y, kind) for kind in ("move", "button-down", "button-up")]
        events += [Tick()] * 12
    return events


def shoot(first: World | Party, events: list[Event] | None, path: Path) -> str:
    """Write a GIF of a world, or of a party's first. If it ends too soon, return why."""
    picture, notes = _picture(first), list[str]()
    pictures = _pictures(first, tour_of(picture) if events is None else events, notes.append)
    frames = (Timeline(_Frame(one), count, count) for count, one in enumerate(pictures))
    export(frames, path, Cut(scale=min(_SIDE / max(picture.width, picture.height, 1), 1)))
    return "".join(notes)


def _pictures(state: Any, events: list[Event], note: Callable[[str], None]) -> Iterator[Image]:
    """Yield as many pictures for one program as for any other, so that all films are as long."""
    ticks = events.count(Tick())
    stride = max(math.ceil(ticks / _MOST_FRAMES), _TICKS_PER_FRAME)
    left, tick, deadline = ticks // stride + _LAST_FRAME, 0, monotonic() + _MOST_SECONDS
    yield (picture := _picture(state))
    try:
        for event in events:
            state = _after(state, event)
            tick += event == Tick()
            if event == Tick() and tick % stride == 0:
                yield (picture := _picture(state))
                left -= 1
            if monotonic() > deadline:
                note(f"Too slow to film after tick {tick}.")
                break
        picture = _picture(state)
    except (*MISTAKES, SystemExit):
        note(f"It fails after tick {tick}.")
    yield from [picture] * left


def _after(state: Any, event: Event) -> Any:
    if isinstance(state, Party):
        return state.play(next(iter(state.worlds)), event)
    return event.happen_to(state)


def _picture(state: Any) -> Image:
    return picture_of(next(iter(state.worlds.values())) if isinstance(state, Party) else state)
