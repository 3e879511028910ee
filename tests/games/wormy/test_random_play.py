"""What holds however the keys are hit."""

from itertools import pairwise
from random import Random

import attrs
import pytest
from attrs import evolve

from fishy.games.wormy import GAME, Arena, Rules, start
from fishy.games.wormy.grid import distance
from fishy.testing import play

KEYS = ["up", "left", "down", "right", "\r", "numpad8", "numpad4", *"wasd ijkl"]
CROWDED = Rules(columns=32, rows=24, apples=60, golden_chance=0.3, cooldown=3, rival_room=20)


def random_play(seed, rules, ticks):
    """Yield each arena with the next. Most fatal keys are taken back, so that rounds last."""
    random, arena = Random(seed), Arena.start(seed, rules=rules)
    for _ in range(ticks):
        for _ in range(4):
            keyed = play(arena, *random.choices(KEYS, k=random.randrange(4)))
            if not any(map(keyed.dooms, keyed.living)):
                break
        after = keyed.advance()
        yield keyed, after
        arena = after if len(after.living) > 1 else after.rematch()


def check(before, after):
    bodies = [cell for worm in after.living for cell in worm.cells]
    everything = [*bodies, *after.stones, *after.apples]
    assert len(everything) == len(set(everything)), "an overlap"
    assert set(everything) <= after.rules.board
    assert len(after.apples) == after.rules.apples
    assert after.golden <= after.apples
    for old, new in zip(before.worms, after.worms, strict=True):
        assert all(distance(*pair) == 1 for pair in pairwise(new.cells))
        assert new.score >= old.score
        assert new.drills >= 0
        if old.alive and not new.alive:
            assert set(new.cells) - set(bodies) <= after.stones


@pytest.mark.parametrize(("seed", "rules"), [(1, Rules()), (2, CROWDED), (3, CROWDED)])
def test_nothing_overlaps_bodies_are_contiguous_and_all_is_on_the_board(seed, rules):
    for before, after in random_play(seed, rules, 150):
        check(before, after)


def test_the_order_of_the_worms_never_matters():
    kinds = set()
    for before, after in random_play(4, CROWDED, 300):
        other = evolve(before, worms=before.worms[::-1]).advance()
        assert evolve(other, worms=other.worms[::-1], traces=()) == evolve(after, traces=())
        kinds |= {type(trace).__name__ for trace in after.traces}
    assert kinds >= {"Ray", "Bite", "Prize", "Death"}


@pytest.mark.parametrize("limit", [0, 1], ids=["lowest", "highest"])
def test_the_game_plays_with_every_rule_at_its_limit(limit):
    numbers = [rule for rule in attrs.fields(Rules) if rule.validator]
    limits = {rule.name: rule.validator._validators[limit].bound for rule in numbers}
    arena = start(1, rules=Rules(**limits)).arena
    for _ in range(8):
        before, arena = arena, play(arena, *GAME.bot(arena)).advance()
        check(before, arena)
    assert arena.to_draw().width == start(1).to_draw().width
