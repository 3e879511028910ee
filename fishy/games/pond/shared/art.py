"""The pictures that the solo game lacks. They take plain values, and decide nothing."""

from functools import cache, lru_cache

from fishy.image import (
    Color,
    Image,
    beside,
    circle,
    empty_scene,
    overlay,
    overlay_offset,
    pen,
    rounded_rectangle,
    scale,
)

from ..art import creatures, treats
from ..art.collage import Piece, box, collage, place, shape
from ..art.display import bar, from_left, label, panel, scored, to_right
from ..art.palette import MIST, NAVY, NIGHT, RUBY, YELLOW
from ..art.water import underwater
from ..rules import FLOOR, HEIGHT, SURFACE, WIDTH

Table = tuple[tuple[str, int], ...]

MIDDLE = WIDTH / 2
BOARD, ROWS, ROW = 200, 10, 28  # the leaderboard's width, its most rows, and the height of each
DIM, OPACITY = (128, 168, 200), 226


def screen(in_water: list[Piece], on_top: list[Piece], board: Image, ticks: int) -> Image:
    """Return the pond, with the leaderboard beside it."""
    return beside(place(on_top, underwater(in_water, ticks)), board)


def notice(headline: str, advice: str, table: Table = (), you: str = "") -> Image:
    """Return the empty pond, with a card on it.

    >>> notice("The pond is full", "Try later.").width
    1000
    """
    card: list[Piece] = [
        (panel(520, 190, OPACITY), MIDDLE, 290),
        (creatures.fish(creatures.PLAYER, 56, False), MIDDLE + 6, 238),
        (label(headline, 32, YELLOW), MIDDLE, 298),
        (label(advice, 18, MIST), MIDDLE, 342),
    ]
    return screen([], card, board(table, you, ()), 0)


def clock(seconds: int) -> Piece:
    """Return the time left, which turns red near the end."""
    color = NAVY if seconds > 10 else RUBY
    return label(f"{seconds // 60}:{seconds % 60:02}", 30, color), MIDDLE, 20


def standing(score: int, grown: float, boost: float) -> list[Piece]:
    """Return your score, and bars for your share of the way to a crown, and of a boost."""
    fish, crown = creatures.fish(creatures.PLAYER, 22, False), creatures.crown(22)
    growth = [(fish, 580, 21), *bar(600, 16, 156, filled=156 * grown), (crown, 774, 21)]
    gauge = [(treats.bolt(20), 190, 21), *bar(208, 16, 100, filled=100 * boost)] if boost else []
    return [*scored(score), *growth, *gauge]


def tag(name: str, x: float, y: float, size: float) -> Piece:
    """Return a name beside the back of a fish at (x, y), or its belly if there is no room above."""
    image, clearance = _tag(name), size * 0.42 + 8
    side = -1 if y - clearance > SURFACE + 8 else 1
    return _in_view(image, x, y + side * clearance)


def pointer(x: float, y: float, size: float, urgency: int) -> list[Piece]:
    """Return the sign that says which fish is yours, with rings closing in while it is urgent."""
    clearance = size * 0.42 + 18
    side = 1 if y + clearance < FLOOR + 24 else -1
    rings = [(_ring(30 + urgency % 30 * 3), x, y)] if urgency > 60 else []
    return [*rings, _in_view(_you(side), x, y + side * clearance)]


def banner(words: str, is_low: bool) -> list[Piece]:
    """Return a line of news, if there is any, high or low in the pond."""
    if not words:
        return []
    face, y = _fitted(words, 24, "white", 600), 510 if is_low else 96
    return [(panel(face.width + 48, 48, OPACITY), MIDDLE, y), (face, MIDDLE, y)]


