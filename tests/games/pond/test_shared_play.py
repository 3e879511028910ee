"""The shared pond's universe and worlds, playing together."""

import json
import subprocess
import sys
from itertools import pairwise

import pytest
from attrs import astuple, evolve

from fishy import Client, Tone
from fishy.files.replay.header import Header
from fishy.games.pond import Vector, sounds
from fishy.games.pond.art.palette import ORANGE, YELLOW
from fishy.games.pond.shared import GAME, art, start
from fishy.games.pond.shared.client import Ashore
from fishy.games.pond.shared.messages import News, Steer
from fishy.games.pond.shared.rules import MOST_PLAYERS, RULES, TICKS_PER_NEWS
from fishy.games.pond.shared.server import short_name
from fishy.testing import Party, play
from fishy.universe import Disconnect, Mouse, Press, Release
from tests.desktop import ROOT
from tests.games.pond.test_shared_rules import HERE, fish, swimmer

LAG = 6  # 100 ms, each way


def party_of(*names, lag=0):
    party = Party(start(1), lag)
    for name in names:
        party = party.join(name, GAME.start(0))
    return party


def staged(*swimmers, lag=0, fish=(), **more):
    """Return a party whose round has just these things in it."""
    party = party_of(*(one.name for one in swimmers), lag=lag)
    now = evolve(party.universe.round, swimmers=swimmers, fish=fish, **more)
    return evolve(party, universe=evolve(party.universe, round=now)).tick(TICKS_PER_NEWS + lag)


def seen(party, by, name):
    return next(one for one in party.worlds[by].view.swimmers if one.name == name)


@pytest.fixture
def said(monkeypatch):
    """Return what gives all the words in a world's picture."""
    words, label = [], art.label
    monkeypatch.setattr(art, "label", lambda *given: words.append(given[0]) or label(*given))

    def read(world):
        art.board.cache_clear()
        words.clear()
        assert (world.to_draw().width, world.to_draw().height) == (800, 664)
        return words

    return read


def test_the_solo_game_loads_none_of_it():
    code = "import sys, fishy.games.pond; assert not any('shared' in one for one in sys.modules)"
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)


def test_with_lag_your_fish_answers_a_key_in_the_next_frame():
    party = staged(swimmer("Ada"), lag=LAG).tick(20).play("Ada", Press("right"), 1)
    assert seen(party, "Ada", "Ada").fish.position.x == HERE.x + RULES.thrust
    assert party.universe.round.swimmer("Ada").fish.position == HERE


@pytest.mark.parametrize("lag", [0, LAG, 12])
def test_your_fish_goes_where_the_server_will_have_it_and_is_never_pulled_back(lag):
    script = [Press("right"), *[1] * 25, Press("up"), *[1] * 7, Release("right"), *[1] * 40]
    party, guessed, decided = staged(swimmer("Ada"), lag=lag).tick(60), [], []
    for step in script + [1] * lag:
        party = party.play("Ada", step)
        if step == 1:
            guessed.append(seen(party, "Ada", "Ada").fish.position)
            decided.append(party.universe.round.swimmer("Ada").fish.position)
    assert (guessed[-1] - HERE).length > 150
    assert max((a - b).length for a, b in zip(guessed, decided[lag:], strict=False)) < 0.5


@pytest.mark.parametrize("lag", [0, LAG])
def test_a_finger_brings_your_fish_to_it_with_a_few_messages_of_arrows(lag):
    party = staged(swimmer("Ada"), lag=lag).play("Ada", Mouse(650, 200))
    arrows = [(party := party.tick()).worlds["Ada"].helm.arrows for _ in range(130)]
    assert (party.universe.round.swimmer("Ada").fish.position - Vector(650, 200)).length < 18
    assert (arrows[2], arrows[-1]) == ({"right", "up"}, set())
    assert sum(a != b for a, b in pairwise(arrows)) < 30


def test_lifting_the_finger_lets_go_of_its_arrows_but_not_of_a_key():
    party = staged(swimmer("Ada")).play("Ada", Mouse(700, 300), 6)
    lift = Mouse(700, 300, "button-up")
    for script, held in [([lift], set()), ([Press("up"), lift], {"up"})]:
        assert party.play("Ada", *script, 4).universe.round.swimmer("Ada").fish.held == held


