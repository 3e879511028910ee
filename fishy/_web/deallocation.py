"""Freeing long chains one link at a time, such as a fold of 5,000 strokes, or a world's undos.

Python frees what an object holds by recursion, and stops itself before its stack runs out. In a
browser it cannot see that stack, so a chain of some 4,000 links would end the game.
"""

from fishy.image.internal import call_before_freeing
from fishy.universe import World


def free_without_recursion() -> None:
    """From now on, put off the freeing of each world and of each picture that may be deep."""
    dead: list[object] = []  # and not yet freed. Python tells of each death only once
    is_clearing = False

    def put_off(dying: object) -> None:
        """Free what is dead already, and all that dies with it. Then keep this for next time."""
        nonlocal is_clearing
        if not is_clearing:
            is_clearing = True
            try:
                while dead:
                    dead.pop()
            finally:
                is_clearing = False
        dead.append(dying)

    call_before_freeing(put_off)
    World.__del__ = put_off  # type: ignore[attr-defined]
