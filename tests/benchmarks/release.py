"""Drawing fish and exporting a GIF, against version 1.0.0, which it takes from the git history."""

import os
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path
from shutil import unpack_archive
from time import perf_counter

from tests.benchmarks.measuring import report
from tests.benchmarks.turns import in_turns
from tests.desktop import ROOT

RELEASE = "8a3224d"
REPLAY = ROOT / "tests" / "replays" / "fishy-format-1.jsonl"  # 40 seconds


def unpacked(commit, folder):
    """Put a commit's files in a folder, and return that."""
    subprocess.run(["git", "archive", "-o", folder / "old.zip", commit], cwd=ROOT, check=True)
    unpack_archive(folder / "old.zip", folder)
    return folder


def fish(source, count):
    """Return what draws a frame of the shoal with the Fishy that is in a folder."""
    for name in [name for name in sys.modules if name.partition(".")[0] == "fishy"]:
        del sys.modules[name]
    sys.path.insert(0, str(source))
    assert Path(import_module("fishy").__file__).is_relative_to(source)
    frame = import_module("tests.benchmarks.shoal").fishy(count)
    return lambda t: frame()


def export(source, path):
    """Return the seconds, and the seconds of CPU, that the whole command takes."""
    command = [sys.executable, "-m", "fishy", "replay", REPLAY, "--export", path]
    started, spent = perf_counter(), sum(os.times()[2:4])
    subprocess.run(command, cwd=source, check=True, capture_output=True)
    return perf_counter() - started, sum(os.times()[2:4]) - spent


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = unpacked(RELEASE, Path(name))
        shoals = {n: in_turns((fish, folder, n), (fish, ROOT, n)) for n in (30, 100, 1000, 10_000)}
        old, new = folder / "old.gif", folder / "new.gif"
        rounds = [(*export(folder, old), *export(ROOT, new)) for _ in range(2)]
        size = new.stat().st_size / old.stat().st_size
    old_time, old_cpu, new_time, new_cpu = map(min, zip(*rounds, strict=True))
    print(
        f"1.0.0: {old_time:.1f} s, {old_cpu:.1f} s of CPU. Now: {new_time:.1f} s, {new_cpu:.1f}.\n"
    )
    return report(
        [
            *[
                (f"A frame of {n:,} fish ÷ 1.0.0's", now / then, "×", "at most", 1)
                for n, (then, now) in shoals.items()
            ],
            ("A GIF of Fishy!: speed against 1.0.0", old_time / new_time, "×", "at least", 3),
            ("Its size against 1.0.0", size, "×", "at most", 1.05),
        ]
    )
