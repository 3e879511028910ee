"""What `check` decides, here with no process of its own."""

import sys

import pytest

from fishy._marking.checks.checklist import Checklist
from fishy._marking.results import Orders
from tests.desktop import ROOT
from tests.marking.hand_ins import LIFT, hand_in

DOUBLE = 'def double(n):\n    """\n    >>> double(2)\n    4\n    """\n    return 2 * n\n'
BARE = "def double(n):\n    return 2 * n\n"
TEST = "from mine import double\n\ndef test_three():\n    assert double(3) == {}\n"
HALVES = """
from attrs import frozen
from fishy import Universe, World
from fishy.image import empty_scene

@frozen
class Race(Universe):
    laps: int {}

@frozen
class Runner(World):
    lap: int {}

    def on_receive(self, message):
        return self

    def to_draw(self):
        return empty_scene(9, 9)
"""


@pytest.fixture
def check(tmp_path, monkeypatch):
    def check(files, tests=None, timeout=1):
        orders = Orders(timeout, tests and str(tmp_path / tests))
        return Checklist(hand_in(tmp_path, files), orders).check(tmp_path / "mine.py")

    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")  # so that it is put back
    return check


def test_our_own_tree_passes_on_its_examples(check):
    result = check({"mine.py": (ROOT / "trees" / "tree.py").read_bytes()})
    assert (result.faults, len(result.examples) > 12) == ([], True)


@pytest.mark.parametrize(
    "files", [{"mine.py": DOUBLE}, {"mine.py": BARE, "test_mine.py": TEST.format(6)}]
)
def test_a_program_with_no_world_passes_on_its_examples_or_its_tests(check, files):
    assert check(files).faults == []


@pytest.mark.parametrize(
    "tests", ["", "import mine", "import pytest\ndef test_later():\n    pytest.skip()"]
)
def test_a_program_with_nothing_to_check_does_not_pass(check, tests):
    (fault,) = check({"mine.py": BARE} | ({"test_mine.py": tests} if tests else {})).faults
    assert "nothing was checked" in fault.message


@pytest.mark.parametrize("name", ["test_mine.py", "tests/test_it.py"])
@pytest.mark.parametrize("source", [DOUBLE, LIFT.replace("if __name__", BARE + "if __name__")])
def test_a_failing_test_of_the_students_own_fails_the_program(check, name, source):
    result = check({"mine.py": source, name: TEST.format(7)})
    assert result.own_tests == {f"{name}::test_three": False}
    assert [fault[2:4] for fault in result.faults] == [
        (f"{name}, line 4, in test_three", "assert double(3) == 7")
    ]


def test_a_file_of_tests_that_cannot_load_fails_and_the_others_still_run(check):
    result = check({"mine.py": DOUBLE, "test_a.py": "import nowhere", "test_b.py": TEST.format(6)})
    assert result.own_tests == {"test_a.py": False, "test_b.py::test_three": True}
    assert "No module named 'nowhere'" in result.faults[0].message


def test_the_teachers_tests_and_the_students_may_have_one_name(check):
    files = {"mine.py": DOUBLE, "test_it.py": TEST.format(6), "t/test_it.py": TEST.format(7)}
    result = check(files, tests="t/test_it.py")
    assert result.tests == {"test_three": False}
    assert result.own_tests == {"test_it.py::test_three": True}


@pytest.mark.parametrize(
    ("source", "advice"),
    [
        (HALVES.format("", "= 0"), ["Add `UNIVERSE ="]),
        (HALVES.format("= 0", ""), ["Add `GAME = Gam"]),
        (HALVES.format("", "= 0") + "UNIVERSE = Race(3)", []),
        (HALVES.format("= 0", "").replace("on_receive", "on_key"), []),
        (HALVES.format("", "").replace("(Universe)", "") + DOUBLE, ["End it with `bi"]),
    ],
    ids=["no first universe", "no first world", "both", "a server alone", "a world with examples"],
)
def test_a_half_that_cannot_be_started_is_a_fault(check, source, advice):
    assert [fault.message[:15] for fault in check({"mine.py": source}).faults] == advice
