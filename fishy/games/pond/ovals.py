"""The geometry behind `Body.touches`."""

from .vector import Vector, clamp


def have_met(gap: Vector, step: Vector, across: float, down: float) -> bool:
    """Did two ovals overlap at any moment of the `step` that left their centres this `gap` apart?

    They touch when they are `across` apart side by side, or `down` apart one above the other.
    Looking only at where they are now would let a fast one jump through a small one.

    >>> have_met(gap=Vector(50, 0), step=Vector(100, 0), across=20, down=10)
    True
    """
    if abs(gap.y) >= down + abs(step.y):
        return False  # most things are at another depth, which is quick to see

    # Squash the pond until the ovals are circles that touch when their centres are 1 apart.
    def squashed(vector: Vector) -> Vector:
        return Vector(vector.x / across, vector.y / down)

    return closest(squashed(gap), squashed(step)) < 1


def closest(end: Vector, step: Vector) -> float:
    """Return how near to (0, 0) something came, during the step that took it to `end`.

    >>> closest(end=Vector(50, 3), step=Vector(100, 0))
    3.0
    """
    squared = step.dot(step)
    back = clamp(end.dot(step) / squared, 0, 1) if squared else 0  # the share of the step to undo
    return (end - step * back).length
