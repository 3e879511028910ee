"""Making chance fall the same way in every process, so that one program gets one verdict."""

import os
import random
import time

from fishy._usercode.chance import replace_seeds

_A_MINUTE = 60


def fix_chance() -> None:
    """Have all that would be seeded by the system or the clock start from a fixed seed."""
    source = random.Random(1)
    replace_seeds(lambda seed: source.random() if seed is None or _is_now(seed) else seed)
    vars(random)["_urandom"] = vars(os)["urandom"] = source.randbytes
    random.seed()


def _is_now(seed: object) -> bool:
    """Is this the time, in seconds or in any thousandth of them?"""
    if not (isinstance(seed, int | float) and 1e9 < seed < 1e19):
        return False
    return any(abs(seed / 1000**power - time.time()) < _A_MINUTE for power in range(4))
