"""Help stops one game from counting, the player is told, and the next game counts again."""

import pytest
from attrs import evolve, frozen

from fishy import World
from fishy._launch.catalog import GAMES
from fishy.image import empty_scene
from fishy.universe import Press, Timeline
from fishy.universe.internal import Setup
from tests.engine.hands import Hands


@frozen
class Screen(World):
    tick_rate = 0.1

    def to_draw(self):
        return empty_scene(9, 9)


@frozen
class Title(Screen):
    def on_key(self, key):
        return Round()


@frozen
class Round(Screen):
    """Scores on x, starts again on r, shows a card on c, and goes to the title on t."""

    points: int = 0
    ticks: int = 0

    def on_tick(self):
        return evolve(self, ticks=self.ticks + 1)

    def on_key(self, key):
        others = {"r": Round(), "c": Card(self), "t": Title()}
        return others.get(key) or evolve(self, points=self.points + 1)

    def to_score(self):
        return {"score": self.points}


@frozen
class Card(Screen):
    behind: Round

    def on_key(self, key):
        return self.behind


@pytest.mark.parametrize("first", [Round(), Title()], ids=["round", "title"])
@pytest.mark.parametrize(
    ("keys", "best", "help"),
    [
        ("xpbpxx", 1, "rewound"),
        ("xpbpccxx", 1, "rewound"),
        ("pbpxx", 0, "rewound"),
        ("xpbpxxxrxx", 2, ""),
        ("pbptxxx", 2, ""),
        ("xpspxxxrxx", 2, ""),
        ("xpsp", 1, "stepped"),
        ("pxpx", 0, "scored while paused"),
        ("pxprxx", 2, ""),
        ("p-pxrxx", 0, "slowed"),
        ("p-pxp+px", 0, "slowed"),
        ("p-pxp+prxx", 2, ""),
        ("xpbpxxxrpbbbpx", 1, "rewound"),  # back into the game that did not count
    ],
)
def test_only_the_game_that_had_help_sets_no_best(first, keys, best, help):
    hands = Hands(first, best=(kept := {})).tap("r")
    for key in keys:
        hands.wait(0.2).tap(key)
    assert kept.get("score", 0) == best
    assert hands.title.partition(" · No best score: ")[2] == help


def test_a_game_that_is_started_again_before_its_first_point_counts():
    hands = Hands(Round(), best=(kept := {})).wait(0.5).tap("p", "b", "p", "r", "x")
    assert kept == {"score": 1}
    assert hands.title == "Round"


def test_a_reloaded_game_does_not_count_and_the_next_one_does():
    hands = Hands(Round(), best=(kept := {})).tap("x")
    hands.run.replace(Timeline.start(Round()).after(Press("x")), 0)
    assert (hands.tap("x", "x").title, kept) == ("Round · No best score: reloaded", {"score": 1})
    assert (hands.tap("r", "x", "x").title, kept) == ("Round", {"score": 2})


def test_a_demo_never_counts_and_a_game_with_no_score_gets_no_remark():
    demo = Hands(Round(), bot=lambda world: map(Press, "xrx"), best=(kept := {})).wait(0.3)
    assert (demo.title, kept) == ("Round · No best score: a demo", {})
    assert Hands(Screen(), best={}).wait(0.3).tap("p", "b").title == "Screen"


def test_with_others_neither_a_pause_nor_a_look_back_is_any_help():
    class Line:
        name, ending, is_reconnecting = "", "", False

        def take(self):
            return None

    hands = Hands(Round(), line=Line(), best=(kept := {})).wait(0.3).tap("p").wait(0.3)
    hands.tap("b", "p", "x")
    assert kept == {"score": 1}


@pytest.mark.parametrize(
    ("name", "begin", "again"),
    [("dot", "", "r"), ("fishy", " ", "r"), ("simon", " ", "r"), ("wormy", " ", "r")],
)
def test_each_of_our_games_counts_again_in_its_next_round(name, begin, again):
    run = Hands(Setup.of(GAMES[name], 1).first_world(), best={}).tap(*begin).run
    for _ in range(99):
        run.tick()
    run.seek(98)
    assert run.remark
    while name != "dot" and not type(run.now.world).__module__.endswith("endings"):
        run.tick()
    for key in again + begin:
        run.receive(Press(key))
    for _ in range(99):
        run.tick()
    assert run.remark == ""
