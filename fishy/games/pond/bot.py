"""A player for `--demo`. It looks at the pond and presses arrow keys, as a person would."""

from collections.abc import Iterable, Iterator

from fishy.universe import Event, Press, Release, World

from .food import Food
from .player import PlayerFish
from .pond import Pond
from .rules import FLOOR, SURFACE, WIDTH
from .title import Title
from .vector import Vector, clamp

READING_TIME = 90  # ticks spent on the title
REACTION_TIME = 12  # ticks from one decision to the next
FORESIGHT = (10, 24, 44)  # the moments ahead at which it imagines the pond, in ticks
CAUTION = 50  # the pixels of room that it likes to leave a predator
FEAR = 8000  # how much more a brush with a predator matters than a pixel nearer a meal

MIDDLE = Vector(WIDTH / 2, (SURFACE + FLOOR) / 2)
HEADINGS = tuple(Vector(x, y) for x in (0, -1, 1) for y in (0, -1, 1))


def bot(world: World) -> Iterator[Event]:
    """Yield the key events to send before the next tick.

    >>> list(bot(Title(Pond.start(1), ticks=READING_TIME)))
    [Press(key=' '), Release(key=' ')]
    """
    match world:
        case Title() if world.ticks >= READING_TIME:
            yield from (Press(" "), Release(" "))
        case Pond() if world.ticks % REACTION_TIME == 0:
            wanted, held = keys_for(best_heading(world)), world.player.held
            yield from map(Release, sorted(held - wanted))
            yield from map(Press, sorted(wanted - held))


def keys_for(heading: Vector) -> set[str]:
    """Return the arrows that point this way.

    >>> sorted(keys_for(Vector(-1, 1)))
    ['down', 'left']
    """
    x, y = heading.x, heading.y
    arrows = {"left": x < 0, "right": x > 0, "up": y < 0, "down": y > 0}
    return {key for key, is_needed in arrows.items() if is_needed}


def best_heading(pond: Pond) -> Vector:
    """Return the way to swim that best keeps clear of predators and closes on a meal.

    >>> from attrs import evolve
    >>> from . import SizeSnack
    >>> best_heading(evolve(Pond.start(1), fish=(), snacks=(SizeSnack(Vector(400, 100)),)))
    Vector(x=0, y=-1)
    """
    player = pond.player
    predators = [fish for fish in pond.fish if fish.can_eat(player)]
    threats = [fish for fish in predators if fish.is_in_view or fish.is_arriving]
    edible = filter(player.can_eat, pond.foods)
    offers = [food for food in edible if SURFACE < food.position.y < FLOOR]
    choice = max(offers, key=lambda food: appeal(player, food), default=None)
    goal = choice.ahead(FORESIGHT[1]).position if choice else MIDDLE

    def cost(heading: Vector) -> float:
        path = imagined_path(player, heading)
        return FEAR * danger(player, path, threats) + (path[1] - goal).length

    return min(HEADINGS, key=cost)


def appeal(player: PlayerFish, food: Food) -> float:
    """Return how much the bot wants this food: large is good, and far is bad.

    >>> from . import SizeSnack
    >>> appeal(PlayerFish(), SizeSnack(Vector(0, 70), size=26))
    0.2
    """
    return food.size / ((food.position - player.position).length + 60)


def imagined_path(player: PlayerFish, heading: Vector) -> list[Vector]:
    """Return roughly where the player would be, at each moment of foresight, going this way.

    >>> imagined_path(PlayerFish(Vector(400, 300)), Vector(1, 0))[-1].x > 500
    True
    """
    change = heading.with_length(player.top_speed) - player.velocity
    force = player.thrust if heading.length else player.drag
    turning = change.length / force  # the ticks that the change takes
    top, bottom = player.depths
    path = []
    for ticks in FORESIGHT:
        gained = ticks - turning / 2 if ticks >= turning else ticks * ticks / turning / 2
        x = player.position.x + player.velocity.x * ticks + change.x * gained
        y = player.position.y + player.velocity.y * ticks + change.y * gained
        path.append(Vector(x, clamp(y, top, bottom)))
    return path


def danger(player: PlayerFish, path: list[Vector], threats: Iterable[Food]) -> float:
    """Return how deeply the path cuts into the room that the threats should be given.

    >>> from . import BackgroundFish
    >>> danger(PlayerFish(), [Vector(100, 300)] * 3, [BackgroundFish(Vector(400, 300), size=90)])
    0.0
    """
    total = 0.0
    for threat in threats:
        reach = (player.size + threat.size) / 2 + CAUTION
        for ticks, place in zip(FORESIGHT, path, strict=True):
            down = (place.y - threat.position.y) / threat.roundness
            if abs(down) < reach:
                across = place.x - threat.position.x - threat.velocity.x * ticks
                across = (across + WIDTH / 2) % WIDTH - WIDTH / 2  # the short way round
                overlap = max(1 - (across * across + down * down) / (reach * reach), 0)
                total += overlap * overlap / ticks
    return total
