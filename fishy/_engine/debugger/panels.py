"""The debugger's pictures, which stand beside and below the world's."""

import re
import textwrap
from collections.abc import Sequence

from fishy._engine.crash import Crash
from fishy._engine.debugger.rows import Row
from fishy._engine.front_end import Layout
from fishy._engine.view import printable
from fishy.image import (
    Color,
    Image,
    above_align,
    beside,
    beside_align,
    circle,
    crop,
    empty_image,
    overlay,
    overlay_align,
    place_image_align,
    rectangle,
    rotate,
    text,
    triangle,
)
from fishy.universe import Control

SIDE, STRIP = 300, 38
ROW_HEIGHT = 17
MARGIN = 10

_SIZE, _INNER, _KEYS = 13, SIDE - 2 * MARGIN, 84
_INK, _DIM, _MARK, _ALARM = "white", (170, 180, 198), (255, 205, 90), (255, 150, 140)
_COLUMN, _FLOOR, _WOUND, _NOTE = (28, 33, 46), (16, 19, 28), (66, 22, 30), (74, 56, 14)


def surround(layout: Layout) -> Image:
    """Return a picture the size of the window that is dark but for the stage."""
    (width, height), (across, down) = layout.whole, layout.stage
    side = rectangle(width - across, down, "solid", _COLUMN)
    below = rectangle(width, height - down, "solid", _COLUMN)
    return above_align("left", beside(_gap(across, down), side), below)


def strip(width: int, first: int, tick: int, last: int, speed: float, remark: str) -> Image:
    """Return the strip along the bottom: a bar with its knob at a tick, and a line of facts."""
    scene = rectangle(width, STRIP, "solid", _FLOOR)
    knob = MARGIN + (tick - first) / max(last - first, 1) * (width - 2 * MARGIN)
    for end, color in ((width - MARGIN, (86, 96, 116)), (knob, _MARK)):
        track = rectangle(max(end - MARGIN, 0), 3, "solid", color)
        scene = place_image_align(track, MARGIN, 9, "left", "top", scene)
    scene = place_image_align(circle(5.5, "solid", _MARK), knob, 5, "center", "top", scene)
    facts = ["Paused", f"tick {tick}" + f" of {last}" * (tick < last)]
    facts += [f"speed {speed:g}"] * (speed != 1)
    status = text("  ·  ".join(facts), _SIZE, _INK)
    hint = text(remark, _SIZE, _MARK) if remark else text("F1 for keys", _SIZE, _DIM)
    if status.width + hint.width + 3 * MARGIN <= width:
        scene = place_image_align(hint, width - MARGIN, 18, "right", "top", scene)
    return place_image_align(status, MARGIN, 18, "left", "top", scene)


def part_of_bar(x: float, width: int) -> float:
    """Return how far along the bar a place is, from 0 at its left end to 1 at its right."""
    return (x - MARGIN) / max(width - 2 * MARGIN, 1)


def help_panel(sections: Sequence[tuple[str, Sequence[Control]]]) -> Image:
    """Return lists of keys, each under its heading."""
    lines: list[Image] = []
    for heading, controls in sections:
        if controls:
            lines += [_gap(0, 10 if lines else 0), _wrapped(heading, _INNER, _DIM), _gap(0, 2)]
        for control in controls:
            keys = _wrapped(control.label, _KEYS - 6, _MARK, bold=True)
            use = _wrapped(str(control.does), _INNER - _KEYS, _INK)
            lines.append(
                beside_align("top", overlay_align("left", "top", keys, _gap(_KEYS, 0)), use)
            )
    return _panel(above_align("left", *lines), _COLUMN)


def crash_panel(crash: Crash) -> Image:
    """Return an error, what led to it, and its line in the user's code."""
    place, code = crash.source
    paragraphs = [
        _wrapped(crash.message, _INNER, _ALARM, bold=True),
        _wrapped(crash.occasion, _INNER, _INK),
        above_align("left", _wrapped(place, _INNER, _DIM), _wrapped(code, _INNER, _MARK)),
        _wrapped(crash.more, _INNER, _DIM),
    ]
    spaced = [part for paragraph in paragraphs for part in (_gap(0, 6), paragraph)]
    return _panel(above_align("left", *spaced[1:]), _WOUND)


def notice_panel(notice: str) -> Image:
    """Return some sentences for the player: the first in bold, and any `code` on its own line."""
    first, *rest = re.split(r"(?<=\.) (?=[A-Z])", notice, maxsplit=3)
    lines = [_wrapped(first, _INNER, _INK, bold=True)]
    for sentence in rest:
        lines.append(_gap(0, 6))
        for index, words in enumerate(re.split(r" ?`\.? ?", sentence, maxsplit=6)):
            lines.append(_wrapped(words, _INNER, _MARK if index % 2 else _INK))
    return _panel(above_align("left", *lines), _NOTE)


def inspector_panel(rows: Sequence[Row], has_more: bool) -> Image:
    """Return rows of a world's tree, in amber and with a dot where the last tick changed them."""
    lines = [crop(0, 0, SIDE, ROW_HEIGHT, _row(row)) for row in rows]
    if has_more:
        lines.append(beside(_gap(26, 0), text("scroll for more", _SIZE, _DIM)))
    return above_align("left", _gap(SIDE, MARGIN), *lines)


def _row(row: Row) -> Image:
    dot = circle(2.5, "solid", _MARK) if row.is_changed else empty_image
    arrow = rotate(180 if row.is_open else -90, triangle(7, "solid", _DIM))
    return beside(
        overlay(dot, _gap(14, ROW_HEIGHT)),
        _gap(10 * row.depth, 0),
        overlay(empty_image if row.is_open is None else arrow, _gap(12, 0)),
        text(printable(f"{row.label[:80]}  ") if row.label else "", _SIZE, _DIM),
        text(printable(row.value[:80]), _SIZE, _MARK if row.is_changed else _INK),
    )


def _wrapped(words: str, width: int, color: Color, bold: bool = False) -> Image:
    """Return words in as few lines as fit a width, and at most eight."""
    for columns in range(width // 5, 5, -1):
        lines = textwrap.wrap(printable(words[:1000]), columns, max_lines=8, placeholder=" …")
        picture = text("\n".join(lines), _SIZE, color, bold=bold)
        if picture.width <= width:
            break
    return picture if words else empty_image


def _panel(body: Image, color: Color) -> Image:
    paper = rectangle(SIDE, body.height + 2 * MARGIN, "solid", color)
    return place_image_align(body, MARGIN, MARGIN, "left", "top", paper)


def _gap(width: float, height: float) -> Image:
    return rectangle(width, height, "solid", "transparent")
