"""`assign`: what a starter holds, what is refused, and the quick parts of the autograder.

.ci/gradescope runs the whole command on each example, and then the autograder's own scripts.
"""

import json
import shutil
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from attrs import evolve

from fishy._disk import FileError
from fishy._marking.assignments.assignment import Assignment
from fishy._marking.assignments.marker import points_so_far
from fishy._marking.faults import Fault
from fishy._marking.hand_ins.downloads import hand_ins_in
from fishy._marking.handing_out import gradescope, trial
from fishy._marking.handing_out.out_folder import replace_own, write_all
from fishy._marking.handing_out.progress import remarks_on
from fishy._marking.handing_out.starter import starter_of
from fishy._marking.marks import Mark, Marks, Score
from fishy._marking.results import Result
from fishy.cli import main
from tests.marking.tree_hand_ins import ASSIGNMENT, SOLUTION

BOX = '''\
"""Boxes."""

import math
from enum import Enum
from operator import add as plus, neg

SIDE = 2  # given
# The SECRET factor.
FACTOR = 7; SHOWN = 1
ASKED, QUOTED = 3, 4
LIMIT = 99
"""SECRET too."""


class Kind(Enum):
    BIG = 1


class Tally:
    """A SECRET class."""


class Box:
    """A box."""

    STEP = 5

    # About the area.
    def area(
        self,
    ) -> float:  # stays
        # SECRET plan
        r"""Return the area, with a \\ in "it"

        >>> Box().area()
        'SECRET'

        Never negative.
        >>> SECRET"""
        Tally(), Kind.BIG, ASKED  # SECRET
        return plus(self._scaled(math.pi), self.STEP + LIMIT)

        # SECRET, trailing

    # A SECRET helper.
    def _scaled(self, n):
        return n * FACTOR

    def é(self): return "SECRET"  # SECRET
#       SECRET, commented out

    # About the side.
    def side(self) -> Kind:
        return neg(SIDE)


def half(n):
    return n / 2


WANTED = "SECRET"


def test_area():
    assert half(Box()._scaled(1)) == WANTED
'''
BOX_TO_WRITE = '''\
"""Boxes."""

from enum import Enum
from operator import neg

SIDE = 2  # given
SHOWN = 1
ASKED, QUOTED = 3, 4


class Kind(Enum):
    BIG = 1


class Box:
    """A box."""

    # About the area.
    def area(
        self,
    ) -> float:  # stays
        """Return the area, with a \\\\ in "it"

        Never negative.
        """
        raise NotImplementedError("Write Box.area")

    def é(self):
        raise NotImplementedError("Write Box.é")

    # About the side.
    def side(self) -> Kind:
        return neg(SIDE)


def half(n):
    return n / 2
'''
MARKS = """\
import pytest

def test_area(program):  # it may well be _scaled
    assert program.Box().area() > program.ASKED

@pytest.mark.hidden
def test_limit(program, solution):
    assert solution.LIMIT == "SECRET"
"""


def assignment_of(folder, solution, write, files):
    settings = f'solution = "{solution}"\nwrite = {json.dumps(write)}\ntests = "marks.py"\n'
    files = {"assignment.toml": settings, "marks.py": MARKS, **files}
    write_all(folder, {Path(name): text.encode() for name, text in files.items()})
    return Assignment.load(folder)


def test_a_starter_is_the_solution_less_the_bodies_and_all_that_only_they_used(tmp_path):
    assignment = assignment_of(tmp_path, "box.py", ["Box.area", "Box.é"], {"box.py": BOX})
    assert starter_of(assignment) == {Path("box.py"): BOX_TO_WRITE.encode()}


