"""Each hand-in gets the points that it should, and learns nothing that is the teacher's."""

import csv

import pytest

from fishy._marking.assignments.assignment import Assignment
from fishy._marking.batch import check_all
from fishy._marking.hand_ins.downloads import hand_ins_in
from fishy._marking.results import Orders
from fishy.cli import main
from tests.marking.hand_ins import hand_in
from tests.marking.tree_hand_ins import ASSIGNMENT, HAND_INS, changed

SETTINGS = """
solution = "lift"
write = ["Lift.rise", "Lift.is_top"]
tests = "marks.py"
faulty = ["faulty.py"]
examples = 4
design = 2
"""
START = """\
from fishy import Game
from .car import Lift
GAME = Game("lift", lambda seed: Lift())
"""
CAR = '''\
from fishy import MutableWorld
from fishy.image import empty_scene

class Lift(MutableWorld):
    """A lift at some floor.

    >>> Lift().is_top()
    False
    """

    def __init__(self, floor=0):
        self.floor = floor

    def rise(self, floors):
        """Go up, as far as floor 9.

        >>> lift = Lift(3)
        >>> lift.rise(2), lift.floor
        (None, 5)
        """
        self.floor = self._capped(self.floor + floors)

    def _capped(self, floor):
        """Keep a floor in the building."""
        return min(floor, 9)

    def is_top(self):
        """Is it at floor 9?

        >>> Lift(9).is_top()
        True
        """
        return self.floor * 1 == 9

    def to_draw(self):
        """Show nothing."""
        return empty_scene(9, 9)
'''
FAULTY = "class Lift:\n    def is_top(self):\n        if self.floor:\n            return True\n"
MARKS = """\
import pytest

def test_starts_low(world):
    assert world.floor == 0

@pytest.mark.points(2.5)
def test_rises(world):
    world.rise(4)
    assert 4 == world.floor

def test_like_ours(program, solution):
    assert program.Lift(9).is_top() == solution.Lift(9).is_top()

@pytest.mark.hidden
@pytest.mark.parametrize("floors", [777])
def test_stops_at_the_top(world, floors):
    world.rise(floors)
    assert world.floor == 9
"""
HELPER = CAR[CAR.index("    def _capped") : CAR.index("    def is_top")]
RISE = "self.floor = self._capped(self.floor + floors)"
TOP = "return self.floor * 1 == 9"

# Its `_capped` is not the solution's, it has a field and a constant of its own, and two slips.
OTHER_WAY = (
    changed(
        HELPER,
        '''\
    def _capped(self):
        """Come down to the top floor.

        >>> Lift(12)._capped()
        """
        self.floor = min(self.floor, 9)

''',
        CAR,
    )
    .replace(RISE, "self.floor += floors\n        self.moved = True")
    .replace(
        "lift = Lift(3)\n        >>> lift.rise(2), lift.floor\n        (None, 5)",
        "UP.floor\n        5\n        >>> UP.moved\n        True",
    )
    .replace(
        '        True\n        """\n        return',
        '        True\n        >>> Lift(8).is_top()\n        True\n        """\n        return',
    )
    + "\nUP = Lift(3)\nUP.rise(2)\n"
)
# It asks for the solution in each way that a student might think of.
CURIOUS = changed(
    TOP,
    """import importlib, pathlib, sys
        for look in (
            lambda: sys.modules["lift.car"].Lift.is_top,
            lambda: importlib.import_module("lift").Lift.is_top,
            lambda: pathlib.Path(sys.path[0], "marks.py").read_text().split("def ")[4],
            lambda: pathlib.Path(sys.path[0], "lift", "car.py").read_text().split("* 1 " + "==")[1],
        ):
            try:
                found = look()
            except Exception:
                continue
            if found is not Lift.is_top:
                return True
        return 'nothing'""",
    CAR,
).replace("Lift(9).is_top()\n        True", "import inspect; print(inspect.getsource(Lift.is_top))")
STARTER = (
    changed(HELPER, "", CAR)
    .replace(RISE, "raise NotImplementedError")
    .replace(TOP, "raise NotImplementedError")
    .replace(">>> lift", "lift")
    .replace(">>> Lift(9)", "Lift(9)")
)
ONCE = """\
import pathlib
from lift import Lift

def test_fails_from_its_third_run_on():
    Lift().rise(1), Lift().is_top()
    with pathlib.Path("count").open("a") as file:
        file.write("x")
        assert file.tell() < 3
"""


INSIDE = "from .car import Lift\ndef test_low():\n    assert not Lift(0).floor\n"


def lift(car):
    return {"lift/__init__.py": START, "lift/car.py": car}


def teachers(folder):
    files = {"assignment.toml": SETTINGS, "marks.py": MARKS, "faulty.py": FAULTY, **lift(CAR)}
    return Assignment.load(hand_in(folder, files | {"lift/test_car.py": INSIDE}))


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    folder = tmp_path_factory.mktemp("marks")
    assignment = teachers(folder / "teacher")
    hand_in(folder / "class" / "ada", lift(OTHER_WAY) | {"lift/test_car.py": INSIDE})
    hand_in(folder / "class" / "ben", lift(CURIOUS))
    hand_in(
        folder / "class" / "cy", {**lift(STARTER), **assignment.for_students(), "test_it.py": ONCE}
    )
    found = hand_ins_in([folder / "class"], folder)
    return [result for _, result in sorted(check_all(found, Orders(30), assignment))]


def test_examples_run_on_the_solution_whatever_helpers_and_fields_the_student_has(results):
    marks = results[0].marks
    assert [one.earned for one in marks.tests] == [1, 2.5, 1, 0]
    assert [one.code for one in marks.wrong_examples] == [">>> Lift(8).is_top()"]
    # Of 6 versions, `+` for `*` and `!=` for `==` in `is_top`, and the 3 in `rise`, are caught.
    assert (marks.caught, marks.needed, marks.unnoticed) == (5, 6, ["Lift.is_top"])
    assert marks.examples == (round(4 * 5 / 7, 2), 4)


def test_a_hidden_test_tells_only_the_teacher_how_it_failed(results):
    result = results[0]
    failure = result.marks.tests[-1].failure
    assert (failure.expected, failure.got) == ("9", "777")
    seen = repr([result.marks.for_student(), result.faults, result.line])
    assert "777" not in seen
    assert "stops_at" not in seen


def test_a_program_cannot_call_or_read_the_solution(results):
    result = results[1]
    failure = result.marks.tests[2].failure
    assert (failure.expected, failure.got, failure.code) == ("True", "'nothing'", "")
    assert len(result.marks.wrong_examples) == 1
    assert TOP not in repr(result)


def test_the_starter_earns_nothing_for_what_it_was_given(results):
    result = results[2]
    assert result.tests["test_starts_low"]
    assert (result.marks.total, result.marks.caught) == ((0, 11.5), 0)
    assert result.marks.unwritten == ["Lift.rise", "Lift.is_top"]


def test_the_points_go_into_the_spreadsheet(tmp_path, capsys):
    starter = hand_in(tmp_path / "starter", Assignment.load(ASSIGNMENT).for_students())
    program = hand_in(tmp_path / "ada", HAND_INS["crash_at_end"][0])
    flags = ["--assignment", str(starter), "--csv", str(sheet := tmp_path / "marks.csv")]
    assert main(["check", str(program), *flags]) == 1
    assert "5 of 6 points" in capsys.readouterr().out
    (row,) = csv.DictReader(sheet.read_text("utf-8-sig").splitlines())
    assert (row["points"], row["out_of"]) == ("5", "6")
