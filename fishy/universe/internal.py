"""What Fishy's other packages need of worlds. It is not for users, and may change."""

from fishy.universe._adapter.door import (
    as_read,
    as_value,
    as_written,
    changeable_state,
    parts_to_copy,
    tried,
)
from fishy.universe._checks.dispatch import (
    data_of,
    defines,
    picture_of,
    scores_of,
    sounds_of,
    tones_of,
)
from fishy.universe._checks.validation import check_world
from fishy.universe._control import is_text
from fishy.universe._events import MOUSE_EVENTS, Outcome, outcome
from fishy.universe._game import NO_DATA, Setup
from fishy.universe._history.checkpoints import BUDGET
from fishy.universe._history.soundtrack import MOST_TONES, Soundtrack, Voice
from fishy.universe._mail.hub import Hub, Join, Leave, Rename, Say
from fishy.universe._mail.messages import DEEPEST
from fishy.universe._mail.receiving import received
from fishy.universe._mail.renaming import variants_of
from fishy.universe._mail.wire import LONGEST_MESSAGE, GarbledError, Sealed, encode, parse
from fishy.universe._rng import secret_seed
from fishy.universe._timeline import advance

__all__ = [
    "BUDGET",
    "DEEPEST",
    "LONGEST_MESSAGE",
    "MOST_TONES",
    "MOUSE_EVENTS",
    "NO_DATA",
    "GarbledError",
    "Hub",
    "Join",
    "Leave",
    "Outcome",
    "Rename",
    "Say",
    "Sealed",
    "Setup",
    "Soundtrack",
    "Voice",
    "advance",
    "as_read",
    "as_value",
    "as_written",
    "changeable_state",
    "check_world",
    "data_of",
    "defines",
    "encode",
    "is_text",
    "outcome",
    "parse",
    "parts_to_copy",
    "picture_of",
    "received",
    "scores_of",
    "secret_seed",
    "sounds_of",
    "tones_of",
    "tried",
    "variants_of",
]
