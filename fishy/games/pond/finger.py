"""Steering by a finger, or by the mouse. It holds the arrows that lead to the place it touches."""

from .vector import Vector

SLACK = 12  # pixels from the finger that are near enough


def touched(x: int, y: int, event: str) -> Vector | None:
    """Return where the finger is after a mouse event, unless it has been lifted.

    >>> touched(5, 9, "drag"), touched(5, 9, "button-up")
    (Vector(x=5, y=9), None)
    """
    return Vector(x, y) if event in {"button-down", "drag"} else None


def arrows_across(gap: Vector) -> frozenset[str]:
    """Return the arrows that close a gap.

    >>> arrows_across(Vector(-200, 3))
    frozenset({'left'})
    """
    distances = {"left": -gap.x, "right": gap.x, "up": -gap.y, "down": gap.y}
    return frozenset(arrow for arrow, distance in distances.items() if distance > SLACK)
