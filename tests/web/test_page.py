"""The page's Python, with a fake for its JavaScript."""

from string import ascii_lowercase

import pytest

from fishy import Sound
from fishy._engine import ConnectedRun, LiveRun
from fishy._launch.in_page import _identity
from fishy._net import Line
from fishy._net.protocol import DROPPED, STOPPED, note
from fishy._plane import Matrix
from fishy._web import Guest, Page, Plan, Storage
from fishy._web.painter import _LEAST_BUDGET, Painter
from fishy._web.speaker import Speaker
from fishy._web.touch_keys import Pad, needs_keyboard, pad_for
from fishy.files.internal import Programs
from fishy.games.dot import DotGame
from fishy.games.wormy import GAME as WORMY
from fishy.image import (
    circle,
    color_list_to_bitmap,
    empty_scene,
    overlay,
    place_image,
    place_images,
    rotate,
    star,
    text,
)
from fishy.testing import play
from fishy.universe import Control, WorldError
from fishy.universe.internal import Setup, Soundtrack
from tests.engine.test_typing import Typist
from tests.web.fakes import Host
from tests.worlds import Log

BOX = (0, 0, 100, 100)


@pytest.fixture
def host():
    return Host()


@pytest.fixture
def run():
    return LiveRun(Log(), time=lambda: 0)


@pytest.fixture
def page(host, run):
    page = Page(host, run, ("x",), save=None, replay=None)
    page.resize(800, 600)
    page.frame()
    return page


@pytest.mark.parametrize(
    ("code", "key", "name"),
    [
        ("ShiftRight", "Shift", "rshift"),
        ("Numpad4", "ArrowLeft", "numpad4"),
        ("NumpadEnter", "Enter", "\r"),
        ("NumpadAdd", "+", "add"),
        ("KeyE", "É", "É"),
        ("Home", "Home", "home"),
        ("F3", "F3", "f3"),
    ],
)
def test_a_key_has_its_desktop_name(page, run, code, key, name):
    page.key_down(code, key)
    page.key_down(code, key)
    page.key_up(code)
    assert run.now.world.heard == (f"+{name}", f"-{name}")


def test_a_dead_key_types_nothing_and_p_pauses_on_a_russian_keyboard(page, run):
    page.key_down("Equal", "Dead")
    page.key_down("KeyP", "з")
    assert (run.now.world.heard, run.is_paused) == ((), True)


def test_escape_pauses_since_a_page_cannot_close(page, host):
    page.key_down("Escape", "Escape")
    page.frame()
    assert host.status["isPaused"]


def test_a_hidden_page_lets_go_and_falls_silent(page, host, run):
    page.hear(True)
    page.pad_down("x")
    page.frame()
    assert list(host.playing.values()) == ["tone"]
    page.hide()
    assert (run.now.world.heard, host.playing) == (("+x", "-x"), {})


def test_a_page_that_was_hidden_stays_paused_and_says_why(page, host):
    page.hide()
    page.unhide()
    page.frame()
    assert (host.status["isPaused"], host.status["notice"]["offer"]) == (True, "Play on")


@pytest.fixture
def line():
    line = Line("", len, lambda: None, lambda: None, time=lambda: 0)
    line.opened()
    line.arrived(note(key="key", old=0))
    return line


@pytest.fixture
def shared(host, line):
    return Page(host, ConnectedRun(Log(), line, time=lambda: 0), (), None, None, Guest(line))


@pytest.mark.parametrize("was_paused", [False, True])
def test_a_shared_game_is_as_it_was_left_when_its_page_is_back(shared, host, was_paused):
    if was_paused:
        shared.button_down("pause")
    shared.hide()
    assert not host.status["notice"]
    shared.unhide()
    shared.frame()
    assert host.status["isPaused"] == was_paused


@pytest.mark.parametrize(("bye", "offer"), [(DROPPED, "Join again"), (STOPPED, "")])
def test_a_guests_bar_offers_only_what_can_work(shared, host, line, bye, offer):
    def shown():
        shared.frame()
        return host.status["guest"]["words"], host.status["guest"]["offer"]

    assert (shown()[1], shared.take_name("Bo"), shown()) == ("Use this name", False, ("", ""))
    line.closed()
    assert (shown()[0].startswith("Reconnecting"), shown()[1]) == (True, "")
    line.opened()
    line.arrived(note(bye=bye))
    assert (shown(), host.status["guest"]["key"]) == ((bye, offer), "key")


