"""A tree as text: the source code that makes it, or a drawing with branches."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from trees._view import View

if TYPE_CHECKING:
    from trees._branching import Branching


def as_source(tree: Branching) -> str:
    """Write the expression that makes tree. An abridged one is in <>, so it cannot be run."""
    view = View.of(tree, most_values=10_000)
    return f"<{_call(view)}, {view.notice}>" if view.is_abridged else _call(view)


def as_drawing(tree: Branching) -> str:
    """Draw tree with one value to a line, each joined to its parent."""
    view = View.of(tree, most_values=2_000)
    drawing = "\n".join(_lines(view))
    return f"{drawing}\n({view.notice})" if view.is_abridged else drawing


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
