"""The pictures before and after a game."""

from functools import cache
from math import sin
from typing import NamedTuple

from fishy.image import Color, Image, beside, overlay, rectangle, rounded_rectangle

from ..rules import FLOOR, HEIGHT, SURFACE, TICKS_PER_SECOND, WIDTH
from . import creatures
from .collage import Piece, Point, place
from .display import SMALL, Standing, display, label, panel
from .palette import MIST, NAVY, YELLOW
from .water import underwater

MIDDLE = WIDTH / 2


class Moment(NamedTuple):
    """A game as it ended, after so many `ticks`: the player's `places`, and all the `others`."""

    others: list[Piece]
    places: list[Point]
    faces_left: bool
    standing: Standing
    ticks: int


def title(snacks: list[Image], ticks: int, best: int | None) -> Image:
    """Return the title screen: the name, who eats whom, and the keys.

    >>> title([], 0, best=None) == title([], 0, best=900)
    False
    """
    keys = _row(*map(_key, "←↑↓→"), _words("or touch the water to swim"))
    pieces = [
        *_name(ticks),
        (label("Grow until you are the largest fish in the pond", 26), MIDDLE, 216),
        *_food_chain(snacks, ticks),
        (keys, MIDDLE + 8, 436),
        (_button("Tap or press Space to dive in"), MIDDLE, 502),
    ]
    record = [] if best is None else [(label(f"Best score  {best:,}", SMALL, NAVY), MIDDLE, 22)]
    return place(record, underwater(pieces, ticks))


def won(end: Moment, winner: list[Piece], age: int) -> Image:
    """Return the pond with a crown coming down on the winner, and the score on a card.

    >>> end = Moment([], [(400, 300)], False, Standing(900, None, 171, []), ticks=9000)
    >>> won(end, [], age=0) == won(end, [], age=60)
    False
    """
    size = end.standing.size
    forward = size * (-0.16 if end.faces_left else 0.16)
    lift = size * 0.31 + 3 * max(20 - age, 0)
    crowns = [(creatures.crown(2 * round(size / 7)), x + forward, y - lift) for x, y in end.places]
    scene = place(crowns, underwater([*end.others, *winner], end.ticks))
    return _with_card("You rule the pond!", YELLOW, end, age, scene)


def eaten(end: Moment, deepest: float, age: int) -> Image:
    """Return the pond with the player's bones sinking in it, and the score on a card.

    >>> eaten(Moment([], [(400, 300)], False, Standing(0, None, 32, [90]), 500), 550, age=60).width
    800
    """
    bones = creatures.bones(2 * round(end.standing.size / 2), end.faces_left)
    remains = [(bones, x, min(y + age / 3, deepest)) for x, y in end.places]
    scene = underwater([*end.others, *remains], end.ticks)
    return _with_card("Gulp! You were eaten.", (255, 150, 150), end, age, scene)


def _with_card(headline: str, color: Color, end: Moment, age: int, scene: Image) -> Image:
    """Return the scene with a card that slides in, to the half that the player is not in."""
    score, best, size, _ = end.standing
    away = HEIGHT * (1 - min(age / 36, 1)) ** 3
    is_player_low = end.places[0][1] > (SURFACE + FLOOR) / 2
    y = 166 - away if is_player_low else 450 + away
    minutes, seconds = divmod(end.ticks // TICKS_PER_SECOND, 60)
    facts = f"Size {int(size)}   ·   Time {minutes}:{seconds:02}"
    if best:
        facts += "   ·   Your best score!" if score == best else f"   ·   Best {best:,}"
    card = [
        (panel(540, 200, opacity=232), MIDDLE, y),
        (label(headline, 32, color), MIDDLE, y - 66),
        (label(f"{score:,} points", 40), MIDDLE, y - 18),
        (label(facts, SMALL, MIST), MIDDLE, y + 22),
        (_row(_key("R"), _words("play again")), MIDDLE + 8, y + 66),
    ]
    return place([*display(end.standing), *card], scene)


def _name(ticks: int) -> list[Piece]:
    """Return the letters of the name, bobbing one after another."""
    pieces: list[Piece] = []
    left = MIDDLE - sum(label(letter, 116).width + 2 for letter in "Fishy!") / 2
    for index, letter in enumerate("Fishy!"):
        face, shadow = label(letter, 116), label(letter, 116, (*NAVY, 150))
        x, y = left + face.width / 2, 120 + round(5 * sin(ticks / 20 - index * 0.8))
        pieces += [(shadow, x + 3, y + 5), (face, x, y)]
        left += face.width + 2
    return pieces


def _food_chain(snacks: list[Image], ticks: int) -> list[Piece]:
    """Return prey, player and predator in a chase, then the snacks, with a word under each."""
    cast = [
        (creatures.fish(creatures.prey(36), 36, True, ticks), "Eat smaller fish"),
        (creatures.fish(creatures.PLAYER, 60, True, ticks), "This is you"),
        (creatures.fish(creatures.PREDATOR, 92, True, ticks), "Flee from teeth"),
        (_row(*snacks), "Snacks help"),
    ]
    pieces: list[Piece] = [(panel(760, 140, opacity=90), MIDDLE, 324)]
    for index, (picture, words) in enumerate(cast):
        x = MIDDLE + (index - 1.5) * 184
        bob = 3 * sin(ticks / 25 + index * 2)
        pieces += [(picture, x, 304 + bob), (label(words, SMALL), x, 370)]
    return pieces


def _row(*images: Image) -> Image:
    gap = rectangle(4, 1, "solid", "transparent")
    return beside(*(part for image in images for part in (gap, image)), gap)


def _words(words: str) -> Image:
    return label(f" {words}    ", SMALL, MIST)


@cache
def _key(name: str) -> Image:
    face = label(name, SMALL, NAVY)
    return overlay(face, rounded_rectangle(max(face.width + 14, 34), 34, 6, "solid", "white"))


@cache
def _button(words: str) -> Image:
    face = label(words, 26, NAVY)
    return overlay(face, rounded_rectangle(face.width + 48, 46, 23, "solid", YELLOW))
