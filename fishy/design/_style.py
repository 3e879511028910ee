"""The colours and type sizes that the diagrams and the stepper share."""

PAPER = "white"
INK = "#1e293b"
FAINT = "#64748b"  # for the names of fields, and for notes
LINE = "#475569"  # for outlines and arrows
RULE = "#cbd5e1"  # for the lines inside a box

TINTS = ("#dbeafe", "#dcfce7", "#f3e8ff", "#ffe4e6", "#ccfbf1", "#e0e7ff")
"""What is behind a class's name. Each class in a diagram takes the next."""
PLAIN_TINT = "#f1f5f9"  # for Python's own collections

MARK = "#d97706"  # the outline of what is being looked at
MARK_TINT = "#fde68a"  # and what is behind it

TYPE_SIZE = 14
SMALL_TYPE_SIZE = 12

MARGIN = 16
