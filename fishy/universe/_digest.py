"""A short fingerprint of a world, the same in every process and on every Python.

Replays store digests, so this encoding is part of their format (docs/replays.md).
"""

from collections.abc import Mapping, Set
from enum import Enum
from hashlib import sha256
from numbers import Number

from fishy.image import Image
from fishy.universe._added import former_values
from fishy.universe._anatomy import parts, same
from fishy.universe._game import Tuning


def digest(value: object) -> str:
    """Return 16 hex digits that depend on the value's classes and contents, and on no more.

    >>> digest(frozenset("abc")) == digest(frozenset("cba")) != digest(frozenset("ab"))
    True
    """
    words = []
    pending = [value]  # a stack, since a world may hold a linked list of any length
    while pending:
        word, inside = _describe(pending.pop())
        words.append(word)
        pending.extend(reversed(inside))
    return sha256("\n".join(words).encode()).hexdigest()[:16]


def _describe(value: object) -> tuple[str, list[object]]:
    """Return a line for the value itself, and the values inside it that are still to describe."""
    if isinstance(value, Enum):
        return f"{type(value).__name__}.{value.name}", []
    if isinstance(value, int) and not isinstance(value, bool):
        return hex(value), []  # Python refuses to write a very long int in decimal
    if value is None or isinstance(value, Number | str | bytes):
        return ascii(value), []
    if isinstance(value, Image):  # its insides vary with the platform's sines and cosines
        return f"picture {value.width} {value.height}", []
    if isinstance(value, Tuning):
        return "rules", []  # the header has them, and a game may gain a rule later
    if isinstance(value, Set | Mapping):
        members = value.items() if isinstance(value, Mapping) else value
        return "{" + " ".join(sorted(map(digest, members))) + "}", []
    unused = {f".{name}": old for name, old in former_values(value).items()}
    inside = [
        part for label, part in parts(value) if not (label in unused and same(part, unused[label]))
    ]
    return f"{type(value).__name__}/{len(inside)}", inside
