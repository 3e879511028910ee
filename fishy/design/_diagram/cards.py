"""The picture of one box. Its measures are in whole steps, so that arrows can keep to a grid."""

from collections.abc import Iterable
from math import ceil

from attrs import Factory, define

from fishy._plane import Box, Point
from fishy.design._diagram.nodes import LEFT_OUT, Field, Node, Side
from fishy.design._style import (
    FAINT,
    INK,
    LINE,
    PAPER,
    RULE,
    SMALL_TYPE_SIZE,
    TYPE_SIZE,
    Placed,
    collage,
)
from fishy.image import (
    Image,
    beside,
    beside_align,
    empty_image,
    empty_scene,
    overlay,
    rectangle,
    scale,
    text,
)

STEP = 10
ROW = 2 * STEP
PAD = 8
_LARGEST_PICTURE = 80


def words(string: str, *, bold: bool = False) -> Image:
    """Return text that matters most, such as a value."""
    return text(string, TYPE_SIZE, INK, bold=bold)


def label(string: str) -> Image:
    """Return text that matters less, such as a field's name."""
    return text(string, SMALL_TYPE_SIZE, FAINT)


def whole_rows(length: float) -> int:
    """Round a length up, so that its middle is on the grid too."""
    return ROW * ceil(length / ROW)


