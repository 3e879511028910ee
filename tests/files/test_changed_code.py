"""Which changes to a program its replays survive."""

import json
from functools import reduce

import pytest
from attrs import evolve, field, frozen, make_class

from fishy import Game
from fishy._disk import FileError
from fishy._values.internal import printed_digest
from fishy.files.replay.header import Header
from fishy.files.replay.recorder import Recorder
from fishy.testing import load_replay
from fishy.universe import Press, Tick, Timeline, added
from fishy.universe.internal import Setup
from tests.files.test_replays import follow
from tests.universe.samples import Blank, Editor, Link
from tests.worlds import WALK, Rules

pytestmark = pytest.mark.filterwarnings("error")

EVENTS = [*[Tick()] * 70, Press("a"), *[Tick()] * 70]


def farm(stride=1, **extra):
    """Return a first world. A key brings a hen, whose `extra` fields count the ticks."""
    hen = make_class("Hen", {"x": field(default=0)} | extra, frozen=True)

    @frozen
    class Farm(Blank):
        hens: tuple = ()

        def on_key(self, key):
            return Farm((*self.hens, hen()))

        def on_tick(self):
            steps = dict.fromkeys(extra, 1) | {"x": stride}
            moved = (
                {name: getattr(one, name) + steps[name] for name in steps} for one in self.hens
            )
            return Farm(tuple(hen(**fields) for fields in moved))

    return Farm()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "run.jsonl"


def recorder_for(path, game):
    setup = Setup.of(game if isinstance(game, Game) else Game("mine", lambda seed: game), 1)
    start = Timeline.start(setup.first_world())
    return Recorder(path, Header.of(setup, builtin=False), start, lambda: 0), start


def record(path, game, events=EVENTS):
    recorder, start = recorder_for(path, game)
    run = follow(recorder, start, events)
    recorder.close()
    return run


def test_a_class_may_gain_a_field_that_changes_in_play(path):
    record(path, farm())
    (hen,) = load_replay(path, farm(age=field(default=0))).world.hens
    assert (hen.x, hen.age) == (70, 70)


def test_the_old_fields_are_still_verified(path):
    record(path, farm())
    with pytest.raises(FileError, match="between tick 60 and tick 120"):
        load_replay(path, farm(stride=2, age=field(default=0)))


def test_a_field_that_is_gone_is_named(path):
    record(path, farm(age=field(default=0)))
    with pytest.raises(FileError, match="Hen also had: age"):
        load_replay(path, farm())


def test_a_class_is_described_again_if_a_rewind_cut_its_line(path):
    recorder, start = recorder_for(path, farm())
    past = follow(recorder, start, EVENTS).at(10)
    recorder.follow(past)
    follow(recorder, past, EVENTS)
    recorder.close()
    assert path.read_text().count("Hen(x)") == 1
    assert load_replay(path, farm(age=field(default=0))).tick == 150


def test_an_added_rule_is_as_it_was_in_a_replay_that_lacks_it(path):
    @frozen
    class Newer(Rules):
        gusts: bool = added(True, formerly=False)

    newer = evolve(WALK, rules=Newer())
    record(path, WALK)
    assert not load_replay(path, newer).world.rules.gusts
    record(path, newer)
    assert load_replay(path, newer).world.rules.gusts


def test_a_world_that_keeps_its_earlier_selves_records_and_verifies(path):
    record(path, Editor(), [Press("a"), *[Tick()] * 20] * 100)
    assert len(load_replay(path, Editor()).world.words) == 100


def test_format_1_verifies_a_world_that_changes_a_list_deep_inside_it(path):
    @frozen
    class Sly(Blank):
        box: Link = Link(None)

        def on_tick(self):
            if self.box.rest is None:
                return Sly(Link([]))
            self.box.rest.append(1)
            return self

    header = Header("sly", False, 1, {}, {}, version=1).to_json()
    worlds = (reduce(lambda world, _: world.on_tick(), range(n), Sly()) for n in range(4))
    lines = [{"tick": n, "digest": printed_digest(world)} for n, world in enumerate(worlds)]
    path.write_text("\n".join(map(json.dumps, [header, *lines])))
    assert load_replay(path, Sly()).tick == 3
