"""Timing several windows against each other, on a machine whose speed keeps changing.

Each has a process of its own, and they take many short turns, so all meet the same slow spells.
"""

import os
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from itertools import count
from multiprocessing import get_context
from statistics import median
from time import perf_counter

WARM_UP, WARM_UP_SECONDS = 60, 0.5  # frames, and at least five however long they take
TURNS, TURN_FRAMES, TURN_SECONDS = 20, 100, 0.08

_this = {"seat": 0}  # of the process that draws


def corner():
    """Return where this process's 800×600 window goes. One that was hidden would cost less."""
    row, column = divmod(_this["seat"], 3)
    return 800 * column, 600 * row


def open_pygame():
    """Return pygame and its window, with the settings that make it quickest."""
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"  # or SDL presents through software OpenGL
    os.environ["SDL_VIDEO_WINDOW_POS"] = "{},{}".format(*corner())
    import pygame
    import pygame.gfxdraw

    pygame.display.init()
    pygame.font.init()
    return pygame, pygame.display.set_mode((800, 600))


def _open(seat, opener, *arguments):
    _this["seat"] = seat
    _this["frame"], _this["ticks"] = opener(*arguments), count()
    _turn(5, WARM_UP, WARM_UP_SECONDS)


def _turn(least, most, seconds):
    times = []
    while len(times) < least or (sum(times) < seconds and len(times) < most):
        started = perf_counter()
        _this["frame"](next(_this["ticks"]))
        times.append(perf_counter() - started)
    return median(times)


def in_turns(*jobs):
    """Return the milliseconds of each job's median frame, in its median turn.

    A job is a function and its arguments. That opens a window, and returns what draws frame t.
    """
    assert len(jobs) <= 6, "the display has room for no more"
    with ExitStack() as stack:
        spawn = get_context("spawn")
        pools = [stack.enter_context(ProcessPoolExecutor(1, mp_context=spawn)) for _ in jobs]
        for seat, (pool, job) in enumerate(zip(pools, jobs, strict=True)):
            pool.submit(_open, seat, *job).result()
        turns = [
            [pool.submit(_turn, 1, TURN_FRAMES, TURN_SECONDS).result() for pool in pools]
            for _ in range(TURNS)
        ]
    return [1000 * median(times) for times in zip(*turns, strict=True)]
