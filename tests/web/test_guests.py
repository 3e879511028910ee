"""A guest's page holds a world that plays, and nothing that only its universe needs."""

import re
import sys
from argparse import Namespace
from pathlib import Path

import pytest

from fishy._program.program import Program
from fishy.cli._serve import service_of
from tests.desktop import ROOT

START = """\
'''The answer is SECRET.'''
from attrs import frozen
from fishy import Universe, World, big_bang, serve
from fishy.image import *
"""
HOST = """
@frozen
class Host(Universe):  # SECRET
    def on_msg(self, client, message):
        return self if message == "SECRET" or ({}) else Host()
"""
WORLD = """
@frozen
class Guest(World):
    def on_receive(self, message):
        "SECRET is a good guess."
        return self  # but for SECRET

    def to_draw(self):
        return square({}, "solid", "red")
"""


@pytest.fixture
def page(tmp_path, monkeypatch):
    """Serve some files, and return those that a guest gets. They are laid out, and made current."""
    packed = {}

    def site_for(plan, title, files, beside, sources):
        packed.update({name: sources.get(one, one.read_bytes()) for name, one in files.items()})
        return {"": b""}

    def lay_out(folder, files):
        for name, contents in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(contents)
        monkeypatch.chdir(folder)
        monkeypatch.setattr("sys.path", list(usual))

    def page(code, world=None, includes=(), **others):
        texts = {"game.py": code, "answers.txt": "SECRET", "side.txt": "7"}
        texts |= {f"{name}.py": text for name, text in others.items()}
        texts |= {"world.py": world} if world else {}
        lay_out(tmp_path / "server", {name: text.encode() for name, text in texts.items()})
        flags = Namespace(universe="game.py", world=world and Path("world.py"), seed=None)
        (service := service_of(flags)).includes = [*map(Path, includes)]
        if service._pages():
            lay_out(tmp_path / "guest", packed)
        return {name: contents.decode() for name, contents in packed.items()}

    usual = sys.path
    monkeypatch.setattr("fishy._launch.sharing.site_for", site_for)
    yield page
    sys.modules.pop("game", None)  # or it would hide the package of a later test


def first_picture(name="game.py"):
    return Program.load(Path(name)).require_game().start(0).to_draw()


@pytest.mark.parametrize(
    ("code", "host", "side"),
    [
        ('ANSWERS = [\n    "SECRET",\n]\nSIDE = 7', "ANSWERS", "SIDE"),
        ('é, ANSWER, SIDE = "é", ("SECRET"\n), 7', "ANSWER, SIDE", "SIDE"),
        ('A = []; A.append("SECRET"); B = []; B.append(7); print(B, "SECRET")', "A", "B[0]"),
        ('ANSWERS = open("answers.txt").read()', "ANSWERS", "7"),
        ("", 'open("answers.txt")', 'int(open("side.txt").read())'),
        (
            'with open("answers.txt") as f:\n    A = f.read()\n'
            'with open("side.txt") as f:\n    B = int(f.read())',
            "A",
            "B",
        ),
        (
            'def read(name):\n    return open(name + ".t" + "xt"[:]).read()\n'
            'A = read("answers")\nB = int(read("side"))',
            "A",
            "B",
        ),
        (
            'A = "SECRET"\nclass Word:\n    def is_right(self): return A\n'
            "    @property\n    def side(self): return 7",
            "Word().is_right()",
            "Word().side",
        ),
        (
            "import json\nclass Coder(json.JSONEncoder):\n    def default(self, one): return 7",
            "Coder().default",
            "int(Coder().encode(...))",
        ),
        ("def load():\n    global SIDE\n    SIDE = 7\nload()", "0", "SIDE"),
        ("ALL = []\ndef note(f): ALL.append(f)\n@note\ndef one(): return 7", "0", "ALL[0]()"),
        ("SIDES = {}\nfor n in range(8):\n    SIDES[n] = n", "0", "SIDES[7]"),
        ('import sqlite3, PIL, math\ndef test_it(): assert "SECRET"', "PIL", "math.isqrt(49)"),
    ],
)
@pytest.mark.filterwarnings(
    "ignore::ResourceWarning", "ignore::pytest.PytestUnraisableExceptionWarning"
)
def test_one_file_gives_guests_only_its_world(page, code, host, side):
    whole = START + code + HOST.format(host) + WORLD.format(side)
    files = page(whole)
    assert not re.search("SECRET|Host|answers", str(files))
    assert first_picture().width == 7
    numbers = [
        text.split("\n").index("    def to_draw(self):") for text in (whole, files["game.py"])
    ]
    assert numbers[0] == numbers[1]


