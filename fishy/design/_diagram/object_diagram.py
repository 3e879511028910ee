"""The diagram of a value: a box for each object, and an arrow for each field that holds another."""

from collections.abc import Iterator
from math import dist, inf
from typing import NamedTuple

from fishy._plane import Box, Point, Ring, box_around, ring_of
from fishy.design._diagram.abridging import Abridger
from fishy.design._diagram.cards import STEP, Card
from fishy.design._diagram.nodes import LEFT_OUT, Node, Side
from fishy.design._diagram.object_layout import placed
from fishy.design._diagram.routes import Router, edge, middle
from fishy.design._diagram.sheet import Sheet
from fishy.image import Image

_WIDEST, _WIDEST_ABRIDGED = 3000, 2000  # pixels
_MOST_DETOURS = 24
_SHALLOWEST = 9  # a straight arrow goes at most so far for each pixel that it goes ahead


class Arrow(NamedTuple):
    """The way from a field to what it holds. One in a graph has a name, in place of a port."""

    source: Card
    target: Card
    side: Side
    name: str
    route: Ring


def object_diagram(value: object, marked: object = None, room: Point = (inf, inf)) -> Image:
    """Return a picture of a value, abridged to fit some `room`, with `marked` as its `self`."""
    cards, laid, notice = laid_out(value, marked, room)
    sheet = Sheet(cards.values())
    tips = {arrow.route[-1] for arrow in laid}
    for arrow in laid:
        sheet.add_arrow(arrow.route)
        if arrow.side is not Side.ANY and arrow.route[0] not in tips:
            sheet.add_dot(arrow.route[0])
        back = Arrow(arrow.target, arrow.source, arrow.side, arrow.name, arrow.route[::-1])
        if arrow.name and not (back in laid and back.route < arrow.route):  # one name does for both
            sheet.add_name(arrow.name, arrow.route)
        if arrow.target.is_frame:
            sheet.add_frame(arrow.target.box)
    if marked is not None and (box := next(_places_of(marked, cards), None)):
        sheet.add_mark(box)
    return sheet.picture(notice)


def laid_out(
    value: object, marked: object = None, room: Point = (inf, inf)
) -> tuple[dict[Node, Card], list[Arrow], str]:
    """Lay out the longest version of a value that is neither too wide nor too tangled to read."""
    for nodes, notice in Abridger(value, marked).versions():
        cards = placed(nodes)
        corners = (at for card in cards.values() for at in ring_of(card.box))
        left, top, right, bottom = box_around(corners)
        widest = min(room[0], _WIDEST_ABRIDGED if notice else _WIDEST)
        fits = right - left <= widest and bottom - top <= room[1]
        if fits and (arrows := _arrows(cards, _MOST_DETOURS)) is not None:
            return cards, arrows, notice
    return cards, _arrows(cards, inf) or [], notice


def _arrows(cards: dict[Node, Card], most_detours: float) -> list[Arrow] | None:
    """Return every arrow, unless too many must go round. The straight ones are laid first."""
    router = Router(cards.values())
    laid, blocked, every = [], [], list(_unrouted(cards))
    for arrow in every:
        if (ends := _straight(arrow, every)) and (route := router.clear(*ends)):
            laid.append(arrow._replace(route=route))
        else:
            blocked.append(arrow)
    if len(blocked) > most_detours:
        return None
    for arrow in blocked:
        exits = [(arrow.route[0], arrow.side)] if arrow.route else _exits(arrow.source.box)
        laid.append(arrow._replace(route=router.around(exits, arrow.target.box)))
    return laid


def _unrouted(cards: dict[Node, Card]) -> Iterator[Arrow]:
    for node, card in cards.items():
        is_one_of_several = sum(field.side is Side.ANY for field in node.fields) > 1
        for field in node.fields:
            for cell, target in ((one, cards[to]) for one in field.cells for to in one.targets):
                if field.side is Side.ANY:
                    key = "" if cell is field or cell.name.isdigit() else cell.name
                    name = f"{field.name * is_one_of_several} {key.removeprefix('key of ')}"
                    yield Arrow(card, target, field.side, name.strip(), [])
                elif field.side:
                    yield Arrow(card, target, field.side, "", [card.port(cell, field.side)])


def _straight(arrow: Arrow, every: list[Arrow]) -> tuple[Point, Point] | None:
    """Return the ends of a straight arrow, if the target lies the way that the arrow points."""
    source, target = arrow.source.box, arrow.target.box
    if arrow.side is Side.ANY:
        ends = edge(source, middle(target)), edge(target, middle(source))
        return None if source == target else ends
    (x, y), (across, down), (left, top, right, bottom) = arrow.route[0], arrow.side.value, target
    if across:
        end = (left if across > 0 else right, min(max(y, top + STEP), bottom - STEP))
    else:
        end = _landing(arrow, [one for one in every if one.side in (Side.TOP, Side.BOTTOM)])
    ahead = (end[0] - x) * across + (end[1] - y) * down
    return ((x, y), end) if _SHALLOWEST * ahead > dist((x, y), end) else None


def _landing(arrow: Arrow, upright: list[Arrow]) -> Point:
    """Return a place beside those of the box's other arrows, or the start of the arrow back."""
    for one in upright:
        if (one.target, one.source) == (arrow.source, arrow.target) and one.side is not arrow.side:
            return one.route[0]
    (x, y), (left, top, right, bottom) = arrow.route[0], arrow.target.box
    alike = (one for one in upright if (one.target, one.side) == (arrow.target, arrow.side))
    starts = sorted(one.route[0] for one in alike)
    share = left + (right - left) * (starts.index((x, y)) + 1) / (len(starts) + 1)
    return x if abs(x - share) <= STEP else share, top if arrow.side is Side.BOTTOM else bottom


def _exits(box: Box) -> list[tuple[Point, Side]]:
    (x, y), (left, top, right, bottom) = middle(box), box
    ports = [(left, y + STEP), (right, y + STEP), (x + 2 * STEP, top), (x + 2 * STEP, bottom)]
    return list(zip(ports, Side, strict=False))


def _places_of(value: object, cards: dict[Node, Card]) -> Iterator[Box]:
    """Yield the box of a value, and then the rows and cells that hold it."""
    yield from (card.box for node, card in cards.items() if node.value is value)
    for card in cards.values():
        held = (one for one in card.spots if one.value is value and one.content != LEFT_OUT)
        yield from map(card.box_of, held)
