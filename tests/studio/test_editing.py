"""What the studio makes of a project's text and files, without running them."""

import io
import sys
import zipfile

import pytest

from fishy._disk import FileError
from fishy._studio.editing.advice import fix_for
from fishy._studio.editing.completion import completions
from fishy._studio.editing.files import gathered, unzipped, zipped
from fishy._studio.editing.problems import entries_for_desktops, problems_in

BALL = """
from abc import ABC, abstractmethod
from attrs import frozen

@frozen
class Ball:
    height: int
    def fall(self): return None
    def rise(): pass
    def bounce(by): pass

class Shape(ABC):
    @abstractmethod
    def area(self): ...
"""


def underlined(source):
    lines = [line.encode("utf-16-le") for line in source.split("\n")]
    return [
        lines[one.line - 1][2 * one.start : 2 * one.end].decode("utf-16-le")
        for one in problems_in(source)
    ]


def zip_of(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return data.getvalue()


@pytest.mark.parametrize(
    ("slip", "fix"),
    [
        ("height", "Write `self.height`"),
        ("Bal", "Did you mean `Ball`?"),
        ("evolve", "Add `from attrs import evolve`"),
        ("math.pi", "Add `import math`"),
        ("zebra", "Define `zebra`"),
        ("Ball(1).hight", "Did you mean `height`?"),
        ("[].apend", "Did you mean `append`?"),
        ("Ball(1).fall().height", "Look for a missing `return`"),
        ("Ball(1).fall + 1", "Add `()`"),
        ("Ball(1).rise()", "Make `self` the first parameter of `Ball.rise`"),
        ("Ball()", "Give `Ball` its `height`"),
        ("Ball(1, 2)", "Give `Ball` fewer arguments"),
        ("Ball(1).height = 2", "Return `evolve("),
        ("Shape()", "Write "),
        ("'a' + 1", "Turn the value into text"),
        ("from fishy.image import circel", "Did you mean `circle`?"),
        ("from fishy import circle", "Add `from fishy.image import circle`"),
        ("import pygone", "Check the spelling of `pygone`"),
        ("if True\n  pass", "End the line with a colon"),
        ("print((1)", "Close this `(`"),
        ("print(“a”)", "Type that character again"),
        ("from attrs import evolve; evolve(x=1)", "Give `evolve` the object first"),
        ("Ball(1).bounce(1)", "Make `self` the first parameter of `Ball.bounce`"),
        ("Ball(1).fall(1)", "Give `Ball.fall` fewer arguments"),
        ("Ball.fall()", "Call `fall` on an object"),
        ("if 1: pass\nelse if 2: pass", "Write `elif`"),
        (
            "from fishy.image import *; circle(5, 'red')",
            "Write it as `circle(radius, mode, color)`",
        ),
        ("@frozen\nclass A:\n  x: int = 0\n  y: int", "Put the fields that have defaults last"),
    ],
)
def test_an_error_leads_with_its_fix(slip, fix):
    with pytest.raises(Exception) as raised:  # noqa: PT011
        exec(BALL + slip, {})
    assert fix_for(f"{raised.type.__name__}: {raised.value}", BALL + slip).startswith(fix)


def test_a_message_that_leads_with_its_fix_gets_no_other():
    assert fix_for("Return a World. on_tick returned None.", BALL) == ""


@pytest.mark.parametrize(
    ("source", "names"),
    [
        (BALL, []),
        ("print('🐟é', fsh, 1)", ["fsh"]),
        ("from fishy.image import *\nrotate(1, circel(2))", ["circel"]),
        ("from own import *\nanything", []),
        ("from fishy.image import circle, sqare", ["sqare"]),
        ("import math\nx = [1,\n", ["["]),
        ("", []),
    ],
)
def test_only_what_is_wrong_is_underlined(source, names):
    assert underlined(source) == names


def test_what_would_fail_on_a_desktop_is_told():
    early = "class Cons:\n    first: int\n    def add(self, n: int) -> Cons: ..."
    files = {"a.py": early, "b.py": f"from __future__ import annotations\n{early}", "c.png": b""}
    files |= {"d.py": early.replace("> Cons", "> 'Cons'"), "random.py": "", "e.py": "def ("}
    files |= {"f.py": "type Name = str", "g.py": 'f"{x["a"]}"'}
    too_new = [("f.py", 1), ("g.py", 1)] * (sys.version_info >= (3, 12))
    found = [(one.file, one.line) for one in entries_for_desktops(files)]
    assert found == [("a.py", 3), ("random.py", 1), *too_new]


def test_completion_goes_by_what_comes_before():
    def offered(before):
        return {one["label"]: one for one in completions(before, BALL)}

    circle = offered("x = ")["circle"]
    assert (circle["detail"], ">>> " in circle["info"]) == ("(radius, mode, color)", True)
    assert {"Ball", "while", "evolve"} <= offered("").keys()
    assert offered("    def ")["on_key"]["apply"] == "on_key(self, key)"
    assert ({"height", "integer", "width"} - offered("a.").keys(), "circle" in offered("a.")) == (
        set(),
        False,
    )
    assert (offered("class "), "time" in offered("import "), "pi" in offered("math.")) == (
        {},
        True,
        True,
    )


@pytest.mark.parametrize(
    "files",
    [
        {"é.py": "x = 'é🐟'\n", "art/a.png": b"\x89PNG\r\n", "level.txt": "a\nb", "empty.py": ""},
        {"game/__init__.py": "", "game/rules.py": "# coding: latin-1\nx = 'é'\n"},
    ],
)
def test_a_project_comes_back_from_its_zip(files):
    assert unzipped("a.zip", zipped(files)) == files


def test_a_zip_as_a_desktop_makes_it_opens_as_a_clean_one():
    files = {"Week 3/hw/tree.py": b"\xef\xbb\xbfa\r\nb", "Week 3/hw/assignment.toml": "given"}
    files |= {"__MACOSX/Week 3/._hw": "", "Week 3/.DS_Store": "", "Week 3/hw/__pycache__/t.pyc": ""}
    assert unzipped("a.zip", zip_of(files), given=["assignment.toml"]) == {"tree.py": "a\nb"}


@pytest.mark.parametrize(
    ("work", "words"),
    [
        (lambda: unzipped("a.zip", b"no zip"), "Zip it again. Cannot unpack a.zip"),
        (lambda: unzipped("a.zip", zip_of({})), "a.zip has no files"),
        (lambda: gathered({"a.py": "x = 1".encode("utf-16")}), "Save a.py as UTF-8"),
        (lambda: gathered({"a.py": b"x = '\xe9'"}), "Save a.py as UTF-8"),
        (lambda: gathered({"../a.py": b""}), "Rename ../a.py"),
        (lambda: gathered({"a.wav": bytes(30_000_001)}), "Shrink or leave out a.wav"),
    ],
)
def test_a_file_that_will_not_do_is_refused_with_the_fix(work, words):
    with pytest.raises(FileError, match=words):
        work()
