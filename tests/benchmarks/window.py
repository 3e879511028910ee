"""The window with real games in it: late frames, endless new pictures, idling and starting."""

import os
import subprocess
import sys
import time
from compileall import compile_dir
from ctypes import c_void_p, string_at
from functools import cache
from pathlib import Path
from shutil import copytree, ignore_patterns
from statistics import median
from tempfile import TemporaryDirectory

from attrs import evolve
from PIL import ImageGrab

import fishy
from fishy import Rng
from fishy.games import dot, pond, simon, wormy
from fishy.image import circle, empty_scene, place_images, rotate, text
from fishy.testing import play
from fishy.window import Screen
from tests.benchmarks.measuring import apart, megabytes, percentile, report
from tests.window.easel import worst_off_edges

FRAMES, WARM_UP = 1200, 60


def with_bot(world, bot):
    """Yield the world after each tick that a bot plays."""
    while True:
        yield (world := play(world, *bot(world), 1))


def late_pond():
    """Return the last frames before a win, when the player is as large as it gets."""
    for seed in range(10):
        worlds = []
        for world in with_bot(pond.Pond.start(seed), pond.GAME.bot):
            if isinstance(world, pond.Won):
                return worlds[-WARM_UP - FRAMES :]
            if isinstance(world, pond.Eaten):
                break
            worlds.append(world)
    raise AssertionError("the bot never won")


def late_dot():
    worlds = with_bot(play(dot.DotGame.start(1), "3", "g"), dot.GAME.bot)
    return [next(worlds) for _ in range(WARM_UP + FRAMES + 600)][600:]


def late_simon():
    puzzle = simon.Puzzle(3, False, Rng(1), tuple(n * n % 7 % 4 for n in range(50)))
    worlds = with_bot(simon.Answering(simon.Rules(), puzzle), simon.GAME.bot)
    return [next(worlds) for _ in range(WARM_UP + FRAMES)]


def late_wormy():
    """Return rounds played among 500 stones."""
    worlds, seed = [], 0
    while len(worlds) < WARM_UP + FRAMES:
        arena = wormy.Arena.start(seed := seed + 1)
        rows = [(x, y) for x, y in sorted(arena.free - arena.apples) if y % 3 == 0 and x % 8 > 1]
        for world in with_bot(evolve(arena, stones=rows[:500]), wormy.GAME.bot):
            if not isinstance(world, wormy.Arena) or len(worlds) == WARM_UP + FRAMES:
                break
            worlds.append(world)
    return worlds


def late_frame(worlds_of, zoom):
    """Return the 99th percentile, in ms, of a tick, a picture, a flip and OpenGL finishing."""
    worlds = worlds_of()
    first = worlds[0].to_draw()
    screen, times = Screen(first.width, first.height, vsync=False), []
    screen._window.set_size(zoom * first.width, zoom * first.height)
    from pyglet import gl

    for world in worlds:
        started = time.perf_counter()
        screen.show(world.on_tick().to_draw())
        gl.glFinish()
        times.append(1000 * (time.perf_counter() - started))
    assert screen._matrix.xx == zoom
    return percentile(times[WARM_UP:], 99)


def ever_changing(frames=100_000):
    """Return the growth in MB after the first fifth, and the worst error of a pixel at the end."""
    screen, title = Screen(200, 150, vsync=False), text("Spin", 16, "navy")
    for n in range(frames):
        changing = [circle(5 + n / 4000, "solid", "teal"), text(str(n), 14, "black")]
        changing.append(rotate(n * 0.0037, title))
        picture = place_images(changing, [(50, 60), (150, 40), (150, 100)], empty_scene(200, 150))
        screen.show(picture)
        if n == frames // 5:
            early = megabytes()
    growth = megabytes() - early
    time.sleep(0.2)
    x, y = screen._window.get_location()
    shown = ImageGrab.grab((x, y, x + 200, y + 150)).convert("RGB")
    return growth, worst_off_edges(shown, picture._pixels().convert("RGB"))


@cache
def display():
    from pyglet.libs.x11 import xlib

    return xlib, xlib.XOpenDisplay(None)


def pixels_in_view():
    """Return a few rows of the display. Pillow grabs all of it, which slows what is being timed."""
    xlib, server = display()
    root, all_planes = xlib.XDefaultRootWindow(server), 2**32 - 1
    image = xlib.XGetImage(server, root, 0, 100, 300, 4, all_planes, xlib.ZPixmap).contents
    data = c_void_p.from_buffer(image, type(image).data.offset)  # pyglet would stop at a zero
    return string_at(data, image.bytes_per_line * image.height)


def start(game, folder=None):
    """Start a game, and return its process and the seconds until its first frame showed."""
    before, started = pixels_in_view(), time.perf_counter()
    process = subprocess.Popen([sys.executable, "-B", "-m", "fishy", game], cwd=folder)
    while pixels_in_view() == before:
        assert process.poll() is None
        time.sleep(0.01)
    return process, time.perf_counter() - started


def stop(process):
    process.terminate()
    process.wait()
    time.sleep(0.2)


def first_frame(game, folder):
    seconds = []
    for _ in range(5):
        process, took = start(game, folder)
        stop(process)
        seconds.append(took)
    return median(seconds)


def slowest_starts():
    """Return the slowest game's seconds from bare source, and with the bytecode that pip makes."""

    def slowest():
        return max(first_frame(game, folder) for game in ("fishy", "dot", "simon", "wormy"))

    with TemporaryDirectory() as folder:
        copytree(fishy.__path__[0], Path(folder, "fishy"), ignore=ignore_patterns("__pycache__"))
        bare = slowest()
        compile_dir(folder, quiet=1)
        return bare, slowest()


def idle_share(game, *keys):
    """Return the percentage of a core that a game takes in 5 s, after some keys."""

    def cpu_seconds():
        fields = Path(f"/proc/{process.pid}/stat").read_text().split()
        return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")

    process, _ = start(game)
    for key in keys:
        subprocess.run(["xdotool", "sleep", "0.5", "key", key], check=True)
    time.sleep(2)
    before = cpu_seconds()
    time.sleep(5)
    share = (cpu_seconds() - before) / 5 * 100
    stop(process)
    return share


def late_frames():
    late = {
        "Fishy!, just before a win": late_pond,
        "dot, 13×13 in gray mode": late_dot,
        "Simon, 50 colours": late_simon,
        "Wormy, 500 stones": late_wormy,
    }
    return [
        (
            f"99th-percentile frame{at}: {name}",
            apart(late_frame, worlds, zoom),
            " ms",
            "under",
            16.7,
        )
        for zoom, at in ((1, ""), (2, " at HiDPI"))
        for name, worlds in late.items()
    ]


def main(*parts):
    results = late_frames()
    if parts == ("late",):
        return report(results)
    growth, error = apart(ever_changing)
    bare, installed = slowest_starts()
    return report(
        [
            *results,
            ("New pictures in 100,000 frames: growth after 20,000", growth, " MB", "under", 5),
            ("The last of those frames: worst pixel off an edge, of 255", error, "", "at most", 2),
            ("Core used, Fishy! paused", idle_share("fishy", "space", "p"), "%", "under", 3),
            ("Core used, Simon's menu", idle_share("simon"), "%", "under", 3),
            ("Command to first frame, slowest game", installed, " s", "under", 1),
            ("The same, if Fishy's source must first be compiled", bare, " s", "under", 1),
        ]
    )
