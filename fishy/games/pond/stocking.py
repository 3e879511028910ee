"""Where fish come from: the first population, and the newcomers that replace the eaten."""

from attrs import evolve

from fishy.universe import Rng

from .fish import BackgroundFish
from .player import PlayerFish
from .rules import WIDTH, Rules
from .vector import Vector

Shoal = tuple[BackgroundFish, ...]


def hatch(size: float, rules: Rules, rng: Rng) -> tuple[BackgroundFish, Rng]:
    """Draw a new fish of this size, waiting off screen.

    >>> fish, rng = hatch(50, Rules(), Rng(1))
    >>> fish.size, fish.is_in_view
    (50, False)
    """
    own_rng, rng = split(rng)
    return BackgroundFish(size=size, rng=own_rng, rules=rules).waiting(), rng


def first_shoal(rules: Rules, rng: Rng) -> tuple[Shoal, Rng]:
    """Draw a pond's first fish: many small ones, already in view, and a few large, on their way.

    >>> shoal, rng = first_shoal(Rules(population=5), Rng(1))
    >>> [round(fish.size) for fish in shoal]
    [15, 17, 34, 80, 170]
    >>> [fish.is_in_view for fish in shoal]
    [True, True, False, False, False]
    """
    shoal: Shoal = ()
    for index in range(rules.population):
        rank = index / (rules.population - 1)  # from 0 to 1; its cube is mostly near 0
        size = rules.smallest + (rules.largest - rules.smallest) * rank * rank * rank
        fish, rng = hatch(size, rules, rng)
        if size < rules.starting_size:
            fish, rng = moved_into_view(fish, rng)
        else:
            fish = fish.ahead(-size * rules.stagger)
        shoal += (fish,)
    return shoal, rng


def moved_into_view(fish: BackgroundFish, rng: Rng) -> tuple[BackgroundFish, Rng]:
    """Draw a place for the fish up to a third of the way across, short of the player.

    >>> moved_into_view(BackgroundFish(Vector(-500, 300), Vector(1, 0)), Rng(1))[0].is_in_view
    True
    """
    across, rng = rng.uniform(0, WIDTH / 3)
    x = WIDTH - across if fish.faces_left else across
    return evolve(fish, position=Vector(x, fish.position.y)), rng


def newcomer(shoal: Shoal, player: PlayerFish, rng: Rng) -> tuple[BackgroundFish, Rng]:
    """Draw a fish to join the shoal: never its largest, and prey unless predators are few.

    >>> player = PlayerFish(size=40)
    >>> fish, rng = newcomer((BackgroundFish(size=100),), player, Rng(1))
    >>> player.can_eat(fish)
    True
    """
    rules = player.rules
    too_large = sum(not player.can_eat(fish) for fish in shoal)
    has_room = too_large + 1 <= rules.predator_share * (len(shoal) + 1)
    ratio = rules.predator_ratio if has_room else rules.prey_ratio
    limit = min(player.size * ratio, largest_size(shoal))
    size, rng = rng.uniform(limit * rules.size_spread, limit)
    return hatch(size, rules, rng)


def largest_size(shoal: Shoal) -> float:
    """Return the size of the largest fish, or 0 if there are none.

    >>> largest_size((BackgroundFish(size=20), BackgroundFish(size=90)))
    90
    """
    return max([fish.size for fish in shoal], default=0)


def split(rng: Rng) -> tuple[Rng, Rng]:
    """Draw a separate source of chance, whose values have nothing to do with those of the next.

    >>> mine, yours = split(Rng(1))
    >>> mine.integer(1, 1000)[0] == yours.integer(1, 1000)[0]
    False
    """
    seed, rng = rng.integer(0, 2**64 - 1)
    return Rng(seed), rng