@pytest.mark.parametrize(
    "ending",
    [
        'if __name__ == "__main__":\n    serve(Host())',
        'def main():\n    if "SECRET":\n        serve(Host())\nmain()',
        "def main():\n    if False:\n        serve(Host())\n    last = big_bang(Guest())\nmain()",
        'from fishy import Game\nGAME = Game("a", lambda seed: Guest())\nUNIVERSE = Host()',
    ],
)
def test_the_world_starts_however_the_file_ends(page, ending):
    assert not re.search(
        "SECRET|Host", str(page(START + HOST.format(0) + WORLD.format(7) + ending))
    )
    assert first_picture().width == 7


@pytest.mark.parametrize(
    ("imports", "side"),
    [
        ("from game import SIDE, ANSWERS, Host", "SIDE"),
        ("from game import *", "SIDE"),
        ("import game as rules", "rules.SIDE"),
        ("def side():\n    from game import SIDE\n    return SIDE", "side()"),
    ],
)
def test_a_world_that_imports_the_servers_file_gets_only_what_it_uses(page, imports, side):
    data = 'import pathlib, deck\nSIDE = 7\nANSWERS = pathlib.Path("answers.txt").read_text()'
    world = START + imports + WORLD.format(side)
    files = page(START + data + HOST.format("ANSWERS, deck.A"), world, deck="A = 'SECRET'")
    assert sorted(files) == ["game.py", "world.py"]
    assert not re.search("SECRET|Host", str(files))
    assert first_picture("world.py").width == 7


@pytest.mark.parametrize(
    ("code", "side", "advice"),
    [
        ("A = 0", "7 if Host else 0", "Move what the world needs out of Host (game.py, line 7)"),
        ('A, B = "SECRET 7".split()', "int(B)", "Give A its value in a statement of its own"),
        ('A = ["SECRET"]', "len(A)", "a number in place of len(A)"),
        ("A = B = 7", "globals()['B']", "spell out the names"),
        (
            'import pathlib\nT = pathlib.Path("answers.txt").read_text()\nA = T[1:]\nB = T[0]',
            "ord(B)",
            "--include answers.txt",
        ),
    ],
)
def test_halves_that_do_not_part_give_no_page_and_say_why(page, capsys, code, side, advice):
    assert page(START + code + HOST.format("A") + WORLD.format(side)) == {}
    assert advice in capsys.readouterr().err


def test_the_user_may_give_guests_a_file_of_both_halves(page):
    code = START + HOST.format('open("side.txt")') + WORLD.format('7 if Host else open("side.txt")')
    assert page(code, includes=["game.py", "side.txt"]) == {"game.py": code, "side.txt": "7"}


@pytest.mark.parametrize(("name", "gone"), [("chat", "Room"), ("guess", "Host"), ("tron", "Arena")])
def test_our_examples_keep_their_universes(page, name, gone):
    file = ROOT / "examples" / f"{name}.py"
    assert gone not in page(file.read_text("utf-8"))["game.py"]
    assert first_picture() == first_picture(file)


def test_a_servers_seed_is_too_long_to_try_unless_it_is_given():
    def seed_of(seed):
        return service_of(Namespace(universe="fishy", world=None, seed=seed)).setup.seed

    assert abs(seed_of(None) - seed_of(None)) > 2**80
    assert seed_of(7) == 7
