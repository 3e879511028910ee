"""What Fishy's other packages need of worlds. It is not for users, and may change."""

from fishy.universe._added import former_values
from fishy.universe._anatomy import opener, parts
from fishy.universe._asking import data_of, picture_of, scores_of, sounds_of, tones_of
from fishy.universe._digest import Digester, Layout, digest
from fishy.universe._equality import same
from fishy.universe._events import MOUSE_EVENTS, Outcome, outcome
from fishy.universe._first_digest import FirstDigester, printed_digest
from fishy.universe._game import NO_DATA, Setup
from fishy.universe._hub import Hub, Join, Leave, Say
from fishy.universe._messages import DEEPEST, MOST_PARTS
from fishy.universe._mistakes import check_universe, check_world
from fishy.universe._newer import defines, doubts, expects_mail, setting, uses
from fishy.universe._receiving import listed_classes, received
from fishy.universe._soundtrack import MOST_TONES, Soundtrack, Voice
from fishy.universe._timeline import advance
from fishy.universe._wire import LONGEST_MESSAGE, GarbledError, Sealed, encode, parse
from fishy.universe._world import check_message

__all__ = [
    "DEEPEST",
    "LONGEST_MESSAGE",
    "MOST_PARTS",
    "MOST_TONES",
    "MOUSE_EVENTS",
    "NO_DATA",
    "Digester",
    "FirstDigester",
    "GarbledError",
    "Hub",
    "Join",
    "Layout",
    "Leave",
    "Outcome",
    "Say",
    "Sealed",
    "Setup",
    "Soundtrack",
    "Voice",
    "advance",
    "check_message",
    "check_universe",
    "check_world",
    "data_of",
    "defines",
    "digest",
    "doubts",
    "encode",
    "expects_mail",
    "former_values",
    "listed_classes",
    "opener",
    "outcome",
    "parse",
    "parts",
    "picture_of",
    "printed_digest",
    "received",
    "same",
    "scores_of",
    "setting",
    "sounds_of",
    "tones_of",
    "uses",
]
