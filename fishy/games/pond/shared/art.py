"""The pictures that the solo game lacks. They take plain values, and decide nothing."""

from functools import cache, lru_cache

from fishy.image import (
    Color,
    Image,
    above,
    circle,
    empty_scene,
    overlay,
    overlay_offset,
    pen,
    rounded_rectangle,
    scale,
)

from ..art import creatures, treats
from ..art.collage import Piece, collage, place, shape
from ..art.display import SMALL, bar, from_left, label, panel, scored, to_right
from ..art.palette import MIST, NAVY, NIGHT, RUBY, YELLOW
from ..art.water import underwater
from ..rules import FLOOR, HEIGHT, SURFACE, WIDTH

Table = tuple[tuple[str, int], ...]

MIDDLE = WIDTH / 2
COLUMN, ROW, LEADERS = WIDTH / 3, 30, 6  # the leaderboard is three columns of two rows
DIM, OPACITY = (128, 168, 200), 226
SAND_Y = 583  # the middle of a line of text on the sand


def screen(in_water: list[Piece], on_top: list[Piece], board: Image, ticks: int) -> Image:
    """Return the pond, with the leaderboard under it, which leaves a phone's width to the water."""
    return above(place(on_top, underwater(in_water, ticks)), board)


def notice(headline: str, advice: str, table: Table = (), you: str = "") -> Image:
    """Return the empty pond, with a card on it.

    >>> notice("The pond is full", "Try later.").width
    800
    """
    card: list[Piece] = [
        (panel(560, 190, OPACITY), MIDDLE, 290),
        (creatures.fish(creatures.PLAYER, 56, False), MIDDLE + 6, 238),
        (label(headline, 32, YELLOW), MIDDLE, 298),
        (label(advice, SMALL, MIST), MIDDLE, 342),
    ]
    return screen([], card, board(table, you), 0)


def clock(seconds: int) -> Piece:
    """Return the time left, which turns red near the end."""
    color = NAVY if seconds > 10 else RUBY
    return label(f"{seconds // 60}:{seconds % 60:02}", 30, color), MIDDLE, 20


def standing(score: int, grown: float, boost: float) -> list[Piece]:
    """Return your score, and bars for your share of the way to a crown, and of a boost."""
    fish, crown = creatures.fish(creatures.PLAYER, 22, False), creatures.crown(22)
    growth = [(fish, 580, 21), *bar(600, 16, 156, filled=156 * grown), (crown, 774, 21)]
    gauge = [(treats.bolt(20), 210, 21), *bar(228, 16, 100, filled=100 * boost)] if boost else []
    return [*scored(score), *growth, *gauge]


def tag(name: str, x: float, y: float, size: float) -> Piece:
    """Return a name beside the back of a fish at (x, y), or its belly if there is no room above."""
    image, clearance = _tag(name), size * 0.42 + 12
    side = -1 if y - clearance > SURFACE + 8 else 1
    return _in_view(image, x, y + side * clearance)


def pointer(x: float, y: float, size: float, urgency: int) -> list[Piece]:
    """Return the sign that says which fish is yours, with rings closing in while it is urgent."""
    clearance = size * 0.42 + 23
    side = 1 if y + clearance < FLOOR + 20 else -1
    rings = [(_ring(30 + urgency % 30 * 3), x, y)] if urgency > 60 else []
    return [*rings, _in_view(_you(side), x, y + side * clearance)]


def banner(words: str, is_low: bool) -> list[Piece]:
    """Return a line of news, if there is any, high or low in the pond."""
    if not words:
        return []
    face, y = _fitted(words, 26, "white", 700), 510 if is_low else 96
    return [(panel(face.width + 48, 48, OPACITY), MIDDLE, y), (face, MIDDLE, y)]


def results(podium: Table, you: str, seconds: int, age: int) -> list[Piece]:
    """Return the card that names the winner, which slides in as it ages."""
    top = 150 - HEIGHT * (1 - min(age / 30, 1)) ** 3
    bottom = top + 152 + 34 * len(podium)
    pieces = [
        (panel(440, round(bottom - top) + 28, OPACITY), MIDDLE, (top + bottom) / 2 + 14),
        (creatures.crown(52), MIDDLE, top + 42),
        (_fitted(verdict(podium, you), 32, YELLOW, 400), MIDDLE, top + 90),
        (label(f"Next round in {seconds}", SMALL, DIM), MIDDLE, bottom),
    ]
    for index, (name, score) in enumerate(podium):
        y, color = top + 140 + 34 * index, YELLOW if name == you else "white"
        pieces += [from_left(label(str(_rank(score, podium)), SMALL, DIM), MIDDLE - 160, y)]
        pieces += [from_left(_fitted(name, SMALL, color, 180), MIDDLE - 130, y)]
        pieces += [to_right(label(f"{score:,}", SMALL, color), MIDDLE + 160, y)]
    return pieces


