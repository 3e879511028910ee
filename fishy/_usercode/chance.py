"""Having the `random` module start from a known seed, so that a run can be replayed."""

import random
from collections.abc import Iterator
from contextlib import contextmanager

_UNUSED = random.getstate()
_first_seeds: list[int] = []


def new_seed() -> int:
    """Return a seed that is short enough to type again."""
    return random.SystemRandom().randrange(1_000_000)


def seed_unless_used() -> None:
    """Seed `random` for a script that Python itself has started, unless it is in use already."""
    if random.getstate() == _UNUSED:
        _first_seeds.append(seed := new_seed())
        random.seed(seed)


def seed_of_script() -> int:
    """Return the seed for a script's run: that which its first world was made with, if any."""
    return _first_seeds.pop() if _first_seeds else new_seed()


@contextmanager
def seeded(seed: int) -> Iterator[None]:
    """Have `random` start from a seed, and afterwards go on as if it had not been used.

    >>> with seeded(1):
    ...     random.randint(1, 6)
    2
    """
    usual = random.getstate()
    random.seed(seed)
    try:
        yield
    finally:
        random.setstate(usual)
