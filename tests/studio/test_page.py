"""`studio`, and what its page holds."""

import json
import re
import sys
from html import unescape
from pathlib import Path
from types import SimpleNamespace

import pytest

from fishy._marking.assignments.assignment import Assignment
from fishy._marking.checks.checklist import Checklist
from fishy._marking.handing_out.out_folder import write_all
from fishy._marking.handing_out.starter import starter_of
from fishy._marking.results import Orders, Result, Step
from fishy._studio.export import editor, site, starters
from fishy._studio.export.tasks import task_in
from fishy._web.export import runtime
from fishy.cli import main
from tests.desktop import ROOT
from tests.marking.tree_hand_ins import ASSIGNMENT
from tests.web.fakes import unpacked


def setting_of(page):
    return json.loads(re.search(r'<script id="setting"[^>]*>([^<]*)', page.read_text("utf-8"))[1])


@pytest.fixture
def studio(tmp_path, monkeypatch):
    """Run the command, less the packing of Python's files."""
    monkeypatch.setattr(site, "packed_files", lambda *files: b"")
    monkeypatch.setattr(site, "_library", lambda barred: ())
    monkeypatch.chdir(tmp_path)
    return lambda *words: main(["studio", *words])


def test_the_menu_has_the_tutorial_the_designs_and_every_example():
    menu = {one.title: one for one in starters.menu()}
    examples = {one.stem for one in (ROOT / "examples").glob("*.py")} - {"swim"} | {"hopper"}
    assert {name.replace("_", " ").capitalize() for name in examples} < menu.keys()
    assert {"Ternary trees", "Fishy!", "1. A union"} < menu.keys()
    assert "hopper/assets/sprites.png" in menu["Hopper"].files
    last, finished = (
        menu["5. Changing it as it runs"],
        (ROOT / "examples" / "catch.py").read_text("utf-8"),
    )
    assert list(last.files) == ["catch.py", "test_catch.py"]
    assert last.files["catch.py"].decode() == finished.split("\n", 2)[2]


@pytest.mark.parametrize("number", [0, 1, 2, 3])
def test_each_step_of_the_tutorial_passes_its_check(number, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.path", sys.path.copy())
    write_all(tmp_path, {Path(name): one for name, one in starters.menu()[number].files.items()})
    quick = Result(taken=[Step("own tests")])  # test_docs.py runs those
    program = next(one for one in tmp_path.glob("*.py") if "test" not in one.name)
    monkeypatch.setattr(Checklist, "_search", lambda *given: SimpleNamespace(summary="played"))
    assert Checklist(tmp_path, Orders(30), quick).check(program).faults == []


def test_it_opens_on_a_teachers_files_whatever_they_say(studio, tmp_path, capsys):
    source = 'print("</script><!-- $title", open("level.txt"))'
    for name, text in {"mine.py": source, "level.txt": "1", "answers.py": "SECRET"}.items():
        (tmp_path / name).write_text(text)
    assert studio("a.html", "--start", "mine.py") == 0
    assert setting_of(tmp_path / "a.html")["starters"][0]["files"] == {
        "mine.py": source,
        "level.txt": "1",
    }
    assert "can read these files:\n  mine.py\n  level.txt\n" in capsys.readouterr().out
    assert studio("a.html", "--start", ".") == 0
    assert setting_of(tmp_path / "a.html")["starters"][0]["files"].keys() == {
        "mine.py",
        "level.txt",
        "answers.py",
    }


@pytest.mark.parametrize(
    ("words", "fix"),
    [
        (["--start", "gone.py"], "Give --start a .py file or a folder"),
        (["--start", "."], "Give --start a folder with a .py file"),
        (["--start", str(ASSIGNMENT)], "Use `assign`"),
        (["--runtime", "pyodide"], "npm install @codemirror/"),
    ],
)
def test_what_will_not_do_is_refused(studio, tmp_path, capsys, words, fix):
    (tmp_path / "pyodide").mkdir()
    for name in runtime.FILES:
        (tmp_path / "pyodide" / name).write_text(f'"{runtime.VERSION}"')
    assert (studio("a.html", *words), (tmp_path / "a.html").exists()) == (1, False)
    assert fix in capsys.readouterr().err


def test_an_assignments_page_holds_nothing_of_the_solution_or_the_hidden_tests(tmp_path):
    assignment = Assignment.load(ASSIGNMENT)
    (page := tmp_path / "a.html").write_bytes(
        site.studio_for(assignment, starter_of(assignment), {})[""]
    )
    setting, files = setting_of(page), unpacked(page)[1]
    hidden = re.findall(r"mark.hidden\n(?:@.*\n)*def (\w+)", assignment.tests.read_text("utf-8"))
    secrets = ["self.middle.size()", *hidden]
    texts = [json.dumps(setting).encode(), *files.values()]
    assert (
        len(hidden),
        [one for one in secrets if any(one.encode() in text for text in texts)],
    ) == (1, [])
    assert [one["shown"] for one in setting["starters"]] == ["tree.py"]
    assert setting["given"].keys() == {"assignment.toml", "visible_tests/marks.py"}
    licensed = {path.split("/")[4] for path in files if "/LICENSE" in path}
    assert licensed >= {
        "attrs",
        "pytest",
        "pluggy",
        "iniconfig",
        "packaging",
        "pygments",
        "pyflakes",
    }


@pytest.mark.parametrize("name", ["README.md", "task.txt", "Task.html"])
def test_a_task_is_shown_but_can_run_nothing(name):
    task = task_in({"a.py": b"", name: "\ufeffHé <script>x</script> [a](javascript:x)".encode()})
    assert ("Hé <script>" in unescape(task), re.findall("<script|href", task)) == (True, [])


def test_a_task_holds_its_pictures():
    task = task_in({"README.md": b"![A tree](./a%20tree.png)", "a tree.png": b"abc"})
    assert 'src="data:image/png;base64,YWJj"' in task


def test_the_tests_use_the_pinned_editor():
    package = json.loads((ROOT / "tests" / "browser" / "package.json").read_text("utf-8"))
    assert {*editor._PINS} < {f"{name}@{one}" for name, one in package["devDependencies"].items()}
