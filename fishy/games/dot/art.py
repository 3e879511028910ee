"""What the game looks like."""

from functools import cache, lru_cache
from math import ceil

from fishy.image import (
    Image,
    above,
    circle,
    overlay,
    overlay_offset,
    place_image,
    place_image_align,
    place_images,
    rectangle,
    rounded_rectangle,
    text,
)

from .board import Board
from .dots import Dot
from .geometry import HEIGHT, LEFT, SPAN, TOP, WIDTH, Cell, Circle, Grid, Point
from .outcome import Outcome
from .rules import Rules

PAPER, INK, SOFT_INK = "#f3f0e8", "#22223b", "#5b5b7a"
GAIN, LOSS = "#11803f", "#8e2a6b"
LINE = (34, 34, 59, 48)  # see-through, so that it suits white, pink and gray alike
ACROSS, DOWN = rectangle(SPAN, 1, "solid", LINE), rectangle(1, SPAN, "solid", LINE)
MIDLINE = TOP // 2  # of the header


def scene(header: Image, board: Board, dot: Dot, explosion: Circle | None, rules: Rules) -> Image:
    """Return the whole picture, from the back to the front.

    >>> from .dots import BlueDot
    >>> scene(header(0, None, False), Board(Grid(10)), BlueDot(), None, Rules()).pixel(30, 60)
    (0, 0, 255, 255)
    """
    picture = _put(header, Point(0, 0), _board(board))
    body = dot.shape(board.grid, rules)
    picture = _put_round(_face(float(body.radius), dot.color, dot.heading), body, picture)
    if explosion:
        blast = circle(float(explosion.radius), "solid", "orange")
        picture = _put_round(blast, explosion, picture)
    if board.is_all_pink():
        picture = place_image(_prompt(), WIDTH / 2, TOP + SPAN / 2, picture)
    return picture


@lru_cache(maxsize=64)
def header(score: int, outcome: Outcome | None, gray_mode: bool) -> Image:
    """Return the strip above the grid: the title, the score and its latest change.

    >>> header(0, None, gray_mode=False).height
    35
    """
    strip = rectangle(WIDTH, TOP, "solid", PAPER)
    strip = place_image(text("Hw4 Game!", 22, INK, bold=True), WIDTH / 2, MIDLINE, strip)
    total = text(f"Score: {score}", 18, INK, bold=True)
    strip = place_image_align(total, WIDTH - LEFT, MIDLINE, "right", "center", strip)
    if outcome and outcome.points:
        change = text(f"{outcome.points:+}", 18, GAIN if outcome.points > 0 else LOSS, bold=True)
        right = WIDTH - LEFT - total.width - 10
        strip = place_image_align(change, right, MIDLINE, "right", "center", strip)
    if gray_mode:
        pill = rounded_rectangle(76, 20, 10, "solid", SOFT_INK)
        strip = place_image(overlay(text("gray mode", 13, "white"), pill), 138, MIDLINE + 1, strip)
    return strip


def with_best(best: int | None, picture: Image) -> Image:
    """Return the picture with the best score, if there is one, at its top left.

    >>> strip = header(0, None, gray_mode=False)
    >>> with_best(None, strip) == strip != with_best(12, strip)
    True
    """
    if best is None:
        return picture
    label = text(f"Best: {best}", 18, SOFT_INK)
    return place_image_align(label, LEFT, MIDLINE, "left", "center", picture)


@lru_cache(maxsize=8)
def _board(board: Board) -> Image:
    grid, picture = board.grid, rectangle(WIDTH, HEIGHT, "solid", PAPER)
    picture = _put(rectangle(SPAN, SPAN, "solid", "white"), Point(LEFT, TOP), picture)
    picture = _paint(grid, board.gray, "gray", _paint(grid, board.pink, "pink", picture))
    for line in range(grid.size + 1):
        corner = grid.top_left(Cell(line, line))
        picture = _put(DOWN, Point(corner.x, TOP), _put(ACROSS, Point(LEFT, corner.y), picture))
    return picture


def _paint(grid: Grid, cells: frozenset[Cell], color: str, picture: Image) -> Image:
    patches = tuple(_patch(grid, cell, color) for cell in grid.cells() if cell in cells)
    return place_images((patch for patch, _ in patches), (at for _, at in patches), picture)


@cache
def _patch(grid: Grid, cell: Cell, color: str) -> tuple[Image, tuple[float, float]]:
    """Return a rectangle and its centre, to cover just the pixels where a click is in this cell."""
    low, high = grid.top_left(cell), grid.bottom_right(cell)
    left, top, right, bottom = ceil(low.x), ceil(low.y), ceil(high.x), ceil(high.y)
    center = (left + right) / 2, (top + bottom) / 2
    return rectangle(right - left, bottom - top, "solid", color), center


@lru_cache(maxsize=64)
def _face(radius: float, color: str, heading: int) -> Image:
    """Return the dot, looking where it is going."""
    pupil, white = circle(radius * 0.09, "solid", INK), circle(radius * 0.17, "solid", "white")
    eye = overlay_offset(pupil, -heading * radius * 0.05, 0, white)
    face = circle(radius, "solid", color)
    face = overlay_offset(eye, -heading * radius * 0.22, radius * 0.3, face)
    return overlay_offset(eye, -heading * radius * 0.62, radius * 0.3, face)


@cache
def _prompt() -> Image:
    words = above(
        text("Every cell is pink!", 26, "white", bold=True),
        text("Press r to play again", 18, "white"),
    )
    return overlay(words, rounded_rectangle(280, 92, 16, "solid", INK))


def _put(image: Image, corner: Point, picture: Image) -> Image:
    return place_image_align(image, ceil(corner.x), ceil(corner.y), "left", "top", picture)


def _put_round(image: Image, shape: Circle, picture: Image) -> Image:
    return place_image(image, float(shape.center.x), float(shape.center.y), picture)
