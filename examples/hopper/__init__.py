"""Hopper: a side-scroller with a sprite sheet, music, effects, a camera, a name and a save.

    python -m fishy run examples/hopper

Read `level`, `hero`, `phases` and `art`, in that order.
"""

from fishy import Game

from .phases import Progress, start

GAME = Game("hopper", start, summary="Hop to the flag, by way of the coins", saved=Progress())
