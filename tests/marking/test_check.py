"""`check` from end to end. Each program costs a process, so one class serves many tests."""

import csv
import io
import re
import subprocess
import sys
from base64 import b64decode
from html.parser import HTMLParser

import catch
import pytest
from PIL import Image as Pillow

from fishy.cli import main
from tests.desktop import ROOT
from tests.marking.hand_ins import HARMLESS, LIFT, UNRULY, hand_in
from tests.testing.bank import SLIPS

ODD = "=1+1 & Zoë's.py"
SHOUTS = r"raise ValueError('<script>alert(1)</script>\x1b[2J\n=2+2')"
TESTS = """
import pytest
from fishy.testing import play

def test_it_starts_at_the_bottom(program):
    assert program.Lift().floor == 0

@pytest.mark.hidden
def test_it_stops_at_the_top(world):
    assert play(world, "up", "up").floor == 1
"""
HEADER = '{"format": "fishy-replay", "version": 2, "game": "other", "builtin": false, "seed": 1, '
RECORDING = HEADER + '"options": {"players": 2}, "rules": {}}\n'
RECORDING += '{"tick": 0, "digest": "0123456789abcdef"}\n{"tick": 2, "key": "up"}\n'
RECORDING += '{"tick": 9, "key": "f9"}\n{"tick": 30, "digest": "0123456789abcdef"}\n'
SECRET = "        if hash(key) == hash('f' + str(self.floor + 8)):\n            1 / 0\n"


def check(folder, *words):
    command = [sys.executable, "-X", "utf8", "-m", "fishy", "check", *words]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {row["path"]: row for row in csv.DictReader(file)}


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data


def test_a_class_of_unruly_programs_is_checked_from_inside_its_folder(tmp_path):
    unruly = {name: UNRULY[name] for name in ("dies", "asks", "floods", "hoards", "no_colon")}
    unruly["random"] = LIFT, "hides the module `random`"
    vandal = "import os\nfor name in os.listdir():\n    os.remove(name)\nraise SystemExit\nf()"
    unruly["vandal"] = vandal, "exits"
    files = {f"{name}.py": source for name, (source, _) in unruly.items()}
    files["harmless.py"] = HARMLESS["leaves_a_thread"].replace(LIFT, HARMLESS["no_guard"])
    folder = hand_in(tmp_path / "class", files | {"data.txt": "kept"})
    done = check(folder, ".", "--timeout", "40", "--csv", "../marks.csv")
    rows = rows_of(tmp_path / "marks.csv")
    assert (done.returncode, rows.pop("harmless.py")["result"]) == (1, "pass")
    for name, (_, words) in unruly.items():
        assert (rows[f"{name}.py"]["result"], words in rows[f"{name}.py"]["reason"]) == ("fail", 1)
    assert rows["asks.py"]["code"] == "name = input('Name? ')"
    assert f"1 passed, {len(unruly)} failed." in done.stdout
    assert f"] 0 of {len(files)} checked" in done.stderr
    assert {path.name for path in folder.iterdir()} == {*files, "data.txt"}


def test_tests_a_recording_a_spreadsheet_and_a_report(tmp_path):
    files = {
        ODD: HARMLESS["from_notepad"].replace("shaft =", "print('x' * 9999); shaft ="),
        "shouts.py": SHOUTS,
        "twice.py": SLIPS["up_twice"].source(),
        "secret.py": LIFT.replace("        match key", SECRET + "        match key"),
    }
    hand_in(tmp_path, files | {"teacher/marks.py": TESTS, "marks.py": "", "run.jsonl": RECORDING})
    flags = ["--tests", "teacher/marks.py", "--replay", "run.jsonl"]
    flags += ["--csv", "a.csv", "--report", "a.html", "--feedback", "back"]
    done = check(tmp_path, *files, *flags, "--timeout", "40")

    lines = done.stdout.splitlines()
    assert lines[0] == (
        f"pass  {ODD}  |  Checked: the contract, the recording, 1 example, 2 teacher's tests."
    )
    assert r"</script>\x1b[2J =2+2" in lines[1]
    assert re.fullmatch(
        r"fail  twice.py  \|  IndexError.*twice.py, line 28, in to_draw: shaft = .*"
        r"  play\(world, 'up', 'up'\)  \|  and 1 more",
        lines[2],
    )
    assert lines[3].endswith("1 / 0  |  play(world, 'up', 'f9')")

    rows = rows_of(tmp_path / "a.csv")
    assert list(rows) == [f"'{ODD}", *list(files)[1:]]
    assert list(rows["twice.py"])[:3] == ["path", "result", "reason"]
    marks = ("examples passed", "tests passed", "tests", "test_it_stops_at_the_top")
    assert [[row[name] for name in marks] for row in rows.values()] == [
        [*"1221"], [*"0020"], [*"1120"], [*"1221"],
    ]  # fmt: skip

    page = Page(tmp_path / "a.html")
    assert ODD in page.text
    assert "<script>alert(1)</script>" in page.text
    assert "script" not in dict(page.tags)
    sources = [one["src"].partition(",")[2] for tag, one in page.tags if tag == "img"]
    strips = [Pillow.open(io.BytesIO(b64decode(source))) for source in sources]
    assert [strip.size for strip in strips] == [(2200, 160)] * 3 * 3  # three films of three seconds
    assert len({strips[0].crop((x, 0, x + 220, 160)).tobytes() for x in range(0, 2200, 220)}) == 2

    page = Page(tmp_path / "back" / "twice-feedback.html")
    assert ("img" in dict(page.tags), "A hidden test fails." in page.text) == (True, True)
    assert not re.search("stops_at_the_top|secret|shouts", page.text)


