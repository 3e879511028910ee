"""A tree as a picture, for notebooks."""

from collections.abc import Iterator
from html import escape

from trees._shape import Shape
from trees._text import abridged, branches, label

# Lengths in pixels.
FONT_SIZE = 13
LETTER = 8  # the width of any letter in a monospaced font of that size
RADIUS = 13  # of the round ends of the badge behind a value
GAP = 8  # between badges, and around the picture
ROW = 56  # from one level to the next

PAPER, INK, NODE_COLOUR, LEAF_COLOUR = "white", "#334155", "#dbeafe", "#dcfce7"


def as_svg(tree: Shape) -> str:
    """Draw a tree with its root at the top. It has its own paper, to be legible on a dark page."""
    levels, notice = abridged(tree, most_values=200)
    width = max(_width(tree, levels), LETTER * len(notice)) + 2 * GAP
    height = ROW * (levels - 1) + 2 * (GAP + RADIUS) + (2 * RADIUS if notice else 0)
    caption = _text(notice, width / 2, height - GAP - RADIUS / 2) if notice else ""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" style="max-width: 100%; height: auto" '
        f'font-family="monospace" font-size="{FONT_SIZE}" text-anchor="middle">'
        f'<rect width="{width}" height="{height}" fill="{PAPER}"/>'
        f"{''.join(_shapes(tree, levels, width / 2, GAP + RADIUS))}{caption}</svg>"
    )


def _shapes(tree: Shape, levels: int, x: float, y: float) -> Iterator[str]:
    """Draw the top value at (x, y), with the subtrees side by side and centred below it."""
    widths = [_width(branch, levels - 1) for branch in branches(tree, levels)]
    edge = x - sum(widths) / 2
    for branch, width in zip(branches(tree, levels), widths, strict=True):
        below, end = edge + width / 2, y + ROW - RADIUS
        yield f'<line x1="{x}" y1="{y + RADIUS}" x2="{below}" y2="{end}" stroke="{INK}"/>'
        yield from _shapes(branch, levels - 1, below, y + ROW)
        edge += width
    width, colour = _badge_width(tree, levels), NODE_COLOUR if tree._subtrees else LEAF_COLOUR
    yield (
        f'<rect x="{x - width / 2}" y="{y - RADIUS}" width="{width}" height="{2 * RADIUS}" '
        f'rx="{RADIUS}" fill="{colour}" stroke="{INK}"/>{_text(label(tree, levels), x, y)}'
    )


def _width(tree: Shape, levels: int) -> int:
    below = sum(_width(branch, levels - 1) for branch in branches(tree, levels))
    return max(_badge_width(tree, levels) + GAP, below)


def _badge_width(tree: Shape, levels: int) -> int:
    return max(2 * RADIUS, LETTER * (len(label(tree, levels)) + 1))


def _text(words: str, x: float, y: float) -> str:
    return f'<text x="{x}" y="{y}" dy="0.35em" fill="{INK}">{escape(words)}</text>'
