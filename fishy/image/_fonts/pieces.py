"""Cutting a line into the pieces that are set one after another.

Most are single letters. A letter with its marks, an emoji made of several, and a word whose letters
join are each one piece, which HarfBuzz or the browser shapes. But its room is the sum of its
`forms`, which a page can look up, so that a text has the same size there as on a desktop.
"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from unicodedata import bidirectional, category

from fishy.image._fonts.bidi import from_the_left

JOINER = "\u200d"  # beside it, a letter takes the form that it has beside another letter
UNSEEN = re.compile("[\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]")

_CURSIVE = re.compile("[\u0620-\u08ff]")  # Arabic, and the scripts that join as it does
_LAM_ALEFS = [f"\u0644{alef}" for alef in "\u0622\u0623\u0625\u0627"]  # each is written as one
_JOINS_NONE_AFTER = re.compile(
    "[\u0621-\u0625\u0627\u0629\u062f-\u0632\u0648\u0671-\u0677\u0688-\u0699\u06c0\u06c3-\u06cb"
    "\u06cd\u06cf\u06d2\u06d3\u06d5\u06ee\u06ef\u200c]"
)


@lru_cache(maxsize=4096)
def _role(letter: str) -> str:
    """Return Mark, Joiner, Word, Flag, Right to left, "s" for a symbol, or "." for the rest."""
    kind = category(letter)
    if kind[0] == "M" or re.match("[\u200c\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]", letter):
        return "M"  # with skin tones, and the tags that spell a region's flag
    if letter == JOINER:
        return "J"
    if kind[0] == "L" and "\u0620" <= letter <= "\u0dff":  # from Arabic to the scripts of India
        return "W"
    if "\U0001f1e6" <= letter <= "\U0001f1ff":
        return "F"
    return "R" if bidirectional(letter) in ("R", "AL", "AN") else "s" if kind == "So" else "."


def is_plain(line: str) -> bool:
    """Is a line set letter by letter, from the left?

    >>> is_plain("Crème → Ω ♞"), is_plain("x̄"), is_plain("שלום")
    (True, False, False)
    """
    return line.isascii() or {*map(_role, line)} <= {"s", "."}


def pieces_of(line: str) -> Sequence[str]:
    """Return a line's pieces, from left to right.

    >>> pieces_of("x̄=محمد")
    ('x̄', '=', 'محمد')
    """
    return line if is_plain(line) else _cut(line)


@lru_cache(maxsize=1024)
def _cut(line: str) -> tuple[str, ...]:
    found = re.finditer("W[WMJ]*|FF|s(?:Js|[MJ])*|.[MJ]*", "".join(map(_role, line)))
    pieces = from_the_left([line[one.start() : one.end()] for one in found])
    return tuple(piece for piece in pieces if UNSEEN.sub("", piece))


def forms(piece: str) -> list[str]:
    r"""Return the parts of a piece that take room, from left to right.

    >>> forms("x̄"), forms("بب") == ["\u200dب", "ب\u200d"]
    (['x'], True)
    """
    if _role(piece[0]) in "sF":
        return [piece[0]]
    rest = (one for one in piece[1:] if category(one) not in ("Mn", "Me") and one != JOINER)
    letters = piece[0] + "".join(rest)
    if not _CURSIVE.match(piece):
        return [piece[0], *(one for one in letters[1:] if category(one) != "Cf")]
    units = re.findall("|".join([*_LAM_ALEFS, "."]), letters)
    joins = [
        "" if _JOINS_NONE_AFTER.match(unit[-1]) or after in ("", "\u200c", "\u0621") else JOINER
        for unit, after in zip(units, [*units[1:], ""], strict=True)
    ]
    joined = zip(["", *joins], units, joins, strict=False)
    return ["".join(form) for form in joined if _CURSIVE.match(form[1])][::-1]


def joined_forms(letters: Sequence[str]) -> Iterator[str]:
    """Yield all that `forms` can make of a font's letters, besides the letters themselves."""
    units = [*filter(_CURSIVE.match, letters), *(one for one in _LAM_ALEFS if one[0] in letters)]
    for unit in units:
        yield from (unit, JOINER + unit, unit + JOINER, JOINER + unit + JOINER)
