"""The window's controls, on a clock that the test turns."""

import pytest
from attrs import frozen

from fishy._usercode.timeout import Interrupted
from fishy.universe import Press
from tests.engine.hands import Hands
from tests.worlds import Log


@pytest.mark.parametrize("frames_per_second", [5, 7, 30, 144])
def test_the_game_runs_at_one_speed_at_any_frame_rate(frames_per_second):
    assert Hands().wait(3, frames_per_second).world.ticks == 30


def test_a_stall_does_not_fast_forward():
    assert Hands().wait(3, frames_per_second=1 / 3).world.ticks == 2


def test_a_world_too_slow_for_its_rate_falls_behind_and_still_draws():
    hands = Hands(speed=64)
    hands.on_change = lambda run: setattr(hands, "time", hands.time + 0.11)
    assert hands.wait(0.2, frames_per_second=5).world.ticks == 1


def test_speed_slows_the_clock_and_changes_only_while_paused():
    hands = Hands(speed=0.25).wait(2)
    assert hands.world.ticks == 5
    assert hands.tap("p", "+", "=", "+", "-", "p").wait(1).world == Log(15)
    assert hands.tap("-").world.heard == ("+-", "--")


def test_pause_stops_the_clock_but_not_the_input():
    hands = Hands().wait(0.5).tap("P").wait(1).tap("a").mouse(3, 4, "button-down")
    assert hands.world == Log(5, ("+a", "-a", (3, 4, "button-down")))
    assert hands.tap("p").wait(0.2).world.ticks == 7


def test_our_keys_never_reach_the_world():
    assert Hands().tap("f1", "p", "s", "s", "b", "i", "-", "+", "p").world == Log(1)


def test_a_key_that_went_down_in_play_comes_up_while_paused():
    assert Hands().hold("s").tap("p").release("s").world == Log(0, ("+s", "-s"))


def test_a_world_can_name_another_pause_key():
    @frozen
    class Typist(Log):
        pause_key = "f2"

    assert Hands(Typist()).tap("p", "f2").wait(1).world == Typist(0, ("+p", "-p"))


def test_step_and_back_repeat_while_held():
    hands = Hands().tap("p").hold("s").wait(0.3)
    assert hands.world.ticks == 1
    far = hands.wait(1.2).release("s").wait(1).world.ticks
    assert 10 <= far <= 13
    assert hands.hold("b").wait(3).world.ticks == 0
    assert hands.run.whole.tick == far


@pytest.mark.parametrize("frames_per_second", [3, 7, 144])
def test_a_held_key_goes_at_the_games_speed_at_any_frame_rate(frames_per_second):
    hands = Hands().wait(6).tap("p").hold("b").wait(0.45, 20)  # which has repeated once
    assert hands.wait(3, frames_per_second).release("b").world.ticks == 58 - 30
    assert hands.hold("s").wait(0.45, 20).wait(2, frames_per_second).world.ticks == 30 + 20


def test_a_held_key_makes_up_only_a_second_of_a_stall():
    hands = Hands().wait(6).tap("p").hold("b").wait(3, frames_per_second=1 / 3)
    assert 59 - hands.world.ticks in (10, 11)


def test_a_handler_that_fails_when_it_is_played_again_stops_a_held_key():
    @frozen
    class Fickle(Log):
        def on_tick(self):
            assert not is_spoilt
            return super().on_tick()

    is_spoilt = False
    hands = Hands(Fickle()).wait(5).tap("p").hold("b")
    is_spoilt = True
    assert (hands.wait(9).world.ticks > 30, len(hands.crashes)) == (True, 1)


def test_a_held_key_falls_behind_when_ticks_are_too_slow_to_catch_up_with():
    @frozen
    class Slow(Log):
        def on_tick(self):
            hands.time += 0.3
            return super().on_tick()

    hands = Hands(Slow()).tap("p")
    assert hands.hold("s").wait(3, frames_per_second=1).world.ticks == 1 + 3


def test_stepping_forward_through_the_past_repeats_its_input():
    hands = Hands().wait(0.2).tap("a").wait(0.2).tap("p", "b", "b", "b")
    assert hands.world == Log(1)
    assert hands.tap("s").world == Log(2, ("+a", "-a"))


def test_the_bar_scrubs_only_while_paused_and_its_clicks_are_ours():
    hands = Hands().wait(10).tap("p").mouse(60, 310, "button-down")
    assert hands.world == Log(25)
    assert hands.mouse(900, 20, "drag", "leave", "button-up").world == Log(100)
    assert hands.tap("p").mouse(60, 310, "button-down").world.heard == ((60, 310, "button-down"),)


def test_resuming_in_the_past_goes_on_from_there_and_no_key_sticks():
    hands = Hands().hold("left").hold("up").mouse(1, 2, "button-down").wait(0.3)
    hands.release("left").mouse(1, 2, "button-up").wait(0.1).tap("p", "b", "b", "p").wait(0.1)
    assert hands.world.heard[3:] == ("-left", (1, 2, "button-up"))
    assert hands.world.ticks == hands.run.whole.tick == 3


def test_a_key_let_go_in_the_past_does_not_stick_in_the_present():
    hands = Hands().hold("left").wait(0.2).tap("p", "b").release("left").tap("s", "s")
    assert hands.world == Log(3, ("+left", "-left"))


