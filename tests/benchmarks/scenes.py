"""The time of a frame in each scene of the classroom, beside pygame-ce."""

from importlib.util import find_spec
from statistics import geometric_mean

from fishy.window import Screen
from tests.benchmarks.classroom import SCENES
from tests.benchmarks.classroom.stage import HEIGHT, WIDTH
from tests.benchmarks.measuring import print_table, report
from tests.benchmarks.turns import corner, in_turns, open_pygame

# The targets are over these: what a class draws most. The other scenes are only reported.
TARGETS = ("still_lines", "painting", "strokes", "moving_lines", "dots")
TARGETS += ("sparks", "labels", "stars", "asteroids", "bitmaps")
MOST_ON_AVERAGE, MOST_IN_ONE = 1.0, 4.0  # times pygame-ce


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


def their_frame(name):
    function, usual, _ = SCENES[name]
    draw, (pygame, window) = function(usual)[1], open_pygame()

    def frame(t):
        pygame.event.pump()
        window.fill((255, 255, 255))
        draw(pygame, window, t)
        pygame.display.flip()

    return frame


def compared(names):
    """Print a table of some scenes, and return the ratio of each."""
    times = {name: in_turns((our_frame, name), (their_frame, name)) for name in names}
    rows = [
        (SCENES[name][2], f"`{name}`", f"{mine:.2f}", f"{peer:.2f}", f"{mine / peer:.2f}")
        for name, (mine, peer) in times.items()
    ]
    print_table(("Scene", "Name", "Fishy (ms)", "pygame-ce (ms)", "Ratio"), rows)
    return {name: mine / peer for name, (mine, peer) in times.items()}


def main(*names):
    if not find_spec("pygame"):
        print('The peers are missing. Install them: python -m pip install ".[peers]"')
        return False
    ratios = compared(TARGETS if names == ("targets",) else names or SCENES)
    print(f"The geometric mean of these {len(ratios)} is {geometric_mean(ratios.values()):.3g}×.\n")
    results = [
        (f"Fishy ÷ pygame-ce, `{name}`", ratios[name], "×", "at most", MOST_IN_ONE)
        for name in TARGETS
        if name in ratios
    ]
    if len(results) == len(TARGETS):
        mean = geometric_mean(ratios[name] for name in TARGETS)
        results.append(("The geometric mean of those ten", mean, "×", "at most", MOST_ON_AVERAGE))
    return report(results)
