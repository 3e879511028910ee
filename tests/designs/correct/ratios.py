"""Fractions, as a plain class with operators."""

from math import gcd


class Ratio:
    """A fraction in its lowest terms, whose `bottom` is positive.

    >>> Ratio(1, 6) + Ratio(3, 4), Ratio(2, 3) * Ratio(5, 4)
    (11/12, 5/6)
    >>> len({Ratio(1, 2), Ratio(2, 4)}), Ratio(1, 2) == Ratio(1, 3), Ratio(1, 1) == 1
    (1, False, False)
    >>> Ratio(1, 0)
    Traceback (most recent call last):
    ValueError: the bottom must be positive
    """

    def __init__(self, top: int, bottom: int):
        if bottom <= 0:
            raise ValueError("the bottom must be positive")
        common = gcd(top, bottom)
        self.top = top // common
        self.bottom = bottom // common

    @property
    def is_whole(self) -> bool:
        """Is it a whole number?

        >>> Ratio(4, 2).is_whole, Ratio(1, 2).is_whole
        (True, False)
        """
        return self.bottom == 1

    def __add__(self, other: "Ratio") -> "Ratio":
        return Ratio(self.top * other.bottom + other.top * self.bottom, self.bottom * other.bottom)

    def __mul__(self, other: "Ratio") -> "Ratio":
        return Ratio(self.top * other.top, self.bottom * other.bottom)

    def __eq__(self, other):
        if not isinstance(other, Ratio):
            return NotImplemented
        return self.top == other.top and self.bottom == other.bottom

    def __hash__(self):
        return hash((self.top, self.bottom))

    def __repr__(self):
        return f"{self.top}/{self.bottom}"
