"""Reviewing a homework of 200 lines with its tests, and one that is ten times as large."""

import re
import tempfile
from pathlib import Path
from time import process_time

from fishy._program.program import Program
from fishy._review import review
from tests.benchmarks.measuring import apart, report
from tests.desktop import ROOT
from tests.marking.hand_ins import hand_in

TREE = (ROOT / "trees" / "tree.py").read_text("utf-8")
LOOPS = '''

def balanced(depth: int) -> TernaryTree:
    """Return a full tree of ones.

    >>> balanced(3).size()
    40
    """
    tree: TernaryTree = Leaf(1)
    while depth > 0:
        tree = Node(1, tree, tree, tree)
        depth -= 1
    return tree


def position(numbers: list[int], n: int) -> int:
    """Return where n is among some sorted numbers, or -1.

    >>> position([1, 3, 5, 7], 7)
    3
    """
    low, high = 0, len(numbers) - 1
    while low <= high:
        middle = (low + high) // 2
        if numbers[middle] == n:
            return middle
        if numbers[middle] < n:
            low = middle + 1
        else:
            high = middle - 1
    return -1

'''
TESTS = """
def test_position():
    assert [position([2, 4, 6], n) for n in (2, 3)] == [0, -1]

def test_balanced():
    assert balanced(4).sum() == 121
"""


def homework(copies):
    """Return files with so many copies of one homework, each with names of its own."""
    start = TREE.index("class TernaryTree")

    def repeated(text):
        names = r"(TernaryTree|Leaf|Node|balanced|position)\b"
        return "".join(re.sub(names, rf"\1_{n}", text) for n in range(copies))

    return {
        "mine.py": TREE[:start] + repeated(TREE[start:] + LOOPS),
        "test_mine.py": "from mine import *\n" + repeated(TESTS),
    }


def seconds_for(copies):
    """Return the CPU time of a process that reviews, and that of the review alone."""
    import pytest  # noqa: F401  (loading it would flatter the ratio)

    with tempfile.TemporaryDirectory() as name:
        file = hand_in(Path(name).resolve(), homework(copies)) / "mine.py"
        began = process_time()
        found = review(Program.load(file))
    print(f"{homework(copies)['mine.py'].count(chr(10))} lines: {str(found).splitlines()[-1]}")
    return process_time(), process_time() - began


def main():
    (whole, small), (_, large) = (apart(seconds_for, copies) for copies in (1, 10))
    return report(
        [
            ("Reviewing 200 lines, CPU", whole, " s", "under", 10),
            ("Ten times the lines", large / small, "×", "at most", 12),
        ]
    )
