"""The debugger's pictures, which lie over the world's."""

from __future__ import annotations

import textwrap
from collections.abc import Sequence

from fishy._engine._crash import Crash
from fishy._engine._inspector import Row
from fishy.image import (
    Color,
    Image,
    above_align,
    beside,
    circle,
    crop,
    empty_image,
    overlay,
    overlay_align,
    place_image_align,
    rectangle,
    rotate,
    rounded_rectangle,
    text,
    triangle,
)

BAR_HEIGHT = 12
ROW_HEIGHT = 17
MARGIN = 6

_SIZE = 13
_INK, _DIM, _MARK, _ALARM = "white", (170, 180, 198), (255, 205, 90), (255, 140, 130)
_GLASS = (14, 17, 26, 228)


def gap(width: float, height: float) -> Image:
    """Return an empty space."""
    return rectangle(width, height, "solid", "transparent")


def badge(words: str) -> Image:
    """Return a few words on a small dark label."""
    label = text(words, _SIZE, _INK)
    return overlay(label, rounded_rectangle(label.width + 16, 21, 6, "solid", (14, 17, 26, 190)))


def scrub_bar(width: int, part: float) -> Image:
    """Return the bar along the bottom edge, with its knob part of the way along."""
    x = BAR_HEIGHT / 2 + part * (width - BAR_HEIGHT)
    bar = rectangle(width, BAR_HEIGHT, "solid", (14, 17, 26, 170))
    for length, color in ((width - BAR_HEIGHT / 2, _DIM), (x, _MARK)):
        track = rectangle(length - BAR_HEIGHT / 2, 2, "solid", color)
        bar = place_image_align(track, BAR_HEIGHT / 2, 5, "left", "top", bar)
    return place_image_align(circle(5, "solid", _MARK), x, 1, "center", "top", bar)


def help_panel(pause_key: str) -> Image:
    """Return the list of the window's keys."""
    sections = {
        "Any time": {
            {" ": "Space", "\r": "Enter", "\t": "Tab"}.get(pause_key, pause_key): "pause, resume",
            "F1": "show or hide this",
            "F11": "full screen",
            "F12": "save a picture",
            "Esc": "close",
        },
        "While paused": {
            "s": "step forward",
            "b": "step back",
            "− +": "slower, faster",
            "i": "inspect the fields",
            "bar": "drag to any moment",
        },
    }
    lines: list[Image] = []
    for heading, keys in sections.items():
        lines += [gap(0, 6 if lines else 0), text(heading, _SIZE, _DIM)]
        for key, use in keys.items():
            name = overlay_align("left", "top", text(key, _SIZE, _MARK, bold=True), gap(44, 0))
            lines.append(beside(name, text(use, _SIZE, _INK)))
    return _panel(above_align("left", *lines), _GLASS)


def crash_panel(crash: Crash, width: int) -> Image:
    """Return an error, what led to it, and its line in the user's code."""
    inner = width - 4 * MARGIN - 12
    place, code = crash.source
    paragraphs = [
        _wrapped(crash.message, inner, _ALARM, bold=True),
        _wrapped(crash.occasion, inner, _INK),
        above_align("left", _wrapped(place, inner, _DIM), _wrapped(code, inner, _MARK)),
        _wrapped("The terminal has the traceback.", inner, _DIM),
    ]
    spaced = [part for paragraph in paragraphs for part in (gap(inner, 6), paragraph)]
    return _panel(above_align("left", *spaced[1:]), (44, 14, 20, 240))


def inspector_panel(rows: Sequence[Row], width: int, has_more: bool) -> Image:
    """Return rows of a world's tree, in amber and with a dot where the last tick changed them."""
    lines = [crop(0, 0, width, ROW_HEIGHT, _row(row)) for row in rows]
    if has_more:
        lines.append(text("    scroll for more", _SIZE, _DIM))
    body = above_align("left", *lines)
    return overlay(body, rectangle(width, body.height + 2 * MARGIN, "solid", _GLASS))


def _row(row: Row) -> Image:
    dot = circle(2.5, "solid", _MARK) if row.is_changed else empty_image
    arrow = rotate(180 if row.is_open else -90, triangle(7, "solid", _DIM))
    return beside(
        overlay(dot, gap(14, ROW_HEIGHT)),
        gap(10 * row.depth, 0),
        overlay(empty_image if row.is_open is None else arrow, gap(12, 0)),
        text(f"{row.label}  " if row.label else "", _SIZE, _DIM),
        text(row.value, _SIZE, _MARK if row.is_changed else _INK),
    )


def _wrapped(words: str, width: int, color: Color, bold: bool = False) -> Image:
    """Return words in as few lines as fit a width, and at most eight."""
    for columns in range(max(width // 5, 12), 9, -2):
        lines = textwrap.wrap(words, columns, max_lines=8, placeholder=" …")
        picture = text("\n".join(lines), _SIZE, color, bold=bold)
        if picture.width <= width:
            break
    return picture if words else empty_image


def _panel(body: Image, color: Color) -> Image:
    return overlay(body, rounded_rectangle(body.width + 24, body.height + 20, 8, "solid", color))
