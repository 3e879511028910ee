"""Reading an assignment, and what of it a student is given."""

import sys
from pathlib import Path

import _fishy_pytest
import pytest

from fishy._disk import FileError
from fishy._marking.assignments.assignment import Assignment
from fishy._marking.assignments.blanks import unwritten_in
from fishy._marking.assignments.marker import Marker, points_so_far
from fishy._marking.assignments.model_answers import model_answers_to
from fishy._marking.results import Fault, Orders, Result
from tests.marking.hand_ins import hand_in
from tests.marking.tree_hand_ins import ASSIGNMENT, SOLUTION, changed

SETTINGS = 'solution = "tree.py"\nwrite = ["Leaf.*", "Node.sum"]\ntests = "marks.py"\ndesign = 2\n'
TESTS = """\
import pytest
import tree as ours
from cases import SHOWN
from answers import KEPT

secret = pytest.mark.hidden
LOW = 1
HIGH = 777

def reference():
    return ours.Leaf(1)

def test_shown(program):
    tree = program.Leaf(LOW)
    assert tree.value in SHOWN and not hasattr(tree, "hidden")

# 777 is the answer
@secret
def test_aliased(program):
    assert HIGH in KEPT and open("777.txt")
    # and 777 again

def test_compared(program):
    assert reference()

def test_by_fixture(model):
    assert model

@pytest.mark.parametrize("n", [1, pytest.param(777, marks=pytest.mark.hidden)])
def test_partly(n):
    assert n

class TestSome:
    def test_shown_too(self):
        assert LOW

    @pytest.mark.hidden
    def test_inner(self):
        assert HIGH

@pytest.mark.hidden
class TestAll:
    def test_outer(self):
        assert HIGH
"""
SHOWN = """\
from cases import SHOWN
LOW = 1

def test_shown(program):
    tree = program.Leaf(LOW)
    assert tree.value in SHOWN and not hasattr(tree, "hidden")

class TestSome:
    def test_shown_too(self):
        assert LOW
"""
BESIDE = {
    "cases.py": "SHOWN = [1]",
    "answers.py": "KEPT = [777]",
    "777.txt": "",
    "conftest.py": "import pytest\n@pytest.fixture\ndef model(solution):\n    return 777\n",
}


def load(folder, settings=SETTINGS, tests=TESTS, solution=SOLUTION):
    files = {"assignment.toml": settings, "tree.py": solution, "marks.py": tests, **BESIDE}
    return Assignment.load(hand_in(folder, files))


def test_a_star_names_a_classs_public_bodies(tmp_path):
    leaves = [f"Leaf.{name}" for name in ("size", "sum", "prod", "contains", "map", "max")]
    assert load(tmp_path, f"\N{ZERO WIDTH NO-BREAK SPACE}{SETTINGS}").write == (*leaves, "Node.sum")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("design", "desing", r"Did you mean `design`\? .* unknown key `desing`"),
        ("solution", "Solutoin", r"Did you mean `solution`\? .* `Solutoin`"),
        ("Node.sum", "Node.summ", r"Did you mean `Node.sum`\? .* `Node.summ`"),
        ("Leaf.*", "Lef.*", r"Did you mean `Leaf.\*`\? .* `Lef.\*`"),
        ("Node.sum", "TernaryTree.sum", "has no such body"),
        ("marks.py", "Marks.py", r"Did you mean `marks.py`\? .* `Marks.py`"),
        ("marks.py", "777.txt", "Name a .py file"),
        ("2", '"2"', "Write it like design = 2"),
        ("2", "-1", "Write it like design = 2"),
        ("2", "2,5", "not TOML: .* line 4"),
        ('tests = "marks.py"', "", 'Add a line like tests = "marks.py"'),
        ("design = 2", 'faulty = ["cases.py"]', "It has none that differs"),
    ],
)
def test_a_wrong_setting_is_named_with_the_fix(tmp_path, old, new, words):
    with pytest.raises(FileError, match=words):
        load(tmp_path, changed(old, new, SETTINGS))


def test_students_get_only_what_the_visible_tests_need(tmp_path):
    files = {place.name: data.decode() for place, data in load(tmp_path).for_students().items()}
    assert files.keys() == {"assignment.toml", "marks.py", "conftest.py", "cases.py"}
    assert (files["marks.py"], files["conftest.py"]) == (SHOWN, "")


def test_a_module_that_the_solution_imports_may_be_secret_too(tmp_path):
    hand_in(tmp_path, {"leaves.py": SOLUTION})
    tests = (
        "import sys, random\nrandom.seed(1)\nimport leaves\ndef test_it():\n    leaves.Leaf(1)\n"
    )
    files = load(tmp_path, tests=tests, solution="from leaves import *").for_students()
    assert files[Path("visible_tests/marks.py")] == b"import sys, random\nrandom.seed(1)\n"
    assert Path("visible_tests/leaves.py") not in files


def test_a_whole_file_may_be_hidden(tmp_path):
    tests = "import pytest\npytestmark = pytest.mark.hidden\ndef test_it():\n    pass\n"
    assert load(tmp_path, tests=tests).for_students()[Path("visible_tests/marks.py")] == b""


def test_a_helper_is_what_only_the_written_bodies_use(tmp_path):
    solution = changed("self.value + self.left.sum()", "own(self.value) + self.size() + shared()")
    solution += "def own(n): return inner(n)\ndef inner(n): return n\ndef shared(): return 0\n"
    helpers = load(tmp_path, solution=f"{solution}ZERO = shared()\n").blanks.helpers
    assert {one.name: by for one, by in helpers.items()} == {"own": "Node.sum", "inner": "Node.sum"}


def test_a_method_may_be_written_in_a_base_class():
    source = "class A:\n    def f(self): return 1\n    def g(self): return self\n"
    source += "class B(A):\n    def g(self): raise NotImplementedError\n"
    assert unwritten_in({"a.py": source}, ["B.f", "B.g", "B.h"]) == ["B.g", "B.h"]
    assert unwritten_in({"a.py": source}, ["B.f", "A.g"], constants_too=True) == ["B.f"]


def test_a_starters_folder_gives_the_points_so_far_with_no_process(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    files = {"tree.py": changed(" + self.middle.sum()", "")}
    folder = hand_in(tmp_path / "starter", files | Assignment.load(ASSIGNMENT).for_students())
    marks = points_so_far(Assignment.load(folder), folder / "tree.py", tmp_path / "spare").marks
    failure = marks.tests[1].failure
    assert marks.total == (5, 6)
    assert (failure.expected, failure.got, failure.file, failure.line) == (
        "16",
        "9",
        "marks.py",
        15,
    )


def test_a_solution_that_fails_a_test_marks_nobody(tmp_path):
    marker = Marker(load(tmp_path / "teacher"), Orders(30), tmp_path / "spare")
    with pytest.raises(FileError, match=r"With tree\.py itself: test_it: No\. At marks\.py"):
        marker.learn(Result(), Result(faults=[Fault("tests", "test_it: No.", "marks.py, line 2")]))


def test_our_own_trees_are_barred_unless_the_teacher_uses_them(tmp_path):
    assert model_answers_to(load(tmp_path)) == ["trees"]
    assert model_answers_to(load(tmp_path, tests="from trees import Leaf")) == []


def test_plain_pytest_knows_the_marks(pytestconfig):
    _fishy_pytest.pytest_configure(pytestconfig)  # as pytest does, where Fishy is installed
    known = [line.partition(":")[0] for line in pytestconfig.getini("markers")]
    assert {"points(n)", "hidden"} <= {*known}
