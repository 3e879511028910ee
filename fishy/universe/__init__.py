"""Worlds, and the values that go with them. All pure: no clock, no files, no screen."""

from fishy.universe._added import added
from fishy.universe._control import Control
from fishy.universe._events import Event, Mouse, Press, Release, RightClick, Tick, Wheel
from fishy.universe._game import Game, Option, Tuning, between
from fishy.universe._rng import Rng
from fishy.universe._sound import Sound
from fishy.universe._timeline import Timeline
from fishy.universe._tone import Tone
from fishy.universe._typing import typed
from fishy.universe._world import World, WorldError

__all__ = [
    "Control",
    "Event",
    "Game",
    "Mouse",
    "Option",
    "Press",
    "Release",
    "RightClick",
    "Rng",
    "Sound",
    "Tick",
    "Timeline",
    "Tone",
    "Tuning",
    "Wheel",
    "World",
    "WorldError",
    "added",
    "between",
    "typed",
]
