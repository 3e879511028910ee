"""A tree as text: the source code that makes it, or a drawing with branches."""

import math
import sys
from itertools import islice

from trees._shape import Shape, walk

MOST_LEVELS = 150  # Python cannot read back more than 200 nested parentheses.
ABRIDGED_LEVELS = 4


def abridged(tree: Shape, most_values: int) -> tuple[int, str]:
    """Return how many levels to show, and a notice if that is not all. So few can be recursed."""
    if tree._height <= MOST_LEVELS and not any(islice(walk(tree), most_values, None)):
        return tree._height, ""
    return ABRIDGED_LEVELS, f"abridged to the top {ABRIDGED_LEVELS} of {tree._height:,} levels"


def branches(tree: Shape, levels: int) -> tuple[Shape, ...]:
    """Return the subtrees that show, with so many levels to go."""
    return tree._subtrees if levels > 1 else ()


def label(tree: Shape, levels: int) -> str:
    """Return the top value as people write it, with dots if its subtrees are left out."""
    return f"{tree.value} ..." if tree._subtrees and levels == 1 else str(tree.value)


def as_source(tree: Shape) -> str:
    """Write the expression that makes a tree. An abridged one is in <>, so it cannot be run."""
    levels, notice = abridged(tree, most_values=10_000)
    return f"<{_call(tree, levels)}, {notice}>" if notice else _call(tree, levels)


def as_drawing(tree: Shape) -> str:
    """Draw a tree with one value to a line, each joined to its parent."""
    levels, notice = abridged(tree, most_values=2_000)
    drawing = "\n".join(_lines(tree, levels))
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    if b"?" in "├─└│".encode(encoding, "replace"):  # as on Windows, when printing to a file
        drawing = drawing.translate(str.maketrans("├─└│", "|-`|"))
    return f"{drawing}\n({notice})" if notice else drawing


def _call(tree: Shape, levels: int) -> str:
    is_infinite = isinstance(tree.value, float) and math.isinf(tree.value)  # `inf` is no name
    arguments = [f"float('{tree.value}')" if is_infinite else repr(tree.value)]
    if tree._subtrees:
        arguments += [_call(branch, levels - 1) for branch in branches(tree, levels)] or ["..."]
    return f"{type(tree).__name__}({', '.join(arguments)})"


def _lines(tree: Shape, levels: int) -> list[str]:
    lines = [label(tree, levels)]
    joints = [("├── ", "│   "), ("├── ", "│   "), ("└── ", "    ")]
    for branch, (joint, margin) in zip(branches(tree, levels), joints, strict=False):
        first, *rest = _lines(branch, levels - 1)
        lines += [joint + first, *(margin + line for line in rest)]
    return lines