def test_a_warning_fails_and_a_package_and_a_network_are_checked(tmp_path):
    server = (
        "from attrs import frozen\nfrom fishy import Universe\n@frozen\nclass Hall(Universe):\n"
        "    def on_msg(self, client, message):\n        return {'up': self}[message]\n"
    )
    client = LIFT.replace("return self\n", "return Package(self, key)\n")
    client = f"from fishy import Package\n{client}"
    files = {"ben/space.py": SLIPS["not_space"].source(), "cy/hall.py": server, "cy/me.py": client}
    files["ada/my lift/__main__.py"] = "from .lift import *\nbig_bang(Lift())"
    files["ada/my lift/lift.py"] = UNRULY["wrong_example"][0]
    lines = check(hand_in(tmp_path, files), "ada", "ben", "cy", "--timeout", "40").stdout
    assert re.match(
        r"fail  ada.my lift .* expects .*  my lift/lift.py, line 16: .*\n"
        r"fail  ben.space.py .* No key is called 'Space'.*\n"
        r"fail  cy.me.py  \|  KeyError.* hall.py, line 6",
        lines,
    )


def test_a_loop_or_a_long_sleep_at_the_top_of_a_file_is_named(tmp_path, capsys):
    hand_in(tmp_path, {"a.py": UNRULY["loops"][0], "b.py": "import time\ntime.sleep(999)"})
    is_woken = sys.platform != "win32"  # where only the end of its process stops a sleeper
    assert main(["check", str(tmp_path / "*.py"), "--timeout", "5" if is_woken else "1"]) == 1
    loop, sleep, _ = capsys.readouterr().out.splitlines()
    assert ("endless loop" in loop, "endless loop" in sleep) == (True, True)
    if is_woken:
        assert (loop[-25:], sleep[-23:]) == ("a.py, line 1: while True:", "line 2: time.sleep(999)")


@pytest.mark.parametrize(
    ("flag", "text"),
    [
        ("--csv", "name,mark\nAda,9\n"),
        ("--csv", "path,result,reason,place,code,script,faults,test_it,my points\n"),
        ("--report", "<title>Our course</title>"),
    ],
)
def test_a_file_of_the_teachers_own_is_not_replaced(flag, text, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(hand_in(tmp_path, {"a.docx": "", "theirs": text}))
    assert main(["check", "a.docx", flag, "theirs"]) == 1
    assert "Choose another name. theirs exists" in capsys.readouterr().err
    assert (tmp_path / "theirs").read_text() == text
    for _ in range(2):
        main(["check", "a.docx", flag, "ours"])
        assert "Wrote ours" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("words", "status", "complaint"),
    [
        ("nobody.py", 1, "no such file"),
        ("a.py --tests nothing.py", 1, "nothing.py"),
        ("a.py --replay a.py", 1, "a.py"),
        ("a.py --report no/where.html", 1, "there is no folder"),
        ("a.py --csv a.py", 2, "would replace a.py"),
        ("a.py --csv out --report out", 2, "would replace out"),
        ("a.py --feedback a.py/in", 2, "a folder of its own"),
        ("a.py --gradebook a.csv", 2, "add --assignment"),
        ("a.py --timeout 0", 2, "expected a number"),
    ],
)
def test_a_wrong_command_is_refused_before_any_program_runs(
    words, status, complaint, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(hand_in(tmp_path, {"a.py": LIFT}))
    with pytest.raises(SystemExit) as ending:
        sys.exit(main(["check", *words.split()]))
    printed = capsys.readouterr()
    assert (ending.value.code, printed.out) == (status, "")
    assert complaint in printed.err


def test_replay_plays_only_the_input_when_asked(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(hand_in(tmp_path, {"a.py": LIFT, "run.jsonl": RECORDING}))
    words = ["replay", "run.jsonl", "--world", "a.py", "--no-window"]
    assert main(words) == 1
    capsys.readouterr()
    assert main([*words, "--input-only"]) == 0
    printed = capsys.readouterr()
    assert (printed.out[:8], printed.err) == ("tick 30 ", "")


def test_the_tests_on_the_page_on_checking_pass_on_the_example():
    page = (ROOT / "docs" / "checking.md").read_text("utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], tests := {})
    tests["test_an_apple_over_the_basket_scores"](catch)
    tests["test_left_changes_the_picture"](catch.Catch.start(1))
