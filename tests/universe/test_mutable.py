"""A world that changes is a value to everything but its own code."""

import dataclasses
import gc
import random
import sys
import weakref
from collections import OrderedDict, deque
from functools import reduce

import attrs
import pytest

from fishy import Bundle, Game, Mail, MutableWorld, Package, Tone, Universe, World
from fishy._values import all_parts, inside
from fishy._values.internal import Snapshot
from fishy.image import empty_scene, square
from fishy.testing import Party, play
from fishy.universe import Press, Release, Tick, Timeline, WorldError
from fishy.universe.internal import Setup, as_read, as_value, data_of, scores_of, tones_of
from tests.universe import changing
from tests.universe.changing import Box, Maze, Paused, Spark, Title

WALL, LEVEL, NOTHING = Spark("wall"), [[0]], object()
NAMES, QUEUE = {WALL: "wall"}, deque()


class Drawn(MutableWorld):
    def to_draw(self):
        return empty_scene(9, 9)


def facts(world):
    """Return what a maze holds, without the help of Fishy's own `==`."""
    if isinstance(world, Title):
        return "title"
    if isinstance(world, Paused):
        return "paused", facts(world.maze)
    shades = [cell.shade for row in world.rows for cell in row]
    edge = sorted((cell.x, cell.y) for cell in world.edge)
    return shades, edge, sorted(one.number for one in world.sparks), world.spots, world.log


@pytest.mark.parametrize("seed", range(4))
def test_after_any_jumps_in_time_every_world_is_the_one_that_straight_play_gives(seed):
    chance, first = random.Random(seed), Maze() if seed % 2 else Title()
    run = Timeline.start(first)
    for _ in range(12):
        for _ in range(chance.randrange(40)):
            run = run.after(Tick() if chance.random() < 0.7 else Press(chance.choice("aaaazq")))
        earlier = run.at(chance.randint(0, run.tick))
        for moment in (earlier, run):
            straight = play(first, *moment.events())
            assert (facts(moment.world), moment.world) == (facts(straight), straight)
        run = chance.choice([run, run, earlier])


def test_each_moment_keeps_what_it_held_while_it_was_the_present():
    runs, seen = [Timeline.start(Maze())], []
    for event in [Press("a"), Tick(), Tick()] * 15:
        seen.append((facts(runs[-1].world), runs[-1].world.to_draw()))
        runs.append(runs[-1].after(event))
    assert [(facts(run.world), run.world.to_draw()) for run in runs[-2::-1]] == seen[::-1]


def test_play_leaves_the_world_and_random_alone_and_gives_the_same_answer_each_time():
    maze, luck = Maze(), random.getstate()
    later = play(maze, 20, "a")
    assert (facts(maze), random.getstate()) == (facts(Maze()), luck)
    assert facts(later) == facts(play(maze, 20, "a")) == facts(play(Maze(), 20, "a")) != facts(maze)
    assert (type(later), [one in later.seen for one in later.seen]) == (Maze, [True] * 8)
    assert later == play(maze, 20, "a") != maze == maze


def test_chance_goes_on_from_one_play_to_the_next_and_differs_with_the_seed():
    box = Box((), lambda box: setattr(box, "held", (*box.held, random.random())))
    assert play(play(box, 1), 1).held == (rolls := play(box, 2).held) != rolls[::-1]
    game = Game("box", lambda seed: Box((random.random(),), box.action))
    one, again, other = (play(Setup.of(game, seed).first_world(), 1).held for seed in (1, 1, 2))
    assert (one, {*one} & {*other}) == (again, set())


@pytest.mark.parametrize(
    "declare", [attrs.define, dataclasses.dataclass, dataclasses.dataclass(slots=True)]
)
def test_it_may_be_an_attrs_class_or_a_dataclass(declare):
    @declare
    class Counter(Drawn):
        counts: list

        def on_tick(self):
            self.counts.append(len(self.counts))

    assert play(Counter([]), 3) == Counter([0, 1, 2])


def test_a_grid_far_deeper_than_recursion_keeps_its_links():
    corner = play(Box(changing.grid(60, 40)[0][0]), 1).held
    assert corner.neighbours[0].neighbours[0] is corner


