"""Grids and graphs: the nodes that make no tree, and get a column and a row each instead."""

import cmath
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import combinations, product
from random import Random

from fishy.design._diagram.nodes import Node, Side, distances

Squares = dict[Node, complex]
"""The place of each node: its column, and its row as the imaginary part."""
_Neighbours = dict[Node, list[Node]]


def grids(nodes: list[Node], kinds: set[type]) -> Iterator[Squares]:
    """Yield each grid, in which a node lies on the side from which it is pointed at."""
    steps = {
        (node, field.content): complex(*field.side.value)
        for node in nodes
        for field in node.fields
        if field.side and isinstance(field.content, Node)
        if {node.kind, field.content.kind} <= kinds
    }
    for part in _connected(steps):
        squares = {next(iter(part)): 0j}
        for a in filter(squares.__contains__, part):
            for b in part[a]:
                square = squares[a] + (steps[a, b] if (a, b) in steps else -steps[b, a])
                if square not in squares.values():
                    squares.setdefault(b, square)
        yield squares


def graphs(nodes: list[Node]) -> Iterator[Squares]:
    """Yield each graph: nodes that hold collections of each other, too tangled to be a tree."""
    holds: dict[type, set[type]] = defaultdict(set)
    for node in nodes:
        holds[node.kind] |= {target.kind for target in node.targets()}
    reach = {kind: distances(kind, lambda one: holds.get(one, ())) for kind in holds}
    arrows = [(a, b) for a in nodes for b in a.targets(Side.BOTTOM)]
    for part in _connected((a, b) for a, b in arrows if a.kind in reach.get(b.kind, ())):
        fields = [one for node in part for one in node.fields if part.keys() & one.targets]
        is_tangled = len(part) > 2 and 3 * sum(b in part for _, b in {*arrows}) > 4 * len(part)
        if is_tangled and any(isinstance(field.content, list) for field in fields):
            for field in fields:
                field.side = Side.ANY
            places = _relaxed(part)
            turns = [cmath.rect(zoom, n * cmath.pi / 24) for zoom in (1, 1.4) for n in range(12)]
            tries = (_snapped(places, turn) for turn in turns)
            yield _upright(min(tries, key=lambda squares: _untidiness(squares, part)))


def _connected(pairs: Iterable[tuple[Node, Node]]) -> Iterator[_Neighbours]:
    neighbours = defaultdict(list)
    for a, b in pairs:
        neighbours[a].append(b)
        neighbours[b].append(a)
    while neighbours:
        part = distances(next(iter(neighbours)), neighbours.__getitem__)
        yield {node: list(dict.fromkeys(neighbours.pop(node))) for node in part}


def _relaxed(part: _Neighbours) -> Squares:
    """Nudge pairs of nodes, ever more gently, until they are as far apart as they are in steps."""
    chance = Random(0)
    steps = {node: distances(node, part.__getitem__) for node in part}
    places = {node: complex(chance.random(), chance.random()) for node in part}
    pairs = [(a, b, steps[a][b]) for a, b in combinations(part, 2)]
    for round_ in range(30):
        force = len(part) * 0.75**round_
        chance.shuffle(pairs)
        for a, b, wanted in pairs:
            gap = places[a] - places[b] or 1e-6
            nudge = gap * (1 - wanted / abs(gap)) * min(1, force / wanted**2) / 2
            places[a] -= nudge
            places[b] += nudge
    return places


def _snapped(places: Squares, turn: complex) -> Squares:
    """Turn the places about the middle one, and give each the nearest square that is free."""
    centre = sum(places.values()) / len(places)
    outwards = sorted(places, key=lambda node: abs(places[node] - centre))
    taken: dict[complex, Node] = {}
    for node in outwards:
        wanted = (places[node] - places[outwards[0]]) * turn
        free: list[complex] = []
        reach = 0
        while not free:
            reach += 1
            around = product(range(-reach, reach + 1), repeat=2)
            free = [at for x, y in around if (at := _whole(wanted) + complex(x, y)) not in taken]
        taken[min(free, key=lambda square: abs(square - wanted))] = node
    squares = {node: square for square, node in taken.items()}
    return {node: squares[node] for node in places}


def _untidiness(squares: Squares, part: _Neighbours) -> float:
    """Count long arrows against a layout, and far more so those that meet a box or each other."""
    taken, total = set(squares.values()), 0.0
    for start, end in ((squares[a], squares[b]) for a in part for b in part[a]):
        samples = int(2 * abs(end - start))
        way = (start + (end - start) * n / samples for n in range(1, samples))
        met = {_whole(at) for at in way if abs(at - _whole(at)) < 0.4} & taken - {start, end}
        total += abs(end - start) ** 2 + 12 * len(met)
    # Diagonals that cross between four squares have the same middle.
    middles = [(squares[a] + squares[b]) / 2 for a in part for b in part[a] if a is not b]
    return total + 4 * (len(middles) - 2 * len(set(middles)))


def _upright(squares: Squares) -> Squares:
    """Flip a layout so that its first node is towards the top left."""
    first = next(iter(squares.values())) - sum(squares.values()) / len(squares)
    across, down = (-1 if one > 0 else 1 for one in (first.real, first.imag))
    return {node: complex(at.real * across, at.imag * down) for node, at in squares.items()}


def _whole(place: complex) -> complex:
    return complex(round(place.real), round(place.imag))
