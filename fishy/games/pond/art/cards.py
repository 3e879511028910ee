"""The pictures before and after a game."""

from __future__ import annotations

from functools import cache
from math import sin
from typing import TYPE_CHECKING

from fishy.image import Color, Image, beside, overlay, rectangle, rounded_rectangle

from ..rules import FLOOR, HEIGHT, SURFACE, TICKS_PER_SECOND, WIDTH
from . import creatures
from .collage import Piece, place
from .scenes import NAVY, display, label, others, pieces_of
from .treats import YELLOW
from .water import underwater

if TYPE_CHECKING:
    from ..pond import Pond

MIDDLE = WIDTH / 2
MIST = (190, 224, 244)


def title(pond: Pond, ticks: int, best: int | None) -> Image:
    """Return the title screen: the name, who eats whom, and the keys.

    >>> from .. import Pond
    >>> title(Pond.start(1), 0, best=None) == title(Pond.start(1), 0, best=900)
    False
    """
    keys = _row(*map(_key, "←↑↓→"), _words("swim"), _key("P"), _words("pause"))
    keys = _row(keys, _key("F1"), _words("more keys"), _key("Esc"), _words("quit"))
    pieces = [
        *_name(ticks),
        (label("Grow until you are the largest fish in the pond", 22), MIDDLE, 216),
        *_food_chain(pond, ticks),
        (keys, MIDDLE + 8, 436),
        (_button("Press Space or an arrow key to dive in"), MIDDLE, 502),
    ]
    record = [] if best is None else [(label(f"Best score  {best:,}", 20, NAVY), MIDDLE, 22)]
    return place(record, underwater(pieces, ticks))


def won(pond: Pond, ticks: int, best: int | None) -> Image:
    """Return the pond with a crown coming down on the player, and the score on a card.

    >>> from .. import Pond
    >>> won(Pond.start(1), 0, None) == won(Pond.start(1), 60, None)
    False
    """
    player = pond.player
    forward = player.size * (-0.16 if player.faces_left else 0.16)
    lift = player.size * 0.31 + 3 * max(20 - ticks, 0)
    crown = creatures.crown(2 * round(player.size / 7))
    crowns = [(crown, at.x + forward, at.y - lift) for at in player.places]
    scene = place(crowns, underwater([*others(pond), *pieces_of(player, player)], pond.ticks))
    return _with_card("You rule the pond!", YELLOW, pond, ticks, best, scene)


def eaten(pond: Pond, ticks: int, best: int | None) -> Image:
    """Return the pond with the player's bones sinking in it, and the score on a card.

    >>> from .. import Pond
    >>> eaten(Pond.start(1), 60, None).width
    800
    """
    player = pond.player
    bones = creatures.bones(2 * round(player.size / 2), player.faces_left)
    remains = [(bones, at.x, min(at.y + ticks / 3, player.depths[1])) for at in player.places]
    scene = underwater([*others(pond), *remains], pond.ticks)
    return _with_card("Gulp! You were eaten.", (255, 150, 150), pond, ticks, best, scene)


def _with_card(
    headline: str, color: Color, pond: Pond, ticks: int, best: int | None, scene: Image
) -> Image:
    """Return the scene with a card that slides in, to the half that the player is not in."""
    away = HEIGHT * (1 - min(ticks / 36, 1)) ** 3
    is_player_low = pond.player.position.y > (SURFACE + FLOOR) / 2
    y = 166 - away if is_player_low else 450 + away
    minutes, seconds = divmod(pond.ticks // TICKS_PER_SECOND, 60)
    facts = f"Size {int(pond.player.size)}   ·   Time {minutes}:{seconds:02}"
    if best:
        facts += "   ·   Your best score!" if pond.score == best else f"   ·   Best {best:,}"
    card = [
        (_panel(440, 200), MIDDLE, y),
        (label(headline, 32, color), MIDDLE, y - 66),
        (label(f"{pond.score:,} points", 40), MIDDLE, y - 18),
        (label(facts, 17, MIST), MIDDLE, y + 22),
        (_row(_key("R"), _words("play again"), _key("Esc"), _words("quit")), MIDDLE + 8, y + 66),
    ]
    return place([*display(pond, best), *card], scene)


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


def _food_chain(pond: Pond, ticks: int) -> list[Piece]:
    """Return prey, player and predator in a chase, then the snacks, with a word under each."""
    snacks = _row(*(snack.draw(pond.player) for snack in pond.menu))
    cast = [
        (creatures.fish(creatures.prey(36), 36, True, ticks), "Eat smaller fish"),
        (creatures.fish(creatures.PLAYER, 60, True, ticks), "This is you"),
        (creatures.fish(creatures.PREDATOR, 92, True, ticks), "Flee from teeth"),
        (snacks, "Snacks help"),
    ]
    pieces: list[Piece] = [(_panel(700, 140, opacity=90), MIDDLE, 324)]
    for index, (picture, words) in enumerate(cast):
        x = MIDDLE + (index - 1.5) * 168
        pieces += [(picture, x, 308 + 3 * sin(ticks / 25 + index * 2)), (label(words, 18), x, 370)]
    return pieces


def _row(*images: Image) -> Image:
    gap = rectangle(4, 1, "solid", "transparent")
    return beside(*(part for image in images for part in (gap, image)), gap)


@cache
def _words(words: str) -> Image:
    return label(f" {words}    ", 18, MIST)


@cache
def _key(name: str) -> Image:
    face = label(name, 17, NAVY)
    return overlay(face, rounded_rectangle(max(face.width + 14, 30), 30, 6, "solid", "white"))


@cache
def _button(words: str) -> Image:
    face = label(words, 22, NAVY)
    return overlay(face, rounded_rectangle(face.width + 48, 46, 23, "solid", YELLOW))


@cache
def _panel(width: int, height: int, opacity: int = 232) -> Image:
    return rounded_rectangle(width, height, 20, "solid", (8, 30, 62, opacity))
