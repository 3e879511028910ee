"""What a server allows each client, and what it tells one that goes past that."""

from collections.abc import Callable
from time import monotonic

from fishy._net.protocol import PATIENCE
from fishy.universe.internal import LONGEST_MESSAGE

MOST_CLIENTS = 500
MOST_VISITORS = 300  # connections that have not joined. With the clients, under 1,024 open files
LONGEST_NAME = 50
LONGEST_REQUEST = 16_000
MOST_UNSENT = 4_000_000
LONGEST_STORY = 300_000  # bytes, which a page that is loaded again must play through
RATE, BURST = 500, 2000

FULL = f"Try again later. The server is full: its limit is {MOST_CLIENTS} clients."
NAME_TOO_LONG = f"Choose a shorter name. Yours is too long: the limit is {LONGEST_NAME} characters."
TOO_LARGE = f"Send less at a time. A message is too large past {LONGEST_MESSAGE:,} bytes."
TOO_FAST = f"Send less. Messages came too fast: the limit is {RATE} small ones a second."
TOO_SLOW = f"Join again. You were too slow, and {MOST_UNSENT // 10**6} MB of mail was waiting."
SILENT = f"Join again. The server heard nothing from you for {PATIENCE} seconds."
ELSEWHERE = "Carry on in your other tab. It has taken your place in the game."


def cost_of(data: bytes) -> float:
    """Return how many messages some JSON counts for, by its size or by its parts.

    >>> cost_of(b"7"), cost_of(b"7" * 5000), cost_of(b"7," * 1000)
    (1, 5.0, 5.0)
    """
    return max(1, len(data) / 1000, sum(map(data.count, b",[{")) / 200)


class Allowance:
    """How many messages a client may still send. It grows back at the `RATE`, up to a `BURST`.

    >>> allowance = Allowance(time=iter([0, 0, 1, 1]).__next__)
    >>> allowance.spend(BURST), allowance.spend(RATE), allowance.spend(1)
    (True, True, False)
    """

    def __init__(self, time: Callable[[], float] = monotonic) -> None:
        self._time, self._read_at, self._left = time, time(), float(BURST)

    def spend(self, cost: float) -> bool:
        """Take so much, and say whether there was that much."""
        before, self._read_at = self._read_at, self._time()
        self._left = min(self._left + (self._read_at - before) * RATE, BURST) - cost
        return self._left >= 0
