"""Exporting a GIF of Fishy!, against version 1.0.0, which it takes from the git history."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from shutil import unpack_archive
from time import perf_counter

from tests.benchmarks.measuring import report
from tests.desktop import ROOT

RELEASE = "8a3224d"
REPLAY = ROOT / "tests" / "replays" / "fishy-format-1.jsonl"  # 40 seconds


def export(source, path):
    """Return the seconds, and the seconds of CPU, that the whole command takes."""
    command = [sys.executable, "-m", "fishy", "replay", REPLAY, "--export", path]
    started, spent = perf_counter(), sum(os.times()[2:4])
    subprocess.run(command, cwd=source, check=True, capture_output=True)
    return perf_counter() - started, sum(os.times()[2:4]) - spent


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        subprocess.run(["git", "archive", "-o", folder / "old.zip", RELEASE], cwd=ROOT, check=True)
        unpack_archive(folder / "old.zip", folder)
        old, new = folder / "old.gif", folder / "new.gif"
        rounds = [(*export(folder, old), *export(ROOT, new)) for _ in range(2)]
        size = new.stat().st_size / old.stat().st_size
    old_time, old_cpu, new_time, new_cpu = map(min, zip(*rounds, strict=True))
    print(
        f"1.0.0: {old_time:.1f} s, {old_cpu:.1f} s of CPU. Now: {new_time:.1f} s, {new_cpu:.1f}.\n"
    )
    return report(
        [
            ("A GIF of Fishy!: speed against 1.0.0", old_time / new_time, "×", "at least", 3),
            ("Its size against 1.0.0", size, "×", "at most", 1.05),
        ]
    )
