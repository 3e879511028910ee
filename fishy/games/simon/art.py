"""What a round looks like."""

from functools import lru_cache

from fishy.image import (
    Image,
    beside,
    place_image,
    place_image_align,
    rectangle,
    rounded_rectangle,
    text,
    triangle,
)

from .layout import ANSWER_BOX, PAD_BOXES, WIDTH
from .pads import PADS
from .puzzle import Puzzle
from .style import BACKDROP, BRIGHT, FAINT, LIT, PANEL, SLOT, lamp, plate, tile, write

MARGIN = (WIDTH - ANSWER_BOX.width) // 2
HURRY = "#ff9a4d"
PRAISE = ("Correct!", "Well done!", "Spot on!", "Keep going!", "What a memory!")


def header(puzzle: Puzzle, score: int, countdown: float, allowed: int) -> Image:
    """Return the backdrop with the level, the countdown and the score along its top.

    >>> from fishy.universe import Rng
    >>> header(Puzzle(1, False, Rng()), score=0, countdown=3.5, allowed=4).height
    520
    """
    color = HURRY if countdown <= 2 else BRIGHT
    scene = place_image(text(f"{countdown:.1f} s", 32, color, bold=True), WIDTH / 2, 36, BACKDROP)
    scene = place_image(rectangle(200, 6, "solid", SLOT), WIDTH / 2, 65, scene)
    time_left = rectangle(round(200 * countdown / allowed), 6, "solid", color)
    scene = _at_left(time_left, WIDTH // 2 - 100, 65, scene)
    scene = _at_left(text(f"Level {puzzle.level}", 24, BRIGHT, bold=True), MARGIN, 36, scene)
    if puzzle.reverse:
        scene = _at_left(text("Reverse mode", 16, FAINT), MARGIN, 63, scene)
    return _at_right(text(f"Score {score}", 24, BRIGHT, bold=True), 36, scene)


def stage(scene: Image, lit: int | None, caption: str, panel: Image) -> Image:
    """Return the scene with the row of pads, a caption under them, and a panel under that.

    >>> stage(BACKDROP, 0, "Watch…", answer_area((), 1)).pixel(40, 172)
    (70, 250, 110, 255)
    """
    for pad, box in PAD_BOXES.items():
        scene = place_image(lamp(pad, box.width, pad == lit), box.x, box.y, scene)
    scene = write(caption, 22, WIDTH / 2, 290, scene)
    return place_image(panel, ANSWER_BOX.x, ANSWER_BOX.y, scene)


@lru_cache(maxsize=16)
def answer_area(answers: tuple[int, ...], slots: int) -> Image:
    """Return a slot for each colour of the pattern, with the answers so far filled in.

    Up to 20 slots are large. Up to 60 fit when small, and after that the rows scroll.

    >>> answer_area((0, 1, 2), 3).width == answer_area((0,) * 50, 50).width
    True
    """
    columns, rows, side, step = (10, 2, 48, 56) if slots <= 20 else (15, 4, 32, 37)
    current_row = min(len(answers), slots - 1) // columns
    first = max(current_row + 1 - rows, 0) * columns
    shown = range(first, min(slots, first + rows * columns))
    left = (ANSWER_BOX.width - step * (min(slots, columns) - 1)) // 2
    top = (ANSWER_BOX.height - step * ((len(shown) - 1) // columns)) // 2

    area = plate(ANSWER_BOX.width, ANSWER_BOX.height, PANEL)
    empty = rounded_rectangle(side, side, side / 8, "solid", SLOT)
    for slot in shown:
        row, column = divmod(slot - first, columns)
        chip = tile(answers[slot], side, lit=True) if slot < len(answers) else empty
        area = place_image(chip, left + step * column, top + step * row, area)
    return area


def praise(score: int) -> str:
    """Return a word for a player who has just reached this score.

    >>> praise(1), praise(2)
    ('Correct!', 'Well done!')
    """
    return PRAISE[(score - 1) % len(PRAISE)]


@lru_cache(maxsize=4)
def farewell(score: int, due: int) -> Image:
    """Return the panel that ends a game, with the score and the colour that was right.

    >>> farewell(score=3, due=0).width
    580
    """
    middle = ANSWER_BOX.width / 2
    panel = plate(ANSWER_BOX.width, ANSWER_BOX.height, PANEL)
    rounds = "1 round" if score == 1 else f"{score} rounds"
    panel = write(f"Game over: {rounds} completed", 28, middle, 38, panel)
    right = beside(
        text("The right colour was  ", 22, BRIGHT),
        tile(due, 36, lit=True),
        text(f"  {PADS[due].color}", 22, LIT[due], bold=True),
    )
    panel = place_image(right, middle, 90, panel)
    return write("Press r for the menu", 18, middle, 140, panel, faint=True)


def with_cursor(pad: int, scene: Image) -> Image:
    """Return the scene with an arrowhead under one pad.

    >>> with_cursor(0, BACKDROP).pixel(95, 260)
    (245, 243, 238, 255)
    """
    box = PAD_BOXES[pad]
    return place_image(triangle(26, "solid", BRIGHT), box.x, box.y + box.height / 2 + 20, scene)


def with_best(best: int | None, scene: Image) -> Image:
    """Return the scene with the best score, if there is one, under the score.

    >>> with_best(None, BACKDROP) == BACKDROP != with_best(12, BACKDROP)
    True
    """
    return scene if best is None else _at_right(text(f"Best {best}", 16, FAINT), 63, scene)


def _at_left(image: Image, x: int, y: int, scene: Image) -> Image:
    return place_image_align(image, x, y, "left", "center", scene)


def _at_right(image: Image, y: int, scene: Image) -> Image:
    return place_image_align(image, WIDTH - MARGIN, y, "right", "center", scene)
