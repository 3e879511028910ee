"""A player for `join --demo`: the solo game's bot, shown the other players as fish."""

from collections.abc import Iterator

from fishy.universe import Event, World

from ..bot import REACTION_TIME
from ..bot import bot as solo_bot
from ..fish import BackgroundFish
from ..pond import Pond
from ..snacks import Snack
from .client import Swimming


def bot(world: World) -> Iterator[Event]:
    """Yield the key events to send before the next tick."""
    if isinstance(world, Swimming) and world.helm.clock % REACTION_TIME == 0:
        view = world.view
        you = view.mine.swimmer.holding(world.helm.held)
        players = [
            BackgroundFish(one.fish.position, one.fish.velocity, one.fish.size)
            for one in view.swimmers
            if one.is_exposed and (one.outweighs(you) or you.outweighs(one))
        ]
        fish = [food for food in view.foods if isinstance(food, BackgroundFish)]
        snacks = [food for food in view.foods if isinstance(food, Snack)]
        yield from solo_bot(Pond(you.fish, (*fish, *players), tuple(snacks)))
