"""Is Fishy! balanced, and quick to simulate? Run `python -m tests.benchmarks.pond`."""

from collections.abc import Callable, Iterable
from statistics import median
from time import process_time

from attrs import frozen

from fishy.games.pond import GAME, Eaten, Ending, Pond, Won
from fishy.games.pond.bot import keys_for
from fishy.universe import Event, Press, Release, World

SEEDS = range(100)
SECOND = 60
TIME_LIMIT = 20 * 60 * SECOND

Player = Callable[[World], Iterable[Event]]


@frozen
class Run:
    last: World
    ticks: int


def run(seed: int, player: Player) -> Run:
    world: World = Pond.start(seed)
    ticks = 0
    while ticks < TIME_LIMIT and not isinstance(world, Ending):
        for event in player(world):
            world = event.happen_to(world)
        world, ticks = world.on_tick(), ticks + 1
    return Run(world, ticks)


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
    started = process_time()
    bots = [run(seed, GAME.bot) for seed in SEEDS]
    per_tick = (process_time() - started) / sum(one.ticks for one in bots)
    idlers = [run(seed, idler) for seed in SEEDS]
    daredevils = [run(seed, daredevil) for seed in SEEDS]

    wins = [one.ticks / SECOND / 60 for one in bots if isinstance(one.last, Won)]
    minutes = median(wins) if wins else 0
    idle_wins = sum(isinstance(one.last, Won) for one in idlers)
    unfinished = sum(not isinstance(one.last, Ending) for one in bots + idlers)
    losses = [one for one in bots + idlers + daredevils if isinstance(one.last, Eaten)]
    earliest = min(one.ticks for one in losses) / SECOND
    speed = 1 / SECOND / per_tick
    rows = [
        ("The bot wins", f"{len(wins)} of {len(SEEDS)}", "at least 60", len(wins) >= 60),
        ("Its median win takes", f"{minutes:.1f} min", "2 to 5 min", 2 <= minutes <= 5),
        ("A player who presses nothing wins", f"{idle_wins} of {len(SEEDS)}", "0", idle_wins == 0),
        ("Games unfinished after 20 min", f"{unfinished}", "0", unfinished == 0),
        ("Earliest loss, even seeking one", f"{earliest:.1f} s", "after 3 s", earliest > 3),
        (
            "Game and bot, with no window",
            f"{speed:.0f}× real time ({per_tick * 1e6:.0f} µs a tick)",
            "at least 50×",
            speed >= 50,
        ),
    ]
    print("| Measure | Result | Target | Met |\n|---|---|---|---|")
    for measure, result, target, is_met in rows:
        print(f"| {measure} | {result} | {target} | {'yes' if is_met else 'NO'} |")
    return all(is_met for *_, is_met in rows)


if __name__ == "__main__":
    raise SystemExit(not main())
