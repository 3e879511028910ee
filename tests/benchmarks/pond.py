"""Is Fishy! balanced? Run `python -m tests.benchmarks.pond`."""

from collections.abc import Callable, Iterable
from statistics import median

from fishy.games.pond import GAME, Eaten, Ending, Pond, Won
from fishy.games.pond.bot import keys_for
from fishy.universe import Event, Press, Release, World

SEEDS = range(100)
SECOND = 60
TIME_LIMIT = 20 * 60 * SECOND

Player = Callable[[World], Iterable[Event]]


def finish(world: World, player: Player) -> World:
    """Return the ending that this player comes to, or the pond at the time limit."""
    for _ in range(TIME_LIMIT):
        for event in player(world):
            world = event.happen_to(world)
        world = world.on_tick()
        if isinstance(world, Ending):
            break
    return world


def ticks(world: World) -> int:
    return (world.pond if isinstance(world, Ending) else world).ticks


def idler(world: World) -> Iterable[Event]:
    return ()


def daredevil(pond: Pond) -> Iterable[Event]:
    """Swim straight at the predator that is nearest to the screen."""
    player = pond.player
    predators = [fish for fish in pond.fish if fish.can_eat(player)]
    target = min(predators, key=lambda fish: abs(fish.position.x - 400) - fish.size / 2)
    wanted = keys_for(target.position - player.position)
    return [*map(Release, player.held - wanted), *map(Press, wanted - player.held)]


def main() -> bool:
    bots = [finish(GAME.start(seed), GAME.bot) for seed in SEEDS]
    idlers = [finish(Pond.start(seed), idler) for seed in SEEDS]
    daredevils = [finish(Pond.start(seed), daredevil) for seed in SEEDS]

    wins = [ticks(end) / SECOND / 60 for end in bots if isinstance(end, Won)]
    minutes = median(wins) if wins else 0
    idle_wins = sum(isinstance(end, Won) for end in idlers)
    unfinished = sum(not isinstance(end, Ending) for end in bots + idlers)
    losses = [end for end in bots + idlers + daredevils if isinstance(end, Eaten)]
    earliest = min(map(ticks, losses)) / SECOND
    rows = [
        ("The bot wins", f"{len(wins)} of {len(SEEDS)}", "at least 60", len(wins) >= 60),
        ("Its median win takes", f"{minutes:.1f} min", "2 to 5 min", 2 <= minutes <= 5),
        ("A player who presses nothing wins", f"{idle_wins} of {len(SEEDS)}", "0", idle_wins == 0),
        ("Games unfinished after 20 min", f"{unfinished}", "0", unfinished == 0),
        ("Earliest loss, even seeking one", f"{earliest:.1f} s", "after 3 s", earliest > 3),
    ]
    print("| Measure | Result | Target | Met |\n|---|---|---|---|")
    for measure, result, target, is_met in rows:
        print(f"| {measure} | {result} | {target} | {'yes' if is_met else 'NO'} |")
    return all(is_met for *_, is_met in rows)


if __name__ == "__main__":
    raise SystemExit(not main())
