"""The way that an arrow takes: straight if nothing is in the way, and otherwise round the boxes."""

from collections.abc import Collection, Iterator
from heapq import heappop, heappush
from itertools import pairwise, product
from math import dist, inf

from fishy._plane import Box, Point, Ring, ring_of
from fishy.design._diagram.cards import STEP, Card
from fishy.design._diagram.nodes import Side
from fishy.design._style import box_of

_Spot = tuple[int, int]
"""A point of the grid, counted in steps."""
_WAYS = [side.value for side in Side if side is not Side.ANY]
# What a route pays, in steps.
_BEND, _BRUSH, _CROSSING, _OVERLAP, _CORNER = 7, 2, 5, 20, 3
_WALL = 10_000
_EFFORTS = [(1.1, 2500), (3, 1000), (50, inf)]  # the haste of each search, and its most spots


class Router:
    """Finds routes among some cards, keeping each clear of the routes that it has found before."""

    def __init__(self, cards: Collection[Card]) -> None:
        self._boxes = [card.box for card in cards if not card.is_frame]
        notes = [box_of(note) for card in cards for note in card.notes()]
        self._walls = {spot for box in self._boxes for spot in _spots(box, 0)}
        self._tolls = {spot: _BRUSH for box in self._boxes for spot in _spots(box, 1)}
        self._tolls |= {spot: _OVERLAP for box in notes for spot in _spots(box, 0)}
        self._used: dict[tuple[_Spot, bool], Box | None] = {}  # level or not, and whither

    def clear(self, start: Point, end: Point) -> Ring | None:
        """Return the line between two points, unless it meets a box."""
        if any(crosses(start, end, box) for box in self._boxes):
            return None
        return self._taken([start, end], None)

    def fork(self, upper: Box, lower: Box, earlier_bases: int) -> Ring:
        """Return the way from a class up to a base. Those to a first base join each other."""
        start = (min(middle(lower)[0] + STEP * earlier_bases, lower[2]), lower[1])
        end, y = (middle(upper)[0], upper[3]), lower[1] - 2 * STEP
        route = [start, (start[0], y), (end[0], y), end]
        is_blocked = any(crosses(a, b, box) for a, b in pairwise(route) for box in self._boxes)
        if earlier_bases or is_blocked or y < end[1]:
            below = (end[0], end[1] + 2 * STEP)
            route = [*self.around([(start, Side.TOP)], (*below, *below)), end]
        self._tolls |= dict.fromkeys(_spots((*end, *end), 1), _OVERLAP)  # where the triangle goes
        return self._taken(route, None)

    def _taken(self, route: Ring, target: Box | None) -> Ring:
        """Note a route, which only later ones to the same target may join. Return it."""
        for (ax, ay), (bx, by) in pairwise(route):
            count = max(round(dist((ax, ay), (bx, by)) / STEP), 1)
            for n in range(count + 1):
                spot = _spot((ax + (bx - ax) * n / count, ay + (by - ay) * n / count))
                self._used[spot, abs(bx - ax) > abs(by - ay)] = target
        return route

    def around(self, exits: list[tuple[Point, Side]], target: Box) -> Ring:
        """Return a route of level and upright lines from one of some ports to a box."""
        searches = (self._search(exits, target, *effort) for effort in _EFFORTS)
        return self._taken(next(filter(None, searches)), target)

    def _search(
        self, exits: list[tuple[Point, Side]], target: Box, haste: float, most: float
    ) -> Ring | None:
        """Look at so many spots at most, by A*. More haste finds a worse route sooner."""
        left, top, right, bottom = (round(side / STEP) for side in target)
        queue: list[tuple[float, float, _Spot, _Spot, tuple[_Spot, ...]]] = []
        for port, side in exits:
            (x, y), (across, down) = _spot(port), side.value
            heappush(queue, (0, 0, (x + across, y + down), side.value, ((x, y),)))
        seen: set[tuple[_Spot, _Spot]] = set()
        while len(seen) < most:
            _, cost, spot, way, bends = heappop(queue)
            if (spot, way) in seen:
                continue
            seen.add((spot, way))
            if left <= spot[0] <= right and top <= spot[1] <= bottom:
                return [(x * STEP, y * STEP) for x, y in (*bends, spot)]
            for turn in _WAYS:
                x, y = after = spot[0] + turn[0], spot[1] + turn[1]
                if turn == (-way[0], -way[1]):
                    continue
                across, down = min(max(x, left), right) - x, min(max(y, top), bottom) - y
                if across or down:
                    price = self._price(after, bool(turn[0]), target)
                else:  # it should arrive head on, and well away from a corner
                    margin = min(y - top, bottom - y) if turn[0] else min(x - left, right - x)
                    price = _OVERLAP * ((turn != way) + (margin < 1)) + _CORNER * (margin < 2)
                paid = cost + price + _BEND * (turn != way)
                corners = bends if turn == way else (*bends, spot)
                bends_to_come = (across * turn[0] < abs(across)) + (down * turn[1] < abs(down))
                hope = paid + haste * (abs(across) + abs(down)) + _BEND * bends_to_come
                heappush(queue, (hope, paid, after, turn, corners))
        return None

    def _price(self, spot: _Spot, is_level: bool, target: Box) -> float:
        if spot in self._walls:
            return _WALL
        along, across = (self._used.get((spot, one), ()) for one in (is_level, not is_level))
        if along == target:
            return 0.4
        crossing = _CROSSING * (across not in ((), target))
        return 1 + self._tolls.get(spot, 0) + _OVERLAP * (along != ()) + crossing


def middle(box: Box) -> Point:
    """Return the centre of a box."""
    return (box[0] + box[2]) / 2, (box[1] + box[3]) / 2


def edge(box: Box, towards: Point) -> Point:
    """Return where the line from a box's centre to a point leaves the box."""
    (x, y), (far_x, far_y) = middle(box), towards
    part = 1 / max(abs(far_x - x) / (x - box[0]), abs(far_y - y) / (y - box[1]), 1)
    return x + (far_x - x) * part, y + (far_y - y) * part


def crosses(start: Point, end: Point, box: Box) -> bool:
    """Does a line pass through the inside of a box?

    >>> crosses((0, 5), (20, 5), (5, 0, 9, 9)), crosses((0, 5), (5, 5), (5, 0, 9, 9))
    (True, False)
    """
    (ax, ay), (bx, by), (left, top, right, bottom) = start, end, box
    if max(ax, bx) < left + 1 or min(ax, bx) > right - 1:
        return False
    if max(ay, by) < top + 1 or min(ay, by) > bottom - 1:
        return False
    sides = [(bx - ax) * (y - ay) - (by - ay) * (x - ax) for x, y in ring_of(box)]
    return min(sides) < 0 < max(sides)


def _spot(point: Point) -> _Spot:
    return round(point[0] / STEP), round(point[1] / STEP)


def _spots(box: Box, margin: int) -> Iterator[_Spot]:
    left, top, right, bottom = (round(side / STEP) for side in box)
    columns = range(left - margin, right + margin + 1)
    return product(columns, range(top - margin, bottom + margin + 1))
