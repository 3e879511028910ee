"""What lingers for a moment after the player eats."""

from __future__ import annotations

from attrs import frozen

from fishy.universe import Tone

from .food import Food
from .sounds import note

FRESH_TICKS = 48


@frozen
class Meal:
    """Food that was eaten `age` ticks ago. While it is fresh, its caption shows."""

    food: Food
    age: int = 0

    def tick(self) -> Meal:
        """Return this meal one tick later.

        >>> from . import SizeSnack
        >>> Meal(SizeSnack()).tick().age
        1
        """
        return Meal(self.food, self.age + 1)

    @property
    def is_fresh(self) -> bool:
        """Was it eaten within the last four fifths of a second?

        >>> from . import SizeSnack
        >>> Meal(SizeSnack(), age=60).is_fresh
        False
        """
        return self.age < FRESH_TICKS

    def tones(self) -> tuple[Tone, ...]:
        """Return the note of the food's tune that sounds now, if any.

        >>> from . import SizeSnack
        >>> Meal(SizeSnack(), age=4).tones()
        (Tone(frequency=330, ...),)
        """
        return note(self.food.tune, self.age, ticks_per_note=4)
