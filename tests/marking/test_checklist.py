"""What `check` decides, here with no process of its own."""

import io
import sys

import pytest
from PIL import Image as Pillow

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
    def check(files, tests=None, program="mine.py"):
        folder = hand_in(tmp_path / "copy", files)
        teachers = hand_in(tmp_path / "teacher", tests or {})
        monkeypatch.chdir((folder / program).parent)
        orders = Orders(1, tests and str(teachers / next(iter(tests))))
        return Checklist(folder, orders).check(folder / program)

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


def test_an_empty_file_is_called_that_before_any_test_fails_on_it(check):
    (fault,) = check({"mine.py": "# to do"}, {"marks.py": TEST.format(6)}).faults
    assert "defines nothing" in fault.message


@pytest.mark.parametrize("name", ["test_mine.py", "tests/test_it.py", "TestMine.py"])
@pytest.mark.parametrize("source", [DOUBLE, LIFT.replace("if __name__", BARE + "if __name__")])
def test_a_failing_test_of_the_students_own_fails_the_program(check, name, source):
    result = check({"mine.py": source, name: TEST.format(7)})
    assert result.own_tests == {f"{name}::test_three": False}
    assert [fault[2:4] for fault in result.faults] == [
        (f"{name}, line 4, in test_three", "assert double(3) == 7")
    ]


def test_tests_in_the_programs_own_file_are_run(check):
    result = check({"mine.py": DOUBLE + "def test_three():\n    assert double(3) == 7\n"})
    assert result.own_tests == {"mine.py::test_three": False}


@pytest.mark.parametrize("ending", ["sys.exit(print(double(1)))", "unittest.main()"])
def test_a_program_may_exit_at_its_end(check, ending):
    source = f"import sys, unittest\n{DOUBLE}if __name__ == '__main__':\n    {ending}\n"
    result = check({"mine.py": source})
    assert (result.faults, result.examples) == ([], [True])


def test_a_module_may_import_from_its_package(check):
    files = {"src/sums/__init__.py": "", "src/sums/twice.py": DOUBLE}
    result = check(files | {"src/sums/a.py": "from .twice import double"}, program="src/sums/a.py")
    assert (result.faults, result.examples) == ([], [True])


def test_a_test_fails_if_any_of_its_subtests_does(check):
    marks = "import mine, unittest\nclass Test(unittest.TestCase):\n  def test_it(self):\n"
    marks += "    for n in (3, 2):\n      with self.subTest(n): assert mine.double(n) == 4\n"
    assert check({"mine.py": BARE}, {"marks.py": marks}).tests == {"Test::test_it": False}


def test_a_fixture_of_any_scope_may_ask_for_the_program(check):
    marks = "import pytest\n@pytest.fixture(scope='module')\ndef six(program):\n"
    marks += "    return program.double(3)\ndef test_it(six):\n    assert six == 6\n"
    assert check({"mine.py": BARE}, {"marks.py": marks}).tests == {"test_it": True}


def test_a_file_of_tests_that_cannot_load_fails_and_the_others_still_run(check):
    result = check({"mine.py": DOUBLE, "test_a.py": "import nowhere", "test_b.py": TEST.format(6)})
    assert result.own_tests == {"test_a.py": False, "test_b.py::test_three": True}
    assert "No module named 'nowhere'" in result.faults[0].message


def test_the_teachers_tests_and_the_students_may_have_one_name(check):
    result = check(
        {"mine.py": DOUBLE, "test_it.py": TEST.format(6)}, {"test_it.py": TEST.format(7)}
    )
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


@pytest.mark.parametrize(("times", "is_right"), [(2, True), (3, False)])
@pytest.mark.parametrize("statement", ["import solution", "solution = __import__('solution')"])
def test_the_teachers_solution_is_not_a_students_file_of_that_name(
    check, statement, times, is_right
):
    marks = f"def test_it(program):\n    {statement}\n"
    marks += "    assert program.double(3) == solution.double(3)\n"
    teachers = {"marks.py": marks, "solution.py": BARE}
    result = check({"solution.py": BARE.replace("2", str(times))}, teachers, "solution.py")
    assert result.tests == {"test_it": is_right}


@pytest.mark.parametrize(("times", "is_refused"), [(2, False), (3, True)])
def test_tests_that_would_try_only_the_teachers_solution_pass_nobody_else(check, times, is_refused):
    teachers = {"marks.py": TEST.format(6), "mine.py": BARE}
    result = check({"mine.py": BARE.replace("2", str(times))}, teachers)
    assert ("ask for `program`" in result.line, result.is_tested) == (is_refused, not is_refused)


def test_a_late_import_does_not_find_the_teachers_solution(check):
    marks = "import solution\ndef test_it(program):\n    assert program.double(3) == 6\n"
    mine = "def double(n):\n    import solution\n    return solution.double(n)\n"
    result = check({"mine.py": mine}, {"marks.py": marks, "solution.py": BARE})
    assert "No module named 'solution'" in result.line


def test_each_side_keeps_its_own_helper_and_the_teacher_keeps_pythons(check):
    files = {"mine.py": "def whose():\n    import helper\n    return helper.WHOSE\n"}
    files |= {"helper.py": "WHOSE = 'student'", "colorsys.py": ""}
    files["test_mine.py"] = "import helper\ndef test_it():\n    assert helper.WHOSE == 'student'"
    marks = "import colorsys, helper\ndef test_it(program):\n    assert colorsys.ONE_THIRD\n"
    marks += "    assert (helper.WHOSE, program.whose()) == ('teacher', 'student')\n"
    result = check(files, {"marks.py": marks, "helper.py": "WHOSE = 'teacher'"})
    assert (result.faults, result.passes["tests"], result.passes["own tests"]) == (
        [],
        [True],
        [True],
    )


@pytest.mark.parametrize(
    "name", ["art/ship.png", "Art\\Ship.PNG", "art/ba\u0308r.png", "../art/\u00f6l.png"]
)
def test_a_file_is_found_by_any_name_that_finds_it_on_a_laptop(check, name):
    Pillow.new("RGB", (7, 5)).save(picture := io.BytesIO(), "PNG")
    names = ("Ship.PNG", "b\u00e4r.png", "o\u0308l.png")
    files = {f"art/{one}": picture.getvalue() for one in names}
    files["src/mine.py"] = f"""
import os, pathlib
from fishy.image import bitmap
from src.sizes import WIDTH
NAME = {name!r}
assert bitmap(NAME).width == WIDTH and os.path.exists(NAME) and not os.path.exists("art/no.png")
assert open(NAME, "rb").read() == pathlib.Path(NAME).read_bytes()
assert len(os.listdir("ART")) == 3
open("ART\\\\scores.txt", "w").close()
{BARE}"""
    files |= {"src/sizes.py": "WIDTH = 7", "tests/test_it.py": TEST.format(6)}
    result = check(files, program="src/mine.py")
    assert (result.faults, result.own_tests) == ([], {"tests/test_it.py::test_three": True})


@pytest.mark.parametrize(
    ("source", "tests", "words"),
    [
        (LIFT.replace(">>>", ""), None, "the contract. Its rules were not tested."),
        (DOUBLE, None, "1 example. Its rules were not tested, except by its author."),
        (DOUBLE, {"marks.py": TEST.format(6)}, "1 example, 1 teacher's test."),
    ],
    ids=["a world", "examples", "tests"],
)
def test_a_pass_says_what_was_checked(check, source, tests, words):
    assert check({"mine.py": source}, tests).line.endswith(f"|  Checked: {words}")
