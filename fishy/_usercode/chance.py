"""Having the `random` module start from a known seed, so that a run can be replayed."""

import random
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from fishy._usercode.frames import is_users

_UNUSED = random.getstate()
_first_seeds: list[int] = []


def new_seed() -> int:
    """Return a seed that is short enough to type again."""
    return random.SystemRandom().randrange(1_000_000)


def seed_unless_used() -> None:
    """Seed `random` for a script that Python itself has started, unless it is in use already."""
    replace_seeds(_from_random)
    if random.getstate() == _UNUSED:
        _first_seeds.append(seed := new_seed())
        random.seed(seed)


@cache
def replace_seeds(instead: Callable[[Any], object]) -> None:
    """From now on, seed any `Random`, the module's too, with what a function makes of its seed."""
    usual: Any = random.Random.seed
    random.Random.seed = lambda self, a=None, version=2: usual(self, instead(a), version)  # type: ignore[method-assign]
    vars(random).update(seed=vars(random)["_inst"].seed)


def _from_random(seed: object) -> object:
    """Have a user's `Random()` or `seed()` take its seed from `random`, and not from the system."""
    caller = sys._getframe(3 if sys._getframe(2).f_globals is vars(random) else 2).f_code
    return random.getrandbits(64) if seed is None and is_users(caller.co_filename) else seed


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
