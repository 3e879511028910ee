"""What the contract and `check` decide needs no thread or process, so it runs in a page too."""

import json
from importlib.util import find_spec
from pathlib import Path

from fishy._web.export import bundle, library
from tests.desktop import ROOT
from tests.marking.hand_ins import LIFT, hand_in
from tests.testing.bank import CORRECT, SLIPS

MARKER = f"""
import sys
if sys.platform == "emscripten":
    import importlib, json, pathlib
    checks = importlib.import_module("fishy._marking.checks.checklist")
    lines = {{}}
    for folder in sorted(pathlib.Path("class").resolve().iterdir()):
        result = checks.Checklist(folder, checks.Orders(8)).check(folder / "mine.py")
        lines[folder.name] = [[one.message.splitlines()[0], one.code] for one in result.faults]
    print("VERDICTS", json.dumps(lines))
{LIFT}"""
TREE = (ROOT / "trees" / "tree.py").read_text("utf-8")
TEST = "from mine import Leaf\n\ndef test_it():\n    assert Leaf(1).sum() == 2\n"
CLASS = {
    "right/mine.py": CORRECT["snake"].read_text("utf-8"),
    "crashes/mine.py": SLIPS["up_twice"].source(),
    "loops/mine.py": LIFT.replace(
        "        match key", "        while True: pass\n        match key"
    ),
    "tree/mine.py": TREE,
    "tested/mine.py": TREE,
    "tested/test_mine.py": TEST,
}


def with_pytest_and_marking():
    yield from library.library()
    yield "py.py", Path(find_spec("py").origin)
    packages = ("pytest", "_pytest", "pluggy", "iniconfig", "packaging", "pygments")
    for package in (*packages, "fishy._marking", "fishy._review"):
        folder = Path(find_spec(package).origin).parent
        for file in folder.rglob("*.py"):
            yield "/".join([*package.split("."), *file.relative_to(folder).parts]), file


def test_a_page_gives_the_verdicts_that_a_desktop_does(browser, tmp_path, monkeypatch):
    monkeypatch.setattr(bundle, "library", with_pytest_and_marking)
    home = hand_in(tmp_path / "home", {"marker.py": MARKER})
    tab = browser.play(home / "marker.py", "--include", hand_in(home / "class", CLASS))
    verdicts = json.loads(tab.terminal.partition("VERDICTS")[2])
    assert (verdicts["right"], verdicts["tree"]) == ([], [])
    assert verdicts["crashes"][0][0].startswith("IndexError")
    assert verdicts["loops"][0] == [
        "Look for an endless loop. Lift.on_key did not return.",
        "while True: pass",
    ]
    assert verdicts["tested"] == [
        ["test_mine.py::test_it: assert 1 == 2", "assert Leaf(1).sum() == 2"]
    ], tab.terminal[-3000:]