def test_only_a_press_or_click_in_the_past_replaces_the_future():
    hands = Hands().wait(0.5).tap("p", "b", "b").mouse(1, 1, "leave", "enter", "move")
    assert hands.run.whole.tick == 5
    assert hands.tap("a").run.whole.world == Log(3, ("+a", "-a"))


def test_mouse_moves_that_change_nothing_are_not_kept():
    assert Hands().mouse(1, 1, "move", "move").run.whole.length == 0


def test_a_handler_that_raises_pauses_on_the_last_good_world():
    hands = Hands().wait(0.2).tap("!").wait(1)
    (crash,) = hands.crashes
    assert (hands.world, hands.run.error) == (Log(2), crash.error)
    assert (crash.message, crash.occasion) == (
        "ValueError: no shouting",
        "Press(key='!') after tick 2",
    )
    assert crash.source[0].startswith("worlds.py, line")
    assert crash.source[1] == 'raise ValueError("no shouting")'
    assert hands.tap("p").wait(0.1).world.ticks == 3


def test_a_picture_that_raises_goes_back_to_the_last_that_drew():
    hands = Hands().wait(0.2).tap("?").wait(1)
    (crash,) = hands.crashes
    assert (hands.world, crash.timeline.world, crash.event) == (Log(2), Log(2, ("+?",)), None)


def test_a_stopped_world_is_silent_and_can_be_rewound():
    hands = Hands().wait(0.2)
    assert hands.tones
    assert not hands.tap("q").wait(1).tones
    assert hands.tap("p", "b").world == Log(1)


def test_a_replay_ignores_input_goes_on_from_the_past_and_pauses_at_its_end():
    played = Hands().wait(0.2).tap("a").wait(0.3).run.whole
    hands = Hands(replay=played).tap("z").wait(0.4).tap("p", "b", "b", "b", "p")
    assert hands.wait(1).world == played.world
    assert hands.run.is_paused


@pytest.mark.parametrize(
    ("keys", "speed", "best"),
    [
        ("xx", 1, 2),
        ("xx", 2, 2),
        ("xppx", 1, 2),
        ("xx", 0.5, 0),
        ("xpspx", 1, 1),
        ("xpbpxx", 1, 1),
        ("pxpx", 1, 0),
    ],
)
def test_only_points_earned_in_real_time_count_as_best(keys, speed, best):
    hands = Hands(speed=speed, best=(kept := {}))
    for key in keys:
        hands.wait(0.2).tap(key)
    assert kept.get("score", 0) == best


def test_a_bot_plays_but_sets_no_best():
    hands = Hands(bot=lambda world: [Press("x")], best=(kept := {}))
    assert (hands.wait(0.2).world, kept) == (Log(2, ("+x", "+x")), {})


def test_a_key_let_go_during_a_crash_does_not_stick():
    hands = Hands().hold("left").tap("!").release("left").tap("p").wait(0.1)
    assert hands.world == Log(1, ("+left", "-left"))


def test_a_tick_rate_that_runs_down_to_nothing_is_an_error_and_not_a_hang():
    @frozen
    class Hasty(Log):
        tick_rate = property(lambda self: (2 - self.ticks) / 10)

    (crash,) = Hands(Hasty()).wait(1).crashes
    assert "Hasty.tick_rate is 0.0" in crash.message


def test_a_score_of_the_wrong_form_is_shown_as_an_error():
    @frozen
    class Boastful(Log):
        def to_score(self):
            return 3

    hands = Hands(Boastful(), best={})
    assert "Boastful.to_score returned 3" in hands.wait(1).run.crash.message


def test_a_picture_that_fails_just_after_a_rewind_goes_back_along_the_new_branch():
    hands = Hands().wait(0.9)
    hands.run.seek(2)
    assert hands.hold("?").world == Log(2)
    assert hands.lengths[8:] == [9, 2, 3]


def test_looking_back_cuts_nothing_and_playing_on_from_there_does():
    hands = Hands().wait(0.5).tap("p", "b", "b", "s").mouse(10, 310).tap("s", "i")
    assert (hands.world, hands.lengths) == (Log(1), [1, 2, 3, 4, 5])
    assert hands.tap("p").wait(0.1).lengths[5:] == [1, 2]


def hang(*_):
    raise Interrupted("it did not return")


@pytest.mark.parametrize("member", ["on_tick", "to_draw", "to_play", "to_score", "stop_when"])
def test_ctrl_c_in_any_stuck_call_is_a_crash_and_then_ends_the_program(member):
    def method(self):
        return hang() if self.ticks == 2 else getattr(Log, member)(self)

    hands = Hands(frozen(type("Hanger", (Log,), {member: method}))(), best={})
    with pytest.raises(KeyboardInterrupt):
        hands.wait(1)
    assert [crash.timeline.tick for crash in hands.crashes] == [2]


def test_ctrl_c_in_the_inspector_is_a_crash_too():
    hands = Hands(Log(heard=(type("Odd", (int,), {"__repr__": hang})(),)))
    with pytest.raises(KeyboardInterrupt):
        hands.tap("p", "i")
    assert type(hands.run.error) is Interrupted
