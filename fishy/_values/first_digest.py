"""The digest of replay format 1, which `--no-window` prints too (docs/replays.md).

It hashes a world written out in full, with a shared part as many times as there are paths to it.
"""

from __future__ import annotations

from contextlib import suppress
from hashlib import sha256
from math import inf

from attrs import frozen

from fishy._values.digest import digest
from fishy._values.equality import same
from fishy._values.structure import Opener, field_names, former_values
from fishy._values.summaries import Summariser, is_unordered

_LONGEST_PIECE = 2**14
_MOST_CHARACTERS = 500_000_000  # about a second's work


def printed_digest(value: object) -> str:
    """Return the digest of format 1, or that of format 2 if the value is too long to write out."""
    with suppress(_TooLongError):
        return FirstDigester(_MOST_CHARACTERS)(value)
    return digest(value)


class _TooLongError(Exception):
    """A value's text is past the limit."""


@frozen(eq=False)
class _Text:
    """A long text, as the pieces that stand between its newlines. Texts share their pieces."""

    pieces: list[str | _Text]
    length: int


class FirstDigester(Summariser[_Text]):
    """Digests one moment of a world after another, writing out again only what has changed."""

    def __init__(self, most_characters: float = inf) -> None:
        super().__init__()
        self._most = most_characters

    def __call__(self, value: object) -> str:
        """Return a value's digest."""
        return _hashed(self._summary(value))

    def _joined(self, value: object, summaries: list[str | _Text]) -> str | _Text:
        if is_unordered(type(value)):
            return "{" + " ".join(sorted(map(_hashed, summaries))) + "}"
        pieces = [f"{type(value).__name__}/{len(summaries)}", *summaries]
        if _Text not in map(type, pieces):
            text = "\n".join(pieces)  # type: ignore[arg-type]
            return text if len(text) <= _LONGEST_PIECE else _Text([text], len(text))
        length = sum(one.length if isinstance(one, _Text) else len(one) for one in pieces)
        if length > self._most:
            raise _TooLongError
        return _Text(pieces, length + len(summaries))

    def _opener(self, kind: type) -> Opener:
        every = super()._opener(kind)
        if not (unused := former_values(kind)):
            return every
        names = field_names(kind)
        return lambda value: [  # an added field counts only once it is used
            part
            for name, part in zip(names, every(value), strict=True)
            if not (name in unused and same(part, unused[name]))
        ]


def _hashed(text: str | _Text) -> str:
    total, pending, gap = sha256(), [text], ""
    while pending:
        if isinstance(piece := pending.pop(), _Text):
            pending += reversed(piece.pieces)
        else:
            total.update((gap + piece).encode())
            gap = "\n"
    return total.hexdigest()[:16]
