"""Hanging mobiles, whose only example is on the abstract method."""

from abc import ABC, abstractmethod

from attrs import frozen


class Mobile(ABC):
    """Something that hangs from a string: a `Bauble` or a `Rod`."""

    @abstractmethod
    def weight(self) -> int:
        """Return how many grams hang from the string.

        >>> Rod(Bauble(3), Bauble(3)).weight()
        7
        """


@frozen
class Bauble(Mobile):
    """An ornament of so many `grams`."""

    grams: int

    def weight(self) -> int:
        return self.grams


@frozen
class Rod(Mobile):
    """A rod of one gram, with a mobile at each end."""

    left: Mobile
    right: Mobile

    def weight(self) -> int:
        return 1 + self.left.weight() + self.right.weight()
