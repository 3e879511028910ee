"""Chance as a value."""

from __future__ import annotations

import reprlib
from collections.abc import Sequence
from contextlib import suppress
from hashlib import blake2b
from operator import index
from typing import TypeVar

from attrs import frozen

T = TypeVar("T")

_RANGE = 2**64
_KEYS = 2**128
_SECRET = 0x5EC2E7 * _KEYS  # the first of the secret seeds, far from any that a program works out


@frozen
class Rng:
    """A source of chance that never changes. A roll returns a value and the next `Rng`.

    Keep the next one, or the same value comes again.

    >>> first, rng = Rng(7).integer(1, 6)
    >>> second, rng = rng.integer(1, 6)
    >>> first, second
    (3, 1)

    The rolls are SplitMix64's, and are the same on every machine and in every release. A server's
    seed is a secret one, whose rolls are BLAKE2's, so that no number of them gives away the next.
    """

    seed: int = 0

    def __attrs_post_init__(self) -> None:
        if not isinstance(self.seed, int):
            if not hasattr(self.seed, "__index__"):
                given = reprlib.repr(self.seed)
                raise TypeError(f"Rng: expected a whole number as seed, given {given}")
            object.__setattr__(self, "seed", index(self.seed))

    def integer(self, low: int, high: int) -> tuple[int, Rng]:
        """Roll a whole number from `low` to `high`, both included.

        >>> Rng(1).integer(5, 5)
        (5, Rng(seed=...))
        """
        with suppress(TypeError):  # numpy's integers would overflow below
            low, high = index(low), index(high)
        if not (isinstance(low, int) and isinstance(high, int) and low <= high):
            raise ValueError(f"integer: expected whole numbers low <= high, given {low}, {high}")
        bits, rng = self._bits()
        return low + bits * (high - low + 1) // _RANGE, rng

    def uniform(self, low: float, high: float) -> tuple[float, Rng]:
        """Roll any number between `low` and `high`.

        >>> depth, rng = Rng(1).uniform(100, 200)
        >>> 100 <= depth <= 200
        True
        """
        bits, rng = self._bits()
        return low + (high - low) * ((bits >> 11) / 2**53), rng

    def chance(self, probability: float) -> tuple[bool, Rng]:
        """Roll True with the given probability, from 0 (never) to 1 (always).

        >>> Rng(1).chance(1)
        (True, Rng(seed=...))
        """
        if not 0 <= probability <= 1:
            raise ValueError(f"chance: expected a probability from 0 to 1, given {probability!r}")
        roll, rng = self.uniform(0, 1)
        return roll < probability, rng

    def choice(self, options: Sequence[T]) -> tuple[T, Rng]:
        """Pick one of the options. A set will not do, since its order varies: sort it first.

        >>> Rng(7).choice(["heads", "tails"])
        ('heads', Rng(seed=...))
        """
        _check_order("choice", options)
        if not options:
            raise ValueError("choice: expected a sequence that is not empty")
        place, rng = self.integer(0, len(options) - 1)
        return options[place], rng

    def shuffle(self, items: Sequence[T]) -> tuple[tuple[T, ...], Rng]:
        """Put the items in any order, each as likely as the next. A set must be sorted first.

        >>> Rng(7).shuffle("ABCD")
        (('C', 'D', 'A', 'B'), Rng(seed=...))
        """
        _check_order("shuffle", items)
        deck, rng = list(items), self
        for last in range(len(deck) - 1, 0, -1):
            other, rng = rng.integer(0, last)
            deck[last], deck[other] = deck[other], deck[last]
        return tuple(deck), rng

    def _bits(self) -> tuple[int, Rng]:
        if _SECRET <= self.seed < _SECRET + _KEYS:
            digest = blake2b((self.seed - _SECRET).to_bytes(16), digest_size=24).digest()
            bits, key = divmod(int.from_bytes(digest), _KEYS)
            return bits, Rng(_SECRET + key)
        state = (self.seed + 0x9E3779B97F4A7C15) % _RANGE
        bits = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 % _RANGE
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB % _RANGE
        return bits ^ bits >> 31, Rng(state)


def secret_seed(key: bytes) -> int:
    """Return the seed of 16 random bytes. An `Rng`'s rolls tell nothing about it."""
    return _SECRET + int.from_bytes(key)


def _check_order(method: str, items: object) -> None:
    if not isinstance(items, Sequence):
        given = reprlib.repr(items)
        raise TypeError(f"{method}: expected a sequence, such as sorted(...), given {given}")