def verdict(podium: Table, you: str) -> str:
    """Return who has won.

    >>> verdict((("Ada", 70), ("Bo", 5)), "Bo"), verdict((("Ada", 70), ("Bo", 70)), "Bo")
    ('Ada rules the pond!', 'It is a tie!')
    """
    winner, *others = (name for name, score in podium if score == podium[0][1])
    if others:
        return "It is a tie!"
    return "You rule the pond!" if winner == you else f"{winner} rules the pond!"


@lru_cache(maxsize=4)
def board(table: Table, you: str) -> Image:
    """Return the leaders, with your own place however low it is."""
    shown = list(table[:LEADERS])
    shown[-1:] = [row for row in table[LEADERS:] if row[0] == you] or shown[-1:]
    pieces: list[Piece] = []
    for index, (name, score) in enumerate(shown):
        column, row = divmod(index, 2)
        left, y = COLUMN * column, 2 + ROW * (row + 0.5)
        rank, color = _rank(score, table), NIGHT if name == you else "white"
        if name == you:
            plate = rounded_rectangle(COLUMN - 6, ROW - 2, 8, "solid", YELLOW)
            pieces.append((plate, left + COLUMN / 2, y))
        number = label(str(rank), SMALL, NIGHT if name == you else DIM)
        is_crowned = rank == 1 and score and name != you
        pieces.append((creatures.crown(24) if is_crowned else number, left + 22, y))
        pieces.append(from_left(_fitted(name, SMALL, color, 140), left + 40, y))
        pieces.append(to_right(_fitted(f"{score:,}", SMALL, color, 72), left + COLUMN - 12, y))
    return place(pieces, empty_scene(WIDTH, 2 * ROW + 4, NIGHT))


def sand(story: str, ticks: int) -> list[Piece]:
    """Return the writing on the sand: a tip, which changes every few seconds, and a story."""
    tips = _tips()
    picture, words = tips[ticks // 240 % len(tips)]
    return [
        (picture, 28, SAND_Y),
        from_left(label(words, SMALL, NIGHT), 54, SAND_Y),
        to_right(_fitted(story, SMALL, NIGHT, 440), WIDTH - 12, SAND_Y),
    ]


@lru_cache(maxsize=32)
def bubble(size: int) -> Image:
    """Return a bubble that holds a fish of some size."""
    radius = size * 0.9
    rim = circle(radius, "outline", pen((255, 255, 255, 170), 2))
    return overlay(rim, circle(radius, "solid", (255, 255, 255, 44)))


@cache
def _tips() -> list[tuple[Image, str]]:
    return [
        (creatures.fish(creatures.PLAYER, 28, False), "Arrows or a finger steer"),
        (creatures.fish(creatures.prey(0), 22, False), "Eat smaller fish"),
        (creatures.fish(creatures.PREDATOR, 30, False), "Flee from teeth"),
        (bubble(16), "A bubble keeps you safe"),
        (creatures.crown(26), "Grow to win a prize"),
    ]


@lru_cache(maxsize=64)
def _tag(name: str) -> Image:
    shadow = _fitted(name, SMALL, (*NIGHT, 200), 160)
    return overlay_offset(_fitted(name, SMALL, "white", 160), 1, 1, shadow)


@cache
def _you(side: int) -> Image:
    tip = shape([(-7, -11 * side), (7, -11 * side), (0, -20 * side)], YELLOW)
    pill = rounded_rectangle(58, 25, 12, "solid", YELLOW)
    return collage(58, 40, [tip, (pill, 0, 0), (label("YOU", SMALL, NIGHT), 0, 0)])


@cache
def _ring(radius: int) -> Image:
    return circle(radius, "outline", pen((*YELLOW, 255 - 2 * radius), 3))


def _rank(score: int, table: Table) -> int:
    return 1 + sum(other > score for _, other in table)


def _fitted(words: str, size: int, color: Color, width: int) -> Image:
    image = label(words, size, color)
    return image if image.width <= width else scale(width / image.width, image)


def _in_view(image: Image, x: float, y: float) -> Piece:
    return image, max(image.width / 2, min(x, WIDTH - image.width / 2)), y
