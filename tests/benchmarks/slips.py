"""How often the contract finds each slip of the bank, and how often it warns in vain."""

import re
import tempfile
from concurrent.futures import ProcessPoolExecutor
from contextlib import chdir
from pathlib import Path
from time import perf_counter
from unittest.mock import patch

from attrs import evolve, frozen

from fishy import World
from fishy._launch.catalog import GAMES
from fishy._program.program import Program
from fishy.image import empty_scene, place_image, square
from fishy.testing.internal import search
from fishy.universe.internal import Setup
from tests.benchmarks.measuring import report
from tests.desktop import ROOT
from tests.testing.bank import CORRECT, SLIPS

SEEDS = range(20)
EXAMPLES = [*sorted((ROOT / "examples").glob("*.py")), ROOT / "examples" / "hopper"]


@frozen
class Level(World):
    tiles: tuple = tuple((x, y) for x in range(53) for y in range(33))
    hero: int = 0

    def on_tick(self):
        return evolve(self, hero=self.hero + 1)

    def to_draw(self):
        scene = empty_scene(640, 400)
        for x, y in self.tiles:
            scene = place_image(square(11, "solid", "gray"), 12 * x - self.hero, 12 * y, scene)
        return scene


def findings(world, **options):
    verdict = search(world, **options)
    return [one.message for one in (verdict.failure, *verdict.warnings) if one]


def catches(name):
    """Count the seeds that catch a slip. Fewer runs are the first of the usual 50, so try those."""
    slip = SLIPS[name]
    with (
        tempfile.TemporaryDirectory() as folder,
        chdir(folder),
        patch("fishy.testing._contract.search._PATIENCE", 0.3),  # only to spend less time waiting
        patch("fishy.testing._contract.search.shrunk", lambda script, *_: script),
    ):
        world = Program.load(slip.written_to(Path("mine.py"))).game.start(1)
        return sum(
            any(
                re.search(slip.says, message)
                for runs in (1, 6, 50)
                for message in findings(world, seed=seed, runs=runs)
            )
            for seed in SEEDS
        )


def alarms(program):
    game = GAMES.get(program) or Program.load(program).game
    return findings(Setup.of(game, 1).first_world())


def faulty(pool):
    counts = dict(zip(SLIPS, pool.map(catches, SLIPS), strict=True))
    print(f"{len(counts)} slips. Not caught on every seed:")
    print({name: count for name, count in counts.items() if count < len(SEEDS)}, "\n")
    return [("The fewest of 20 seeds that catch a slip", min(counts.values()), "", "at least", 19)]


def correct(pool):
    programs = [*CORRECT.values(), *GAMES, *EXAMPLES]
    found = [one for messages in pool.map(alarms, programs) for one in messages]
    print(*found, sep="\n")
    began = perf_counter()
    print(search(Level()).summary, "\n")
    return [
        (f"False alarms in {len(programs)} correct programs", len(found), "", "at most", 0),
        ("The contract of a level of 1,749 tiles", perf_counter() - began, " s", "under", 12),
    ]


def main(*parts):
    with ProcessPoolExecutor() as pool:
        chosen = [part for part in (faulty, correct) if not parts or part.__name__ in parts]
        return report([row for part in chosen for row in part(pool)])
