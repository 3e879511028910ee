import os
import re
import runpy
import subprocess
import sys
from functools import partial
from types import ModuleType

import pytest

import fishy.image
import fishy.testing
from fishy.cli import main
from fishy.games import pond
from fishy.testing import play
from tests.desktop import ROOT

DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.glob("*.md"))]


def run_in(folder, *words):
    command, environment = [sys.executable, "-m", *words], os.environ | {"PYTHONPATH": str(ROOT)}
    return subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, text=True
    ).stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    targets = re.findall(
        r'(?:\]\(|src=")(?!http)([\w./-]+\.\w+|[\w./-]+/)[)#"]', page.read_text("utf-8")
    )
    assert [target for target in targets if not (page.parent / target).exists()] == []


def code_lines(code):
    """Return the lines of some code, without docstrings, comments, blank lines or indentation."""
    code = re.sub(r'""".*?"""|  # .*?$', "", code, flags=re.DOTALL | re.MULTILINE)
    return [line.strip() for line in code.splitlines() if line.strip()]


@pytest.fixture(scope="module")
def sources():
    folders = (ROOT / name for name in ("fishy/games", "trees", "examples"))
    return [code_lines(file.read_text("utf-8")) for one in folders for file in one.rglob("*.py")]


def is_excerpt(block, source):
    """Do the block's lines stand in the source, in that order?"""
    lines = iter(source)
    return all(line in lines for line in code_lines(block))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_code_on_a_page_is_a_doctest_or_stands_in_the_source(page, sources):
    blocks = re.findall(r"```py\w*\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    is_run_below = re.compile(r"def test_|class Rolls").search
    pasted = [one for one in blocks if ">>>" not in one[:3] and not is_run_below(one)]
    assert [one for one in pasted if not any(is_excerpt(one, source) for source in sources)] == []


def test_the_program_in_both_styles_rolls_a_die_for_each_key():
    blocks = re.findall(r"```python\n(.*?)```", (DOCS / "mutable.md").read_text("utf-8"), re.DOTALL)
    worlds = []
    for block in blocks:
        exec(block, names := {"__name__": "__main__"})
        worlds.append(play(names["Rolls"](), *"abc"))
    assert [(len(one.rolls), one.to_draw().width > 0) for one in worlds] == [(3, True)] * 2


@pytest.mark.parametrize("page", [ROOT / "README.md", DOCS / "recipe.md"], ids=lambda one: one.name)
def test_the_steps_on_a_page_are_those_that_step_prints(page, capsys):
    (steps,) = re.findall(r"```\n(Node\(.*?)```", page.read_text("utf-8"), re.DOTALL)
    assert main(["step", "trees", steps.splitlines()[0], "--no-window"]) == 0
    assert capsys.readouterr().out == steps


def test_the_readme_draws_the_classes_as_they_are():
    page = ROOT / "README.md"
    (diagram,) = re.findall(r"```\n(Body .*?)```", page.read_text("utf-8"), re.DOTALL)
    above = {}
    for line in filter(None, diagram.splitlines()):
        name, *members = re.findall(r"\w+", line)
        kind = above[line.index(name)] = getattr(pond, name, None) or getattr(pond.phase, name)
        assert kind.__bases__[0] is above.get(line.index(name) - 4, object)
        assert all(hasattr(kind, member) for member in members), line


def test_the_readmes_command_runs_the_class_contracts_with_no_plugin(monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.setenv("PYTEST_ADDOPTS", "-v -k 'worked_answers or turning_up'")  # one of each file
    design = (ROOT / "README.md").read_text("utf-8").split("## The design")[1].split("\n## ")[0]
    (command,) = re.findall(r"`python -m (pytest .*)`", design)
    passed = re.findall(r"(test_\w+)\.py::\w+ PASSED", run_in(ROOT, *command.split()))
    assert passed == ["test_pond", "test_trees"]


def test_hypothesis_is_imported_only_through_the_file_that_skips_without_it():
    files = [ROOT / "conftest.py", *(ROOT / "tests").rglob("*.py")]
    direct = re.compile(r"^(from|import) hypothesis", re.MULTILINE)
    assert [file for file in files if direct.search(file.read_text("utf-8"))] == []


@pytest.fixture
def tests_in(tmp_path, monkeypatch):
    """Return a function that gives the tests in some code, as they are beside one program."""

    def tests_in(code, name, program):
        path = tmp_path / f"{name}.py"
        path.write_text(program)
        module = ModuleType(name)
        module.__file__ = str(path)
        monkeypatch.setitem(sys.modules, name, module)
        exec(compile(program, path, "exec"), vars(module))
        exec(code, names := {})
        return [test for name, test in names.items() if name.startswith("test_")]

    monkeypatch.chdir(tmp_path)
    return tests_in


def test_the_test_that_keeps_a_crash_fails_and_then_passes_once_it_is_mended(tmp_path, tests_in):
    blocks = re.findall(r"```python\n(.*?)```", (DOCS / "testing.md").read_text("utf-8"), re.DOTALL)
    (code,) = [block for block in blocks if "load_replay" in block]
    mended = (ROOT / "examples" / "falling.py").read_text("utf-8")
    (test,) = tests_in(code, "falling", mended.replace("y + 3", "y + 3 + 0 // (297 - self.y)"))
    run_in(tmp_path, "fishy", "run", "falling.py", "--no-window", "--ticks", "200")
    next(tmp_path.glob("fishy-crash-*")).rename(tmp_path / "crash.jsonl")
    with pytest.raises(ZeroDivisionError):
        test()
    (test,) = tests_in(code, "falling", mended)
    test()


def test_the_gallery_is_up_to_date_and_has_every_function():
    page, pictures = runpy.run_path(str(DOCS / "make_gallery.py"))["gallery"]()
    assert page == (DOCS / "pictures.md").read_text("utf-8")
    assert pictures.keys() == set(fishy.image.__all__) - {"Color", "Image", "Pen", "empty_image"}


def test_following_the_tutorial_gives_the_example_and_passing_tests(tests_in, monkeypatch):
    def lines(code):
        return [line for line in code.splitlines() if line]

    blocks = re.findall(
        r"```python\n(.*?)```", (DOCS / "tutorial.md").read_text("utf-8"), re.DOTALL
    )
    assert lines(blocks.pop(0)) == lines((ROOT / "examples" / "mobile.py").read_text("utf-8"))[1:]
    (tests,) = [block for block in blocks if "def test_" in block]
    game = "\n".join(block for block in blocks if block != tests)
    assert lines(game) == lines((ROOT / "examples" / "catch.py").read_text("utf-8"))[1:]

    monkeypatch.setattr(
        fishy.testing, "check_contract", partial(fishy.testing.check_contract, runs=9)
    )
    assert len([test() for test in tests_in(tests, "catch", game)]) == 2

    careless = game.replace("min(max(self.basket + step, 0), WIDTH)", "self.basket + step")
    with pytest.raises(AssertionError, match="left"):
        tests_in(tests, "catch", careless)[-1]()


def test_the_gifs_are_under_two_megabytes():
    sizes = {path.name: path.stat().st_size for path in DOCS.glob("pictures/*.gif")}
    assert len(sizes) == 2
    assert max(sizes.values()) < 2_000_000, sizes