def test_a_package_keeps_its_assets_and_its_task_but_no_other_copy_of_the_solution(tmp_path):
    given = {
        "README.md": "Use `TOP`. ![](pictures/goal.png) [Not this](marks.py)",
        "pictures/goal.png": "",
        "game/__init__.py": "from .rules import step\n",
        "game/assets/level.txt": "###",
    }
    rules = "from . import trick\n\nTOP = 3\n\n\ndef step():\n    return trick.up(TOP)\n"
    others = ["notes.md", "game/old.py", "game/rules.py~", "game/__pycache__/rules.pyc"]
    files = given | dict.fromkeys([*others, "game/test_rules.py"], "SECRET = 1\n")
    files |= {"game/rules.py": rules, "game/trick.py": '"""SECRET"""\ndef up(n):\n    return n\n'}
    starter = starter_of(assignment_of(tmp_path, "game", ["step"], files))
    given["game/rules.py"] = (
        'TOP = 3\n\n\ndef step():\n    raise NotImplementedError("Write step")\n'
    )
    assert {place.as_posix(): data.decode() for place, data in starter.items()} == given


@pytest.mark.parametrize("name", ["fishy", "flood_it"])
def test_an_example_names_real_methods_and_its_task_explains_each(name):
    task = (ASSIGNMENT.with_name(name) / "README.md").read_text("utf-8")
    write = Assignment.load(ASSIGNMENT.with_name(name)).write
    assert [one for one in write if one.partition(".")[2] not in task] == []


@pytest.fixture
def starter(tmp_path):
    trees = evolve(Assignment.load(ASSIGNMENT), held_back=12)
    write_all(tmp_path / "ada", starter_of(trees) | trees.for_students())
    return tmp_path / "ada"


def test_plain_check_shows_the_points_so_far(starter, monkeypatch, capsys):
    wrong = SOLUTION.replace("return 1 + self.left", "return 2 + self.left")
    blank = wrong.replace("return max(self.value,", "raise NotImplementedError(self.value,")
    (starter / "tree.py").write_text(blank, "utf-8")
    monkeypatch.chdir(starter)
    assert main(["check"]) == 1
    said = " ".join(capsys.readouterr().out.split())
    assert "0 of 1 test_size Expected 7, but got 9." in said
    assert "Left to write: Node.max. Points so far: 4 of 6" in said
    assert "Another 20 can be earned only when your work is marked: 12 for tests" in said


def test_an_example_that_only_waits_for_a_method_is_not_shown_as_a_fault():
    said = ["NotImplementedError: Write f", "NameError: x", "Expected 3", "NameError: y"]
    result = Result(faults=[Fault("examples", one) for one in said])
    assert list(remarks_on(result)) == ["Expected 3\n", "NameError: y\n"]


def test_plain_check_elsewhere_asks_for_a_path(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SystemExit):
        main(["check"])
    assert "name a PATH" in capsys.readouterr().err


def test_a_starters_folder_is_one_hand_in_zipped_or_not(starter, tmp_path):
    (starter / "scrap.py").write_text("print(1 + 1)\n")
    (starter / "thoughts.pdf").write_text("")
    zipped = Path(shutil.make_archive(str(tmp_path / "ben"), "zip", tmp_path, "ada"))
    assert [len(hand_ins_in([one], tmp_path)) for one in (starter, zipped)] == [1, 1]


class TestAgain:
    FIRST = {Path("starter/a.py"): b"1", Path("starter/old.txt"): b"2", Path("x.zip"): b"3"}  # noqa: RUF012
    SECOND = {Path("starter/a.py"): b"4", Path("x.zip"): b"5"}  # noqa: RUF012

    def contents(self, folder):
        files = (one for one in folder.rglob("[!.]*") if one.is_file())
        return {one.relative_to(folder): one.read_bytes() for one in files}

    def test_replaces_its_own_files_and_their_bytecode(self, tmp_path):
        replace_own(tmp_path, self.FIRST)
        notes = {Path("notes.txt"): b"mine"}
        write_all(tmp_path, {Path("starter/__pycache__/a.pyc"): b"1"} | notes)
        replace_own(tmp_path, self.SECOND)
        assert self.contents(tmp_path) == self.SECOND | notes

    @pytest.mark.parametrize("name", ["starter/a.py", "starter/old.txt", "starter/new.py", "x.zip"])
    def test_changes_nothing_if_anyone_has_worked_there(self, tmp_path, name):
        replace_own(tmp_path, self.FIRST)
        (tmp_path / name).write_bytes(b"work")
        with pytest.raises(FileError, match=Path(name).name):
            replace_own(tmp_path, self.SECOND)
        assert self.contents(tmp_path) == self.FIRST | {Path(name): b"work"}


