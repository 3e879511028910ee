"""The diagram of a value: a box for each object, and an arrow for each field that holds another."""

from collections.abc import Iterator
from math import dist, inf
from typing import NamedTuple

from fishy._plane import Box, Point, Ring, box_around
from fishy.design._diagram.cards import STEP, Card, label
from fishy.design._diagram.graph import LEFT_OUT, Node, Side
from fishy.design._diagram.placing import placed
from fishy.design._diagram.routes import Router, edge, middle
from fishy.design._diagram.sheet import Sheet
from fishy.design._diagram.survey import Survey
from fishy.design._style import MARK, PAPER, SMALL_TYPE_SIZE
from fishy.image import Image, empty_scene, overlay, pen, rectangle, text

_WIDEST, _WIDEST_ABRIDGED = 3000, 2000  # pixels
_MOST_DETOURS = 24
_SHALLOWEST = 9  # a straight arrow goes at most so far for each pixel that it goes ahead


class Arrow(NamedTuple):
    """The way from a field to what it holds. One in a graph has a name, in place of a port."""

    source: Node
    target: Node
    side: Side
    name: str
    route: Ring


def object_diagram(value: object, marked: object = None, room: Point = (inf, inf)) -> Image:
    """Return a picture of a value, abridged to fit some `room`, with `marked` as its `self`."""
    cards, boxes, laid, notice = laid_out(value, marked, room)
    sheet = Sheet()
    for node, card in cards.items():
        left, top, _, _ = boxes[node]
        sheet.boxes.append((card.picture(), left, top))
        sheet.boxes += [(note, left + x, top + y) for note, x, y in card.notes]
    tips = {arrow.route[-1] for arrow in laid}
    for arrow in laid:
        sheet.add_arrow(arrow.route)
        if arrow.side is not Side.ANY and arrow.route[0] not in tips:
            sheet.add_dot(arrow.route[0])
        back = Arrow(arrow.target, arrow.source, arrow.side, arrow.name, arrow.route[::-1])
        if arrow.name and not (back in laid and back.route < arrow.route):  # one name does for both
            (ax, ay), (bx, by), name = *arrow.route[:2], _tag(label(arrow.name), PAPER)
            x, y = ax + (bx - ax) * 0.32, ay + (by - ay) * 0.32  # clear of a crossing in the middle
            sheet.labels.append((name, x - name.width / 2, y - name.height / 2))
        if arrow.target not in cards:
            sheet.add_frame(boxes[arrow.target])
    if marked is not None and (box := next(_places_of(marked, cards, boxes), None)):
        tag = _tag(text("self", SMALL_TYPE_SIZE, PAPER, bold=True), MARK)
        outline = rectangle(box[2] - box[0] + 3, box[3] - box[1] + 3, "outline", pen(MARK, 3))
        sheet.labels += [(outline, box[0] - 1, box[1] - 1), (tag, box[0] - 1, box[1] - tag.height)]
    return sheet.picture(notice)


def laid_out(
    value: object, marked: object = None, room: Point = (inf, inf)
) -> tuple[dict[Node, Card], dict[Node, Box], list[Arrow], str]:
    """Lay out the longest version of a value that is neither too wide nor too tangled to read."""
    for nodes, notice in Survey(value, marked).versions():
        cards, boxes = placed(nodes)
        corners = (at for box in boxes.values() for at in (box[:2], box[2:]))
        left, top, right, bottom = box_around(corners)
        if right - left > room[0] or bottom - top > room[1]:
            continue
        is_narrow = right - left <= (_WIDEST_ABRIDGED if notice else _WIDEST)
        if is_narrow and (arrows := _arrows(cards, boxes, _MOST_DETOURS)) is not None:
            return cards, boxes, arrows, notice
    return cards, boxes, _arrows(cards, boxes, inf) or [], notice


