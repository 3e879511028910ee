"""Finding the parts of a value that another lacks, at a cost that depends on those alone.

Two moments of a world share nearly all their parts. Both are walked from the top, a layer at a
time, and a part that turns up in both is opened in neither.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

Inside = Callable[[Iterable[object]], list[object]]
"""Returns the parts of many values together."""

_HEAD_START = 20
_ROWS = (tuple, frozenset)


def new_parts(value: object, former: object, inside: Inside) -> Iterator[Iterable[object]]:
    """Yield layers that hold, once each, all the parts of a value that a former one lacks.

    They may also hold a few that it has.

    >>> def inside(values):
    ...     return [part for value in values if isinstance(value, tuple) for part in value]
    >>> floor = ("_",) * 1000
    >>> [len(layer) for layer in new_parts((floor, "cat"), (floor, "dog"), inside)]
    [1, 1]
    """
    new, old = _Walk(value, inside), _Walk(former, inside)
    shared: set[int] = set()
    while True:
        shared |= new.drop(old.seen)
        old.drop(shared)
        if not new.layer:
            return
        # The former value goes ahead, in case a part has moved up, but never at much more cost.
        if old.layer and old.cost <= 2 * new.cost + _HEAD_START:
            old.descend()
        else:
            yield new.layer.values()
            new.descend()


class _Walk:
    """A walk down a value. Its `layer` is still to be opened, and holds values by identity."""

    def __init__(self, whole: object, inside: Inside) -> None:
        self.layer = {id(whole): whole}
        self.seen = set(self.layer)
        self._inside = inside
        self._spent = 0
        self._width: int | None = None

    @property
    def cost(self) -> int:
        """About how many parts it will have met, once this layer is open."""
        if self._width is None:
            values: Iterable[Any] = self.layer.values()
            self._width = sum(len(one) if type(one) in _ROWS else 1 for one in values)
        return self._spent + self._width

    def drop(self, identities: set[int]) -> set[int]:
        """Take these out of the layer, and return those that were in it."""
        if found := identities.intersection(self.layer):
            self._width = None
            for identity in found:
                del self.layer[identity]
        return found

    def descend(self) -> None:
        """Go on to the parts of this layer that have not been met before."""
        parts = self._inside(self.layer.values())
        self._spent += self._width or len(self.layer)
        self.layer, self._width = dict(zip(map(id, parts), parts, strict=True)), None
        self.drop(self.seen)
        self.seen.update(self.layer)
