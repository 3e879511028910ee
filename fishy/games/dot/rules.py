"""The size of the screen, and the numbers that tune the game."""

from attrs import frozen

from fishy.universe import Tuning, between

WIDTH, HEIGHT = 510, 540
LEFT, TOP, SPAN = 5, 35, 500  # the grid's corner, and the length of its sides
TICKS_PER_SECOND = 10


@frozen
class Rules(Tuning):
    """The dot game's tuning numbers. Lengths are in pixels."""

    first_size: int = between(4, 13, default=10)  # cells along a side, until a digit is pressed
    dot_gap: int = between(0, 15, default=3)  # from the dot to the edge of its cell

    first_radius: int = between(10, 100, default=10)
    growth: int = between(1, 100, default=10)  # of an explosion's radius, in a tick
    last_radius: int = between(10, 200, default=50)

    radius_per_point: int = between(1, 10, default=10)  # for hitting the blue dot
    red_points: int = between(1, 1000, default=10)
    miss_cost: int = between(0, 1000, default=1)

    outcome_ticks: int = between(1, 50, default=8)  # how long a change of score is shown


STANDARD = Rules()
"""The rules as the game is normally played."""