def test_the_value_has_the_worlds_settings_answers_and_fields():
    class Loud(Drawn):
        pause_key = "x"

        def __init__(self):
            self.name, self.tick_rate, self.scores = "Loud", 0.5, {"best": 0}

        def on_tick(self):
            self.tick_rate /= 2
            self.scores["best"] += 1

        def to_score(self):
            return self.scores

        to_save = to_score

        def to_play(self):
            yield Tone(440)

        def stop_when(self):
            return self.scores["best"] == 2

    saved = data_of(first := as_value(Loud()))
    last = reduce(Timeline.after, [Tick()] * 5, Timeline.start(first)).world
    assert (saved, scores_of(first), scores_of(last)) == ({"best": 0}, {"best": 0}, {"best": 2})
    assert (last.name, last.pause_key, last.tick_rate) == ("Loud", "x", 0.125)
    assert (tones_of(last), isinstance(last, Loud), last.scores) == ({Tone(440)}, True, {"best": 2})
    assert (last.scores is last.scores, hasattr(last, "__len__")) == (True, False)
    assert (len({first, last, as_value(Loud())}), "Loud" in repr(last)) == (2, True)


def test_pictures_of_one_size_are_told_apart():
    red, blue = (Drawn(), Drawn())
    red.sprite, blue.sprite = square(5, "solid", "red"), square(5, "solid", "blue")
    assert red == play(red) != blue


