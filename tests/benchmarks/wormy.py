"""Wormy's computer rival: 200 duels against a greedy baseline, and the time it takes to decide."""

import sys
import time
from collections import Counter

from attrs import evolve, frozen

from fishy.games.wormy import Arena, Direction, Pilot, Rival, Worm
from fishy.games.wormy.grid import distance

DUELS = 200
TICK_LIMIT = 6000  # ten minutes; a duel still undecided then counts against the rival


@frozen
class Greedy(Pilot):
    """The baseline: it takes the safe step nearest to an apple, and never fires."""

    def on_tick(self, worm: Worm, arena: Arena) -> Worm:
        free = arena.free
        turned = [worm.turn(way) for way in Direction]
        return min(
            (option for option in turned if option.ahead in free),
            key=lambda option: min(distance(option.ahead, apple) for apple in arena.apples),
            default=worm,
        )


def duel(seed: int, decisions: list[float]) -> str:
    """Play one duel and say how it ended, noting the CPU seconds of each of the rival's moves."""
    arena = Arena.start(seed, players=1)
    seats = arena.worms if seed % 2 else arena.worms[::-1]  # each starts from each side in turn
    pilots = (Greedy(), Rival())
    worms = tuple(evolve(worm, pilot=pilot) for worm, pilot in zip(seats, pilots, strict=True))
    arena = evolve(arena, worms=worms)
    for _ in range(TICK_LIMIT):
        began = time.thread_time()
        Rival().on_tick(arena.worms[1], arena)
        decisions.append(time.thread_time() - began)
        arena = arena.advance()
        match [worm.alive for worm in arena.worms]:
            case [False, True]:
                return "won"
            case [True, False]:
                return "lost"
            case [False, False]:
                return "died together"
    return "undecided"


def main() -> bool:
    decisions: list[float] = []
    results = Counter(duel(seed, decisions) for seed in range(DUELS))
    share = results["won"] / DUELS
    milliseconds = sorted(seconds * 1000 for seconds in decisions)
    median, slow = (milliseconds[len(milliseconds) * percent // 100] for percent in (50, 99))
    tally = ", ".join(f"{count} {result}" for result, count in results.most_common())
    print("| The rival | Measured | Target |")
    print("|---|---|---|")
    print(f"| Outlives the baseline in {DUELS} duels | {share:.1%} ({tally}) | at least 85% |")
    print(f"| Decision, median of {len(decisions):,} | {median:.2f} ms | |")
    print(f"| Decision, 99th percentile | {slow:.2f} ms | under 5 ms |")
    return share >= 0.85 and slow < 5


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