class TestRefusal:
    @pytest.fixture
    def assign(self, tmp_path, monkeypatch, capsys):
        """Run the command, with each hand-in's visible tests run here, to save seven processes."""

        def results_of(assignment, *hand_ins):
            folders = [one.parts[0].path for one in hand_ins]
            programs = [one / "box.py" if one.is_dir() else one for one in folders]
            spare = tmp_path / "spare"
            return [
                points_so_far(evolve(assignment, folder=one.parent), one, spare) for one in programs
            ]

        def assign(source, test):
            files = {"box.py": source, "marks.py": f"def test_it(program):\n    assert {test}\n"}
            assignment_of(tmp_path / "week", "box.py", ["one"], files)
            status = main(["assign", str(tmp_path / "week"), str(tmp_path / "out")])
            assert (tmp_path / "out").exists() == (status == 0)
            return capsys.readouterr().err if status else None

        monkeypatch.setattr(trial, "results_of", results_of)
        monkeypatch.setattr(gradescope, "_ROOT", tmp_path)  # with no Fishy in it to pack
        return assign

    ONE = "def one():\n    return 1\n"

    def test_a_solution_that_loses_points(self, assign):
        assert "earns only 0 of 1" in assign(self.ONE, "program.one() == 2")

    def test_tests_that_the_starter_passes(self, assign):
        assert "The starter passes all" in assign(self.ONE, "program.one")

    def test_a_starter_that_cannot_be_imported(self, assign):
        assert "does not load" in assign(f"{self.ONE}TWO = one() + 1\n", "program.one() == 1")

    def test_but_not_one_that_stops_only_as_a_script(self, assign):
        script = f'{self.ONE}if __name__ == "__main__":\n    one()\n'
        assert assign(script, "program.one()") is None


class TestAutograder:
    def test_is_whole(self, tmp_path):
        files = {
            "box.py": BOX,
            "slip.py": BOX.replace("+ LIMIT", ""),
            "requirements.txt": "numpy\n",
        }
        week = assignment_of(tmp_path / "week", "box.py", ["Box.area"], files)
        week = evolve(week, faulty=(week.folder / "slip.py",), examples=3)
        with ZipFile(BytesIO(gradescope.autograder_for(week))) as archive:
            for script in ("setup.sh", "run_autograder"):
                assert archive.read(script).startswith(b"#!/usr/bin/env bash\n")
                assert archive.getinfo(script).external_attr >> 16 & 0o100
            needs = archive.read("requirements.txt").decode().split()
            assert {f"pytest=={pytest.__version__}", "numpy"} <= {*needs}
            names = archive.namelist()
            archive.extractall(tmp_path, [one for one in names if one.startswith("assignment/")])
        assert "library/fishy/image/_fonts/DejaVuSans.ttf" in names
        copy = Assignment.load(tmp_path / "assignment")
        assert (copy.write, copy.examples, len(copy.faulty)) == (("Box.area",), 3, 1)
        assert (copy.solution.read_text("utf-8"), copy.tests.read_text()) == (BOX, MARKS)

    def test_says_nothing_of_a_hidden_test_until_marks_are_published(self):
        failure = Fault("tests", "SECRET")
        tests = [Mark("shown", 1, earned=1), Mark("kept", 2, is_hidden=True, failure=failure)]
        result = Result(faults=[failure], marks=Marks(tests, design=Score(1.5, 2)))
        report = gradescope._report_on(result)
        rows = [(one["score"], one["max_score"], one["visibility"]) for one in report["tests"]]
        assert rows == [(1, 1, "visible"), (0, 2, "after_published"), (1.5, 2, "visible")]
        assert report["score"] == 2.5
        assert "SECRET" not in json.dumps(report)
