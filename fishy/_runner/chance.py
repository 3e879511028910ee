"""Making chance fall the same way in every process, so that one program gets one verdict."""

import os
import random
import time
from typing import Any

_A_MINUTE = 60


def fix_chance() -> None:
    """Have all that would be seeded by the system or the clock start from a fixed seed."""
    source, usual = random.Random(1), random.Random.seed

    def seed(self: random.Random, a: Any = None, version: int = 2) -> None:
        usual(self, source.random() if a is None or _is_now(a) else a, version)

    random.Random.seed = seed  # type: ignore[method-assign]
    vars(random).update(seed=vars(random)["_inst"].seed, _urandom=source.randbytes)
    vars(os).update(urandom=source.randbytes)
    random.seed()


def _is_now(seed: object) -> bool:
    """Is this the time, in seconds or in any thousandth of them?"""
    if not (isinstance(seed, int | float) and 1e9 < seed < 1e19):
        return False
    return any(abs(seed / 1000**power - time.time()) < _A_MINUTE for power in range(4))
