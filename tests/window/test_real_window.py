"""A real pyglet window on a real X display, worked with real keys and clicks."""

import json
import re
import signal
import subprocess
import sys

import pytest

from fishy.image import bitmap
from tests.desktop import ROOT
from tests.window.log import LOG, heard, hears, start_log
from tests.worlds import Log

RED, WHITE, BARS = (255, 0, 0), (255, 255, 255), (16, 18, 24)

BALL = """
from attrs import evolve, frozen
from fishy import World, big_bang
from fishy.image import empty_scene

@frozen
class Ball(World):
    y: int = 0

    def on_key(self, key):
        return evolve(self, y=self.y + STEP)

    def to_draw(self):
        return empty_scene(240, 240, (self.y, 100, 100))

big_bang(Ball())
"""


def run_python(desktop, code, **environment):
    command = [sys.executable, "-c", code]
    environment = desktop.environment | environment
    return subprocess.run(
        command, cwd=desktop.folder, env=environment, capture_output=True, text=True, timeout=600
    )


def test_keys_have_rackets_names_fire_once_and_release_as_they_were_pressed(desktop):
    app = start_log(desktop)
    assert app.title == "Log"
    app.key("Left", "space", "Return", "KP_Up", "BackSpace")
    names = ["left", " ", "\r", "numpad8", "\b"]
    # By keycode: Shift goes down, then 9; Shift comes up first; and 9 is pressed again.
    desktop.xdotool("keydown", 50, "keydown", 18, "keyup", 50, "keyup", 18, "key", 18)
    shifted = ["+shift", "+(", "-shift", "-(", "+9", "-9"]
    # Keypad 8 with NumLock on, then a key held for long enough to repeat.
    desktop.xdotool("key", 77, "key", 80, "keydown", "a", "sleep", 0.8, "keyup", "a")
    locked = ["+numlock", "-numlock", "+numpad8", "-numpad8", "+a", "-a"]
    hears(app, *(sign + name for name in names for sign in "+-"), *shifted, *locked)
    assert (app.close(), app.output) == (0, "")


def test_losing_the_focus_releases_held_keys(desktop):
    app = start_log(desktop)
    app.hold("Left")
    hears(app, "+left")
    root = re.search(r"\d+", desktop.xdotool("search", "--maxdepth", 0, "--name", ""))[0]
    desktop.xdotool("windowfocus", root, "mousemove", 1300, 900)
    hears(app, "+left", "-left")
    app.release("Left")
    app.focus()
    app.key("Left")
    hears(app, "+left", "-left", "+left", "-left")


def test_a_resized_window_is_letterboxed_repainted_and_maps_clicks_back(desktop):
    app = start_log(desktop, "--speed", 0.02)
    app.resize(600, 500)  # three times the size, with bars of 100 above and below
    app.wait_for(lambda: app.screenshot().getpixel((590, 390)) == WHITE)
    shot = app.screenshot()
    assert [shot.getpixel((20, y)) for y in (99, 100, 129, 130, 399, 400)] == [
        BARS, RED, RED, WHITE, WHITE, BARS,
    ]  # fmt: skip
    app.click(302, 252)
    hears(app, (100, 50, "button-down"), (100, 50, "button-up"))
    desktop.xdotool("windowunmap", "--sync", app.window, "windowmap", "--sync", app.window)
    app.wait_for(lambda: app.screenshot().getpixel((590, 390)) == WHITE)


def test_a_hidpi_window_has_more_pixels_and_the_same_clicks(desktop):
    (desktop.folder / "log.py").write_text(
        "import pyglet.display.xlib\npyglet.display.xlib.XlibScreen.get_dpi = lambda self: 192\n"
        + LOG
    )
    app = desktop.fork("-m", "fishy", "run", "log.py", "--record", "run.jsonl", "--speed", 0.02)
    assert app.screenshot().size == (400, 200)
    assert [app.screenshot().getpixel((15, y)) for y in (19, 20)] == [RED, WHITE]
    app.click(301, 0)
    app.click(0, 199)
    hears(app, *[(x, y, f"button-{way}") for x, y in ((150, 0), (0, 99)) for way in ("down", "up")])


def test_f11_goes_to_full_screen_and_back(desktop):
    app = start_log(desktop)
    for size in ((1400, 1000), (200, 100)):
        old = app.window
        app.key("F11")
        app.wait_for(lambda: old not in desktop.xdotool("search", "--name", "Log"))  # noqa: B023
        app.find_window()
        assert app.screenshot().size == size
    app.key("a")
    hears(app, "+a", "-a")


