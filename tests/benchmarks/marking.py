"""Checking 100 mixed submissions, and marking 100 and 300 hand-ins of the ternary trees.

marking:checks runs only the first, and marking:trees only the second.
"""

import csv
import re
import subprocess
import sys
import tempfile
from itertools import cycle, islice
from pathlib import Path
from time import perf_counter

from fishy._launch.catalog import GAMES
from fishy.cli._copy import copy_source
from tests.benchmarks.measuring import report
from tests.desktop import ROOT
from tests.marking.hand_ins import HARMLESS, LIFT, UNRULY, hand_in
from tests.marking.tree_hand_ins import ASSIGNMENT, HAND_INS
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


def rows_of(folder, *flags):
    """Check the class in a folder, and return the spreadsheet's rows and the seconds taken."""
    began = perf_counter()
    command = [sys.executable, "-m", "fishy", "check", "class", "--csv", "marks.csv", *flags]
    subprocess.run(command, cwd=folder, capture_output=True)
    seconds = perf_counter() - began
    with (folder / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file)), seconds


def marked(count):
    """Return the seconds that a class takes to mark, and how many get the right points."""
    expected, right = {}, 0
    with tempfile.TemporaryDirectory() as name:
        for number, (kind, (files, points)) in enumerate(islice(cycle(HAND_INS.items()), count)):
            student = f"{kind}_{4100 + number}_assignsubmission_file_"
            hand_in(Path(name, "class", student), files)
            expected[student] = sum(round(part, 2) for part in points)
        rows, seconds = rows_of(Path(name), "--assignment", ASSIGNMENT)
    for row in rows:
        points = expected.pop(Path(row["path"]).parts[1])
        if (row["points"], row["out_of"]) == (f"{points:g}", "26"):
            right += 1
        else:
            print(f"Expected {points:g} points: {row}")
    return seconds, right


def trees():
    (seconds, right), (longer, also_right) = marked(100), marked(300)
    return [
        ("Marking 100 hand-ins of the trees", seconds, " s", "under", 300),
        ("Marking 300, as a multiple of that", longer / seconds, "×", "at most", 3.3),
        ("Those with the right points", right + also_right, "", "at least", 400),
    ]


def checks():
    with tempfile.TemporaryDirectory() as name:
        folder = hand_in(Path(name), {"marks.py": TESTS})
        expected = hand_in_all(folder / "class")
        rows, seconds = rows_of(folder, "--tests", "marks.py", "--report", "marks.html")
        size = (folder / "marks.html").stat().st_size / 1e6
    right = 0
    for row in rows:
        words = expected.pop(Path(row["path"]).parts[1])
        if row["result"] == ("fail" if words else "pass") and re.search(words, row["reason"]):
            right += 1
        else:
            print(f"Expected {words or 'a pass'!r}: {row}")
    print(f"{sum(row['result'] == 'pass' for row in rows)} passed. The report has {size:.1f} MB.\n")
    return [
        ("Checking 100 submissions", seconds, " s", "under", 300),
        ("Those with the right verdict and reason", right, "", "at least", 100),
    ]


def main(*names):
    parts = {"checks": checks, "trees": trees}
    return report([row for name in names or parts for row in parts[name]()])