def test_the_mouse_is_in_the_pictures_own_pixels(page, run):
    page.mouse("button-down", 799, 100, False)  # 200 × 100, four times as large, in the middle
    assert run.now.world.heard == ((199, 0, "button-down"),)


def test_a_frame_in_which_nothing_changes_is_not_painted(page, host):
    page.frame()
    assert len(host.frames) == 1


def test_a_sprite_is_sent_once_however_it_moves_and_not_at_all_while_out_of_sight(host):
    badge, painter = overlay(star(8, "solid", "gold"), circle(9, "solid", "navy")), Painter(host)
    paper, far = empty_scene(2000, 100), [(500 + 20 * n, 0) for n in range(50)]
    for turn in range(1, 4):
        pictures = [rotate(turn, badge), *(circle(n + 1, "solid", "red") for n in range(50))]
        scene = place_images(pictures, [(50, 50 + turn), *far], paper)
        painter.paint([(scene, Matrix(), BOX)])
    assert [piece["kind"] for piece, _ in host.frames[-1]] == ["rectangle", "sprite"]
    assert host.sent == 4


def test_layers_on_a_scene_that_is_kept_are_drawn_as_they_would_be_afresh(host):
    dot, painter = circle(2, "solid", "red"), Painter(host)
    folds = [empty_scene(100, 100)]
    for n in range(400):
        folds.append(place_image(dot, n % 90, n // 9, folds[-1]))
    for t, count in enumerate((400, 400, 400, 350, 350, 400, 30, 0, 400)):
        pictures = [(place_image(dot, t, 70, folds[count]), Matrix(), BOX)]
        painter.paint(pictures)
        Painter(afresh := type(host)()).paint(pictures)
        assert host.frames[-1] == afresh.frames[-1]


def test_what_lies_still_is_drawn_again_only_when_it_or_the_view_changes(host):
    def frame(t, moved=-1, zoom=1, count=400, under="white"):
        places = [(n % 90 + (n == moved), n // 9) for n in range(count)]
        dots = [circle(2, "solid", "red")] * (count + 1)
        scene = place_images(dots, [(t, 9), *places], empty_scene(100, 100))
        return [(empty_scene(9, 9, under), Matrix(), BOX), (scene, Matrix(xx=zoom), BOX)]

    painter = Painter(host)

    def steps_for(pictures):
        before = host.stepped
        painter.paint(pictures)
        Painter(afresh := type(host)()).paint(pictures)
        assert host.frames[-1] == afresh.frames[-1]
        return host.stepped - before

    for change in ({}, {"moved": 200}, {"zoom": 0.5}, {}, {"under": "red"}, {}, {"count": 350}):
        counts = [steps_for(frame(t, **change)) for t in range(3)]
        assert counts[0] > 350
        assert counts[2] == 1
    assert [steps_for(frame(t, count=350, zoom=2)) for t in range(2)][1] == 1


def test_a_letter_is_measured_for_the_canvas_only_once(host):
    painter = Painter(host)
    for words, bold in (("ab", False), ("ba", False), ("ab", True)):
        painter.paint([(text(words, 12, "red", bold=bold), Matrix(), BOX)])
    assert [sorted(piece["letters"]) for piece in host.pieces] == [["a", "b"], [], ["a", "b"]]


def test_the_canvas_does_not_keep_every_picture_for_ever(host):
    painter = Painter(host)
    for shade in range(60):
        painter.paint(
            [(color_list_to_bitmap(bytes([shade]) * 2_000_000, 1000, 500), Matrix(), BOX)]
        )
        assert len(host.pieces) <= _LEAST_BUDGET / 1000 + 1
    assert len(host.frames[-1]) == 1


def test_a_sound_waits_for_the_players_first_touch_but_its_file_is_checked(host, tmp_path):
    (file := tmp_path / "a.wav").touch()
    speaker, track = Speaker(host), Soundtrack().after((Sound(file, 0.5, loop=True),), 0)
    speaker.sound(frozenset(), dict.fromkeys(track.voices, 1))
    assert host.playing == {}
    speaker.is_on = True
    speaker.sound(frozenset(), dict.fromkeys(track.voices, 2))
    assert list(host.playing.values()) == [(str(file.resolve()), 2, 0.5, True)]
    with pytest.raises(WorldError, match="Check the name"):
        Speaker(host).sound(frozenset(), dict.fromkeys(track.after((Sound("b.wav"),), 0).voices, 0))


def labels(controls):
    return ["".join(key[1] for key in keys.keys if key) for keys in pad_for(controls)]


def test_the_pad_has_one_cross_for_each_player_and_none_for_letters_that_are_no_ways():
    def duel(players):
        return play(Setup.of(WORMY, 1, players=players).first_world(), " ", 60).controls

    assert (labels(duel(1)), labels(duel(2))) == (
        ["←↑↓→", "Enter"],
        ["←↑↓→", "AWSD", "Enter", "Space"],
    )
    assert labels([Control(("a", "s"), "left drums"), Control(("d", "w"), "right")]) == ["AS", "DW"]


def test_the_pad_leaves_out_the_keypads_twins_and_a_whole_alphabet():
    assert labels(DotGame.controls) == ["0123456789", "R", "G"]
    letters = Control((*ascii_lowercase, "\r"), "guess")
    assert (labels([letters]), needs_keyboard(letters)) == (["Enter"], True)


def test_no_key_of_the_pad_ever_moves_or_takes_anothers_place():
    arrows, wasd = Control(("left", "up", "down", "right"), "steer"), Control(tuple("wasd"), "too")
    start, fire = Control((" ", "\r"), "start"), Control(("\r",), "fire")
    phases = [start], [arrows, wasd], [fire, wasd, arrows], [Control(("r",), "again")], [start]
    pad, places = Pad(), set()
    for controls in phases:
        shown = {
            (key[0], (side, order, at))
            for side, groups in enumerate(pad.sides(controls))
            for order, group in enumerate(groups)
            for at, key in enumerate(group.keys)
            if key
        }
        assert {key for key, _ in shown} == {key for one in controls for key in one.keys}
        places |= shown
    assert len(places) == len(dict(places)) == len({place for _, place in places}) == 11


def test_the_panels_are_text_and_inspect_shows_the_fields_every_time(page, host, run):
    def click(button):
        page.button_down(button)
        page.key_up(button)
        page.frame()
        return host.status

    for _ in range(2):
        assert click("inspect")["rows"][0]["value"] == "Log"
        assert (click("pause")["rows"], host.status["bar"]) == ([], None)
    for button in ("step", "step"):
        click(button)
    page.toggle_row(0)
    page.seek(1)
    assert (len(click("back")["rows"]), host.status["bar"]["words"]) == (1, "Tick 0 of 2")
    assert ["Esc", "pause"] in dict(click("keys")["help"])["Any time"]
    page.pad_down("!")
    page.frame()
    assert host.status["notice"]["more"].endswith("Press(key='!') after tick 0")
    assert len({tuple(frame[0][1]) for frame in host.frames}) == 1  # the game kept its size


def test_storage_follows_a_folder_and_other_tabs(tmp_path):
    host = Host({"saves/a.json": "1"})
    folders = tmp_path / "one", tmp_path / "two"
    one, two = (Storage(host, folder) for folder in folders)
    one.sync()
    two.sync()
    (folders[0] / "saves" / "a.json").rename(folders[0] / "saves" / "a.old-1.json")
    (folders[1] / "best.json").write_text("2")
    for storage in (one, two, one):
        storage.sync()
    assert host.stored == {"saves/a.old-1.json": "1", "best.json": "2"}
    assert (folders[0] / "best.json").read_text() == "2"


def test_a_page_made_again_on_another_computer_is_known_by_its_address():
    def owner(token, address):
        plan = Plan("climb", program="game.py", owner=token)
        return Programs("climb", _identity(plan, address)).register().id

    ann = owner("home/a", "/ann.html")
    assert owner("laptop/b", "/bob.html") != ann
    assert owner("school/c", "/ann.html") == owner("school/c", "/moved.html") == ann
    assert owner("school/d", "/moved.html") != ann  # that computer knows it for another program


def test_typing_goes_on_after_a_switch_of_tabs_with_pastes_and_without_shortcuts(host):
    run = LiveRun(Typist(), time=lambda: 0)
    page = Page(host, run, (), save=lambda: None, replay=None)
    page.hide()
    for key in " this is a big bus":
        page.key_down("", key)
        page.key_up("")
    page.key_down("KeyV", "v", "Control")
    page.paste(" no.")
    page.key_down("Numpad7", "7")
    assert (run.now.world.words, run.is_paused) == (" this is a big bus no.7", False)
