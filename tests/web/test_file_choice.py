"""A page takes what the program uses or the user names, and nothing else."""

import os
import re
import sys
from pathlib import Path

import pytest

from fishy._disk import FileError
from fishy._launch.sharing import Sharing
from fishy._web import Plan
from tests.desktop import ROOT

WORLD = """
from attrs import frozen
from fishy import World, big_bang
from fishy.image import square

@frozen
class Still(World):
    def to_draw(self):
        return square(50, "solid", "red")

big_bang(Still())
"""


@pytest.fixture
def share(tmp_path, monkeypatch):
    """Lay out some files beside a program, and return the making of its page, less the packing."""
    monkeypatch.setattr("fishy._launch.sharing.site_for", lambda *details: {})
    monkeypatch.setattr("sys.path", list(sys.path))
    (tmp_path / "desk").mkdir()
    monkeypatch.chdir(tmp_path / "desk")

    def share(code, *names, program="game.py", includes=(), **texts):
        files = dict.fromkeys(names, "") | {f"{name}.py": text for name, text in texts.items()}
        for name, text in (files | {program: code + WORLD}).items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(text, "utf-8")
        sharing = Sharing(Path(program), includes=[*map(Path, includes)])
        sharing.of_game(sharing.load(), Plan("Still"))
        return sharing

    return share


def included_by(refusal):
    return [Path(name) for name in re.findall(r"--include (\S+)   ", str(refusal.value))]


@pytest.mark.parametrize(
    ("code", "used"),
    [
        ("", []),
        ('"""notes.txt"""', []),
        ('open("notes" + str()).close()', ["notes"]),
        ('def late(): return bitmap("ship.png")', ["ship.png"]),
        ('def late(): return open("art/rock.png")', ["art/rock.png"]),
        ('def late(here): return here / "art" / "rock.png"', ["art/rock.png"]),
        ('def late(n): return f"level{n}.txt"', ["level1.txt", "level2.txt"]),
        ('def late(n): return "level%d.txt" % n', ["level1.txt", "level2.txt"]),
        ('def late(name): return "art/{}.png".format(name)', ["art/rock.png"]),
        ('def late(name): return "art/" + name + ".png"', ["art/rock.png"]),
        ('def late(here): return (here / "art").glob("*.png")', ["art/rock.png"]),
        (f'ODD = "{"x" * 255}.png", "a\\0.png", "[x*.txt", "/*.png", "a/**b.c"', []),
    ],
)
def test_only_what_is_read_or_named_is_packed(share, code, used):
    others = ["notes", "notes.txt", "ship.png", "level1.txt", "level2.txt", "other.py"]
    sharing = share(code, *others, "art/rock.png", "art/plan.txt", "photos/ship.png")
    assert (sorted(sharing.files), sharing.warnings) == (sorted(["game.py", *used]), [])


def test_modules_are_followed_even_into_functions(share):
    code = "import first\ndef late():\n    from kit import third\n"
    sharing = share(
        code, "kit/__init__.py", "kit/third.py", "kit/spare.py", first="import second", second=""
    )
    expected = ["first.py", "game.py", "kit/__init__.py", "kit/third.py", "second.py"]
    assert sorted(sharing.files) == expected


def test_a_file_is_packed_under_the_name_that_the_program_will_ask_for(share):
    code = 'import pathlib\nopen("a.txt").close()\n'
    code += '(pathlib.Path(__file__).parent.parent / "top").read_text()\n'
    sharing = share(
        code + 'def late(): return "c.txt"\n', "a.txt", "top", "src/c.txt", program="src/game.py"
    )
    assert sorted(sharing.files) == ["a.txt", "src/c.txt", "src/game.py", "top"]


@pytest.mark.parametrize(
    ("name", "files"),
    [
        ('f"{key}.png"', ["ace.png", "holiday.png"]),
        ('f"data/{key}"', ["data/a.png", "data/id_rsa"]),
        ('f"data/{key}.csv"', ["data/map.csv", "data/marks.csv"]),
        ('f"level{key}.txt"', ["level_one.txt", "level_marks.txt"]),
    ],
)
def test_a_pattern_that_could_take_too_much_stops_until_the_user_chooses(share, name, files):
    code = f"def late(key): return open({name})"
    with pytest.raises(FileError, match=r"game\.py, line 1") as refusal:
        share(code, *files)
    assert included_by(refusal) == sorted(map(Path, files))
    assert set(share(code, includes=files[:1]).files) == {"game.py", files[0]}


