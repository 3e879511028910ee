"""The finished picture: boxes, arrows and a notice, on paper that is just large enough."""

from collections.abc import Iterable

from fishy._plane import Box, Point, Ring, box_around, ring_of
from fishy.design._diagram.cards import Card, label
from fishy.design._style import FAINT, LINE, MARK, PAPER, SMALL_TYPE_SIZE, Placed, box_of, collage
from fishy.image import Image, Pen, empty_scene, line, overlay, pen, rectangle, scene_polygon, text

_PEN, _DASHES = pen(LINE, 1), pen(FAINT, 1, "short-dash")
_MARGIN, _HEAD, _TRIANGLE, _DOT, _ROUNDING = 16, 9, 12, 2.75, 6  # in pixels


class Sheet:
    """Collects what is to be drawn. Lines go over the boxes, and labels over the lines."""

    def __init__(self, cards: Iterable[Card]) -> None:
        solid = [card for card in cards if not card.is_frame]
        self._boxes = [piece for card in solid for piece in (card.picture(), *card.notes())]
        self._labels: list[Placed] = []
        self._routes: list[Ring] = []
        self._shapes: list[tuple[Ring, str, str | Pen]] = []

    def add_line(self, route: Ring) -> None:
        """Add a line through some points."""
        self._shapes.append((route + route[::-1], "outline", _PEN))  # a polygon, there and back

    def add_arrow(self, route: Ring) -> None:
        """Add a line with round corners, and a head at its end."""
        points = [complex(*point) for point in route]
        tip, way = points[-1], _direction(*points[-2:])
        path = [points[0]]
        for before, corner, after in zip(points, points[1:], points[2:], strict=False):
            start, end = (corner + _ROUNDING * _direction(corner, one) for one in (before, after))
            path += [start, (start + 2 * corner + end) / 4, end]
        if route[::-1] not in self._routes:  # or else it is a second head on the same line
            self.add_line(_ring([*path, tip - way * _HEAD / 2]))
        self._routes.append(route)
        self._fill((tip - way * _HEAD * one for one in (0, 1 + 0.38j, 0.78, 1 - 0.38j)), LINE)

    def add_dot(self, centre: Point) -> None:
        """Add the dot from which an arrow starts."""
        self._fill((complex(*centre) + _DOT * 1j ** (n / 4) for n in range(16)), LINE)

    def add_triangle(self, tip: Point) -> None:
        """Add the hollow head that means "is a", pointing up."""
        corners = [complex(*tip) + _TRIANGLE * one for one in (0, 0.6 + 1j, -0.6 + 1j)]
        self._fill(corners, PAPER)
        self._shapes.append((_ring(corners), "outline", _PEN))

    def add_frame(self, box: Box) -> None:
        """Add the dashed outline of a box. Four thin pictures paint far sooner than one large."""
        left, top, right, bottom = box
        level, upright = line(right - left, 0, _DASHES), line(0, bottom - top, _DASHES)
        self._boxes += [(level, left, top), (level, left, bottom)]
        self._boxes += [(upright, left, top), (upright, right, top)]

    def add_name(self, name: str, route: Ring) -> None:
        """Add the name of an arrow near its start, clear of any crossing in its middle."""
        (ax, ay), (bx, by), tag = *route[:2], _tag(label(name), PAPER)
        x, y = ax + (bx - ax) * 0.32, ay + (by - ay) * 0.32
        self._labels.append((tag, x - tag.width / 2, y - tag.height / 2))

    def add_mark(self, box: Box) -> None:
        """Add the outline that says that a box is `self`."""
        left, top, right, bottom = box
        tag = _tag(text("self", SMALL_TYPE_SIZE, PAPER, bold=True), MARK)
        outline = rectangle(right - left + 3, bottom - top + 3, "outline", pen(MARK, 3))
        self._labels += [(outline, left - 1, top - 1), (tag, left - 1, top - tag.height)]

    def picture(self, notice: str = "") -> Image:
        """Return all of it on paper, with a notice below."""
        points = [point for ring, _, _ in self._shapes for point in ring]
        points += [at for box in map(box_of, self._boxes) for at in ring_of(box)]
        left, top, right, bottom = map(round, box_around(points))
        labels = list(self._labels)
        if notice:
            labels.append((caption := label(notice), left, bottom + _MARGIN))
            right, bottom = max(right, left + caption.width), bottom + _MARGIN + caption.height
        across, down = _MARGIN - left, _MARGIN - top
        scene = empty_scene(right + across + _MARGIN, bottom + down + _MARGIN, PAPER)
        scene = collage(((one, x + across, y + down) for one, x, y in self._boxes), scene)
        for ring, mode, ink in self._shapes:
            scene = scene_polygon(scene, [(x + across, y + down) for x, y in ring], mode, ink)
        return collage(((one, x + across, y + down) for one, x, y in labels), scene)

    def _fill(self, corners: Iterable[complex], color: str) -> None:
        # A line lies along the middles of its pixels, so its head must too.
        self._shapes.append((_ring(one + 0.5 + 0.5j for one in corners), "solid", color))


def _tag(words: Image, color: str) -> Image:
    return overlay(words, empty_scene(words.width + 6, words.height, color))


def _direction(start: complex, end: complex) -> complex:
    return (end - start) / abs(end - start)


def _ring(points: Iterable[complex]) -> Ring:
    return [(round(point.real, 2), round(point.imag, 2)) for point in points]
