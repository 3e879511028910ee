"""The mail that a server keeps for a client who may come back."""

from collections import deque
from itertools import chain, islice
from typing import NamedTuple

from fishy._net import limits

_MOST_KINDS = 50
_OVERHEAD = 100  # about what Python keeps beside each frame


class Letter(NamedTuple):
    """A message's `frame`, which clients may share, and its `kind`."""

    frame: bytes
    kind: object = None


class Unread:
    """The last frames sent, from the `first` that may not have arrived. They count from 0.

    A world whose connection dropped needs just these.
    """

    def __init__(self) -> None:
        self.first = self.end = self._size = 0
        self._frames: deque[bytes] = deque()

    def add(self, frame: bytes) -> None:
        """Keep a frame, and forget the oldest if there are too many."""
        self._frames.append(frame)
        self.end, self._size = self.end + 1, self._size + len(frame) + _OVERHEAD
        while self._size > limits.MOST_UNSENT:
            self.forget(self.first + 1)

    def forget(self, count: int) -> None:
        """Note that so many have arrived, in all."""
        while self.first < min(count, self.end):
            self.first += 1
            self._size -= len(self._frames.popleft()) + _OVERHEAD

    def since(self, count: int) -> bytes:
        """Return the frames after so many."""
        return b"".join(islice(self._frames, count - self.first, None))


class Story:
    """All of a client's mail, for a world that starts afresh because its page was loaded again.

    When that grows too long, the commonest kind loses its oldest. So a greeting or a list of
    players, which is told once, outlasts the news that is told ten times a second.
    """

    def __init__(self) -> None:
        self._kinds: dict[object, deque[tuple[int, bytes]]] = {}
        self._size = 0

    def add(self, place: int, letter: Letter) -> None:
        """Keep a letter, with its place in the order."""
        has_room = letter.kind in self._kinds or len(self._kinds) < _MOST_KINDS
        kept = self._kinds.setdefault(letter.kind if has_room else None, deque())
        kept.append((place, letter.frame))
        self._size += len(letter.frame) + _OVERHEAD
        while self._size > limits.LONGEST_STORY:
            self._size -= len(max(self._kinds.values(), key=len).popleft()[1]) + _OVERHEAD

    def told(self) -> list[tuple[int, bytes]]:
        """Return each frame with its place, in order."""
        return sorted(chain(*self._kinds.values()))