def test_a_pattern_takes_numbered_files_and_reports_the_rest(share):
    sharing = share('def late(n): return f"level{n}.txt"', "level1.txt", "level_marks.txt")
    assert sorted(sharing.files) == ["game.py", "level1.txt"]
    assert "--include if the game needs level_marks.txt" in sharing.warnings[0]


@pytest.mark.parametrize(
    "code",
    [
        'open("../key.txt").close()',
        'import pathlib\n(pathlib.Path(__file__).parents[1] / "key.txt").read_text()',
        'import os\nopen(os.path.abspath("../key" + ".txt")).close()',
        'def late(): return open("../key.txt")',
    ],
)
def test_a_file_from_outside_goes_in_only_if_the_user_names_it(share, monkeypatch, code):
    Path("key.txt").touch()
    Path("mine").mkdir()
    monkeypatch.chdir("mine")
    with pytest.raises(FileError) as refusal:
        share(code)
    assert included_by(refusal) == [Path("../key.txt")]
    assert sorted(share(code, includes=["../key.txt"]).files) == ["../key.txt", "game.py"]


@pytest.mark.parametrize("program", ["game.py", "src/game.py"])
def test_a_program_does_not_own_the_users_home_folder(share, monkeypatch, program):
    for name in "HOME", "USERPROFILE":
        monkeypatch.setenv(name, str(Path.cwd()))
    with pytest.raises(FileError) as refusal:
        share('open("Documents/key.txt").close()', "Documents/key.txt", program=program)
    assert included_by(refusal) == [Path("Documents/key.txt")]


def test_a_module_from_outside_goes_in_only_if_the_user_names_it(share):
    code = "import sys\nsys.path.append('lib')\nimport far"
    with pytest.raises(FileError, match="outside the program's folder") as refusal:
        share(code, "lib/far.py", program="mine/game.py")
    assert included_by(refusal) == [Path("lib/far.py")]
    del sys.modules["far"]


@pytest.mark.parametrize(
    "code",
    [
        'open("marks1.csv", "a").close()',
        'def late(): open("../marks1.csv", mode="w")',
        'def late(n): print(f"marks{n}.csv")',
        'def late(n): print("marks" + n + ".csv", "marks%d.csv" % n)',
        'def late(n): raise ValueError("marks{}.csv".format(n))',
        'LOG = "marks1.csv"\ndef late(): print(LOG, file=open(LOG, "a"))',
        'def late(here): (here / "marks1.csv").write_text("")',
        'def log(name): open(name, "w")\ndef late(): log("marks1.csv")',
        'def late(picture): picture.save("shot.png")',
    ],
)
def test_a_file_that_is_only_written_or_mentioned_stays_out(share, code):
    names = "marks1.csv", "mine/marks1.csv", "mine/shot.png"
    sharing = share(code, *names, program="mine/game.py")
    assert (list(sharing.files), sharing.warnings) == (["game.py"], [])


def test_a_file_that_is_read_as_well_goes_in(share):
    code = (
        'A = "a.txt"\ndef late(): open(A, "w").write(open(A).read()); print(open("b.txt").read())'
    )
    assert sorted(share(code, "a.txt", "b.txt").files) == ["a.txt", "b.txt", "game.py"]


def test_a_file_that_is_read_for_printing_goes_in(share):
    code = 'def late(): names = "a.txt", "b.txt"; print([open(name).read() for name in names])'
    assert sorted(share(code, "a.txt", "b.txt").files) == ["a.txt", "b.txt", "game.py"]


