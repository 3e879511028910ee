"""Freeing long chains one link at a time, such as a fold of 5,000 strokes, or a world's undos.

Python frees what an object holds by recursion, and stops itself before its stack runs out. In a
browser it cannot see that stack, so a chain of some 4,000 links would end the game.
"""

from fishy.image.internal import call_before_freeing
from fishy.universe import World


class _Pile:
    """What has died and is not yet freed. Python tells of each death only once."""

    def __init__(self) -> None:
        self._dead: list[object] = []
        self._is_clearing = False

    def add(self, dying: object) -> None:
        """Free what is here already, and all that dies with it. Then keep this for next time."""
        if not self._is_clearing:
            self._is_clearing = True
            try:
                while self._dead:
                    self._dead.pop()
            finally:
                self._is_clearing = False
        self._dead.append(dying)


def free_without_recursion() -> None:
    """From now on, put off the freeing of each world and of each picture that may be deep."""
    pile = _Pile()
    call_before_freeing(pile.add)
    World.__del__ = lambda world: pile.add(world)  # type: ignore[attr-defined]