def _arrows(
    cards: dict[Node, Card], boxes: dict[Node, Box], most_detours: float
) -> list[Arrow] | None:
    """Return every arrow, unless too many must go round. The straight ones are laid first."""
    notes = [
        (
            boxes[node][0] + x,
            boxes[node][1] + y,
            boxes[node][0] + x + note.width,
            boxes[node][1] + y + note.height,
        )
        for node, card in cards.items()
        for note, x, y in card.notes
    ]
    router = Router((boxes[node] for node in cards), notes)
    laid, blocked, every = [], [], list(_unrouted(cards, boxes))
    for arrow in every:
        if (ends := _straight(arrow, every, boxes)) and (route := router.clear(*ends)):
            laid.append(arrow._replace(route=route))
        else:
            blocked.append(arrow)
    if len(blocked) > most_detours:
        return None
    for arrow in blocked:
        exits = [(arrow.route[0], arrow.side)] if arrow.route else _exits(boxes[arrow.source])
        laid.append(arrow._replace(route=router.around(exits, boxes[arrow.target])))
    return laid


def _unrouted(cards: dict[Node, Card], boxes: dict[Node, Box]) -> Iterator[Arrow]:
    for node, card in cards.items():
        is_one_of_several = sum(field.side is Side.ANY for field in node.fields) > 1
        for field in node.fields:
            for cell, target in ((one, to) for one in field.cells for to in one.targets):
                if field.side is Side.ANY:
                    key = "" if cell is field or cell.name.isdigit() else cell.name
                    name = f"{field.name * is_one_of_several} {key.removeprefix('key of ')}"
                    yield Arrow(node, target, field.side, name.strip(), [])
                elif field.side:
                    (x, y), (left, top, _, _) = card.port(cell, field.side), boxes[node]
                    yield Arrow(node, target, field.side, "", [(left + x, top + y)])


def _straight(
    arrow: Arrow, every: list[Arrow], boxes: dict[Node, Box]
) -> tuple[Point, Point] | None:
    """Return the ends of a straight arrow, if the target lies the way that the arrow points."""
    source, target = boxes[arrow.source], boxes[arrow.target]
    if arrow.side is Side.ANY:
        return (
            None
            if source == target
            else (edge(source, middle(target)), edge(target, middle(source)))
        )
    (x, y), (across, down), (left, top, right, bottom) = arrow.route[0], arrow.side.value, target
    if across:
        end = (left if across > 0 else right, min(max(y, top + STEP), bottom - STEP))
    else:
        upright = [one for one in every if one.side in (Side.TOP, Side.BOTTOM)]
        answers = [
            one.route[0]
            for one in upright
            if one.side is not arrow.side
            and (one.source, one.target) == (arrow.target, arrow.source)
        ]
        # Arrows that share a box land side by side. Two that answer each other are one line.
        rivals = sorted(
            one.route[0] for one in upright if (one.target, one.side) == (arrow.target, arrow.side)
        )
        landing = left + (right - left) * (rivals.index((x, y)) + 1) / (len(rivals) + 1)
        end = (
            answers[0]
            if answers
            else (x if abs(x - landing) <= STEP else landing, top if down > 0 else bottom)
        )
    ahead = (end[0] - x) * across + (end[1] - y) * down
    return ((x, y), end) if _SHALLOWEST * ahead > dist((x, y), end) else None


def _exits(box: Box) -> list[tuple[Point, Side]]:
    (x, y), (left, top, right, bottom) = middle(box), box
    ports = [(left, y + STEP), (right, y + STEP), (x + 2 * STEP, top), (x + 2 * STEP, bottom)]
    return list(zip(ports, Side, strict=False))


def _places_of(value: object, cards: dict[Node, Card], boxes: dict[Node, Box]) -> Iterator[Box]:
    """Yield the box of a value, and then the rows and cells that hold it."""
    yield from (boxes[node] for node in cards if node.value is value)
    for node, card in cards.items():
        x, y, _, _ = boxes[node]
        for field, (left, top, right, bottom) in card.spots.items():
            if field.value is value and field.content != LEFT_OUT:
                yield x + left, y + top, x + right, y + bottom


def _tag(words: Image, color: str) -> Image:
    return overlay(words, empty_scene(words.width + 6, words.height, color))
