"""The time of a frame, beside other libraries."""

from importlib.util import find_spec
from statistics import median
from time import perf_counter

from tests.benchmarks import shoal
from tests.benchmarks.measuring import apart, print_table, report

ROUNDS = 5  # the libraries take turns, and each keeps its best round: a shared machine is noisy
WARM_UP = 40  # frames
PEERS = {"Arcade": shoal.arcade, "pyglet shapes": shoal.pyglet_shapes, "pygame-ce": shoal.pygame}


def frame_time(library, count):
    """Return the median milliseconds of a frame, and how many of them were inside OpenGL."""
    frame, totals, in_gl = library(count), [], []
    spent = [0.0]
    if library in (shoal.fishy, shoal.fishy_rebuilt):
        _time_opengl(spent)
    for _ in range(WARM_UP + (200 if count <= 300 else 60)):
        spent[0], started = 0.0, perf_counter()
        frame()
        totals.append(perf_counter() - started)
        in_gl.append(spent[0])
    return 1000 * median(totals[WARM_UP:]), 1000 * median(in_gl[WARM_UP:])


def _time_opengl(spent):
    from pyglet import app, gl

    def timed(call):
        def timed_call(*arguments):
            started = perf_counter()
            call(*arguments)
            spent[0] += perf_counter() - started

        return timed_call

    calls = ("glClear", "glBufferData", "glDrawArraysInstanced", "glTexSubImage2D", "glFlush")
    for name in (*calls, "glBlitFramebuffer", "glFinish"):
        setattr(gl, name, timed(getattr(gl, name)))
    for window in app.windows:
        window.flip = timed(window.flip)


def main():
    if not (find_spec("arcade") and find_spec("pygame")):
        print('The peers are missing. Install them: python -m pip install ".[peers]"')
        return False
    cases = [(library, n) for n in (30, 300, 1000) for library in (shoal.fishy, *PEERS.values())]
    cases += [(shoal.fishy_rebuilt, 300), *((shoal.fishy, n) for n in (100, 3000, 10_000))]
    rounds = [{case: apart(frame_time, *case) for case in cases} for _ in range(ROUNDS)]
    best = {case: min(one[case] for one in rounds) for case in cases}
    ms = {case: total for case, (total, _) in best.items()}

    rows = []
    for n in (30, 100, 300, 1000, 3000, 10_000):
        total, in_gl = best[shoal.fishy, n]
        peers = [f"{ms[peer, n]:.2f}" if (peer, n) in ms else "" for peer in PEERS.values()]
        rows.append((f"{n:,}", f"{total:.2f}", f"{total - in_gl:.2f}", f"{in_gl:.2f}", *peers))
    print_table(("Fish", "Fishy (ms)", "of which Python", "of which GL", *PEERS), rows)

    ours = {n: time for (library, n), time in ms.items() if library is shoal.fishy}
    results = [
        (f"Fishy ÷ Arcade, {n:,} fish", ours[n] / ms[shoal.arcade, n], "×", "at most", 1.2)
        for n in (30, 300, 1000)
    ]
    shapes, rebuilt = ms[shoal.pyglet_shapes, 1000], ms[shoal.fishy_rebuilt, 300]
    results += [
        ("pyglet shapes ÷ Fishy, 1,000 fish", shapes / ours[1000], "×", "at least", 2.5),
        ("Rebuilding every picture, 300 fish", rebuilt / ours[300], "×", "at most", 3),
    ]
    results += [
        (f"{10 * n:,} fish ÷ {n:,} fish", ours[10 * n] / ours[n], "×", "at most", 11)
        for n in (30, 100, 300, 1000)
    ]
    return report(results)