def test_a_rewound_recording_replays_to_what_was_last_seen_and_sets_no_best(desktop):
    app = start_log(desktop)
    app.key("p", "s", "a", "s", "c", "b", "x", "s")
    assert app.close() == 0
    assert heard(app) == ["+a", "-a", "+x", "-x"]
    assert not (desktop.folder / "data").exists()

    last = app.replay(world=Log()).world.to_draw()._pixels().convert("RGB").crop((0, 0, 200, 20))
    viewer = desktop.fork("-m", "fishy", "replay", "run.jsonl", "--world", "log.py")
    viewer.wait_for(lambda: viewer.screenshot().height > 100)  # it has paused
    viewer.wait_for(lambda: viewer.screenshot().crop((0, 0, 200, 20)) == last)
    assert viewer.close() == 0


def test_pausing_grows_the_window_and_looking_back_keeps_the_whole_recording(desktop):
    app = start_log(desktop)
    app.wait_for(lambda: app.replay(world=Log()).tick >= 10)
    app.key("p")
    app.wait_for(lambda: app.screenshot().size == (200, 138))
    app.click(100, 99)
    hears(app, (100, 99, "button-down"), (100, 99, "button-up"))
    reached = app.replay(world=Log()).tick
    app.click(2, 110)
    app.wait_for(lambda: app.screenshot().getpixel((0, 5)) == RED)
    app.key("F12")
    app.wait_for(lambda: app.title == "Saved log-1.png")
    assert app.close() == 0
    assert app.replay(world=Log()).tick == reached
    assert bitmap(desktop.folder / "log-1.png").looks_like(Log(0).to_draw())


def test_a_killed_game_leaves_its_replay_and_its_best_score(desktop):
    app = start_log(desktop)
    app.key("x", "x")
    scores = desktop.folder / "data" / "best-scores.json"
    app.wait_for(lambda: [*json.loads(scores.read_text())["best"].values()] == [{"score": 2}])
    app.wait_for(lambda: app.replay(world=Log()).tick >= 5)
    app.process.kill()
    assert heard(app) == ["+x", "-x"] * 2


def test_a_closed_terminal_loses_nothing_of_the_save_the_best_or_the_recording(desktop):
    never = "import fishy._launch.play as play; play.Autosaver.on_frame = lambda *_: None\n"
    source = (ROOT / "tests" / "browser" / "programs" / "climb.py").read_text("utf-8")
    (desktop.folder / "climb.py").write_text(never + source, "utf-8")
    app = desktop.start("-m", "fishy", "run", "climb.py", "--record", "run.jsonl")
    app.key("x", "x")
    app.wait_for(lambda: (desktop.folder / "run.jsonl").read_text().count("release") == 2)
    for _ in ("the shell's", "the system's"):
        app.process.send_signal(signal.SIGHUP)
    app.process.wait(30)
    save, best = (next(desktop.folder.rglob(f"{name}-*.json")) for name in ("climb", "best"))
    assert json.loads(save.read_text())["data"][0] == 2
    assert [*json.loads(best.read_text())["best"].values()] == [{"level": 2}]
    assert "digest" in (desktop.folder / "run.jsonl").read_text().splitlines()[-1]


def test_a_crash_keeps_the_window_open_and_saves_a_replay_that_repeats_it(desktop):
    (desktop.folder / "log.py").write_text(LOG)
    app = desktop.start("log.py")
    app.key("exclam")
    replay = app.wait_for(lambda: re.search(r"fishy replay (\S+) --world \S+log.py", app.output))[1]
    app.wait_for(lambda: app.screenshot().width == 500)  # it has grown to show the error
    assert 'raise ValueError("no shouting")' in app.output
    assert app.close() == 1
    with pytest.raises(ValueError, match="no shouting"):
        app.replay(replay, Log())

    viewer = desktop.fork("-m", "fishy", "replay", replay, "--world", "log.py")
    assert "no shouting" in viewer.output
    assert viewer.close() == 1


def test_ctrl_c_and_the_close_button_end_cleanly_and_big_bang_opens_again(desktop):
    button = "pyglet.app.windows and next(iter(pyglet.app.windows)).dispatch_event('on_close')"
    code = f"{LOG}\nimport pyglet\npyglet.clock.schedule_once(lambda _: {button}, 0.3)\n"
    app = desktop.start("-c", code + "print('again:', big_bang(Log(7)).ticks >= 7)")
    app.key("a")
    app.wait_for(lambda: app.screenshot().getpixel((1, 5)) == WHITE)
    app.process.send_signal(signal.SIGINT)
    assert app.process.wait(30) == 0
    assert app.output == "last: ('+a', '-a')\nagain: True\n"


def test_watch_replays_the_same_events_on_new_code_and_survives_a_syntax_error(desktop):
    def save_by_renaming(step):
        (desktop.folder / "draft").write_text(BALL.replace("STEP", step))
        (desktop.folder / "draft").replace(desktop.folder / "ball.py")

    def red_is(level):
        app.wait_for(lambda: app.screenshot().getpixel((120, 180))[0] == level)

    save_by_renaming("10")
    app = desktop.fork(
        "-m", "fishy", "run", "ball.py", "--watch", "--mute", "--record", "run.jsonl"
    )
    app.key("a", "a")
    red_is(20)
    save_by_renaming("30")
    red_is(60)
    save_by_renaming("(")
    app.wait_for(lambda: "SyntaxError" in app.output and app.screenshot().width == 540)
    save_by_renaming("40")
    red_is(80)
    app.key("a")
    red_is(120)
    assert app.close() == 0
    assert app.replay(world=desktop.folder / "ball.py").world.y == 120


