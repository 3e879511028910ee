"""What the studio's buttons do, with no browser."""

import sys
from contextlib import nullcontext

import pytest

from fishy._marking.assignments.assignment import Assignment
from fishy._marking.hand_ins.choosing import Unusable, program_in
from fishy._marking.handing_out.starter import starter_of
from fishy._studio import testing
from fishy._studio.export.starters import first
from fishy._studio.session import Session
from fishy._studio.workspace import Workspace
from fishy._web import Storage
from tests.marking.tree_hand_ins import ASSIGNMENT
from tests.web.fakes import Host

SWIM = first().files["swim.py"].decode()
SUMS = '''
def half(n):
    """Halve it.

    >>> four = half(8)
    >>> half(four)
    3
    >>> half(None)
    0
    """
    if n == 0:
        return 0
    return n // 2
'''


@pytest.fixture
def log():
    return []


@pytest.fixture
def open_on(tmp_path, monkeypatch, log):
    (folder := tmp_path / "project").mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def open_on(files, shown=""):
        session = Session(Workspace(folder), log.append)
        session.edit(files)
        session.workspace.shown = folder / shown
        return session

    return open_on


def steps(session):
    return session.act.page(Host(), None, False).replay()[1].decode().splitlines()


@pytest.mark.parametrize(
    ("shown", "program"),
    [
        ("sums.py", "sums.py"),
        ("test_sums.py", "sums.py"),
        ("art.py", "swim.py"),
        ("a.txt", "swim.py"),
    ],
)
def test_the_program_is_the_one_that_the_open_file_belongs_to(open_on, shown, program):
    files = {"sums.py": SUMS, "test_sums.py": "import sums", "art.py": "", "a.txt": ""}
    assert open_on(files | {"swim.py": f"{SWIM}import art"}, shown).workspace.path.name == program


def test_an_edit_plays_the_moves_again_unless_it_is_half_typed(open_on, log, tmp_path):
    (session := open_on({"swim.py": SWIM})).run()
    page = session.act.page(host := Host(), Storage(host, tmp_path / "data"), False)
    page.key_down("ArrowUp", "ArrowUp")
    heights = []
    for rise in ("-20", "-(", "-RISE", "-70"):
        session.edit({"swim.py": SWIM.replace("-20", rise)})
        heights.append(page._run.whole.world.y)
    assert heights == [130, 130, 130, 80]
    assert [(one.words[:13], one.file, one.line) for one in log] == [
        ("Define `RISE`", "swim.py", 37)
    ]


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"sums.py": SUMS}, "Ran sums.py"),
        ({"a.py": "raise SystemExit('Bye')\npass"}, "Bye"),
        (
            {"a.py": SWIM.replace("x: int = 0", "x: int").partition("if __")[0]},
            "End it with `big_bang",
        ),
        ({"a.txt": ""}, "Add a file whose name ends in .py"),
        ({"../a.py": ""}, "Rename ../a.py"),
    ],
)
def test_a_run_with_no_game_says_why(open_on, log, files, words):
    (session := open_on(files)).run()
    assert (session.act, log[0].words[: len(words)]) == (None, words)


def test_the_repl_draws_only_what_its_text_would_not_show(open_on, log):
    session = open_on({"swim.py": SWIM})
    for line in ("{'a': [1.5]}", "len", "int", "Swim()", "[Swim()]", "Swim", "BODY", "x = 2; None"):
        session.evaluate(line)
    assert ["<svg" in one.picture for one in log] == [False] * 3 + [True] * 4
    assert (log[-1].words, "<ellipse" in log[-1].picture) == ("64 × 40", True)


def test_the_repl_follows_the_program_and_outlasts_a_slip_in_it(open_on, log):
    session = open_on({"sums.py": SUMS})
    session.evaluate(">>> mine = half(8)\n>>> mine + 1\n5")
    session.edit({"sums.py": "def ("})
    session.evaluate("mine")
    session.edit({"sums.py": SUMS.replace("// 2", "// 4")})
    session.evaluate("half(8)")
    assert [one.kind for one in log] == ["value", "error", "value", "info", "value"]
    assert [one.words for one in log[::2]] == ["5", "4", "2"]


def test_big_bang_at_the_prompt_has_the_stage_show_its_world(open_on, tmp_path):
    (session := open_on({"swim.py": SWIM})).evaluate("big_bang(Swim(y=7))")
    page = session.act.page(host := Host(), Storage(host, tmp_path / "data"), False)
    assert page._run.now.world.y == 7


