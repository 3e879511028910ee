"""What the screen shows of a shared pond, as the plain values that the art takes."""

from collections.abc import Iterable, Sequence

from fishy.image import Image

from ..art import creatures
from ..art.collage import Piece
from ..fish import BackgroundFish
from ..food import Food
from ..rules import HEIGHT, TICKS_PER_SECOND, WIDTH
from ..staging import captions, itself, pieces_of, warnings
from . import art
from .round import Bite, Podium
from .rules import FULL_GROWN, INTERVAL, ROUND, RULES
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
    yours = bones(you) if you.gone else itself(you.fish) + shield(you)
    in_water = [*others(swimmers, foods, you), *yours, *warnings(you.fish, shoal)]
    x, y, size = you.fish.position.x, you.fish.position.y, you.fish.size
    boost = you.fish.boost / RULES.boost_duration
    on_top = [
        *art.sand(gossip(view), ticks),
        *art.pointer(x, y, size, urgency=you.safe),
        *captions(you.fish, view.meals[-1:]),
        *art.standing(you.score, min(size / FULL_GROWN, 1), boost),
        *time_keeping(view.left, view.podium, you.name),
        *art.banner(headline(view), is_low=y < HEIGHT / 2),
    ]
    return art.screen(in_water, on_top, art.board(table(swimmers), you.name), ticks)


def for_onlookers(
    swimmers: Sequence[Swimmer], foods: Iterable[Food], left: int, podium: Podium
) -> Image:
    """Return the pond as the server shows it, with teeth on what eats a newborn."""
    waiting = "" if swimmers else "The round starts when someone joins"
    on_top = [*time_keeping(left, podium, ""), *art.banner(waiting, is_low=False)]
    on_top += art.sand(head_count(swimmers), ROUND - left)
    board = art.board(table(swimmers), "")
    return art.screen(others(swimmers, foods, Swimmer("")), on_top, board, ROUND - left)


def time_keeping(left: int, podium: Podium, you: str) -> list[Piece]:
    """Return the clock, and the results once time is up."""
    results = art.results(podium, you, seconds(INTERVAL + left), -left) if podium else []
    return [art.clock(seconds(left)), *results]


def headline(view: View) -> str:
    """Return what a player most needs to be told now, if anything."""
    you = view.mine.swimmer
    if view.left > ROUND - 2 * TICKS_PER_SECOND:
        return "Most points in two minutes wins. Go!"
    if view.podium or not view.fate:
        return ""
    if view.fate.victim:
        return f"{view.fate.eater or 'A big fish'} ate you!" if you.gone else ""
    return "Full grown! Take your prize, and start again." if you.safe > TICKS_PER_SECOND else ""


def gossip(view: View) -> str:
    """Return the newest story that you are in, or else the newest, or else the head count."""
    yours = [bite for bite in view.stories if view.you in (bite.eater, bite.victim)]
    return story((yours or view.stories)[-1]) if view.stories else head_count(view.swimmers)


def head_count(swimmers: Sequence[Swimmer]) -> str:
    """Return how many are playing, in words."""
    return f"{len(swimmers)} in the pond"


def story(bite: Bite) -> str:
    """Return a line of news about a player who was eaten or crowned."""
    eater = bite.eater or "A big fish"
    return f"{eater} ate {bite.victim}" if bite.victim else f"{eater} is full grown!"


def others(swimmers: Sequence[Swimmer], foods: Iterable[Food], you: Swimmer) -> list[Piece]:
    """Return all but you, over their names and the larger on top, so that no danger is hidden."""
    rivals = [one for one in swimmers if one.name != you.name]
    layers = [(food.size, pieces_of(food, you.fish)) for food in foods]
    layers += [(0, bones(one)) if one.gone else (one.fish.size, rival(one, you)) for one in rivals]
    pieces = [piece for _, layer in sorted(layers, key=lambda pair: pair[0]) for piece in layer]
    named = [(one.name, one.fish.position, one.fish.size) for one in rivals if not one.gone]
    return [art.tag(name, at.x, at.y, size) for name, at, size in named] + pieces


def rival(one: Swimmer, you: Swimmer) -> list[Piece]:
    """Return another player, who has teeth while large enough to eat you, and is never orange."""
    fish = one.fish
    look = creatures.PREDATOR if one.outweighs(you) else creatures.prey(sum(map(ord, one.name)))
    travelled = fish.position.x + fish.position.y / 2
    picture = creatures.fish(look, fish.size, fish.faces_left, travelled)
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
