"""What Fishy's other packages need of worlds. It is not for users, and may change."""

from fishy.universe._added import former_values
from fishy.universe._anatomy import opener, parts
from fishy.universe._asking import picture_of, scores_of, tones_of
from fishy.universe._digest import Digester, Layout, digest
from fishy.universe._equality import same
from fishy.universe._events import MOUSE_EVENTS
from fishy.universe._first_digest import FirstDigester, printed_digest
from fishy.universe._game import Setup
from fishy.universe._mistakes import check_world

__all__ = [
    "MOUSE_EVENTS",
    "Digester",
    "FirstDigester",
    "Layout",
    "Setup",
    "check_world",
    "digest",
    "former_values",
    "opener",
    "parts",
    "picture_of",
    "printed_digest",
    "same",
    "scores_of",
    "tones_of",
]
