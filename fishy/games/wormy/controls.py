"""The keys of a round. They depend on who is playing."""

from collections.abc import Iterable

from fishy.universe import Control

from .rules import IJKL, KEYPAD
from .worm import Worm


def steering(worms: Iterable[Worm]) -> tuple[Control, ...]:
    """Return the keys that turn these worms.

    >>> from .worm import STUBBY
    >>> [(control.label, control.does) for control in steering([STUBBY])]
    [('↑ ← ↓ →', 'steer Opal'), ('keypad', 'steer Opal'), ('I J K L', 'steer Opal')]
    """
    players = [worm for worm in worms if worm.pilot.keys]
    shared = f"steer {players[0].name}" if len(players) == 1 else "steer both"
    own = (Control(worm.pilot.keys[:-1], f"steer {worm.name}") for worm in players)
    return (*own, Control(KEYPAD, shared, label="keypad"), Control(IJKL, shared))


def firing(worms: Iterable[Worm]) -> tuple[Control, ...]:
    """Return the keys that fire these worms' rays.

    >>> from .worm import STUBBY
    >>> firing([STUBBY])
    (Control(keys=('\\r',), does='Opal fires', label='Enter'),)
    """
    players = [worm for worm in worms if worm.pilot.keys]
    return tuple(Control(worm.pilot.keys[-1:], f"{worm.name} fires") for worm in players)
