"""What a client and a server say to each other, besides messages. docs/classroom.md describes it.

Each WebSocket text is a message or a note. A note is an object whose first key is "fishy-protocol",
which no class can be called. Every version must keep that key and "bye", to tell why it refuses.
"""

import json
from typing import Any

from fishy.universe.internal import GarbledError, parse

VERSION = 1
_KEY = "fishy-protocol"

PATIENCE = 30
"""The seconds for which a server keeps a client's seat, and for which the client tries for it."""

DROPPED = "The universe has disconnected you."
STOPPED = "The server has stopped. To play again, ask for the new link."
WRONG_CODE = "The server refused the code in that link. Ask for it again: each run has a new one."
NOT_FISHY = "Cannot connect: what answers at that link is not a Fishy server. Check the link."


class NetError(OSError):
    """A server cannot start. The message says what to do about it."""


def note(**fields: object) -> str:
    """Return a note's text.

    >>> note(name="Ada")
    '{"fishy-protocol": 1, "name": "Ada"}'
    """
    return json.dumps({_KEY: VERSION, **fields})


def read_note(text: str) -> dict[str, Any] | None:
    """Return a note's fields, with its `version`, or None if the text is no note."""
    if _KEY not in text[:40]:
        return None
    try:
        fields = parse(text)
    except GarbledError:
        return None
    is_note = isinstance(fields, dict) and type(fields.get(_KEY)) is int
    return fields | {"version": fields[_KEY]} if is_note else None


def wrong_version(clients: int, servers: int) -> str:
    """Return what to tell a client whose version is not its server's."""
    older = "this computer" if clients < servers else "the server"
    return f"Upgrade Fishy on {older}. The two versions cannot talk to each other."


def harmless(words: str) -> str:
    r"""Return a stranger's words on one line, with nothing that a terminal would obey.

    >>> harmless("Zoë\x1b[2J\n")
    'Zoë?[2J?'
    """
    joiners = "\u200c\u200d"  # Persian and emoji are written with these
    return "".join(one if one.isprintable() or one in joiners else "?" for one in words)
