"""What the screen shows of a shared pond, as the plain values that the art takes."""

from collections.abc import Iterable, Sequence

from fishy.image import Image

from ..art import creatures
from ..art.collage import Piece
from ..fish import BackgroundFish
from ..food import Food
from ..rules import TICKS_PER_SECOND, WIDTH
from ..staging import captions, pieces_of, warnings
from . import art
from .round import Podium
from .rules import INTERVAL, ROUND, RULES
from .swimmer import Swimmer, ranked
from .view import View


def for_player(view: View, ticks: int) -> Image:
    """Return the pond as one player sees it, with that player's fish on top."""
    swimmers, you = view.swimmers, view.mine.shown
    can_eat = not (you.gone or view.podium)
    # A meal vanishes as you touch it, without waiting for the server to agree.
    eaten = [food for food in you.touched(view.foods) if can_eat and you.fish.can_eat(food)]
    foods = [food for food in view.foods if all(food is not one for one in eaten)]
    shoal = tuple(food for food in foods if isinstance(food, BackgroundFish))
    yours = bones(you) if you.gone else pieces_of(you.fish, you.fish) + shield(you)
    in_water = [*others(swimmers, foods, you), *yours, *warnings(you.fish, shoal)]
    x, y, size = you.fish.position.x, you.fish.position.y, you.fish.size
    on_top = [
        *art.pointer(x, y, size, urgency=you.safe),
        *captions(you.fish, view.meals[-1:]),
        *art.header(
            seconds(view.left), score=you.score, boost=you.fish.boost / RULES.boost_duration
        ),
    ]
    if view.podium:
        on_top += art.results(view.podium, you.name, seconds(INTERVAL + view.left), -view.left)
    elif you.gone:
        on_top += art.banner(f"{view.your_eater or 'A big fish'} ate you!", is_low=y < 300)
    elif view.left > ROUND - 2 * TICKS_PER_SECOND:
        on_top += art.banner("Most points in two minutes wins. Go!", is_low=y < 300)
    return art.screen(in_water, on_top, art.board(table(swimmers), you.name, view.catches), ticks)


def for_onlookers(
    swimmers: Sequence[Swimmer], foods: Iterable[Food], left: int, podium: Podium
) -> Image:
    """Return the pond as a replay of the server shows it, with teeth on what eats a newborn."""
    on_top = art.header(seconds(left))
    if podium:
        on_top += art.results(podium, "", seconds(INTERVAL + left), -left)
    if not swimmers:
        on_top += art.banner("The round starts when someone joins", is_low=False)
    board = art.board(table(swimmers), "", ())
    return art.screen(others(swimmers, foods, Swimmer("")), on_top, board, ROUND - left)


def others(swimmers: Sequence[Swimmer], foods: Iterable[Food], you: Swimmer) -> list[Piece]:
    """Return all but you, the larger on top so that none is a hidden danger, and then the names."""
    rivals = [one for one in swimmers if one.name != you.name]
    layers = [(food.size, pieces_of(food, you.fish)) for food in foods]
    layers += [(0, bones(one)) if one.gone else (one.fish.size, rival(one, you)) for one in rivals]
    pieces = [piece for _, layer in sorted(layers, key=lambda pair: pair[0]) for piece in layer]
    for one in (one for one in rivals if not one.gone):
        pieces.append(art.tag(one.name, one.fish.position.x, one.fish.position.y, one.fish.size))
    return pieces


def rival(one: Swimmer, you: Swimmer) -> list[Piece]:
    """Return another player, who has teeth while large enough to eat you, and is never orange."""
    fish = one.fish
    look = creatures.PREDATOR if one.outweighs(you) else creatures.prey(sum(map(ord, one.name)))
    picture = creatures.fish(
        look, fish.size, fish.faces_left, fish.position.x + fish.position.y / 2
    )
    return at_places(picture, one) + shield(one)


def bones(one: Swimmer) -> list[Piece]:
    """Return what is left of a player, as it sinks."""
    picture = creatures.bones(8 * round(one.fish.size / 8), one.fish.faces_left)
    _, deepest = one.fish.depths
    return [(picture, x, min(y + one.gone / 4, deepest)) for _, x, y in at_places(picture, one)]


def shield(one: Swimmer) -> list[Piece]:
    """Return the bubble round a player who is safe. It flickers in its last second."""
    is_shown = one.safe > TICKS_PER_SECOND or one.safe % 16 > 5
    return at_places(art.bubble(4 * round(one.fish.size / 4)), one) if is_shown else []


def at_places(picture: Image, one: Swimmer) -> list[Piece]:
    """Return a picture at each place where some of a player may show."""
    reach = (WIDTH + picture.width) / 2
    return [(picture, at.x, at.y) for at in one.fish.places if abs(at.x - WIDTH / 2) < reach]


def table(swimmers: Iterable[Swimmer]) -> art.Table:
    """Return every name and score, with the best first."""
    return tuple((one.name, one.score) for one in ranked(swimmers))


def seconds(ticks: int) -> int:
    """Return what a clock shows with so many ticks to go.

    >>> seconds(61), seconds(60), seconds(-5)
    (2, 1, 0)
    """
    return max(-(-ticks // TICKS_PER_SECOND), 0)