def results(podium: Table, you: str, seconds: int, age: int) -> list[Piece]:
    """Return the card that names the winner, which slides in as it ages."""
    top = 150 - HEIGHT * (1 - min(age / 30, 1)) ** 3
    bottom = top + 152 + 34 * len(podium)
    pieces = [
        (panel(440, round(bottom - top) + 28, OPACITY), MIDDLE, (top + bottom) / 2 + 14),
        (creatures.crown(52), MIDDLE, top + 42),
        (_fitted(verdict(podium, you), 32, YELLOW, 400), MIDDLE, top + 90),
        (label(f"Next round in {seconds}", 17, DIM), MIDDLE, bottom),
    ]
    for index, (name, score) in enumerate(podium):
        y, color = top + 140 + 34 * index, YELLOW if name == you else "white"
        pieces += [from_left(label(str(_rank(score, podium)), 22, DIM), MIDDLE - 160, y)]
        pieces += [from_left(_fitted(name, 22, color, 180), MIDDLE - 130, y)]
        pieces += [to_right(label(f"{score:,}", 22, color), MIDDLE + 160, y)]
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
def board(table: Table, you: str, stories: tuple[tuple[str, bool], ...]) -> Image:
    """Return the leaders, with your own row however low it is, and stories that may be yours."""
    rows = list(table[:ROWS])
    rows[ROWS - 1 :] = [row for row in table[ROWS:] if row[0] == you] or rows[ROWS - 1 :]
    pieces = [from_left(label("LEADERS", 13, DIM), 14, 22)]
    pieces += (
        [to_right(label(f"{len(table)} in the pond", 13, DIM), BOARD - 12, 22)] if table else []
    )
    for index, (name, score) in enumerate(rows):
        y, rank, color = 56 + ROW * index, _rank(score, table), NIGHT if name == you else "white"
        if name == you:
            pieces.append((rounded_rectangle(BOARD - 12, 25, 8, "solid", YELLOW), BOARD / 2, y))
        number = label(str(rank), 14, NIGHT if name == you else DIM)
        is_crowned = rank == 1 and score and name != you
        pieces.append((creatures.crown(18) if is_crowned else number, 21, y))
        pieces.append(from_left(_fitted(name, 15, color, 92), 36, y))
        pieces.append(to_right(_fitted(f"{score:,}", 15, color, 56), BOARD - 12, y))
    for index, (story, is_yours) in enumerate(reversed(stories)):
        words = _fitted(story, 13, YELLOW if is_yours else DIM, BOARD - 26)
        pieces.append(from_left(words, 14, 366 + 20 * index))
    return place(pieces, _legend())


@lru_cache(maxsize=32)
def bubble(size: int) -> Image:
    """Return a bubble that holds a fish of some size."""
    radius = size * 0.9
    rim = circle(radius, "outline", pen((255, 255, 255, 170), 2))
    return overlay(rim, circle(radius, "solid", (255, 255, 255, 44)))


@cache
def _legend() -> Image:
    cast = [
        (creatures.fish(creatures.PLAYER, 24, False), "You. Arrows swim"),
        (creatures.fish(creatures.prey(0), 18, False), "Eat smaller fish"),
        (creatures.fish(creatures.PREDATOR, 26, False), "Flee from teeth"),
        (bubble(13), "Safe for a moment"),
        (creatures.crown(22), "Grow to win a prize"),
    ]
    pieces = [box(14, 432, BOARD - 28, 1, (40, 72, 110))]
    for index, (picture, words) in enumerate(cast):
        y = 458 + 30 * index
        pieces += [(picture, 36, y), from_left(label(words, 14, MIST), 62, y)]
    return place(pieces, empty_scene(BOARD, HEIGHT, NIGHT))


@lru_cache(maxsize=64)
def _tag(name: str) -> Image:
    shadow = _fitted(name, 12, (*NIGHT, 200), 90)
    return overlay_offset(_fitted(name, 12, "white", 90), 1, 1, shadow)


@cache
def _you(side: int) -> Image:
    tip = shape([(-6, -7 * side), (6, -7 * side), (0, -15 * side)], YELLOW)
    pill = rounded_rectangle(38, 17, 8, "solid", YELLOW)
    return collage(38, 30, [tip, (pill, 0, 0), (label("YOU", 13, NIGHT), 0, 0)])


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
