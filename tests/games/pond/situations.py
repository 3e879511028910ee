"""Small ponds, arranged so that one thing happens in them."""

from attrs import evolve

from fishy.games.pond import BackgroundFish, PlayerFish, Pond, Rules, Vector

RULES = Rules()
MIDDLE = Vector(400, 300)
STILL = Vector(0, 0)

# It lies far off screen and never moves, so that the game is not yet won.
GIANT = BackgroundFish(Vector(-5000, 300), STILL, size=1000)


def pond_with(*fish, snacks=(), **player):
    """Return a pond with these fish and the giant, and by default a player of size 40 at rest."""
    player = PlayerFish(**{"position": MIDDLE, "size": 40} | player)
    return evolve(Pond.start(1), player=player, fish=(*fish, GIANT), snacks=snacks, menu=())


def fish_at(x, y, size, speed=0):
    return BackgroundFish(Vector(x, y), Vector(speed, 0), size)


def holding(world, *keys):
    for key in keys:
        world = world.on_key(key)
    return world


def worlds(world, ticks, bot=lambda world: ()):
    """Yield the world after each tick."""
    for _ in range(ticks):
        for event in bot(world):
            world = event.happen_to(world)
        world = world.on_tick()
        yield world
