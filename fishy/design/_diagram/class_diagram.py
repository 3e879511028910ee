"""The class diagram of a union: a hollow head means "is a", and an arrow from a field "has a"."""

import inspect
from collections.abc import Mapping
from enum import Enum
from typing import Any

from fishy.design._diagram.cards import PAD, ROW, STEP, Card, label, whole_rows, words
from fishy.design._diagram.declarations import methods_in
from fishy.design._diagram.nodes import Field, Side
from fishy.design._diagram.routes import Router, middle
from fishy.design._diagram.sheet import Sheet
from fishy.design._diagram.tree_layout import arrange
from fishy.design._diagram.unions import Family, is_alias
from fishy.design._diagram.wording import shortened
from fishy.design._style import FAINT, PLAIN_TINT, TINTS, TYPE_SIZE
from fishy.image import Image, above, beside, empty_image, rectangle, text

_MOST_FIELDS = 6  # of a class that is only held by the union
_IsA = tuple[Card, Card]  # a base, and one of its cases
_HasA = tuple[Card, Field, Card]
_Rows = dict[Field, tuple[Image, Image]]
"""What goes at each end of some rows."""


def class_diagram(given: object, callers: Mapping[str, object]) -> Image:
    """Return a picture of the union that a class or an alias belongs to."""
    family = Family(given, callers)
    cards = {one: _card(family, one) for one in family.members}
    is_a = [(cards[base], cards[one]) for base, one in family.is_a()]
    rows = [(card, row) for card in cards.values() for row in card.spots]
    has_a = [(card, row, cards[held]) for card, row in rows for held in row.value or ()]
    _arrange([*cards.values()], is_a, has_a, {cards[one] for one in family.union + family.bases})

    sheet, router = Sheet(cards.values()), Router(cards.values())
    bases = {card: [base for base, case in is_a if case is card] for card in cards.values()}
    for base, case in sorted(is_a, key=lambda link: bases[link[1]].index(link[0])):
        sheet.add_line(router.fork(base.box, case.box, bases[case].index(base)))
    for base in dict(is_a):
        sheet.add_triangle((middle(base.box)[0], base.box[3]))
    inside = [cards[one] for one in family.union]
    for card, row, held in sorted(has_a, key=lambda link: link[2] not in inside):
        exits = [(card.port(row, side), side) for side in (Side.RIGHT, Side.LEFT)]
        route = router.around(exits, (*held.box[:3], held.top + held.title_height))
        sheet.add_arrow(route)
        sheet.add_dot(route[0])
    return sheet.picture()


def _arrange(cards: list[Card], is_a: list[_IsA], has_a: list[_HasA], settled: set[Card]) -> None:
    """Put cases below their base. Any other class goes below what holds it, or beside a base."""
    descents, sequels = [(base, case, 0.0) for base, case in is_a], []
    last = {base: base for base, _ in is_a}  # in the chain that each base starts
    for card, row, held in has_a:
        if held not in settled and card in last:
            card.anchor, held.anchor = card.anchor or int(card.port(row, Side.RIGHT)[1]), STEP
            sequels.append((last[card], held))
            last[card] = held
        elif held not in settled:
            descents.append((card, held, 0))
        settled.add(held)
    arrange(cards, descents, sequels, gap=3 * ROW, least_drop=3 * ROW)


def _card(family: Family, one: Any) -> Card:
    """Return a class's box."""
    compartments = [_fields(family, one), _methods(family, one)]
    title = words(family.name(one), bold=True)
    if note := "«union»" if is_alias(one) else "«abstract»" * inspect.isabstract(one):
        title = above(label(note), title)

    widths = [left.width + right.width for rows in compartments for left, right in rows.values()]
    card = Card(whole_rows(max([title.width, *widths]) + 2 * PAD))
    card.add_title(title, TINTS[not family.cases(one)] if one in family.union else PLAIN_TINT)
    for rows in filter(None, compartments):
        card.add_rule()
        for row, ends in rows.items():
            card.add_row(row, *ends)
    return card


def _fields(family: Family, one: Any) -> _Rows:
    """Return a row for each field, whose value is the classes that it holds."""
    if isinstance(one, type) and issubclass(one, Enum):
        rows = [(Field(name, ""), words(name)) for name in one.__members__]
    else:
        rows = [
            (Field(name, hint, held), _line(name, ": ", hint))
            for name, (hint, held) in family.fields(one).items()
        ]
    if one not in family.union and len(rows) > _MOST_FIELDS + 1:
        kept = rows[:_MOST_FIELDS] + [pair for pair in rows[_MOST_FIELDS:] if pair[0].value]
        rows = [*kept, (Field("", ""), label(f"… {len(rows) - len(kept)} more"))]
    return {row: (line, empty_image) for row, line in rows}


def _methods(family: Family, one: Any) -> _Rows:
    """Return a row for each method. A class outside the union shows none."""
    mark = beside(rectangle(PAD, 0, "solid", FAINT), label("«abstract»"))
    rows = {}
    for call, result, is_abstract in methods_in(one) if one in family.union else ():
        line = _line(call, " → ", family.written(result))
        rows[Field(call, "")] = line, mark if is_abstract else empty_image
    return rows


def _line(name: str, sign: str, hint: str) -> Image:
    return beside(words(name), text(hint and sign + shortened(hint), TYPE_SIZE, FAINT))
