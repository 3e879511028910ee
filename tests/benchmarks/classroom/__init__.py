"""What a class draws, each scene written twice: with `fishy.image`, and with pygame-ce.

A scene is a function of how many parts it has. It returns `ours(t)`, which makes the picture of
frame t, and `theirs(pygame, window, t)`, which draws the same on a window that is already white.
Both work out where things are in the same way, and both pay for that. pygame-ce draws everything
in each frame with smooth edges, and keeps a surface for each bitmap and each word that stays.
"""

from tests.benchmarks.classroom import assembled, awkward, lines, pens, pictures, shapes
from tests.benchmarks.classroom.stage import SCENES

__all__ = ["SCENES", "assembled", "awkward", "lines", "pens", "pictures", "shapes"]
