"""The time of a frame in each scene of the classroom, beside pygame-ce."""

import os
from importlib.util import find_spec
from itertools import count as counting
from statistics import geometric_mean, median
from time import perf_counter

from fishy.window import Screen
from tests.benchmarks.classroom import SCENES
from tests.benchmarks.classroom.stage import HEIGHT, WIDTH
from tests.benchmarks.measuring import apart, print_table, report

ROUNDS = 2  # the two take turns, and each keeps its best round: a shared machine is noisy


def frame_times(frame, seconds=0.3):
    """Return the milliseconds of each frame after a warm-up. Neither goes on for long."""
    ticks = counting()

    def timed(most):
        times = []
        while len(times) < 5 or (sum(times) < 1000 * seconds and len(times) < most):
            started = perf_counter()
            frame(next(ticks))
            times.append(1000 * (perf_counter() - started))
        return times

    timed(60)
    return timed(200)


def our_frame(name, count=None):
    function, usual, _ = SCENES[name]
    return showing(function(count or usual)[0])


def showing(picture_at):
    screen = Screen(WIDTH, HEIGHT, vsync=False)
    from pyglet import gl

    def frame(t):
        screen.show(picture_at(t))
        gl.glFinish()

    return frame


def ours(name, count=None):
    return median(frame_times(our_frame(name, count)))


def open_pygame():
    """Return pygame and its window, with the settings that make it quickest."""
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"  # or SDL presents through software OpenGL
    import pygame
    import pygame.gfxdraw

    pygame.display.init()
    pygame.font.init()
    return pygame, pygame.display.set_mode((WIDTH, HEIGHT))


def theirs(name):
    function, usual, _ = SCENES[name]
    draw, (pygame, window) = function(usual)[1], open_pygame()

    def frame(t):
        pygame.event.pump()
        window.fill((255, 255, 255))
        draw(pygame, window, t)
        pygame.display.flip()

    return median(frame_times(frame))


def main(*names):
    if not find_spec("pygame"):
        print('The peers are missing. Install them: python -m pip install ".[peers]"')
        return False
    rows, ratios = [], []
    for name in names or SCENES:
        rounds = [(apart(ours, name), apart(theirs, name)) for _ in range(ROUNDS)]
        mine, peer = map(min, zip(*rounds, strict=True))
        ratios.append(mine / peer)
        rows.append(
            (SCENES[name][2], f"`{name}`", f"{mine:.2f}", f"{peer:.2f}", f"{mine / peer:.2f}")
        )
    print_table(("Scene", "Name", "Fishy (ms)", "pygame-ce (ms)", "Ratio"), rows)
    return report(
        [
            ("Fishy ÷ pygame-ce, geometric mean", geometric_mean(ratios), "×", "at most", 1),
            ("Fishy ÷ pygame-ce, worst scene", max(ratios), "×", "at most", 4),
        ]
    )