def test_a_handler_that_fails_halfway_leaves_the_moment_before_as_it_was():
    def fail(box):
        box.held.append(1 // (3 - len(box.held)))
        box.held.append(1 // (3 - len(box.held)))

    run = Timeline.start(Box([], fail)).after(Tick())
    with pytest.raises(ZeroDivisionError):
        run.after(Tick())
    assert run.world.held == [0, 0]


def test_what_is_played_again_is_not_printed_again(capsys):
    run = reduce(Timeline.after, [Tick()] * 5, Timeline.start(Box(0, lambda box: print("tick"))))
    assert (run.at(3).world.held, capsys.readouterr().out) == (0, "tick\n" * 5)


def test_constants_keep_their_identity_and_their_hash():
    class Tiled(Drawn):
        FLOOR = Spark("floor")

        def __init__(self):
            self.tiles, self.found = [WALL, self.FLOOR, NOTHING, changing.Spark], None

        def on_tick(self, door=Spark("door")):  # noqa: B008
            self.tiles.append(door)
            same = [one is other for one, other in zip(self.tiles, (WALL, self.FLOOR, NOTHING))]  # noqa: B905
            self.found = NAMES[self.tiles[0]], same, self.tiles[4] is door

    assert play(Tiled(), 20).found == ("wall", [True] * 3, True)


def test_so_does_a_constant_of_a_module_that_a_method_imports(tmp_path, monkeypatch):
    (tmp_path / "late_tiles.py").write_text("class Tile: pass\nDOOR = Tile()")
    monkeypatch.syspath_prepend(tmp_path)

    class Late(Drawn):
        def __init__(self):
            from late_tiles import DOOR

            self.tile = DOOR

    assert play(Late()).tile is sys.modules.pop("late_tiles").DOOR


@pytest.mark.parametrize(("switch", "alive"), [(gc.enable, 1), (gc.disable, 5)])
def test_play_frees_each_spent_copy_at_once_unless_the_collector_is_off(switch, alive):
    copies, usual = weakref.WeakValueDictionary(), gc.get_threshold()

    class Ring(Drawn):
        def on_tick(self):
            self.next = copies[id(self)] = self

    gc.set_threshold(10**9)
    switch()
    try:
        reduce(Timeline.after, [Tick()] * 36, Timeline.start(Ring()))  # a copy lasts 8 calls
        assert len(copies) == alive
    finally:
        gc.enable()
        gc.set_threshold(*usual)


def test_a_world_may_not_change_a_global_that_it_holds():
    class Level(Drawn):
        def __init__(self):
            self.rows = LEVEL

        def on_tick(self):
            self.rows[0][0] += 1

    with pytest.raises(WorldError, match=r"one of its own.* changed `LEVEL`"):
        play(Level(), 1)


def test_nor_may_it_change_a_global_deque():
    with pytest.raises(WorldError, match="changed `QUEUE`"):
        play(Box(QUEUE, lambda box: QUEUE.append(1)), 1)


@pytest.mark.parametrize(
    "roll",
    [lambda: random.Random().random(), lambda: random.seed() or random.random(), random.random],
)
def test_all_that_random_offers_goes_the_same_way_each_time(roll):
    box = Box([roll], lambda box: box.held.append(box.held[0]()))
    rolls = play(box, 10).held[1:]
    random.random()
    assert (play(box, 10).held[1:], len({*rolls})) == (rolls, 10)


def test_what_is_tried_on_a_moment_happens_to_a_spare_copy():
    moment = as_value(Box([]))
    one, other, again = (moment._tried(lambda box, n=n: box.held.append(n)) for n in (1, 2, 1))
    assert (one == again != other, moment.held) == (True, [])


def test_an_ordered_dict_may_have_plain_objects_for_keys():
    later = play(Box(OrderedDict(), lambda box: box.held.update({Spark(0): len(box.held)})), 10)
    assert [later.held[spark] for spark in later.held] == [*range(10)]


def test_a_frozen_class_with_no_equality_is_copied_alike_before_and_after_it_is_played():
    @dataclasses.dataclass(frozen=True, eq=False)
    class Room:
        number: int

    before = Snapshot(box := Box({*map(Room, range(9))})).contents
    assert Snapshot(play(box)).contents == before


def test_code_may_not_name_the_first_world_itself():
    class App(Drawn):
        def on_tick(self):
            app.count = 1

    with pytest.raises(WorldError, match="in place of `app`"):
        play(app := App(), 1)


def test_a_field_that_cannot_be_copied_is_named(tmp_path):
    refusal = pytest.raises(WorldError, match=r"Spark.number holds a TextIOWrapper, which cannot")
    with (tmp_path / "log").open("w") as file, refusal:
        play(Box([Spark({"log": (file,)})]))
    with pytest.raises(WorldError, match=r"Box.action holds a generator"):
        play(Box(None, lambda box: setattr(box, "action", (n for n in ()))), 1)


def test_a_wrong_answer_gets_the_advice_for_this_kind_of_world():
    with pytest.raises(WorldError, match=r"^Change `self` and return nothing.* returned 7"):
        play(Box(None, lambda box: 7), 1)
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        play(Box(Tone(440), lambda box: setattr(box.held, "pitch", 1)), 1)


def test_a_frozen_world_may_switch_to_one_that_its_code_does_not_name():
    @attrs.frozen
    class Opening(World):
        make: type

        def on_key(self, key):
            return self.make()

        to_draw = Drawn.to_draw

    runs = [Timeline.start(Opening(Maze)).after(Press("a")).after(Release("a"))]
    runs.append(runs[0].after(Tick()))
    assert [run.world.steps for run in runs] == [0, 1]


def test_it_sends_and_receives_and_two_guests_do_not_share_it():
    @dataclasses.dataclass(frozen=True)
    class Word:
        text: str

    @attrs.frozen
    class Echo(Universe):
        message_types = (Word,)

        def on_msg(self, client, message):
            return Bundle(self, mails=(Mail(client, message),))

    class Caller(Drawn):
        message_types = (Word,)

        def __init__(self):
            self.heard = []

        def on_key(self, key):
            return Package(self, Word(key))

        def on_receive(self, message):
            self.heard.append(message.text)

    party = Party(Echo()).join("Ada", first := Caller()).join("Ben", first).play("Ada", "a", "b")
    assert [one.heard for one in (*party.worlds.values(), first)] == [["a", "b"], [], []]


@dataclasses.dataclass(frozen=True)
class Still(World):
    held: object = 0

    def on_tick(self):
        return dataclasses.replace(self, held=self.held + 1)

    def on_key(self, key):
        self.held = key

    def on_release(self, key):
        return Still([key])

    def to_draw(self):
        return empty_scene(9, 9)


def test_a_frozen_dataclass_is_a_world():
    assert play(Still(), 2) == Still(2)


@pytest.mark.parametrize(
    ("mistake", "first_way"),
    [
        (lambda: play(Still(), "a"), r"`return replace\(self, held=...\)`"),
        (lambda: play(Still(), Release("a")), "Use a tuple instead"),
        (lambda: play(type("Plain", (World,), {})()), "Write `@frozen`"),
    ],
)
def test_an_error_about_changing_a_frozen_world_offers_both_ways_on(mistake, first_way):
    with pytest.raises(WorldError, match=f"{first_way}.* Or make the world a `MutableWorld`"):
        mistake()


def test_a_plain_object_has_its_attributes_for_parts_and_a_value_is_read_as_one():
    maze = as_read(as_value(Maze()))
    assert (type(maze), inside(maze)[1], all_parts(Spark(7))) == (Maze, 1, [(".number", 7)])
    assert (maze == Title(), maze == as_value(Maze()), all_parts(facts)) == (False, True, [])