def test_a_replay_from_before_fingers_steered_ignores_its_clicks():
    header = Header("shared-fishy", True, 0, {}, {})
    party = Party(start(1)).join("Ada", header.setup(GAME).first_world()).tick(TICKS_PER_NEWS)
    assert party.play("Ada", Mouse(700, 300), 3) == party.tick(3)


def test_other_things_are_shown_where_your_fish_will_meet_them():
    party = staged(swimmer("Ada"), lag=LAG, fish=(fish(20, Vector(100, 100)),)).tick(80)
    (shown,), (met,) = party.worlds["Ada"].view.foods, party.tick(LAG).universe.round.fish
    assert shown.position == met.position


def test_news_of_a_turn_never_jerks_another_players_fish():
    party = staged(swimmer("Ada"), swimmer("Bo"), lag=LAG).tick(60).play("Bo", Press("right"))
    xs = [seen(party := party.tick(), "Ada", "Bo").fish.position.x for _ in range(60)]
    assert xs[-1] > 550
    assert all(0 <= b - a < 2 * RULES.top_speed for a, b in pairwise(xs))


@pytest.mark.parametrize(
    "message",
    [
        ("size", 500),
        None,
        Steer("up", 0),
        Steer(("up",), "soon"),
        Steer(("up",), 1.5),
        Steer(("up",), -1),
        Steer(("up",), 2**4000),
        Steer((("up",), 7, None, Steer((), 0), "x" * 9999), 0),
    ],
    ids=range(8),
)
def test_no_message_but_a_true_steer_changes_anything(message):
    pond = party_of("Ada").universe
    assert pond.on_msg(pond.clients[0], message) == pond


def test_neither_a_flood_of_steers_nor_a_false_clock_makes_a_fish_faster():
    honest = cheat = party_of("Ada").play("Ada", Press("left")).universe
    for clock in range(0, 10**6, 10**4):
        cheat = cheat.on_msg(cheat.clients[0], Steer(("left",) * 9, clock))
    assert cheat.on_tick().round.swimmers[0].fish == honest.on_tick().round.swimmers[0].fish


def test_a_name_is_short_printable_and_nobody_elses():
    taken = []
    for wish in ["", " \x1b\u202e", "A 2", "A", "A", *["W" * 50] * 11]:
        taken.append(short_name(wish, taken))
    assert taken[:7] == ["Fish", "Fish 2", "A 2", "A", "A 3", "W" * 12, "W" * 10 + " 2"]
    assert taken[-1] == "W" * 9 + " 11"


def test_namesakes_steer_their_own_fish():
    first, second = Client("Ada"), Client("Ada")
    pond = start(1).on_new(first).universe.on_new(second).universe
    pond = pond.on_msg(second, Steer(("up",), 0)).on_disconnect(first).universe
    assert [(one.name, one.fish.held) for one in pond.round.swimmers] == [("Ada 2", {"up"})]


def test_a_player_joins_late_and_the_clock_waits_for_an_empty_pond(said):
    party = party_of("Ada").tick(125).join("Bo", GAME.start(0)).leave("Ada").tick(TICKS_PER_NEWS)
    assert {"1:58", "1 in the pond", "Bo"} <= set(said(party.worlds["Bo"]))
    empty = party.leave("Bo").tick(99)
    assert {"2:00", "The round starts when someone joins"} <= set(said(empty.universe))


def test_a_full_pond_turns_the_next_away_and_sends_each_player_little(said):
    party = party_of(*map(str, range(MOST_PLAYERS + 1)))
    assert "The pond is full" in said(party.worlds[str(MOST_PLAYERS)])
    assert len(party.universe.clients) == MOST_PLAYERS
    now = party.universe.round
    busy = [evolve(one.holding(frozenset({"up", "left"})), clock=99_999) for one in now.swimmers]
    now = evolve(now, swimmers=tuple(evolve(one, score=99_999) for one in busy))
    for _ in range(9):
        now = now.swim()
    size = len(json.dumps(astuple(News.of(now)), separators=(",", ":")))
    assert size * 60 / TICKS_PER_NEWS < 35_000


