"""Where fish come from: the first population, and the newcomers that replace the eaten."""

from attrs import evolve

from fishy.universe import Rng

from .fish import BackgroundFish, Shoal
from .player import PlayerFish
from .rules import WIDTH, Rules
from .vector import Vector


def hatch(like: BackgroundFish, size: float, rules: Rules, rng: Rng) -> tuple[BackgroundFish, Rng]:
    """Return a fish like that one but of this size, waiting off screen, and the next `Rng`.

    >>> fish, rng = hatch(BackgroundFish(), 50, Rules(), Rng(1))
    >>> fish.size, fish.is_in_view
    (50, False)
    """
    seed, rng = rng.integer(0, 2**64 - 1)  # each fish has chance of its own
    return evolve(like, size=size, rng=Rng(seed), rules=rules).waiting(), rng


def first_shoal(species: Shoal, rules: Rules, rng: Rng) -> tuple[Shoal, Rng]:
    """Return a pond's first fish: many small ones in view, and a few large on their way.

    The species take turns.

    >>> shoal, rng = first_shoal((BackgroundFish(),), Rules(population=5), Rng(1))
    >>> [round(fish.size) for fish in shoal]
    [15, 17, 34, 80, 170]
    >>> [fish.is_in_view for fish in shoal]
    [True, True, False, False, False]
    """
    shoal: Shoal = ()
    for index in range(rules.population):
        rank = index / (rules.population - 1)  # from 0 to 1; its cube is mostly near 0
        size = rules.smallest + (rules.largest - rules.smallest) * rank * rank * rank
        fish, rng = hatch(species[index % len(species)], size, rules, rng)
        if size < rules.starting_size:
            fish, rng = moved_into_view(fish, rng)
        else:
            fish = fish.ahead(-size * rules.stagger)
        shoal += (fish,)
    return shoal, rng


def moved_into_view(fish: BackgroundFish, rng: Rng) -> tuple[BackgroundFish, Rng]:
    """Return the fish up to a third of the way across, which is short of the player.

    >>> moved_into_view(BackgroundFish(Vector(-500, 300), Vector(1, 0)), Rng(1))[0].is_in_view
    True
    """
    across, rng = rng.uniform(0, WIDTH / 3)
    x = WIDTH - across if fish.faces_left else across
    return evolve(fish, position=Vector(x, fish.position.y)), rng


def newcomer(
    species: Shoal, shoal: Shoal, player: PlayerFish, rng: Rng
) -> tuple[BackgroundFish, Rng]:
    """Return a fish to join the shoal: never its largest, and prey unless predators are few.

    >>> player = PlayerFish(size=40)
    >>> fish, rng = newcomer((BackgroundFish(),), (BackgroundFish(size=100),), player, Rng(1))
    >>> player.can_eat(fish)
    True
    """
    rules = player.rules
    too_large = sum(not player.can_eat(fish) for fish in shoal)
    has_room = too_large + 1 <= rules.predator_share * (len(shoal) + 1)
    ratio = rules.predator_ratio if has_room else rules.prey_ratio
    limit = min(player.size * ratio, largest_size(shoal))
    size, rng = rng.uniform(limit * rules.size_spread, limit)
    # With one species nothing is left to chance, and kept replays count on that.
    example, rng = rng.choice(species) if len(species) > 1 else (species[0], rng)
    return hatch(example, size, rules, rng)


def largest_size(shoal: Shoal) -> float:
    """Return the size of the largest fish, or 0 if there are none.

    >>> largest_size((BackgroundFish(size=20), BackgroundFish(size=90)))
    90
    """
    return max([fish.size for fish in shoal], default=0)


def check_examples(menu: tuple[object, ...], species: Shoal) -> None:
    """Refuse a menu that no snack can be copied from, or species that no fish can.

    >>> check_examples((), species=(BackgroundFish,))
    Traceback (most recent call last):
    TypeError: Give one fish of each kind, as in species=(BackgroundFish(), Eel()), and not (...
    """
    if any(isinstance(snack, type) for snack in menu):
        example = "menu=(SizeSnack(), Pearl())"
        raise TypeError(f"Give one snack of each kind, as in {example}, and not {menu!r}.")
    is_tuple = isinstance(species, tuple)
    if not (is_tuple and species and all(isinstance(kind, BackgroundFish) for kind in species)):
        example = "species=(BackgroundFish(), Eel())"
        raise TypeError(f"Give one fish of each kind, as in {example}, and not {species!r}.")
