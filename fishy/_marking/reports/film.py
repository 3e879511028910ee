"""A short film of a program. Each frame shows the same tick in all, whatever their tick rates.

It is made of strips of frames, which a page's style slides past a window. A GIF cannot be paused.
"""

from __future__ import annotations

import io
import math
from base64 import b64encode
from collections.abc import Callable, Iterator
from itertools import islice
from time import process_time
from typing import Any

from fishy._engine import MISTAKES
from fishy._marking.results import Result
from fishy.image import Image
from fishy.image.internal import Reel, letterbox, paper_for
from fishy.testing import Party
from fishy.universe import Event, Mouse, Press, Release, Tick, World
from fishy.universe.internal import picture_of

_SIDE = 520  # pixels
_MOST_FRAMES, _TICKS_PER_FRAME = 80, 3
_STRIP = 10  # frames, which last a second, as page.css knows
_MOST_SECONDS = 8
_FAST_OCTREE = 2  # Pillow's number for it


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


def shoot(first: World | Party, events: list[Event] | None, result: Result) -> None:
    """Give a result the film of a world, or of a party's first. If it ends too soon, say why."""
    picture, notes, strips = _picture(first), list[str](), list[str]()
    paper = paper_for(picture)
    size = width, height = _fitted(*paper)
    pictures = _pictures(first, tour_of(picture) if events is None else events, notes.append)
    reel = Reel(size)
    while second := list(islice(pictures, _STRIP)):
        frames = [reel.frame(one, letterbox(one, paper, size)[0]) for one in second]
        strip = frames[0].crop((0, 0, _STRIP * width, height))
        for place, frame in enumerate(frames):
            strip.paste(frame, (place * width, 0))
        strip = strip.quantize(
            method=_FAST_OCTREE
        )  # a quarter of the size, and far quicker to pack
        strip.save(file := io.BytesIO(), "WEBP", lossless=True, method=1, quality=20)
        strips.append(b64encode(file.getvalue()).decode())
    result.film, result.film_shape, result.film_note = strips, width / height, "".join(notes)


def _fitted(width: int, height: int) -> tuple[int, int]:
    scale = min(_SIDE / max(width, height), 1)
    return max(round(width * scale), 1), max(round(height * scale), 1)


def _pictures(state: Any, events: list[Event], note: Callable[[str], None]) -> Iterator[Image]:
    """Yield as many pictures for one program as for any other, so that all films are as long."""
    ticks = events.count(Tick())
    stride = max(math.ceil(ticks / _MOST_FRAMES), _TICKS_PER_FRAME)
    left = (ticks // stride // _STRIP + 2) * _STRIP - 1  # whole strips, and a rest at the end
    tick, deadline = 0, process_time() + _MOST_SECONDS
    yield (picture := _picture(state))
    try:
        for event in events:
            state = _after(state, event)
            tick += event == Tick()
            if event == Tick() and tick % stride == 0:
                yield (picture := _picture(state))
                left -= 1
            if process_time() > deadline:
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