def test_names_are_found_as_on_a_laptop(share):
    code = r"""
open("NOTES").close()
def late(n): return "ship.png", "art\\rock.png", "b\xe4r.png", f"ART\\b\xe4r{n}.txt"
"""
    files = ["Art/Rock.PNG", "Art/Ba\u0308r1.TXT", "Ship.PNG", "ba\u0308r.png", "notes"]
    packed = share(code, *files, program="src/game.py").files
    assert {name.lower() for name in packed} == {"src/game.py", *map(str.lower, files)}


def test_a_folder_that_is_only_listed_is_reported_and_one_that_is_opened_from_is_packed(share):
    code = 'import os\nPETS = os.listdir("art")\n'
    (warning,) = share(code, "art/cat.png").warnings
    assert warning == "Use --include if the game needs what is in the folder art."
    assert share(code, includes=["art"]).warnings == []
    assert "art/cat.png" in share(code + 'def late(n): return "art/" + PETS[n]').files


def test_a_world_that_needs_a_universe_is_pointed_to_serve(share):
    sharing = Sharing(ROOT / "examples" / "chat.py")
    sharing.of_game(sharing.load(), Plan("chat"))
    assert "Use `serve`" in sharing.warnings[0]


def test_a_full_path_is_reported(share):
    sharing = share(f"def late(): return {str(Path.cwd() / 'a.png')!r}", "a.png")
    assert "A page cannot reach your disk" in sharing.warnings[0]


def test_hidden_files_and_environments_are_never_packed(share):
    code = 'open(".env").close()\ndef late(): return ".git/x.txt", "env/y.txt", "art/*.png"\n'
    private = [
        ".env",
        ".git/x.txt",
        "env/y.txt",
        "env/pyvenv.cfg",
        "art/.z.png",
        "__pycache__/a.pyc",
    ]
    sharing = share(code, *private, "readme", includes=["."])
    assert sorted(sharing.files) == ["game.py", "readme"]
    assert (
        sorted(words.split()[0] for words in sharing.warnings if "left out" in words) == private[:3]
    )
    with pytest.raises(FileError, match="no hidden file"):
        share("", includes=[".git"])
    with pytest.raises(FileError, match="There is no lost"):
        share("", includes=["lost"])


def test_a_program_may_itself_be_in_a_hidden_folder(share):
    assert sorted(share('N = "a.txt"', ".work/a.txt", program=".work/game.py").files) == [
        "a.txt",
        "game.py",
    ]


if os.name != "nt":

    def test_a_link_does_not_smuggle_a_hidden_file_in(share):
        Path("level.txt").symlink_to(".secret")
        assert list(share('N = "level.txt"', ".secret").files) == ["game.py"]

    def test_a_link_does_not_smuggle_a_file_in_from_outside(share):
        Path("mine/art").mkdir(parents=True)
        Path("mine/art/a.png").symlink_to("../../photo.png")
        with pytest.raises(FileError) as refusal:
            share('def late(n): return f"art/{n}.png"', "photo.png", program="mine/game.py")
        assert included_by(refusal) == [Path("mine/art/a.png")]
        assert list(share("", program="mine/game.py", includes=["mine/art"]).files) == ["game.py"]
        assert "art/a.png" in share("", program="mine/game.py", includes=["mine/art/a.png"]).files


@pytest.mark.parametrize("module", ["PIL", "pyglet", "no_such_package", "fishy.cli"])
def test_an_import_that_would_stop_the_page_is_refused_by_name(share, module):
    with pytest.raises(FileError, match=rf"`{module}` \(helper.py, line 2\), which cannot work"):
        share("import helper", helper=f"\nimport {module}")


@pytest.mark.parametrize(
    ("code", "module"),
    [
        ("def late():\n    import turtle", "turtle"),
        ("try:\n    from numpy_ import array\nexcept ImportError:\n    pass", "numpy_"),
        ("\nfrom urllib import request", "urllib.request"),
        ("\nimport threading", "threading"),
    ],
)
def test_an_import_that_may_never_be_used_is_a_warning(share, code, module):
    assert share(code).warnings == [f"`{module}` (game.py, line 2) cannot work in a page."]


def test_imports_that_work_or_never_run_are_not_mentioned(share):
    code = "import typing, urllib.parse, trees\nif typing.TYPE_CHECKING:\n    import numpy\n"
    assert share(code).warnings == []