@define(eq=False)
class Card:
    """A box that is written from the top down, and then moved to its place.

    One with nothing written on it is the frame round a grid or a graph.
    """

    width: int
    height: int = 0
    left: float = 0
    top: float = 0
    title_height: int = 0
    anchor: int = 0  # the height at which it lines up with the others in a chain
    spots: dict[Field, Box] = Factory(dict)  # where each field is on it
    _notes: list[Placed] = Factory(list)  # outside it, where an arrow would have been
    _pieces: list[Placed] = Factory(list)

    @property
    def is_frame(self) -> bool:
        """Has nothing been written on it?"""
        return not self._pieces

    @property
    def box(self) -> Box:
        """Where it is."""
        return self.left, self.top, self.left + self.width, self.top + self.height

    def box_of(self, field: Field) -> Box:
        """Return where a field is."""
        left, top, right, bottom = self.spots[field]
        return self.left + left, self.top + top, self.left + right, self.top + bottom

    def add_title(self, title: Image, tint: str) -> None:
        """Add a tinted band, with a name in its middle."""
        band = rectangle(self.width, STEP * ceil((title.height + 2) / STEP), "solid", tint)
        self._pieces.append((overlay(title, band), 0, self.height))
        self.add_rule()
        self.title_height = band.height
        self.height += band.height

    def add_rule(self) -> None:
        """Add a line across."""
        self._pieces.append((rectangle(self.width, 1, "solid", RULE), 0, self.height))

    def add_row(self, field: Field, left: Image, right: Image = empty_image) -> None:
        """Add a line, with a picture at each end."""
        height = max(ROW, STEP * ceil(max(left.height, right.height) / STEP))
        for picture, x in ((left, PAD), (right, self.width - PAD - right.width)):
            self._pieces.append((picture, x, self.height + (height - picture.height) // 2))
        self.spots[field] = (0, self.height, self.width, self.height + height)
        self.height += height

    def add_cell(self, field: Field, picture: Image, box: Box) -> None:
        """Add a picture in the middle of a box, which is ruled off above and on the left."""
        left, top, right, bottom = self.spots[field] = box
        self._pieces += [
            (rectangle(right - left, 1, "solid", RULE), left, top),
            (rectangle(1, bottom - top, "solid", RULE), left, top),
            (picture, (left + right - picture.width) // 2, (top + bottom - picture.height) // 2),
        ]

    def add_note(self, field: Field, side: Side, note: Image) -> None:
        """Add a word such as `None` just outside, where a field has no arrow."""
        x, y = self.port(field, side)
        self._notes.append((note, x - note.width // 2, y + 1 if y else -note.height))

    def port(self, field: Field, side: Side) -> Point:
        """Return the point on the outline from which a field's arrow leaves."""
        left, top, right, _ = self.spots[field]
        across, down = side.value
        if down:
            x = STEP * round((left + right) / 2 / STEP)
            return self.left + x, self.top + self.height * (down > 0)
        return self.left + self.width * (across > 0), self.top + top + STEP

    def notes(self) -> list[Placed]:
        """Return its notes, in their places."""
        return [(note, self.left + x, self.top + y) for note, x, y in self._notes]

    def picture(self) -> Placed:
        """Return the box. Its outline is centred on its measures, so it is a pixel larger."""
        size = self.width + 1, self.height + 1
        pieces = [*self._pieces, (rectangle(*size, "outline", LINE), 0, 0)]
        return collage(pieces, empty_scene(*size, PAPER)), self.left, self.top


def object_card(node: Node, tint: str, least_width: int = 0) -> Card:
    """Return an object's box: its class, a row for each value, and a cell for each arrow."""
    above, below = (
        [one for one in node.fields if one.side is side and _fits_a_cell(one)]
        for side in (Side.TOP, Side.BOTTOM)
    )
    rows = {one: _row(one) for one in node.fields if one not in above + below}
    title = words("Image" if issubclass(node.kind, Image) else node.kind.__name__, bold=True)
    widths = [one.width + 2 * PAD for one in (title, *rows.values())]
    widths += [sum(map(_width, strip)) for strip in (above, below)]
    card = Card(whole_rows(max(least_width, *widths)))
    _add_strip(card, above)
    card.add_title(title, tint)
    for field, row in rows.items():
        is_right = field.side is Side.RIGHT
        card.add_row(field, *((empty_image, row) if is_right else (row, empty_image)))
    _add_strip(card, below)
    sequels = [card.spots[one][1] + STEP for one in rows if one.side is Side.RIGHT]
    card.anchor = int(sequels[0]) if sequels else STEP * (card.height // ROW)
    for field in above + below:
        if field.side and isinstance(field.content, str):
            card.add_note(field, field.side, label(field.content))
    return card


def _fits_a_cell(field: Field) -> bool:
    """Is this an arrow or a collection, or else a word so short that it can stand for an arrow?"""
    if isinstance(content := field.content, str):
        return len(content) <= len("None") and content[0] not in "[({"
    return not isinstance(content, Image)


def _row(field: Field) -> Image:
    if field.side is Side.ANY and isinstance(field.content, list):
        count = len(field.targets)
        rest = [cell for cell in field.cells if not cell.targets]
        return beside(label(f"{field.name}: {count} arrow{'s' * (count != 1)} "), *map(_item, rest))
    if isinstance(field.content, Node):
        return label(field.name)
    if field.side and field.content in ("None", LEFT_OUT):
        return label(f"{field.name} = {field.content}")
    name = text(f"{field.name} = " if field.name else "", TYPE_SIZE, FAINT)
    return beside_align("top" if isinstance(field.content, str) else "center", name, _value(field))


def _value(field: Field) -> Image:
    if isinstance(picture := field.content, Image):
        zoom = _LARGEST_PICTURE / max(picture.width, picture.height, _LARGEST_PICTURE)
        small = scale(zoom, picture)
        return overlay(small, empty_scene(small.width + 4, small.height + 6, PAPER))
    return words(str(field.content))


def _item(cell: Field) -> Image:
    if isinstance(cell.content, Node):
        return label(cell.name)
    if cell.content == LEFT_OUT:
        return label(f"{LEFT_OUT} {cell.name}")
    is_key = cell.name and not cell.name.isdigit()
    return beside(label(f"{cell.name}: " if is_key else ""), _value(cell))


def _width(field: Field) -> int:
    items = field.content if isinstance(field.content, list) else []
    return max(whole_rows(label(field.name).width + PAD), sum(map(_item_width, items)))


def _item_width(cell: Field) -> int:
    return whole_rows(_item(cell).width + PAD)


def _add_strip(card: Card, fields: list[Field]) -> None:
    """Add fields side by side. A collection has its items side by side under its name."""
    items = [cell for one in fields if isinstance(one.content, list) for cell in one.content]
    top = card.height
    middle = top + ROW * any(field.name for field in fields)
    card.height = middle + max((whole_rows(_item(cell).height) for cell in items), default=0)
    for field, left, right in _shared_out(fields, list(map(_width, fields)), 0, card.width):
        cells = field.content if isinstance(field.content, list) else []
        card.add_cell(
            field, label(field.name), (left, top, right, middle if cells else card.height)
        )
        for cell, start, end in _shared_out(cells, list(map(_item_width, cells)), left, right):
            card.add_cell(cell, _item(cell), (start, middle, end, card.height))


def _shared_out(
    fields: list[Field], widths: list[int], left: float, right: float
) -> Iterable[tuple[Field, float, float]]:
    """Yield each field with its left and right, when they share the room to spare."""
    spare = (right - left - sum(widths)) / max(len(widths), 1)
    for field, width in zip(fields, widths, strict=True):
        yield field, round(left), round(left := left + width + spare)
