"""What the studio's log is told. An entry that has a place is also marked in the editor."""

from collections.abc import Callable
from typing import NamedTuple

from fishy._marking.faults import Fault
from fishy._studio.editing.advice import fix_for


class Entry(NamedTuple):
    """Some `words` of a `kind`: "error", "note", "good", "bad", "info" or "value".

    They may be about a `line` of a `file`, and about the `example` that starts on some line there.
    Under them come any `detail`, a `picture` in SVG, and `more` for whoever asks.
    """

    kind: str
    words: str
    detail: str = ""
    file: str = ""
    line: int = 0
    expected: str = ""
    got: str = ""
    example: tuple[str, int] | None = None
    picture: str = ""
    more: str = ""


Log = Callable[[Entry], None]


def entry_for(fault: Fault, source: str) -> Entry:
    """Return the entry for a fault in some source. It leads with the fix.

    >>> entry_for(Fault("loading", "KeyError: 3"), "")[:3]
    ('error', 'Ask with `in` whether the key is there, or use `get`.', 'KeyError: 3')
    """
    parts = filter(None, [fix_for(fault.message, source), fault.message, fault.script])
    words, _, detail = "\n".join(parts).partition("\n")
    place = fault.file, fault.line
    return Entry("error", words, detail, *place, fault.expected, fault.got)