def test_your_own_row_shows_however_low_it_is(said):
    crowd = [swimmer(f"P{n}", at=Vector(50 * n, 300), score=99 - n) for n in range(12)]
    words = said(staged(*crowd).worlds["P11"])
    assert ("12" in words, "88" in words, "94" in words) == (True, True, False)


def test_yours_is_the_one_orange_fish_with_the_sign_and_it_is_on_top():
    party = staged(swimmer("Ada", 40), swimmer("Bo", 42), swimmer("Cy", 60, Vector(200, 300)))
    for name, (yours, other) in {"Ada": (400, 200), "Cy": (200, 400)}.items():
        picture = party.worlds[name].to_draw()
        assert picture.pixel(yours, 296)[:3] == ORANGE != picture.pixel(other, 296)[:3]
        assert YELLOW in [picture.pixel(yours - 17, y)[:3] for y in range(335, 355)]


def test_both_sides_of_a_bite_see_and_hear_it(said):
    party = staged(swimmer("Ada", 50), swimmer("Bo"), left=600)
    ada, bo = party.worlds.values()
    assert {"Ada ate you!", "Ada ate Bo"} <= set(said(bo))
    assert [meal.food.caption for meal in ada.view.meals] == ["+175"]
    assert ada.to_play() == (Tone(sounds.GULP[0], 0.2, "triangle"),)
    assert bo.to_play() == (Tone(sounds.DIRGE[0], 0.2, "triangle"),)
    assert "Ada ate Bo" in said(ada)
    assert "A big fish ate you!" in said(
        staged(swimmer("Bo"), fish=(fish(90),), left=600).worlds["Bo"]
    )


def test_everyone_hears_of_a_crown_and_its_winner_is_told_why_it_shrank(said):
    party = staged(swimmer("Ada", 80), swimmer("Bo", at=Vector(99, 99)), left=600)
    why = "Full grown! Take your prize, and start again."
    assert [why in said(world) for world in party.worlds.values()] == [True, False]
    assert "Ada is full grown!" in said(party.worlds["Bo"])
    assert why not in said(party.tick(125).worlds["Ada"])


def test_the_bars_show_how_grown_you_are_and_any_boost():
    def filled(pieces):
        return [
            one.width for one, _, _ in pieces if one.height == 10 and one.pixel(0, 0)[:3] == ORANGE
        ]

    assert [filled(art.standing(0, 0.5, boost)) for boost in (0, 0.25)] == [[78], [78, 25]]


def test_everyone_is_told_the_winner(said):
    party = staged(swimmer("Ada", score=5), swimmer("Bo", score=70), left=TICKS_PER_NEWS)
    assert "You rule the pond!" in said(party.worlds["Bo"])
    for onlooker in (party.worlds["Ada"], party.universe):
        assert {"Bo rules the pond!", "Next round in 8"} <= set(said(onlooker))
    assert party.worlds["Ada"].to_play() == (Tone(sounds.FANFARE[0], 0.2, "triangle"),)


def test_a_player_who_is_cut_off_keeps_the_scores_on_show(said):
    assert "Diving in…" in said(GAME.start(0))
    world = play(staged(swimmer("Ada", score=70)).worlds["Ada"], Disconnect())
    assert type(world) is Ashore
    assert {"You have left the pond", "70"} <= set(said(world))


def test_the_controls_are_just_the_keys_that_are_sent():
    world = GAME.start(0)
    sent = [key for key in ("left", "up", "down", "right", " ", "a") if world.on_key(key) != world]
    assert [control.keys for control in world.controls] == [tuple(sent)]


def test_the_bot_hunts_another_player():
    party = staged(swimmer("Ada", 50), swimmer("Bo", at=Vector(520, 220)), lag=2)
    for _ in range(80):
        party = party.play("Ada", *GAME.bot(party.worlds["Ada"]), 1)
    assert [bite.victim for bite in party.worlds["Ada"].view.stories] == ["Bo"]
