"""What the screen shows of a pond, as the plain values that the art takes."""

from collections.abc import Iterable

from .art import display, scenes
from .art.collage import Piece
from .fish import Shoal
from .food import Food
from .meal import Meal
from .player import PlayerFish
from .rules import WIDTH
from .snacks import Snack


def pieces_of(food: Food, player: PlayerFish) -> list[Piece]:
    """Return a picture of the food, as the player sees it, for each place where it may show.

    >>> from . import SizeSnack, Vector
    >>> [len(pieces_of(SizeSnack(Vector(x, 300)), PlayerFish())) for x in (5, -500)]
    [1, 0]
    """
    reach = WIDTH / 2 + 1.5 * food.size
    shown = [at for at in food.places if abs(at.x - WIDTH / 2) < reach]
    return [(food.draw(player), at.x, at.y) for at in shown]


def itself(player: PlayerFish) -> list[Piece]:
    """Return the player, which shows at both sides as it wraps round.

    >>> from . import Vector
    >>> [x for _, x, _ in itself(PlayerFish(Vector(5, 300)))]
    [5, 805]
    """
    return pieces_of(player, player)


def others(player: PlayerFish, shoal: Shoal, snacks: Iterable[Snack]) -> list[Piece]:
    """Return all but the player, with the larger fish on top so that none is a hidden danger.

    >>> from . import BackgroundFish, Vector
    >>> shoal = BackgroundFish(Vector(10, 99), size=90), BackgroundFish(Vector(20, 99), size=15)
    >>> [x for _, x, _ in others(PlayerFish(), shoal, snacks=())]
    [20, 10]
    """
    foods = [*snacks, *sorted(shoal, key=lambda fish: fish.size)]
    return [piece for food in foods for piece in pieces_of(food, player)]


def warnings(player: PlayerFish, shoal: Shoal) -> list[Piece]:
    """Return a sign at the edge for each predator that is about to swim in.

    >>> from . import BackgroundFish, Vector
    >>> len(warnings(PlayerFish(), (BackgroundFish(Vector(-60, 300), Vector(2, 0), size=90),)))
    1
    """
    coming = [fish for fish in shoal if fish.can_eat(player) and fish.is_arriving]
    return [scenes.warning(fish.faces_left, fish.position.y) for fish in coming]


def captions(player: PlayerFish, meals: Iterable[Meal]) -> list[Piece]:
    """Return the caption of each fresh meal.

    >>> from . import SizeSnack
    >>> len(captions(PlayerFish(), [Meal(SizeSnack())]))
    1
    """
    x, y = player.position.x, player.position.y
    return [scenes.caption(meal.food.caption, meal.age, x, y, player.size) for meal in meals]


def standing(player: PlayerFish, shoal: Shoal, score: int, best: int | None) -> display.Standing:
    """Return how the game stands, for the display along the top.

    >>> from . import BackgroundFish
    >>> standing(PlayerFish(size=40), (BackgroundFish(size=20), BackgroundFish(size=90)), 7, None)
    Standing(score=7, best=None, size=40, rivals=[90])
    """
    rivals = [fish.size for fish in shoal if not player.can_eat(fish)]
    return display.Standing(score, best, player.size, rivals)
