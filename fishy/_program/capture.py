"""What a program hands to `big_bang` or to `serve`."""

from collections.abc import Callable
from contextvars import ContextVar

from fishy.universe import Game, Universe, World
from fishy.universe.internal import Hub, check_world

is_loading = ContextVar("is_loading", default=False)
"""Is a program being run only to learn what it would hand to `big_bang` or `serve`?"""


class Captured(BaseException):
    """Ends a program at its `big_bang` or its `serve`, with what it wanted to run, and where."""

    def __init__(self, game: Game, is_served: bool = False, port: int | None = None) -> None:
        self.game, self.is_served, self.port = game, is_served, port


def as_served(universe: Universe | Callable[[int], Universe], name: str) -> Game:
    """Return the game that a server plays, given its first universe or what makes one of a seed."""
    if callable(universe) and not isinstance(universe, type | Universe):
        Game(name, start := universe)  # type: ignore[arg-type]  # which checks its parameters
        return Game(name, lambda seed: Hub.of(start(seed)))
    hub = Hub.of(universe)  # type: ignore[arg-type]
    return Game(name, lambda seed: hub)


def as_game(world: World | Game) -> Game:
    """Return a game as it is, or the game that starts from a world whatever the seed."""
    if isinstance(world, Game):
        return world
    check_world(world)
    return Game(type(world).__name__, lambda seed: world)
