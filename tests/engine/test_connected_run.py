"""A connected run, on a line with no socket: the view may pause, and the past never changes."""

import json

import pytest
from attrs import evolve, frozen

from fishy import Package
from fishy._launch.in_page import replay_of
from fishy._launch.observers import CrashSaver, Recording
from fishy._net import Line
from fishy._net.protocol import note
from fishy._program.capture import as_game
from fishy.files.internal import CLIENT, Header, Recorder
from fishy.image import empty_image
from fishy.testing import load_replay
from fishy.universe import Press, Receive
from fishy.universe.internal import Setup
from tests.engine.hands import Hands
from tests.worlds import Log


@frozen
class Sender(Log):
    """Sends each key that goes down or up, and each place that the mouse moves to."""

    def on_key(self, key):
        return Package(super().on_key(key), f"+{key}")

    def on_release(self, key):
        return Package(super().on_release(key), f"-{key}")

    def on_mouse(self, x, y, event):
        return Package(self, (x, y)) if x else self

    def on_receive(self, message):
        return evolve(self, heard=(*self.heard, 12 // message))

    def on_disconnect(self):
        return Package(evolve(self, heard=(*self.heard, "lost")), "too late")


class Connected(Hands):
    def __init__(self, **more):
        self.sent = []
        self.line = Line("Ada", self._send, lambda: self.sent.append("closed"), lambda: None)
        super().__init__(Sender(), line=self.line, **more)
        self.line.opened()
        self.line.arrived(note())
        self.sent.clear()

    def _send(self, text):
        self.sent.append(json.loads(text))

    def mail(self, *texts):
        for text in texts:
            self.line.arrived(text)
        return self.wait(0.02)


def test_packages_are_sent_and_messages_are_received_in_order():
    hands = Connected().tap("a").mail("1", "2").tap("b")
    assert hands.sent == ["+a", "-a", "+b", "-b"]
    assert hands.world.heard == ("+a", "-a", 12, 6, "+b", "-b")
    assert hands.title == "Sender · Ada"
    assert hands.engine.frame() <= 0.01


def test_a_move_that_only_sends_is_sent_and_one_that_does_nothing_is_not_kept():
    hands = Connected().mouse(5, 6, "move").mouse(0, 0, "move")
    assert (hands.sent, hands.run.whole.length) == ([[5, 6]], 1)


def test_a_pause_holds_the_view_while_play_goes_on_and_resuming_catches_up():
    hands = Connected().wait(0.5).tap("p").wait(0.5).mail("3")
    assert (hands.world, hands.run.whole.world) == (Sender(5), Sender(10, (4,)))
    assert hands.tap("p").world == Sender(10, (4,))


def test_looking_back_and_stepping_send_nothing_and_cut_nothing():
    hands = Connected().wait(0.1).tap("a").wait(0.2).tap("p")
    whole = hands.run.whole
    assert hands.tap("b", "b", "b").world == Sender(0)
    hands.tap("x", "-", "i").mouse(50, 50).tap("s", "s", "s", "s", "s")
    assert (hands.run.whole, hands.world, hands.run.speed) == (whole, whole.world, 1)
    assert hands.sent == ["+a", "-a"]


def test_a_key_that_was_held_at_the_pause_can_still_be_let_go():
    assert Connected().hold("left").tap("p").release("left").sent == ["+left", "-left"]


def test_so_can_the_mouse_wherever_it_has_gone():
    hands = Connected().mouse(1, 1, "button-down").tap("p").mouse(2, 2, "drag", "button-up")
    assert hands.sent == [[1, 1], [2, 2]]


def test_a_key_that_went_down_in_the_pause_never_comes_up():
    assert Connected().tap("p").hold("left").tap("p").release("left").sent == []


def test_a_bot_plays_the_present_even_while_the_view_is_paused():
    hands = Connected(bot=lambda world: [Press(str(world.ticks))]).tap("p").wait(0.3)
    assert hands.sent == ["+0", "+1", "+2"]


def test_the_last_mail_comes_before_the_end_which_is_shown_and_the_world_plays_on():
    hands = Connected()
    assert hands.overlay is empty_image
    hands.mail("4", note(bye="Go home."), "6").wait(0.2).tap("a")
    assert hands.world == Sender(2, (3, "lost", "+a", "-a"))
    assert (hands.run.notice, hands.sent) == ("Go home.", ["closed"])
    assert hands.overlay is not empty_image


def test_a_world_that_stops_hangs_up_after_its_last_message():
    hands = Connected().tap("q").mail("1")
    assert (hands.sent, hands.run.notice, hands.world.heard) == (["+q", "closed"], "", ("+q",))


def test_a_crash_hangs_up_and_stays_on_show_at_the_moment_that_it_came():
    hands = Connected().tap("p").wait(0.2).mail("0", "1").tap("p").wait(0.5)
    (crash,) = hands.crashes
    assert crash.occasion == "Receive(message=0) after tick 2"
    assert (hands.run.crash, hands.world, hands.sent) == (crash, Sender(2), ["closed"])
    assert hands.tap("b").world == Sender(1)


def test_a_world_that_expects_mail_and_runs_alone_says_how_to_connect_it():
    assert "python -m fishy party" in Hands(Sender()).run.notice
    assert Hands(Sender()).overlay is not empty_image
    assert Hands(Log()).run.notice == ""


@pytest.fixture
def budget(monkeypatch):
    monkeypatch.setattr("fishy._engine.runs.connected.BUDGET", 30_000)  # about 200 messages


def test_old_messages_are_forgotten_and_the_rest_of_the_past_is_still_right(budget):
    hands, worlds = Connected(), {}
    for _ in range(200):
        for text in "12346":
            hands.line.arrived(text)
        hands.run.listen()
        worlds[hands.run.now.tick] = hands.world
        hands.run.tick()
    run, first = hands.run, hands.run.first_tick
    kept = [event for event in run.whole.events() if isinstance(event, Receive)]
    assert (100 <= len(kept) <= 200, len(hands.world.heard)) == (True, 1000)
    hands.tap("p")
    for tick in range(run.now.tick - 1, first - 1, -1):
        assert hands.tap("b").world == worlds[tick]
    assert hands.tap("b").run.now.tick == first
    assert hands.mouse(110, 310).run.now.tick == first + round((run.last_tick - first) / 2)


def test_a_view_that_is_paused_in_what_is_forgotten_moves_up_to_what_is_not(budget):
    hands = Connected().wait(0.2).tap("p")
    for _ in range(50):
        hands.mail(*"1" * 10)
    first = hands.run.first_tick
    assert (hands.run.now.tick, first > 2) == (first, True)
    assert (hands.tap("s").run.now.tick, hands.crashes) == (first + 1, [])


def test_a_recording_still_has_it_all_and_a_crash_says_to_make_one(budget, tmp_path, capsys):
    hands, header = Connected(), Header.of(Setup.of(as_game(Sender()), 1), False, CLIENT)
    recorder = Recorder(tmp_path / "a.jsonl", header, hands.run.now)
    hands.run.add_observer(Recording(recorder))
    hands.run.add_observer(CrashSaver(lambda: header, None))
    hands.mail(*"1" * 500, "0")
    recorder.close()
    assert load_replay(tmp_path / "a.jsonl", Sender()).world.heard == (12,) * 500
    assert "join --record" in capsys.readouterr().err
    assert replay_of(None, hands.run, "a.jsonl")[0] == "no-replay.txt"
