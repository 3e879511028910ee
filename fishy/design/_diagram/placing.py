"""A card and a place for each node of a value. A grid or a graph is laid out as one large card."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle
from typing import NamedTuple

from fishy._plane import Box, box_around
from fishy.design._diagram.cards import ROW, Card, object_card
from fishy.design._diagram.clusters import Squares, graphs, grids
from fishy.design._diagram.graph import Field, Node, Side, distances
from fishy.design._diagram.layout import CHAIN_GAP, Descent, arranged
from fishy.design._diagram.reading import collection_of, items_of
from fishy.design._diagram.sides import choose_sides
from fishy.design._style import PLAIN_TINT, TINTS

_LINE_LENGTH = 8  # of a long chain, in boxes


def placed(nodes: list[Node]) -> tuple[dict[Node, Card], dict[Node, Box]]:
    """Return the card and the place of each node. A frame round a cluster has only a place."""
    grid_kinds = choose_sides(nodes)
    clusters = [*grids(nodes, grid_kinds)]
    clusters += graphs([node for node in nodes if node.kind not in grid_kinds])
    frames = {Node(None): squares for squares in clusters}
    for frame, squares in frames.items():
        for field in (field for node in nodes if node not in squares for field in node.fields):
            _point_at_frame(field, frame, squares)
    reached = distances(nodes[0], lambda node: frames.get(node) or node.targets())
    cards = _cards([node for node in nodes if node in reached])

    parts = {node: _Part(card, card) for node, card in cards.items()}
    for frame, squares in frames.items():
        parts |= _gathered(frame, squares, cards)
    sequels = [(parts[a].whole, parts[b].whole) for a in cards for b in a.targets(Side.RIGHT)]
    sequels += [(parts[b].whole, parts[a].whole) for a in cards for b in a.targets(Side.LEFT)]
    wholes = list(dict.fromkeys(part.whole for part in parts.values()))
    # A chain that is linked both ways would be a tangle if it were broken into lines.
    line_length = len(wholes) if any(node.targets(Side.LEFT) for node in cards) else _LINE_LENGTH
    places = arranged(wholes, list(_descents(parts)), sequels, line_length=line_length)
    return cards, {node: part.box(*places[part.whole][:2]) for node, part in parts.items()}


class _Part(NamedTuple):
    """A card, and where it lies on the one that is laid out: itself, or that of its cluster."""

    card: Card
    whole: Card
    x: float = 0
    y: float = 0

    def box(self, left: float, top: float) -> Box:
        x, y = left + self.x, top + self.y
        return x, y, x + self.card.width, y + self.card.height


def _point_at_frame(field: Field, frame: Node, squares: Squares) -> None:
    """Give a collection that holds all of a cluster, perhaps in rows, one arrow for them all."""
    if not isinstance(field.content, list):
        return
    items = [item for _, item in items_of(field.value)]
    held = {id(one) for item in items for one in (item, *(one for _, one in items_of(item)))}
    members = [node for node in squares if id(node.value) in held]
    kinds = {node.kind for node in members}
    if len(members) > 1 and len(members) == sum(node.kind in kinds for node in squares):
        cells = field.cells + [
            one for row in field.targets if collection_of(row.kind) for one in row.fields[-1].cells
        ]
        loose = [
            one
            for one in cells
            if one.targets and one.content not in members and not collection_of(type(one.value))
        ]
        field.content = [Field("all of these", frame), *loose]


def _cards(nodes: list[Node]) -> dict[Node, Card]:
    """Return the cards. Those of a class have one tint, and one width if theirs are close."""
    colours = cycle(TINTS)
    tints: dict[type, str] = defaultdict(lambda: next(colours))
    widths = {node: object_card(node, PLAIN_TINT).width for node in nodes}
    cards = {}
    for node, own in widths.items():
        alike = (
            width
            for one, width in widths.items()
            if one.kind is node.kind and width <= own + 2 * ROW
        )
        cards[node] = object_card(
            node, PLAIN_TINT if collection_of(node.kind) else tints[node.kind], max(alike)
        )
    return cards


def _gathered(frame: Node, squares: Squares, cards: dict[Node, Card]) -> dict[Node, _Part]:
    """Put the cards of a cluster on one large card, each in the middle of its square."""
    gap = CHAIN_GAP + ROW * any(node.targets(Side.ANY) for node in squares)  # room for names
    across = max(cards[node].width for node in squares) + gap
    down = max(cards[node].height for node in squares) + gap
    left, top, right, bottom = box_around((at.real, at.imag) for at in squares.values())
    whole = Card(int(right - left + 1) * across, int(bottom - top + 1) * down)
    parts = {frame: _Part(whole, whole)}
    for node, at in squares.items():
        x = (at.real - left + 0.5) * across - cards[node].width / 2
        parts[node] = _Part(cards[node], whole, x, (at.imag - top) * down + gap / 2)
    return parts


def _descents(parts: dict[Node, _Part]) -> Iterator[Descent]:
    for node, (card, whole, _, _) in parts.items():
        for cell in (cell for one in node.fields if one.side is Side.BOTTOM for cell in one.cells):
            for below in map(parts.__getitem__, cell.targets):
                # Further out than its port, so that an only child leans to its own side.
                lean = 3 * (card.port(cell, Side.BOTTOM)[0] - card.width / 2)
                yield (
                    whole,
                    below.whole,
                    lean - below.x + (below.whole.width - below.card.width) / 2,
                )
    for node, part in parts.items():
        parents = [one for one in node.targets(Side.TOP) if node not in one.targets()]
        yield from ((parts[parent].whole, part.whole, 0) for parent in parents)
