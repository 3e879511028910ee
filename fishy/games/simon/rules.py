"""Where things are on the screen, and the numbers that tune the game."""

from attrs import frozen

from fishy.universe import Tuning, between

WIDTH, HEIGHT = 640, 520
TICKS_PER_SECOND = 10
LEVELS = (1, 2, 3)

# A box is the x and y of its centre, its width and its height. Clicks and pictures both use these.
PAD_BOXES = tuple((x, 172, 130, 130) for x in (95, 245, 395, 545))
PANEL_BOX = (320, 402, 580, 172)
LEVEL_BOXES = tuple((x, 296, 180, 164) for x in (120, 320, 520))
REVERSE_BOX = (320, 420, 380, 44)


@frozen
class Rules(Tuning):
    """Simon's tuning numbers. There are ten ticks in a second."""

    easy_ticks: int = between(1, 100, default=10)  # one flash, and one gap, on level 1
    medium_ticks: int = between(1, 100, default=5)
    hard_ticks: int = between(1, 100, default=2)

    base_seconds: int = between(1, 60, default=3)  # on the countdown, however short the pattern
    seconds_per_color: int = between(0, 60, default=1)

    welcome_ticks: int = between(0, 100, default=12)  # the menu's lights run for this long
    lead_in_ticks: int = between(0, 100, default=8)  # the dark before the first flash
    entry_ticks: int = between(1, 100, default=3)  # an entry lights its square for this long
    cheer_ticks: int = between(0, 100, default=4)  # the rest after a round's last entry
    buzz_ticks: int = between(1, 100, default=15)  # the sound of losing

    def flash_ticks(self, level: int) -> int:
        """Return how long a colour is lit on a level, which is also the time between colours.

        >>> [Rules().flash_ticks(level) for level in LEVELS]
        [10, 5, 2]
        """
        return (self.easy_ticks, self.medium_ticks, self.hard_ticks)[level - 1]

    def seconds_for(self, colors: int) -> int:
        """Return the time allowed for entering so many colours.

        >>> Rules().seconds_for(5)
        8
        """
        return self.base_seconds + self.seconds_per_color * colors


STANDARD = Rules()
"""The rules as the game is normally played."""
