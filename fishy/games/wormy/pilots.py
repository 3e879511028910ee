"""Who steers a worm: someone at the keys, or a program."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar, Protocol

from attrs import frozen

from .grid import Cell, Direction
from .rules import IJKL, KEYPAD, Rules

if TYPE_CHECKING:  # a worm has a pilot, who steers a worm
    from .worm import Worm


class View(Protocol):
    """What a pilot needs to see of a round. An `Arena` has all of these, and so is a `View`."""

    @property
    def rules(self) -> Rules:
        """The rules of the round."""

    @property
    def living(self) -> Sequence[Worm]:
        """The worms still alive."""

    @property
    def apples(self) -> frozenset[Cell]:
        """The cells that hold an apple."""

    @property
    def stones(self) -> frozenset[Cell]:
        """The cells that hold a stone."""

    @property
    def free(self) -> frozenset[Cell]:
        """The cells that hold no stone and no living worm."""


@frozen
class Pilot:
    """Whoever steers a worm. Pilots only `turn` and `fire` it, so all play by the same rules.

    This one does neither. A new kind of opponent is a subclass with an `on_tick`.
    """

    is_human: ClassVar[bool] = False

    @property
    def label(self) -> str:
        """A word or two that tell the players whose worm this is.

        >>> Pilot().label, ARROWS.label, WASD.label
        ('computer', 'arrows', 'WASD')
        """
        return "computer"

    @property
    def keys(self) -> tuple[str, ...]:
        """Its own keys, if it has any: up, left, down, right and fire.

        >>> Pilot().keys, ZQSD.keys
        ((), ('z', 'q', 's', 'd', ' '))
        """
        return ()

    def on_key(self, worm: Worm, arena: View, key: str) -> Worm:
        """Return the worm after a key goes down."""
        return worm

    def on_tick(self, worm: Worm, arena: View) -> Worm:
        """Return the worm ready for its next step."""
        return worm


@frozen
class Player(Pilot):
    """A person, with four keys to steer and one to fire. The keypad and IJKL steer every player."""

    steering: tuple[str, str, str, str]
    trigger: str

    is_human: ClassVar[bool] = True

    @property
    def label(self) -> str:
        return "arrows" if "up" in self.steering else "".join(self.steering).upper()

    @property
    def keys(self) -> tuple[str, ...]:
        return (*self.steering, self.trigger)

    def on_key(self, worm: Worm, arena: View, key: str) -> Worm:
        """Turn or fire the worm, if the key is one of this player's.

        >>> from .arena import Arena
        >>> from .worm import STUBBY
        >>> [WASD.on_key(STUBBY, Arena.start(1), key).course.name for key in ("s", "k", "down")]
        ['DOWN', 'DOWN', 'RIGHT']
        """
        for way, *keys in zip(Direction, self.steering, KEYPAD, IJKL, strict=True):
            if key in keys:
                return worm.turn(way, arena.rules.queued_turns)
        return worm.fire() if key == self.trigger else worm


ARROWS = Player(("up", "left", "down", "right"), "\r")
WASD = Player(("w", "a", "s", "d"), " ")
ZQSD = Player(("z", "q", "s", "d"), " ")
