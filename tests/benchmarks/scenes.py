"""The time of a frame in each scene of the classroom, beside pygame-ce."""

import os
from importlib.util import find_spec
from statistics import geometric_mean

from fishy.window import Screen
from tests.benchmarks.classroom import SCENES
from tests.benchmarks.classroom.stage import HEIGHT, WIDTH
from tests.benchmarks.measuring import print_table, report
from tests.benchmarks.turns import corner, in_turns


def our_frame(name, count=None):
    function, usual, _ = SCENES[name]
    return showing(function(count or usual)[0])


def showing(picture_at):
    screen = Screen(WIDTH, HEIGHT, vsync=False)
    screen._window.set_location(*corner())
    from pyglet import gl

    def frame(t):
        screen.show(picture_at(t))
        gl.glFinish()

    return frame


def open_pygame():
    """Return pygame and its window, with the settings that make it quickest."""
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"  # or SDL presents through software OpenGL
    os.environ["SDL_VIDEO_WINDOW_POS"] = "{},{}".format(*corner())
    import pygame
    import pygame.gfxdraw

    pygame.display.init()
    pygame.font.init()
    return pygame, pygame.display.set_mode((WIDTH, HEIGHT))


def their_frame(name):
    function, usual, _ = SCENES[name]
    draw, (pygame, window) = function(usual)[1], open_pygame()

    def frame(t):
        pygame.event.pump()
        window.fill((255, 255, 255))
        draw(pygame, window, t)
        pygame.display.flip()

    return frame


def main(*names):
    if not find_spec("pygame"):
        print('The peers are missing. Install them: python -m pip install ".[peers]"')
        return False
    rows, ratios = [], []
    for name in names or SCENES:
        mine, peer = in_turns((our_frame, name), (their_frame, name))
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
