"""Ranges of whole numbers, with examples that are constants."""


class Range:
    """The numbers from `low` up to, but not including, `high`.

    >>> Range(1, 1)
    Range(1, 1)
    """

    def __init__(self, low, high):
        if low > high:
            raise ValueError("low must not be above high")
        self.low = low
        self.high = high

    def contains(self, n):
        """Is n in this range?

        >>> [n for n in range(9) if SMALL.contains(n)]
        [1, 2, 3]
        """
        return self.low <= n < self.high

    def span(self, other):
        """Return the least range that holds both.

        >>> SMALL.span(Range(2, 9))
        Range(1, 9)
        """
        return Range(min(self.low, other.low), max(self.high, other.high))

    def clamp(self, n):
        """Return n, or else the nearer bound.

        >>> SMALL.clamp(0), SMALL.clamp(2), SMALL.clamp(9)
        (1, 2, 4)
        """
        if n < self.low:
            return self.low
        elif n > self.high:  # noqa: RET505
            return self.high
        else:
            return n

    def __repr__(self):
        return f"Range({self.low}, {self.high})"


SMALL = Range(1, 4)
