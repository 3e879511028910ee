"""The picture of a game in play: the pond, and the display over it."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import TYPE_CHECKING

from fishy.image import Color, Image, overlay, rounded_rectangle, text

from ..rules import SURFACE, WIDTH
from ..vector import clamp
from . import creatures, treats
from .collage import Piece, box, collage, oval, place, shape, smooth
from .water import underwater

if TYPE_CHECKING:
    from ..food import Food
    from ..meal import Meal
    from ..player import PlayerFish
    from ..pond import Pond

NAVY, SLATE, ORANGE = (14, 48, 88), (62, 104, 138), (255, 132, 28)


def playing(pond: Pond, best: int | None) -> Image:
    """Return the whole picture of a pond.

    >>> from .. import Pond
    >>> playing(Pond.start(1), best=None).pixel(400, 296)  # the player's back
    (255, 132, 28, 255)
    """
    swimmers = [*others(pond), *pieces_of(pond.player, pond.player), *_warnings(pond)]
    captions = [_caption(meal, pond.player) for meal in pond.meals]
    over = [*captions, *display(pond, best), *_boost_gauge(pond.player)]
    return place(over, underwater(swimmers, pond.ticks))


def others(pond: Pond) -> list[Piece]:
    """Return all but the player, with the larger fish on top so that none is a hidden danger.

    >>> from .. import Pond
    >>> len(others(Pond.start(1))) < len(Pond.start(1).fish)  # some are off screen
    True
    """
    foods = [*pond.snacks, *sorted(pond.fish, key=lambda fish: fish.size)]
    return [piece for food in foods for piece in pieces_of(food, pond.player)]


def pieces_of(food: Food, player: PlayerFish) -> list[Piece]:
    """Return a picture of the food for each place where some of it may show.

    >>> from .. import PlayerFish, Vector
    >>> player = PlayerFish(Vector(5, 300))
    >>> [x for _, x, _ in pieces_of(player, player)]
    [5, 805]
    """
    reach = WIDTH / 2 + 1.5 * food.size
    shown = [at for at in food.places if abs(at.x - WIDTH / 2) < reach]
    return [(food.draw(player), at.x, at.y) for at in shown]


def display(pond: Pond, best: int | None) -> list[Piece]:
    """Return the strip along the top: the score, the way to go, and the best score.

    >>> from .. import Pond
    >>> len(display(Pond.start(1), best=900)) - len(display(Pond.start(1), best=None))
    2
    """
    pieces = [_from_left(label("SCORE", 12, SLATE), 16, 10), _from_left(number(pond.score), 16, 28)]
    if best is not None:
        pieces += [_to_right(label("BEST", 12, SLATE), 784, 10), _to_right(number(best), 784, 28)]
    return pieces + _progress(pond)


@lru_cache(maxsize=256)
def label(words: str, size: int, color: Color = "white") -> Image:
    """Return bold text.

    >>> label("Hi", 20).height
    25
    """
    return text(words, size, color, bold=True)


def number(score: int) -> Image:
    """Return a score as the display writes it.

    >>> number(12345) == label("12,345", 22, NAVY)
    True
    """
    return label(f"{score:,}", 22, NAVY)


def _from_left(image: Image, left: float, y: float) -> Piece:
    return image, left + image.width / 2, y


def _to_right(image: Image, right: float, y: float) -> Piece:
    return image, right - image.width / 2, y


def _progress(pond: Pond) -> list[Piece]:
    """Return a bar that runs from nothing to the largest fish, with a notch for each rival."""
    size, left, width = pond.player.size, 250, 300
    rivals = [fish.size for fish in pond.fish if not pond.player.can_eat(fish)]
    goal = max(rivals, default=size)
    filled = round(width * size / goal)
    to_go = f"{len(rivals)} fish to outgrow" if rivals else "Largest in the pond"
    return [
        _from_left(label(f"Size {int(size)} of {int(goal)}", 14, NAVY), left, 12),
        _to_right(label(to_go, 14, SLATE), left + width, 12),
        box(left, 24, width, 10, (160, 198, 218)),
        box(left, 24, filled, 10, ORANGE),
        *(
            box(left + round(width * rival / goal) - 2, 24, 2, 10, (168, 36, 70))
            for rival in rivals
        ),
        (creatures.fish(creatures.PLAYER, 22, False), left - 20, 27),
        (creatures.crown(22), left + width + 18, 27),
    ]


def _boost_gauge(player: PlayerFish) -> list[Piece]:
    if not player.is_boosted:
        return []
    share = min(player.boost / player.rules.boost_duration, 1)
    y = SURFACE + 22
    return [
        (_pill(), WIDTH / 2, y),
        (treats.bolt(18), WIDTH / 2 - 66, y),
        box(WIDTH / 2 - 50, y - 4, round(120 * share), 8, treats.YELLOW),
    ]


@cache
def _pill() -> Image:
    return rounded_rectangle(160, 26, 13, "solid", (*NAVY, 170))


def _warnings(pond: Pond) -> list[Piece]:
    """Return a sign at the edge for each predator that is about to swim in."""
    coming = [fish for fish in pond.fish if fish.can_eat(pond.player) and fish.is_arriving]
    return [(_sign(), WIDTH - 16 if fish.faces_left else 16, fish.position.y) for fish in coming]


@cache
def _sign() -> Image:
    board = [(-2, -14), (2, -14), (14, 8), (12, 11), (-12, 11), (-14, 8)]
    mark = [shape(smooth([(-2.4, -9), (2.4, -9), (1, 4), (-1, 4)]), "white")]
    return collage(30, 30, [shape(board, (226, 52, 84)), *mark, oval(0, 6.5, 3.6, 3.6, "white")])


def _caption(meal: Meal, player: PlayerFish) -> Piece:
    """Return the food's caption, which floats away from the player's back and then shrinks."""
    image = _tag(meal.food.caption, size=16 if meal.age < 42 else 10)
    margin, at = image.width / 2 + 4, player.position
    clearance = player.size * 0.4 + 12
    side = -1 if at.y - clearance > SURFACE + 40 else 1  # below, if there is no room above
    return image, clamp(at.x, margin, WIDTH - margin), at.y + side * (clearance + meal.age * 0.6)


@lru_cache(maxsize=64)
def _tag(words: str, size: int) -> Image:
    face = label(words, size)
    pill = rounded_rectangle(face.width + size, face.height + 2, size, "solid", (*NAVY, 150))
    return overlay(face, pill)