def test_an_example_is_stepped_through_after_those_above_it(open_on):
    session = open_on({"sums.py": SUMS, "swim.py": SWIM}, "swim.py")
    session.step_example("sums.py", 6)
    assert (steps(session)[0], steps(session)[-1]) == ("half(four)", "2")


def test_results_come_with_their_lines_and_the_examples_that_led_to_them(open_on, log):
    tests = "from sums import half\n\ndef test_it():\n    assert half(6) == 4"
    session = open_on({"sums.py": SUMS, "test_sums.py": tests})
    found = (tester := testing.Tester(session.workspace, log.append)).examples()
    examples = [["sums.py", 5, True], ["sums.py", 6, False], ["sums.py", 8, False]]
    assert found["verdicts"] == [*examples, ["test_sums.py", 3, False]]
    assert log[0].words == "1 of 3 examples and 0 of 1 test passed."
    assert [(one.file, one.line, one.expected, one.got, one.example) for one in log[1:]] == [
        ("sums.py", 6, "3", "2", ("sums.py", 6)),
        ("sums.py", 13, "", "", ("sums.py", 8)),
        ("test_sums.py", 4, "4", "3", None),
    ]
    tester.contract()
    assert (len(log), tester.design()) == (4, {"sums.py": [12]})
    said = len(log)
    tester.strength()
    assert log[said:] == []


def test_slips_are_tried_on_examples_that_pass_and_a_test_may_print(open_on, log, capsys):
    source = (
        'def next(n):\n    """Add one.\n\n    >>> next(0) > 0\n    True\n    """\n    return n + 1'
    )
    session = open_on({"a.py": source, "test_a.py": "import a\ndef test_it(): print('Hello')"})
    (tester := testing.Tester(session.workspace, log.append)).examples()
    assert capsys.readouterr().out == "Hello\n"
    tester.strength()
    assert [(one.kind, one.line) for one in log] == [("good", 0), ("note", 7), ("info", 0)]


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("return evolve(self, x=", "evolve(self, x=", 23),
        ("self, key: str", "self", 31),
        (">>> [", ">>>[", 34),
    ],
)
def test_a_fault_that_no_line_raises_is_shown_at_the_one_that_it_names(
    open_on, log, old, new, line
):
    tester = testing.Tester(open_on({"swim.py": SWIM.replace(old, new)}).workspace, log.append)
    if tester.examples()["has_loaded"]:
        tester.contract()
    assert ("swim.py", line) in [(one.file, one.line) for one in log]


def test_a_program_with_nothing_to_check_is_told_so_once(open_on, log):
    tester = testing.Tester(open_on({"a.py": "x = 1"}).workspace, log.append)
    tester.examples()
    tester.contract()
    assert [one.words[:12] for one in log] == ["Add examples"]


def test_a_starter_has_points_and_the_teachers_tests_have_their_places(open_on, log):
    assignment = Assignment.load(ASSIGNMENT)
    files = {
        at.as_posix(): one
        for at, one in (starter_of(assignment) | assignment.for_students()).items()
    }
    tree = files["tree.py"].decode()
    for owner, body in ("Leaf", "1"), ("Node", "1 + self.left.size()"):
        tree = tree.replace(f'raise NotImplementedError("Write {owner}.size")', f"return {body}")
    session = open_on(files | {"tree.py": tree})
    found = testing.Tester(session.workspace, log.append).examples()
    assert (found["points"], found["verdicts"][0][0]) == ("0 of 6", "visible_tests/marks.py")
    assert [one.file for one in log if one.kind == "error"] == ["visible_tests/marks.py"]


@pytest.mark.parametrize("worked_in", [["tree.py"], ["copy_2.py"], ["tree.py", "copy_2.py"]])
def test_check_takes_the_program_that_had_the_points_unless_work_is_elsewhere(open_on, worked_in):
    assignment = Assignment.load(ASSIGNMENT)
    files = {
        at.as_posix(): one
        for at, one in (starter_of(assignment) | assignment.for_students()).items()
    }
    begun = files["tree.py"].replace(b'raise NotImplementedError("Write Leaf.size")', b"return 1")
    files |= {"copy_2.py": files["tree.py"]} | {
        name: begun + f"# {name}".encode() for name in worked_in
    }
    folder = open_on(files | {"scratch.py": "def ("}).workspace.folder
    is_plain = worked_in == ["tree.py"]
    with nullcontext() if is_plain else pytest.raises(Unusable, match="just one program"):
        assert program_in(folder).program.name == "tree.py"
