"""The time of a frame in each scene of the classroom, beside pygame-ce."""

from importlib.util import find_spec
from statistics import geometric_mean

from fishy.window import Screen
from tests.benchmarks.classroom import AWKWARD, SCENES
from tests.benchmarks.classroom.stage import HEIGHT, WIDTH
from tests.benchmarks.measuring import print_table, report
from tests.benchmarks.turns import corner, in_turns, open_pygame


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
    """Print a table of some scenes, and return their ratios."""
    times = {name: in_turns((our_frame, name), (their_frame, name)) for name in names}
    rows = [
        (SCENES[name][2], f"`{name}`", f"{mine:.2f}", f"{peer:.2f}", f"{mine / peer:.2f}")
        for name, (mine, peer) in times.items()
    ]
    if rows:
        print_table(("Scene", "Name", "Fishy (ms)", "pygame-ce (ms)", "Ratio"), rows)
    return [mine / peer for mine, peer in times.values()]


def main(*names):
    if not find_spec("pygame"):
        print('The peers are missing. Install them: python -m pip install ".[peers]"')
        return False
    ratios = compared([name for name in names or SCENES if name not in AWKWARD])
    worst = compared([name for name in names or SCENES if name in AWKWARD])
    print(f"The geometric mean of them all is {geometric_mean(ratios + worst):.3g}×.\n")
    results = [("Fishy ÷ pygame-ce, worst scene", max(ratios + worst), "×", "at most", 4)]
    if not names:
        mean = geometric_mean(ratios)
        results.append(("Their geometric mean, without the awkward ones", mean, "×", "at most", 1))
    return report(results)
