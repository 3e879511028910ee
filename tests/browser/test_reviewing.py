"""A review needs no thread or process, so it runs in a page too."""

import json
from pathlib import Path

import fishy._review
from fishy._program.program import Program
from fishy._web.export import bundle
from tests.benchmarks.review import homework
from tests.browser.test_checking import with_pytest_and_marking
from tests.marking.hand_ins import LIFT, hand_in

REVIEWER = f"""
import sys
if sys.platform == "emscripten":
    import importlib, json, pathlib
    load = importlib.import_module("fishy._program.program").Program.load
    found = importlib.import_module("fishy._review").review(load(pathlib.Path("work/mine.py")))
    print("REVIEW", json.dumps([[note[1:] for note in found.notes], found.caught, found.changes]))
{LIFT}"""


def with_review():
    yield from with_pytest_and_marking()
    folder = Path(fishy._review.__file__).parent
    for file in folder.rglob("*.py"):
        yield f"fishy/_review/{file.relative_to(folder).as_posix()}", file


def test_a_page_gives_the_review_that_a_desktop_does(browser, tmp_path, monkeypatch):
    monkeypatch.setattr(bundle, "library", with_review)
    home = hand_in(tmp_path / "home", {"reviewer.py": REVIEWER})
    work = hand_in(home / "work", homework(1))  # some of whose changes never end
    tab = browser.play(home / "reviewer.py", "--include", work)
    here = fishy._review.review(Program.load(work / "mine.py"))
    expected = [[list(note[1:]) for note in here.notes], here.caught, here.changes]
    assert json.loads(tab.terminal.partition("REVIEW")[2]) == expected
    assert 0 < here.caught < here.changes
