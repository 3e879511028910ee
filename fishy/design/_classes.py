"""The class diagram of a union: a hollow head means "is a", and an arrow from a field "has a"."""

import inspect
from collections.abc import Mapping
from enum import Enum
from typing import Any

from fishy.design._diagram.cards import PAD, ROW, STEP, Card, label, whole_rows, words
from fishy.design._diagram.graph import Field, Side
from fishy.design._diagram.layout import arranged
from fishy.design._diagram.members import methods_in
from fishy.design._diagram.reading import shortened
from fishy.design._diagram.routes import Router, middle
from fishy.design._diagram.sheet import Sheet
from fishy.design._diagram.unions import Family, is_alias
from fishy.design._style import FAINT, PLAIN_TINT, TINTS, TYPE_SIZE
from fishy.image import Image, above, beside, empty_image, text

_MOST_FIELDS = 6  # of a class that is only held by the union


def class_diagram(given: object, callers: Mapping[str, object]) -> Image:
    """Return a picture of the union that a class or an alias belongs to."""
    family = Family(given, callers)
    cards = {one: _card(family, one) for one in family.members}
    is_a = [
        (base, one)
        for one in family.union
        for base in getattr(one, "__bases__", ())
        if base in cards
    ]
    is_a += [(one, case) for one in family.union if is_alias(one) for case in family.cases(one)]
    has_a = [
        (one, row, held)
        for one, card in cards.items()
        for row in card.spots
        for held in row.value or ()
    ]

    descents, sequels = [(cards[base], cards[one], 0.0) for base, one in is_a], []
    settled, last = {*family.union, *family.bases}, dict(cards)
    for one, row, held in has_a:
        if held not in settled and one in dict(is_a):  # below it are its cases
            cards[one].anchor = cards[one].anchor or int(cards[one].port(row, Side.RIGHT)[1])
            cards[held].anchor = STEP
            sequels.append((last[one], cards[held]))
            last[one] = cards[held]
        elif held not in settled:
            descents.append((cards[one], cards[held], 0))
        settled.add(held)
    places = arranged(list(cards.values()), descents, sequels, gap=3 * ROW, least_drop=3 * ROW)
    boxes = {one: places[card] for one, card in cards.items()}

    sheet, router = Sheet(), Router(boxes.values())
    sheet.boxes = [(card.picture(), *boxes[one][:2]) for one, card in cards.items()]
    bases = {one: [base for base, case in is_a if case is one] for one in cards}
    for base, one in sorted(is_a, key=lambda link: bases[link[1]].index(link[0])):
        sheet.add_line(router.fork(boxes[base], boxes[one], bases[one].index(base)))
    for base in dict(is_a):
        sheet.add_triangle((middle(boxes[base])[0], boxes[base][3]))
    for one, row, held in sorted(has_a, key=lambda link: link[2] not in family.union):
        left, top, _, _ = boxes[one]
        ports = {side: cards[one].port(row, side) for side in (Side.RIGHT, Side.LEFT)}
        route = router.around(
            [((left + x, top + y), side) for side, (x, y) in ports.items()],
            (*boxes[held][:3], boxes[held][1] + cards[held].title_height),
        )
        sheet.add_arrow(route)
        sheet.add_dot(route[0])
    return sheet.picture()


def _card(family: Family, one: Any) -> Card:
    """Return a class's box. One outside the union shows no methods."""
    is_inside = one in family.union
    fields = {
        Field(name, hint, held): _line(name, f": {shortened(hint)}" if hint else "")
        for name, (hint, held) in family.fields(one).items()
    }
    if isinstance(one, type) and issubclass(one, Enum):
        fields = {Field(name, ""): words(name) for name in one.__members__}
    if not is_inside and len(fields) > _MOST_FIELDS + 1:
        kept = {
            row: line
            for n, (row, line) in enumerate(fields.items())
            if n < _MOST_FIELDS or row.value
        }
        fields = kept | {Field("", ""): label(f"… {len(fields) - len(kept)} more")}
    methods, abstract, mark = {}, set(), label("«abstract»")
    for call, result, is_abstract in methods_in(one) if is_inside and not is_alias(one) else ():
        arrow = f" → {shortened(family.written(result))}" if result != "" else ""
        methods[Field(call, "")] = _line(call, arrow)
        if is_abstract:
            abstract.add(call)
    title = words(family.name(one), bold=True)
    if note := "«union»" if is_alias(one) else "«abstract»" * inspect.isabstract(one):
        title = above(label(note), title)

    widths = [
        line.width + (mark.width + PAD) * (row.name in abstract)
        for row, line in (fields | methods).items()
    ]
    card = Card(whole_rows(max([title.width, *widths]) + 2 * PAD))
    card.add_title(title, TINTS[not family.cases(one)] if is_inside else PLAIN_TINT)
    for rows in filter(None, (fields, methods)):
        card.add_rule()
        for row, line in rows.items():
            card.add_row(row, line, mark if row.name in abstract else empty_image)
    return card


def _line(name: str, hint: str) -> Image:
    return beside(words(name), text(hint, TYPE_SIZE, FAINT))
