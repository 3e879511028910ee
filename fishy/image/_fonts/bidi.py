"""Putting a line that mixes directions in order, by Unicode's bidirectional algorithm (UAX #9).

A page must do this too, and python-bidi's pure Python half does not pair brackets. The tests
compare this with its Rust half. Names such as N0 are those of Unicode's rules. Its invisible
codes for embedding, overriding and isolating are not obeyed.
"""

import re
from collections.abc import Sequence
from unicodedata import bidirectional

# Each piece becomes one character: Left, Right, Arabic, European digit, Number in Arabic, the
# three kinds of sign that go with digits, or "." for what has no direction of its own.
_KINDS = {"L": "L", "R": "R", "AL": "A", "EN": "E", "AN": "N", "ES": "+", "ET": "%", "CS": ","}
_CLOSING = {"(": ")", "[": "]", "{": "}"}
_MIRRORED = dict(zip("()[]{}<>«»‹›≤≥", ")(][}{><»«›‹≥≤", strict=True))


def is_right_to_left(pieces: Sequence[str]) -> bool:
    """Does a line run from the right? Its first letter decides.

    >>> is_right_to_left("1. שלום, Sam"), is_right_to_left("Sam, שלום")
    (True, False)
    """
    return bool(re.match("[^L]*[RA]", _kinds_of(pieces)))


def from_the_left(pieces: Sequence[str]) -> list[str]:
    """Return a line's pieces as they are seen, from left to right.

    >>> from_the_left(["א", "(", "1", "2", ")"])
    ['(', '1', '2', ')', 'א']
    """
    base = "R" if is_right_to_left(pieces) else "L"
    kinds = _with_neutrals(_with_brackets(_with_numbers(_kinds_of(pieces), base), pieces, base))
    seen = [
        _MIRRORED.get(piece, piece) if kind == "R" else piece
        for piece, kind in zip(pieces, kinds, strict=True)
    ]
    # L2: what reads from the left within what reads from the right is reversed twice.
    for runs in ("[^R]+", ".+") if base == "R" else ("[EN]+", "[^L]+"):
        for start, end in map(re.Match.span, re.finditer(runs, kinds)):
            seen[start:end] = reversed(seen[start:end])
    return seen


def _kinds_of(pieces: Sequence[str]) -> str:
    return "".join(_KINDS.get(bidirectional(piece[0]), ".") for piece in pieces)


def _with_numbers(kinds: str, base: str) -> str:
    """W2 to W7: make signs part of their numbers. From here the line's direction is at each end."""
    kinds = re.sub("A[^LR]*", lambda run: run[0].replace("E", "N"), base + kinds + base)
    kinds = re.sub("(?<=E)[+,](?=E)", "E", re.sub("(?<=N),(?=N)", "N", kinds.replace("A", "R")))
    kinds = re.sub("[E%]+", lambda run: "E" * len(run[0]) if "E" in run[0] else run[0], kinds)
    return re.sub("L[^R]*", lambda run: run[0].replace("E", "L"), re.sub("[+%,]", ".", kinds))


def _with_brackets(kinds: str, pieces: Sequence[str], base: str) -> str:
    """N0: give both of a pair of brackets one direction."""
    opened: list[tuple[str, int]] = []
    pairs = []
    for at, piece in enumerate(pieces, 1):
        if piece in _CLOSING:
            opened.append((_CLOSING[piece], at))
        elif start := dict(opened).get(piece):
            pairs.append((start, at))
            del opened[opened.index((piece, start)) :]
    for start, end in sorted(pairs):
        ways = re.sub("[EN]", "R", kinds)
        if inside := ways[start:end].strip("."):
            way = base if base in inside else ways[:start].rstrip(".")[-1]
            kinds = kinds[:start] + way + kinds[start + 1 : end] + way + kinds[end + 1 :]
    return kinds


def _with_neutrals(kinds: str) -> str:
    """N1 and N2: give the rest their neighbours' direction if those agree, or else the line's."""

    def filled(gap: re.Match[str]) -> str:
        ways = {"L" if kinds[at] == "L" else "R" for at in (gap.start() - 1, gap.end())}
        return (ways.pop() if len(ways) == 1 else kinds[0]) * len(gap[0])

    return re.sub(r"\.+", filled, kinds)[1:-1]
