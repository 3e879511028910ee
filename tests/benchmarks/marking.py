"""Checking 100 mixed submissions, with the teacher's tests, a spreadsheet and a report."""

import csv
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from time import perf_counter

from fishy._launch.catalog import GAMES
from fishy.cli._copy import copy_source
from tests.benchmarks.measuring import report
from tests.desktop import ROOT
from tests.marking.hand_ins import HARMLESS, LIFT, UNRULY, hand_in
from tests.testing.bank import CORRECT, SLIPS

TESTS = "def test_it_can_be_seen(world):\n    assert world.to_draw().width >= 100\n"


def hand_in_all(root):
    """Write a folder for each student, and return words of the reason for which each must fail."""
    examples = sorted((ROOT / "examples").glob("*.py"))
    programs = [
        *(({"game.py": slip.source()}, slip.says) for slip in SLIPS.values()),
        *(({"game.py": source}, re.escape(words)) for source, words in UNRULY.values()),
        ({"game.py": LIFT, "random.py": ""}, "hides the module"),
        ({"game.pdf": ""}, "no Python program"),
        *(({"game.py": source}, "") for source in HARMLESS.values()),
        *(({path.name: path.read_bytes()}, "") for path in (*CORRECT.values(), *examples)),
    ]
    nested = [({f"My game/{path.name}": path.read_bytes()}, "") for path in CORRECT.values()]
    programs = (programs + nested)[: 100 - len(GAMES)]
    folders = [f"Zoë Müller_{4100 + number}_assignsubmission_file_" for number in range(100)]
    expected = dict.fromkeys(folders, "")
    for folder, (files, words) in zip(folders, programs, strict=False):
        hand_in(root / folder, files)
        expected[folder] = words
    for folder, game in zip(folders[len(programs) :], GAMES, strict=True):
        copy_source(game, root / folder / "mine")
    hand_in(root, {f"__MACOSX/{folders[0]}/._game.py": "\0"})
    return expected


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = hand_in(Path(name), {"marks.py": TESTS})
        expected = hand_in_all(folder / "class")
        flags = ["--tests", "marks.py", "--csv", "marks.csv", "--report", "marks.html"]
        began = perf_counter()
        command = [sys.executable, "-m", "fishy", "check", "class", *flags]
        subprocess.run(command, cwd=folder, capture_output=True)
        seconds = perf_counter() - began
        with (folder / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file))
        size = (folder / "marks.html").stat().st_size / 1e6
    right = 0
    for row in rows:
        words = expected.pop(Path(row["path"]).parts[1])
        if row["result"] == ("fail" if words else "pass") and re.search(words, row["reason"]):
            right += 1
        else:
            print(f"Expected {words or 'a pass'!r}: {row}")
    print(f"{sum(row['result'] == 'pass' for row in rows)} passed. The report has {size:.1f} MB.\n")
    return report(
        [
            ("Checking 100 submissions", seconds, " s", "under", 300),
            ("Those with the right verdict and reason", right, "", "at least", 100),
        ]
    )
