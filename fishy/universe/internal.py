"""What Fishy's other packages need of worlds. It is not for users, and may change."""

from fishy.universe._added import former_values
from fishy.universe._anatomy import opener, parts
from fishy.universe._asking import data_of, picture_of, scores_of, sounds_of, tones_of
from fishy.universe._digest import Digester, Layout, digest
from fishy.universe._equality import same
from fishy.universe._events import MOUSE_EVENTS
from fishy.universe._first_digest import FirstDigester, printed_digest
from fishy.universe._game import NO_DATA, Setup
from fishy.universe._mistakes import check_world
from fishy.universe._newer import defines, doubts, setting, uses
from fishy.universe._soundtrack import MOST_TONES, Soundtrack, Voice

__all__ = [
    "MOST_TONES",
    "MOUSE_EVENTS",
    "NO_DATA",
    "Digester",
    "FirstDigester",
    "Layout",
    "Setup",
    "Soundtrack",
    "Voice",
    "check_world",
    "data_of",
    "defines",
    "digest",
    "doubts",
    "former_values",
    "opener",
    "parts",
    "picture_of",
    "printed_digest",
    "same",
    "scores_of",
    "setting",
    "sounds_of",
    "tones_of",
    "uses",
]
