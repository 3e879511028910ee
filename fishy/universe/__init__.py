"""Worlds, universes and the values that go with them. All pure: no clock, files or screen."""

from fishy.universe._bundle import Bundle, Client, Mail
from fishy.universe._checks.errors import WorldError
from fishy.universe._control import Control, typed
from fishy.universe._events import (
    Disconnect,
    Event,
    Mouse,
    Press,
    Receive,
    Release,
    RightClick,
    Tick,
    Wheel,
)
from fishy.universe._game import Game, Option
from fishy.universe._mutable_world import MutableWorld
from fishy.universe._package import Package
from fishy.universe._rng import Rng
from fishy.universe._sound import Sound
from fishy.universe._timeline import Timeline
from fishy.universe._tone import Tone
from fishy.universe._tuning import Tuning, added, between
from fishy.universe._universe import Universe
from fishy.universe._world import World

__all__ = [
    "Bundle",
    "Client",
    "Control",
    "Disconnect",
    "Event",
    "Game",
    "Mail",
    "Mouse",
    "MutableWorld",
    "Option",
    "Package",
    "Press",
    "Receive",
    "Release",
    "RightClick",
    "Rng",
    "Sound",
    "Tick",
    "Timeline",
    "Tone",
    "Tuning",
    "Universe",
    "Wheel",
    "World",
    "WorldError",
    "added",
    "between",
    "typed",
]
