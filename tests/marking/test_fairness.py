"""One program gets one verdict, whatever the load, the luck and its other faults."""

import pytest

from tests.marking.hand_ins import hand_in, results_of

DICE = """
import os, random, secrets, time
rolls = [random.random(), random.Random().random(), secrets.randbits(30), os.urandom(4).hex()]
for seed in (None, time.time(), int(time.time()), time.time_ns()):
    random.seed(seed)
    rolls.append(random.random())
raise ValueError(rolls)
"""
UNRULY = """
import itertools, os, time

def loop():
    while True:
        pass

def loop_in_c():
    sum(itertools.count())

def die():
    os._exit(3)

def hoard():
    kept = []
    while True:
        kept.append(b"x" * 10**7)

def fine():
    pass
"""


def test_like_programs_roll_like_dice(tmp_path):
    hand_in(tmp_path / "class", {"ada.py": DICE, "ben.py": DICE})
    ada, ben = (result.faults[0].message for result in results_of(tmp_path / "class"))
    assert ada == ben
    assert len(set(ada.split(", "))) == 8


def test_hypothesis_does_not_go_by_the_clock_or_by_luck(tmp_path):
    source = "from hypothesis import settings\ndef test_it():\n"
    source += "    assert settings().derandomize and settings().deadline is None\n"
    (result,) = results_of(hand_in(tmp_path / "class", {"ada.py": source}))
    assert list(result.own_tests.values()) == [True]


def test_a_solution_in_the_classs_folder_is_not_lent_to_a_student(tmp_path):
    marks = "import solution\ndef test_it(program):\n    assert program.N == solution.N\n"
    files = {"marks.py": marks, "solution.py": "from given import N", "given.py": "N = 1"}
    files |= {"ada.py": "from given import N", "ben.py": "from solution import N"}
    ada, ben = results_of(hand_in(tmp_path / "class", files), tmp_path / "class" / "marks.py")
    assert (ada.faults, "No module named 'solution'" in ben.line) == ([], True)


@pytest.mark.parametrize(
    ("call", "timeout", "words"),
    [
        ("program.loop()", 4, "Look for an endless loop. loop did not return."),
        ("program.loop_in_c()", 2, "It ran out of time after 2 s."),
        ("program.die()", 30, "It exited before its check was done, with status 3."),
        ("program.hoard()", 30, "It took over 500 MB."),
    ],
)
def test_a_test_that_does_not_end_well_costs_only_itself(tmp_path, call, timeout, words):
    calls = ["program.fine()", call, "program.fine()"]
    marks = "".join(f"def test_{n}(program):\n    {one}\n" for n, one in enumerate(calls))
    hand_in(tmp_path, {"class/a.py": UNRULY, "marks.py": marks})
    (result,) = results_of(tmp_path / "class", tests=tmp_path / "marks.py", timeout=timeout)
    assert result.tests == {"test_0": True, "test_1": False, "test_2": True}
    assert [words in fault.message for fault in result.faults] == [True]
