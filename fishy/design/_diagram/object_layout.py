"""A card and a place for each node of a value. A grid or a graph is laid out as one large card."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle

from fishy._plane import box_around
from fishy.design._diagram.cards import ROW, Card, object_card
from fishy.design._diagram.clusters import Squares, graphs, grids
from fishy.design._diagram.nodes import Field, Node, Side, distances
from fishy.design._diagram.routes import middle
from fishy.design._diagram.sides import choose_sides
from fishy.design._diagram.tree_layout import CHAIN_GAP, Descent, arrange
from fishy.design._diagram.wording import named_items
from fishy.design._parts import collection_of
from fishy.design._style import PLAIN_TINT, TINTS

_LINE_LENGTH = 8  # of a long chain, in boxes


def placed(nodes: list[Node]) -> dict[Node, Card]:
    """Return each node's card, in its place. Each cluster gains a node, whose card is its frame."""
    grid_kinds = choose_sides(nodes)
    clusters = [*grids(nodes, grid_kinds)]
    clusters += graphs([node for node in nodes if node.kind not in grid_kinds])
    frames = {Node(None): squares for squares in clusters}
    for frame, squares in frames.items():
        for field in (field for node in nodes if node not in squares for field in node.fields):
            _point_at_frame(field, frame, squares)
    reached = distances(nodes[0], lambda node: frames.get(node) or node.targets())
    cards = _cards([node for node in nodes if node in reached])

    wholes = dict(cards)  # what each node is laid out as: its own card, or its cluster's frame
    for frame, squares in frames.items():
        cards[frame] = _framed(squares, cards)
        wholes |= dict.fromkeys([*squares, frame], cards[frame])
    sequels = [(wholes[a], wholes[b]) for a in cards for b in a.targets(Side.RIGHT)]
    sequels += [(wholes[b], wholes[a]) for a in cards for b in a.targets(Side.LEFT)]
    # A chain that is linked both ways would be a tangle if it were broken into lines.
    line_length = len(cards) if any(node.targets(Side.LEFT) for node in cards) else _LINE_LENGTH
    descents = [*_descents(cards, wholes)]
    arrange([*dict.fromkeys(wholes.values())], descents, sequels, line_length=line_length)
    for node, card in cards.items():
        if card is not wholes[node]:
            card.left, card.top = card.left + wholes[node].left, card.top + wholes[node].top
    return cards


def _point_at_frame(field: Field, frame: Node, squares: Squares) -> None:
    """Give a collection that holds all of a cluster, perhaps in rows, one arrow for them all."""
    if not isinstance(field.content, list):
        return
    items = [item for _, item in named_items(field.value)]
    held = {id(one) for item in items for one in (item, *(one for _, one in named_items(item)))}
    members = [node for node in squares if id(node.value) in held]
    kinds = {node.kind for node in members}
    if len(members) > 1 and len(members) == sum(node.kind in kinds for node in squares):
        rows = [row.fields[-1] for row in field.targets if collection_of(row.kind)]
        cells = [cell for one in (field, *rows) for cell in one.cells if cell.targets]
        others = [one for one in cells if one.content not in members]
        loose = [one for one in others if not collection_of(type(one.value))]
        field.content = [Field("all of these", frame), *loose]


def _cards(nodes: list[Node]) -> dict[Node, Card]:
    """Return the cards. Those of a class have one tint, and one width if theirs are close."""
    colours = cycle(TINTS)
    tints: dict[type, str] = defaultdict(lambda: next(colours))
    widths = {node: object_card(node, PLAIN_TINT).width for node in nodes}
    cards = {}
    for node, own in widths.items():
        alike = [widths[one] for one in nodes if one.kind is node.kind]
        tint = PLAIN_TINT if collection_of(node.kind) else tints[node.kind]
        cards[node] = object_card(node, tint, max(one for one in alike if one <= own + 2 * ROW))
    return cards


def _framed(squares: Squares, cards: dict[Node, Card]) -> Card:
    """Move each card of a cluster to the middle of its square, and return the frame round them."""
    gap = CHAIN_GAP + ROW * any(node.targets(Side.ANY) for node in squares)  # room for names
    across = max(cards[node].width for node in squares) + gap
    down = max(cards[node].height for node in squares) + gap
    left, top, right, bottom = box_around((at.real, at.imag) for at in squares.values())
    for node, at in squares.items():
        cards[node].left = (at.real - left + 0.5) * across - cards[node].width / 2
        cards[node].top = (at.imag - top) * down + gap / 2
    return Card(int(right - left + 1) * across, int(bottom - top + 1) * down)


def _descents(cards: dict[Node, Card], wholes: dict[Node, Card]) -> Iterator[Descent]:
    for node, card in cards.items():
        for cell in (cell for one in node.fields if one.side is Side.BOTTOM for cell in one.cells):
            for below in cell.targets:
                # Further out than its port, so that an only child leans to its own side.
                lean = 3 * (card.port(cell, Side.BOTTOM)[0] - middle(card.box)[0])
                off_centre = middle(cards[below].box)[0] - middle(wholes[below].box)[0]
                yield wholes[node], wholes[below], lean - off_centre
    for node in cards:
        parents = [one for one in node.targets(Side.TOP) if node not in one.targets()]
        yield from ((wholes[parent], wholes[node], 0) for parent in parents)