SCREEN = """
from PIL import ImageGrab
from fishy import Pond
from fishy.image import *
from fishy.window import Screen
from tests.window.easel import worst_off_edges

label = rotate(20, text("Été →", 60, (0, 0, 90, 150)))
glass = overlay(label, square(90.5, "solid", (255, 0, 0, 70)))
pictures = {
    "pond": place_image(glass, 790.3, 300, Pond.start(1).to_draw()),
    "crowded": place_images(  # more than the atlas holds
        [text(f"{n}", 400, (n, 0, 9 * n % 256)) for n in range(100, 161)],
        [(11 * n + 50, 37 * n % 600) for n in range(61)],
        empty_scene(800, 600),
    ),
    "huge": crop(3000, 3000, 800, 600, circle(10_000, "solid", "teal")),
}
saved = {}
with Screen(800, 600, vsync=False) as screen:
    for name, picture in [*pictures.items(), ("pond-again", pictures["pond"])]:
        screen.show(picture)
        screen.show(picture)
        if picture not in saved:
            saved[picture] = overlay(picture, empty_scene(800, 600))._pixels().convert("RGB")
        print(name, worst_off_edges(ImageGrab.grab((0, 0, 800, 600)), saved[picture]))
"""


def test_the_window_shows_what_pillow_does_even_when_the_atlas_fills(desktop):
    app = desktop.launch("-c", SCREEN, is_forked=True)
    assert app.process.wait(120) == 0, app.output
    worst = dict(map(str.split, app.output.splitlines()))
    assert list(worst) == ["pond", "crowded", "huge", "pond-again"]
    assert max(map(int, worst.values())) <= 2, worst


# On Windows, pyglet takes whatever version of OpenGL it is given.
ANY_VERSION = """
import pyglet
pyglet.options.shadow_window = False
usual = pyglet.gl.Config
pyglet.gl.Config = lambda **wishes: usual(**wishes | {"minor_version": 2})
"""
ONE_REFUSED_SHADER = """
from fishy.window._painter.gl import shaders
shaders._PAINTING[shaders.ROUND] = "nonsense;"
"""


@pytest.mark.parametrize(
    ("before", "environment", "remedy"),
    [
        ("", {"DISPLAY": ""}, "xvfb-run"),
        ("", {"MESA_GL_VERSION_OVERRIDE": "2.1"}, "Update the graphics driver"),
        ("", {"MESA_GLSL_VERSION_OVERRIDE": "130"}, "Update the graphics driver"),
        (
            ANY_VERSION,
            {"MESA_GL_VERSION_OVERRIDE": "3.2", "MESA_GLSL_VERSION_OVERRIDE": "150"},
            "Update the graphics driver",
        ),
        (ONE_REFUSED_SHADER, {}, "Update the graphics driver"),
        ("sys.modules['pyglet'] = None", {}, 'pip install "pyglet>=2.1.12'),
        ("import pyglet; pyglet.version = '2.1.9'", {}, 'pip install "pyglet>=2.1.12'),
        ("sys.modules['pyglet.gl.lib_glx'] = None", {}, "apt install libgl1"),
    ],
    ids=lambda value: value.strip()[:20] if isinstance(value, str) else None,
)
def test_no_window_means_one_message_that_leads_with_the_fix(desktop, before, environment, remedy):
    code = f"import sys\n{before}\nfrom fishy.cli import main\nsys.exit(main(['dot']))"
    done = run_python(desktop, code, **environment)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1), done.stderr
    assert remedy in done.stderr.split(". ")[0]


def test_the_wheel_the_right_button_a_repeating_key_and_a_kept_esc_are_recorded(desktop):
    (desktop.folder / "full.py").write_text(
        "from attrs import frozen\nfrom tests.worlds import Mouser\n"
        "@frozen\nclass Full(Mouser):\n    key_repeat, close_key = True, 'f10'\n"
    )
    app = desktop.fork("-m", "fishy", "run", "full.py", "--mute", "--record", "run.jsonl")

    def heard():
        everything = app.replay(world=desktop.folder / "full.py").world.heard
        return [one for one in everything if one[-1] not in ("enter", "leave")]

    app.move(30, 40)
    desktop.xdotool("click", 4, "click", 5, "click", 3, "key", "Escape", "keydown", "a")
    app.wait_for(lambda: heard().count("+a") > 3)
    app.release("a")
    app.key("F10")
    assert app.process.wait(30) == 0
    assert heard()[:5] == [(30, 40, 1), (30, 40, -1), (30, 40, "right"), "+escape", "-escape"]
    assert heard()[5:] == ["+a"] * heard().count("+a") + ["-a"]
