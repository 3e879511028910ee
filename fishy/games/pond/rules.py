"""The shape of the pond, and the numbers that tune the game."""

from attrs import frozen

from fishy.universe import Tuning, added, between

WIDTH, HEIGHT = 800, 600
SURFACE, FLOOR = 48, 564  # the water lies between these two values of y
TICKS_PER_SECOND = 60


@frozen
class Rules(Tuning):
    """The game's tuning. Sizes are body lengths in pixels, and times are in ticks.

    >>> Rules(population=40).population
    40
    """

    # The player. Speeds are in pixels a tick.
    starting_size: float = between(24.0, 60.0, default=32.0)
    top_speed: float = between(0.5, 20.0, default=3.6)
    thrust: float = between(0.01, 5.0, default=0.24)  # speed gained a tick, at the starting size
    drag: float = between(0.01, 5.0, default=0.11)  # speed lost a tick adrift, at that size
    follows_finger: bool = added(True, formerly=False)  # or the mouse, with its button down

    # Meals.
    growth: float = between(0.001, 1.0, default=0.07)  # the share of a meal's area that stays on
    points_per_volume: float = between(0.01, 100.0, default=0.01)

    # The other fish.
    population: int = between(2, 100, default=18)
    smallest: float = between(8.0, 20.0, default=15.0)
    largest: float = between(80.0, 300.0, default=170.0)
    slowest: float = between(0.2, 10.0, default=0.9)
    fastest: float = between(0.2, 10.0, default=2.3)
    shortest_absence: int = between(1, 3600, default=190)  # so the first three seconds are safe
    longest_absence: int = between(1, 3600, default=400)
    stagger: float = between(0.0, 20.0, default=3.0)  # a first predator's delay, per pixel of size

    # The fish that replace the eaten.
    predator_share: float = between(0.0, 0.9, default=0.3)  # of the population, at most
    predator_ratio: float = between(1.0, 10.0, default=1.8)  # to the player's size, at most
    prey_ratio: float = between(0.1, 0.99, default=0.85)  # to the player's size, at most
    size_spread: float = between(0.1, 0.99, default=0.3)  # the least size, as a share of the most

    # Snacks.
    snack_interval: int = between(30, 36_000, default=720)
    sinking_speed: float = between(0.2, 10.0, default=0.8)
    snack_growth: float = between(1.001, 2.0, default=1.05)  # multiplies the size
    boost_factor: float = between(1.0, 10.0, default=1.6)  # multiplies speed and thrust
    boost_duration: int = between(1, 3600, default=360)


STANDARD = Rules()
