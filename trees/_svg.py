"""A tree as a picture, for notebooks."""

from __future__ import annotations

from collections.abc import Iterator
from html import escape

from trees._shape import Shape
from trees._view import View

# Lengths in pixels.
FONT_SIZE = 13
LETTER = 8  # the width of any letter in a monospaced font of that size
RADIUS = 13  # of the round ends of the badge behind a value
GAP = 8  # between badges, and around the picture
ROW = 56  # from one level to the next

PAPER, INK, NODE_COLOUR, LEAF_COLOUR = "white", "#334155", "#dbeafe", "#dcfce7"


def as_svg(tree: Shape) -> str:
    """Draw tree with its root at the top. It has its own paper, to be legible on a dark page."""
    view = View.of(tree, most_values=200)
    top = GAP + RADIUS
    bottom = top + ROW * (min(view.levels, tree._height) - 1)
    width, height = _width(view), bottom + RADIUS + GAP
    caption = ""
    if view.is_abridged:
        width, height = max(width, LETTER * len(view.notice)), height + 2 * RADIUS
        caption = _text(view.notice, width / 2 + GAP, height - GAP - RADIUS / 2)
    width += 2 * GAP
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" style="max-width: 100%; height: auto" '
        f'font-family="monospace" font-size="{FONT_SIZE}" text-anchor="middle">'
        f'<rect width="{width}" height="{height}" fill="{PAPER}"/>'
        f"{''.join(_shapes(view, width / 2, top))}{caption}</svg>"
    )


def _shapes(view: View, x: float, y: float) -> Iterator[str]:
    """Draw the top value at (x, y), with the subtrees side by side and centred below it."""
    widths = [_width(branch) for branch in view.branches]
    edge = x - sum(widths) / 2
    for branch, width in zip(view.branches, widths, strict=True):
        below = edge + width / 2
        yield (
            f'<line x1="{x}" y1="{y + RADIUS}" x2="{below}" y2="{y + ROW - RADIUS}" '
            f'stroke="{INK}"/>'
        )
        yield from _shapes(branch, below, y + ROW)
        edge += width
    yield _badge(view, x, y)
    yield _text(view.label, x, y)


def _width(view: View) -> int:
    return max(_badge_width(view) + GAP, sum(map(_width, view.branches)))


def _badge_width(view: View) -> int:
    return max(2 * RADIUS, LETTER * (len(view.label) + 1))


def _badge(view: View, x: float, y: float) -> str:
    width, colour = _badge_width(view), NODE_COLOUR if view.tree._subtrees else LEAF_COLOUR
    return (
        f'<rect x="{x - width / 2}" y="{y - RADIUS}" width="{width}" height="{2 * RADIUS}" '
        f'rx="{RADIUS}" fill="{colour}" stroke="{INK}"/>'
    )


def _text(words: str, x: float, y: float) -> str:
    return f'<text x="{x}" y="{y}" dy="0.35em" fill="{INK}">{escape(words)}</text>'
