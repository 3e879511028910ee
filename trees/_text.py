"""A tree as text: the source code that makes it, or a drawing with branches."""

from __future__ import annotations

import math
import sys

from trees._shape import Shape
from trees._view import View


def as_source(tree: Shape) -> str:
    """Write the expression that makes tree. An abridged one is in <>, so it cannot be run."""
    view = View.of(tree, most_values=10_000)
    return f"<{_call(view)}, {view.notice}>" if view.is_abridged else _call(view)


def as_drawing(tree: Shape) -> str:
    """Draw tree with one value to a line, each joined to its parent."""
    view = View.of(tree, most_values=2_000)
    drawing = "\n".join(_lines(view))
    if not _can_print("├─└│"):  # as on Windows, when the output goes to a file
        drawing = drawing.translate(str.maketrans("├─└│", "|-`|"))
    return f"{drawing}\n({view.notice})" if view.is_abridged else drawing


def _can_print(letters: str) -> bool:
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    return b"?" not in letters.encode(encoding, "replace")


def _call(view: View) -> str:
    subtrees = ["..."] if view.is_cut else map(_call, view.branches)
    arguments = ", ".join([_literal(view.tree.value), *subtrees])
    return f"{type(view.tree).__name__}({arguments})"


def _literal(value: object) -> str:
    is_bare_name = isinstance(value, float) and math.isinf(value)  # Python defines no `inf`.
    return f"float('{value}')" if is_bare_name else repr(value)


def _lines(view: View) -> list[str]:
    lines = [view.label]
    joints = [("├── ", "│   "), ("├── ", "│   "), ("└── ", "    ")]
    for branch, (joint, margin) in zip(view.branches, joints, strict=False):
        first, *rest = _lines(branch)
        lines += [joint + first, *(margin + line for line in rest)]
    return lines
