"""Worlds that do things besides answering: they change globals, or print."""

import sys
import threading

import pytest
from attrs import evolve, frozen

from fishy import World
from fishy._launch.observers import write_replay
from fishy._launch.play import Play
from fishy._launch.watch import Watcher
from fishy._program.capture import as_game
from fishy._usercode.quiet import quietly
from fishy.image import empty_scene
from fishy.universe import Tick, Timeline
from fishy.universe.internal import Setup
from tests.engine.hands import Hands
from tests.worlds import Log

drawn, bumps = [], []


@pytest.fixture(autouse=True)
def afresh():
    drawn.clear()
    bumps.clear()


@frozen
class Menu(World):
    tick_rate = 0.1

    def to_draw(self):
        drawn.append(self)
        return empty_scene(10 + len(bumps), 10)


@frozen
class Waiting(Menu):
    def on_tick(self):
        return self


@frozen
class Ticking(Menu):
    def on_tick(self):
        bumps.append(1)
        return self


@frozen
class Handled(Waiting):
    def on_key(self, key):
        bumps.append(key)
        return self

    def on_mouse(self, x, y, event):
        return self.on_key(event)


def test_a_world_that_ticks_a_global_is_drawn_as_it_is_and_told_once_at_its_line(capsys):
    hands = Hands(Ticking())
    assert [hands.wait(0.1).picture.width for _ in range(3)] == [11, 12, 13]
    (warning,) = capsys.readouterr().err.splitlines()
    line = Ticking.on_tick.__code__.co_firstlineno
    assert f"test_impure_worlds.py, line {line}, in on_tick" in warning


def test_a_key_or_a_click_shows_at_once_and_a_move_within_a_second():
    assert Hands(Handled()).wait(0.3).tap("a").picture.width == 11
    assert Hands(Handled()).wait(0.3).mouse(1, 1, "button-down").picture.width == 12
    assert Hands(Handled()).wait(0.3).mouse(1, 1, "move").wait(1).picture.width == 13


def test_an_idle_window_hardly_draws_and_says_nothing(capsys):
    Hands(Menu()).tap("a").wait(5)
    Hands(Waiting()).tap("p").wait(5)
    assert len(drawn) == 2
    Hands(Waiting()).wait(5)
    assert (len(drawn), capsys.readouterr().err) == (2 + 1 + 5, "")


@frozen
class Chatty(Log):
    def on_tick(self):
        print(self.ticks)
        print(self.ticks, file=sys.stderr)
        return evolve(self, ticks=self.ticks + 1)


def printed(capsys):
    out, err = capsys.readouterr()
    assert out == err
    return list(map(int, out.split()))


def test_each_tick_prints_once_wherever_the_player_looks(capsys):
    hands = Hands(Chatty()).wait(25, frames_per_second=10).tap("p", "i", *"b" * 30, *"sssi")
    hands.mouse(60, 310).mouse(210, 310).tap("s")
    assert printed(capsys) == list(range(251))
    hands.tap("b", "b", "p").wait(0.1)  # to play on from the past is a new tick
    assert printed(capsys) == [249]


def test_so_it_does_in_a_replay(capsys):
    whole = Timeline.start(Chatty())
    for _ in range(20):
        whole = whole.after(Tick())
    capsys.readouterr()
    assert Hands(replay=whole).wait(3).world.ticks == 20
    assert printed(capsys) == list(range(20))


def test_reloading_and_writing_a_replay_print_nothing(capsys, tmp_path):
    class Saved:
        load = lambda self: self  # noqa: E731
        require_game = lambda self: as_game(Chatty())  # noqa: E731

    playing = Play(Setup.of(as_game(Chatty()), 1))
    run = playing.without_window(150)
    Watcher(Saved(), playing).reload(run)
    assert write_replay(tmp_path / "a.jsonl", playing.header(), run.whole)
    assert (run.now.tick, printed(capsys)) == (150, list(range(150)))


def test_meanwhile_other_threads_are_heard_and_no_breakpoint_waits_unseen(capsys):
    with quietly():
        breakpoint()
        (thread := threading.Thread(target=print, args=["news"], kwargs={"flush": True})).start()
        thread.join()
    assert capsys.readouterr().out == "news\n"
