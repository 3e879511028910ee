"""A handler that exits, loops or blocks is an error of that event, and the class goes on."""

import sys
import threading
import time
from contextlib import ExitStack

import pytest
from attrs import evolve, frozen

from fishy._engine import ServedRun
from fishy._launch.serve import Service, _window_on
from fishy._net.internal import Host
from fishy._program.capture import as_served
from fishy.image import empty_scene
from fishy.testing import load_replay
from fishy.universe import Timeline
from fishy.universe.internal import Hub, Setup
from tests.net.conftest import Person, wait_for
from tests.net.programs import Room

RELEASE, HELD = threading.Event(), threading.Lock()


def misbehave(how):
    if how == "exit":
        sys.exit()
    if how == "interrupt":
        raise KeyboardInterrupt
    while how == "loop":
        pass
    if how == "block":
        RELEASE.wait()
    if how == "lock":
        with HELD:
            pass
    if how == "think":
        time.sleep(0.3)


@frozen
class Unruly(Room):
    """Does what a message or a name says, and what its `habit` says at each tick and picture."""

    habit: str = ""

    def on_new(self, client):
        misbehave(client.name)
        return super().on_new(client)

    def on_msg(self, client, message):
        misbehave(message)
        if message == "slip":
            return ("the secret", 42)
        return super().on_msg(client, message)

    def on_disconnect(self, client):
        misbehave(client.name.partition("then ")[2])
        return super().on_disconnect(client)

    def on_tick(self):
        misbehave(self.habit)
        return super().on_tick()

    def to_draw(self):
        misbehave(self.habit)
        return empty_scene(9, 9)


def workers():
    return [one for one in threading.enumerate() if one.name == "fishy worker"]


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr("fishy._engine.worker._PATIENCE", 0.1)
    monkeypatch.setattr("fishy._net.server.host._REST", 0.01)
    RELEASE.clear()
    # From 3.14, a call that is stopped just as it gets a lock keeps it. So each test has its own.
    monkeypatch.setitem(globals(), "HELD", threading.Lock())
    with HELD:
        yield
    RELEASE.set()


def reports(room):
    return [news for news in room.news if "Traceback" in news]


@pytest.mark.parametrize("how", ["exit", "interrupt", "loop", "block", "lock"])
def test_on_a_message_only_its_sender_is_dropped_and_the_terminal_has_the_line(start, how):
    room = start(Unruly())
    ada, eve = room.join("Ada"), room.join("Eve")
    eve.say(how, "never heard")
    assert "error on your message" in eve.is_told()
    ada.say("after")
    ada.hears(["Ada", "after"])
    (report,) = reports(room)
    cause = "Take out `exit`" if how in ("exit", "interrupt") else "Unruly.on_msg did not return"
    assert (cause in report, "in misbehave" in report, room.universe.heard) == (True, True, 1)


@pytest.mark.parametrize("how", ["exit", "loop"])
def test_so_it_is_on_joining_and_on_leaving(start, how):
    room = start(Unruly())
    assert "error on your joining" in room.call(how).is_told()
    with room.join(f"then {how}"):
        pass
    wait_for(lambda: not room.host.hub.clients)
    assert room.is_well()
    assert ["in on_new" in one for one in reports(room)] == [True, False]


@pytest.mark.parametrize("how", ["exit", "loop"])
def test_at_every_tick_it_is_reported_once_and_messages_are_still_heard(start, how, monkeypatch):
    monkeypatch.setattr("fishy._net.server.host._REST", 0.3)
    room = start(Unruly(habit=how))
    ada = room.join("Ada")
    ada.say(*range(100))
    ada.hears(["Ada", 99])
    assert (len(wait_for(lambda: reports(room))), room.universe.ticks) == (1, 0)


@pytest.mark.parametrize("how", ["exit", "loop", "block"])
def test_in_a_picture_it_pauses_the_window_or_keeps_it_from_opening(how, capsys):
    hub = Hub.of(Unruly())
    run = ServedRun(lambda: Timeline.start(hub))
    run.look()
    hub = evolve(hub, universe=Unruly(habit=how))
    run.advance()
    run.look()
    assert (run.is_paused, run.crash.source[0].endswith("in misbehave")) == (True, True)
    run.worker.close()
    with ExitStack() as stack:
        assert _window_on(Host(hub, print), stack) is None
    assert "in to_draw" in capsys.readouterr().err


def test_a_loop_is_ended_and_not_just_left_to_spin(start):
    room, others = start(Unruly()), set(workers())
    (eve := room.join("Eve")).say("loop")
    eve.is_told()
    room.stop()
    wait_for(lambda: set(workers()) <= others)


def test_a_guest_who_comes_back_waits_at_the_door_and_gets_far_less_time(start, monkeypatch):
    room = start(Unruly())
    ada, eve, eve_too = room.join("Ada"), room.join("Eve"), room.join("Eve")
    eve.say("loop")
    eve.is_told()
    monkeypatch.setattr("fishy._engine.worker._PATIENCE", 9999)
    monkeypatch.setattr("fishy._net.server.host._REST", 9999)
    eve_too.say("loop")
    eve_too.is_told()
    (again := room.call("Eve")).say("loop")
    wait_for(lambda: again.listen()._is_open)
    ada.say("think")  # a slow call in another place has all its time
    ada.hears(["Ada", "think"])
    assert (again.listen().is_welcome, len(reports(room))) == (False, 2)


def test_the_recording_of_such_a_server_verifies(tmp_path):
    service = Service(Setup.of(as_served(Unruly(), "Unruly"), 1), port=0, record=tmp_path / "a")
    with service.opened({}) as (host, server):
        (thread := threading.Thread(target=server.run, daemon=True)).start()
        for how in ("exit", "block", "q"):
            with Person(server.links[0], "Eve") as eve:
                eve.say("hi", how)
                eve.is_told()
        RELEASE.set()  # the call that was left comes back, too late to count
        server.stop()
        thread.join()
    replayed = load_replay(tmp_path / "a", Unruly()).world.universe
    assert (replayed.heard, replayed.ticks) == (4, host.hub.universe.ticks)


def test_advice_that_quotes_the_universe_goes_to_the_terminal_and_not_to_a_guest(start):
    room = start(Unruly())
    (eve := room.join("Eve")).say("slip")
    assert "42" not in eve.is_told()
    assert any("returned ('the secret', 42)" in news for news in room.news)
