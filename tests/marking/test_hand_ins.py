"""Each student gets one hand-in, whatever the download, and each hand-in one program."""

import io
import sys
import zipfile

import pytest

from fishy._disk import FileError
from fishy._marking.hand_ins.choosing import Unusable
from fishy._marking.hand_ins.downloads import hand_ins_in
from tests.marking.hand_ins import LIFT, hand_in

SERVER = "class Chat(Universe):\n    pass\n"
HELPER = "def double(x):\n    return 2 * x\n"
OTHER = LIFT + "# mine\n"
USES = "import shapes\n" + LIFT
NONE, TWO = "no Python program", "It could be"


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as packed:
        for name, source in files.items():
            packed.writestr(name, source)
    return data.getvalue()


@pytest.fixture
def rows(tmp_path, monkeypatch):
    """Return each row's name, with the files in its copy or else why it has no program."""

    def rows(files, *paths, tests=None):
        monkeypatch.chdir(folder := hand_in(tmp_path / "in", files))
        paths = [folder.joinpath(path).relative_to(folder) for path in paths or "."]
        found, table = hand_ins_in(paths, tmp_path, tests and folder / tests), {}
        taken = {part.path for one in found for part in one.parts}
        for number, one in enumerate(found):
            copy = tmp_path / str(number)
            try:
                name = one.name_of(
                    one.copy_to(copy, taken, {folder / tests} if tests else set()).program
                )
                files = filter(lambda path: path.is_file(), copy.rglob("*"))
                outcome = sorted(path.relative_to(copy).as_posix() for path in files)
            except Unusable as why:
                name, outcome = one.name, str(why)
            table[" by ".join(filter(None, [name.as_posix(), one.student]))] = outcome
        assert len(table) == len(found)
        return table

    return rows


@pytest.mark.parametrize(
    ("programs", "others"),
    [
        ({"ada.py": LIFT, "ben.py": LIFT, "cy.py": "", "di.PY": "while"}, {"notes.txt": ""}),
        ({"ada.py": "import random\n" + LIFT, "random.py": LIFT}, {}),
        ({"ada.py": LIFT, "ben.py": HELPER}, {}),
        ({"hw/Zoë/my game/my game/gamé.py": LIFT}, {"__MACOSX/hw/Zoë/._gamé.py": LIFT}),
        ({"a/main.py": "from game import *\nbig_bang(W())"}, {"a/game.py": "class W(World): 0"}),
        ({"a/game.py": LIFT, "b/x.py": LIFT}, {"a/test_game.py": "", "a/try.py": "print(1)"}),
        ({"a/game.py": LIFT}, {"a/.git/x.py": LIFT, "a/env/pyvenv.cfg": "", "a/env/x.py": LIFT}),
        ({"a/game.py": "import art\n" + LIFT}, {"a/art/__init__.py": "", "a/tools/x.py": "f()"}),
        ({"a/src/game.py": LIFT}, {"a/src/__init__.py": "", "a/art/fish.png": "", "a/b.pdf": ""}),
        ({"a/src/a.py": "from src import (\n  b)\n" + LIFT}, {"a/src/b.py": "import fishy"}),
        ({"a/game.py": LIFT, "b/broken.py": "def", "c/driving_test.py": LIFT}, {}),
        ({"a/game.py": LIFT, "b/x.py": LIFT}, {"a/random.py": ""}),
        ({"a/x.py": LIFT, "test_student/x.py": LIFT}, {"tests/test_x.py": HELPER}),
        ({"a/client.py": LIFT}, {"a/server.py": SERVER}),
        ({"a/sums/x.py": HELPER}, {"a/sums/__init__.py": '"Sums."', "a/TestX.py": "import x"}),
        ({"a/client.py": LIFT, "b/x.py": LIFT}, {"a/server.py": SERVER}),
        (
            {"game.py": LIFT + "'Art/a.png'"},
            {"art/a.png": "", "sounds/a.wav": "", "Report.pdf": ""},
        ),
        ({"al.py": LIFT}, dict.fromkeys(["al.py.txt", "README.txt", "fish_1_2_a.png"], LIFT)),
        ({"al/a.py": LIFT, "bo/a.py": LIFT}, {"al/a.ipynb": LIFT, "bo/my essay.docx": ""}),
    ],
)
def test_the_programs_are_told_from_what_lies_around_them(rows, programs, others):
    assert list(rows(programs | others)) == list(programs)


def test_a_student_whose_name_is_like_a_tests_is_not_left_out(rows):
    files = {"ada/tree.py": SERVER, "ben_test/tree.py": "class Leaf: ...", "Test_Cy/cv.pdf": ""}
    found = rows(
        files
        | {
            "unit_tests/test_a.py": "class TestA: ...",
            "tests/fakes.py": SERVER,
            "test_data/a.csv": "",
        }
    )
    assert [name.partition("/")[0] for name in found] == ["ada", "ben_test", "Test_Cy"]


def test_a_world_that_changes_is_told_from_its_helper(rows):
    files = {"ada/game.py": "class Game(MutableWorld): ...", "ada/cell.py": "class Cell: ..."}
    assert list(rows(files | {"ben/game.py": LIFT})) == ["ada/game.py", "ben/game.py"]


def test_a_package_is_one_program(rows):
    files = {"a/snake/__init__.py": "GAME = 1", "a/snake/rules.py": LIFT, "b/__main__.py": ""}
    assert list(rows(files)) == ["a/snake", "b"]


@pytest.mark.parametrize(
    "others",
    [
        {"ada/x.py": LIFT},
        {"ada.py": LIFT},
        {"ada/x.py": LIFT, "stray.py": "print(1)"},
        {"ada/x.py": LIFT, "cy/x.py": LIFT, "starter.py": LIFT + "'ben'"},
        {"ada/x.pdf": ""},
    ],
)
@pytest.mark.parametrize(
    ("file", "name", "words"),
    [
        ("ben/essay.docx", "ben", "only essay.docx"),
        ("ben/x.py.txt", "ben", "x.py.txt has .txt after the .py"),
        ("ben.docx", "ben.docx", NONE),
        ("ben.txt", "ben.txt", NONE),
        ("ben.ipynb", "ben.ipynb", "is a notebook"),
        ("ben.7z", "ben.7z", "or a .zip"),
    ],
)
def test_a_student_who_handed_in_no_program_is_not_left_out(rows, others, file, name, words):
    found = rows({f"hw/{path}": text for path, text in (others | {file: HELPER}).items()})
    assert words in found[f"hw/{name}"]
    assert len(found) == len(others) + 1


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("catch.py", OTHER),
        ("catch.py", "class Catch(world"),
        ("catch.py", ""),
        ("catch.py", LIFT.encode("utf-16")),
        ("catch.py", "import fishy\n1 / 0"),
        ("catch.py", "from starter import *\n1 / 0"),
        ("catch.py.txt", OTHER),
        ("catch.rar", ""),
    ],
    ids=range(8),
)
def test_a_starter_is_not_checked_in_place_of_the_work_beside_it(rows, name, source):
    found = rows({"ada/starter.py": LIFT, f"ada/{name}": source, "ben/catch.py": LIFT})
    assert list(found) == ["ada", "ben/catch.py"]
    assert all(words in found["ada"] for words in (TWO, "starter.py", name))


def test_a_photograph_in_place_of_a_program_gets_a_line_unless_a_program_could_use_it(rows):
    programs = {"ada.py": LIFT + "'ship.jpg'", "cy.py": LIFT + "f'{1}.png'"}
    found = rows(programs | dict.fromkeys(["ada.jpg", "ben.jpg", "ship.jpg", "1.png"], ""))
    assert list(found) == ["ada.py", "ben.jpg", "cy.py"]


def test_a_zip_and_a_folder_of_one_name_are_one_students(rows):
    files = {f"{name}.zip": zipped({"x.py": LIFT}) for name in ("same", "newer", "only")}
    found = rows(files | {"same/x.py": LIFT, "newer/x.py": OTHER, "only/feedback.txt": ""})
    assert list(found) == ["newer", "only.zip/x.py", "same/x.py"]
    assert f"{TWO} newer/x.py or newer.zip/x.py." in found["newer"]


def test_zips_are_opened_even_inside_zips_and_stay_inside_their_folder(rows):
    inner = zipped({"../../hw/gamé.py": LIFT + "'levels.zip'", "hw/levels.zip": zipped({"a": ""})})
    found = rows({"all.zip": zipped({"Zoë/work.zip": inner, "Al/work.zip": "no"})}, "all.zip")
    assert "Cannot unpack work.zip" in found.pop("all.zip/Al")
    assert found == {
        "all.zip/Zoë/work.zip/hw/gamé.py": ["Zoë/work.zip/hw/gamé.py", "Zoë/work.zip/hw/levels.zip"]
    }


@pytest.mark.parametrize("layout", ["{0}/x.py", "{0}.py", "{0}_{1}_22_x.py"])
def test_a_file_that_cannot_be_unpacked_fails_one_student(rows, layout):
    sources = {"ada": LIFT, "ben": "damaged", "cy": LIFT}
    files = {layout.format(name, ord(name[0])): text for name, text in sources.items()}
    found = rows({"all.zip": zipped(files).replace(b"damaged", b"DAMAGED")}, "all.zip")
    assert ["Cannot unpack" in outcome for outcome in found.values()] == [False, True, False]


def test_odd_names_in_a_zip_harm_nobody_else(rows):
    files = {f"ada/{'é' * 300}.py": LIFT, "ben/a": "", "ben/a/x.py": LIFT, "cy\\what?.py": LIFT}
    ada, ben, cy = rows({"all.zip": zipped(files)}, "all.zip").values()
    assert (ada[0][-4:], "Cannot unpack x.py" in ben, cy) == ("é.py", True, ["cy/what_.py"])


@pytest.mark.parametrize("paths", [["."], None], ids=["the folder", "a star"])
def test_canvas(rows, paths):
    files = {
        "lovelaceada_41_901_catch-1.py": USES,
        "lovelaceada_41_902_shapes-2.py": HELPER,
        "lovelaceada_41_903_ship-1.png": "",
        "lovelaceada_41_904_test_catch.py": "",
        "lovelaceada_41_text.html": "",
        "o_brien_LATE_42_905_catch.py": "def",
        "o_brien_LATE_42_1006_catch-1.py": LIFT,
        "roycy_43_text.html": "",
        "suedi_44_907_hw-1.py": LIFT,
        "suedi_44_908_hw-2.py": OTHER,
        "anon_x7Qa2_909_work.zip": zipped({"a.py": LIFT}),
    }
    found = rows(files, *paths or files)
    assert NONE in found.pop("roycy_43_text.html by roycy")
    assert f"{TWO} hw-1.py or hw-2.py" in found.pop("suedi_44_907_hw-1.py by suedi")
    assert found == {
        "anon_x7Qa2_909_work.zip/a.py by anon_x7Qa2": ["work.zip/a.py"],
        "lovelaceada_41_901_catch-1.py by lovelaceada": [
            *("catch.py", "lovelaceada_41_text.html", "shapes.py"),
            *("ship-1.png", "ship.png", "test_catch.py"),
        ],
        "o_brien_LATE_42_1006_catch-1.py by o_brien": ["catch.py"],
    }


def test_blackboard(rows):
    ada, ben = (f"HW_4_{user}_attempt_2026-10-0{{}}-12-00-00" for user in ("alove", "bb7"))
    files = {
        ada.format(1) + ".txt": "Name: Ada Lovelace (alove)\n",
        ada.format(1) + "_old.py": LIFT,
        ada.format(2) + ".txt": "\N{ZERO WIDTH NO-BREAK SPACE}Name: Ada Lovelace (alove)\r\n",
        ada.format(2) + "_catch.py": USES,
        ada.format(2) + "_shapes.py": HELPER,
        ben.format(1) + ".txt": "",
    }
    found = rows(files)
    assert NONE in found.pop(ben.format(1) + ".txt by bb7")
    assert found == {ada.format(2) + "_catch.py by Ada Lovelace (alove)": ["catch.py", "shapes.py"]}


def test_moodle(rows):
    zoe, al = "Zoë Müller_41_assignsubmission_", "Al_42_assignsubmission_"
    files = {f"{zoe}file_/a.py": LIFT, f"{zoe}onlinetext_/onlinetext.html": ""}
    files |= {f"{al}onlinetext/onlinetext.html": "", "Al_43_assignsubmission_file_a.py": LIFT}
    assert list(rows(files)) == [
        f"{al}onlinetext by Al",
        "Al_43_assignsubmission_file_a.py by Al",
        f"{zoe}file_/a.py by Zoë Müller",
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_gradescope(rows, encoding):
    names = "---\nsubmission_7:\n  :submitters:\n  - :name: Zoë\n    :sid: 007\n  - :name: No\n"
    names += "  :created_at: 2026-10-01 12:00:00.000000000 Z\n"
    names += "submission_8:\r\n  :submitters:\r\n  - :name: 'Al: B'\r\n"
    files = {
        "export/submission_7/a.py": LIFT,
        "export/submission_metadata.yml": names.encode(encoding),
    }
    found = rows(files)
    assert list(found) == ["export/submission_7/a.py by Zoë, No", "export/submission_8 by Al: B"]


def test_a_damaged_list_of_names_is_named(rows):
    with pytest.raises(FileError, match=r"submission_metadata\.yml does not list"):
        rows({"submission_7/a.py": LIFT, "submission_metadata.yml": "[:"})


def test_a_star_stands_for_the_same_students_as_their_folder(rows):
    files = {"ada/x.py": LIFT, "ada/Ada's essay.pdf": "", "ben/x.py": OTHER, "ben/start.py": LIFT}
    files |= {"cy/x.py": LIFT, "cy.zip": zipped({"x.py": LIFT}), "di.docx": "", "marks.csv": ""}
    files |= {"ed.py": USES, "shapes.py": HELPER, "test_ed.py": "import ed", "README.md": ""}
    found = rows(files, *sorted({name.partition("/")[0] for name in files}))
    assert list(found) == ["ada/x.py", "ben", "cy/x.py", "di.docx", "ed.py"]


@pytest.mark.parametrize(
    "names",
    [
        ["one/a.py", "one/b.py", "two/c/x.py", "two/d/x.py"],
        ["all/a.py", "all/b.py", "all/c.py", "all/d.py", "late/x.py"],
    ],
)
def test_a_class_may_be_named_beside_another_or_beside_a_student(rows, names):
    folders = [name.partition("/")[0] for name in names]
    assert list(rows(dict.fromkeys(names, LIFT), *folders)) == names


def test_one_of_a_canvas_students_two_programs_can_be_named(rows):
    files = {"di_4_7_catch.py": USES, "di_4_8_start.py": LIFT, "di_4_9_shapes.py": HELPER}
    found = rows(files | {"ed_5_6_catch.py": LIFT}, "di_4_7_catch.py")
    assert found == {"di_4_7_catch.py by di": ["catch.py", "shapes.py", "start.py"]}


def test_a_program_that_is_named_twice_is_checked_once(rows):
    assert list(rows({"a/x.py": LIFT}, "a/x.py", "a", "a/../a/x.py")) == ["a/x.py"]


def test_what_a_mac_adds_is_left_out_even_if_a_star_names_it(rows):
    assert list(rows({"x.py": LIFT, "__MACOSX/._x.py": ""}, "__MACOSX", "x.py")) == ["x.py"]


def test_the_copy_has_a_programs_files_and_nobody_elses(rows):
    own = {"ada.py": USES, "assets/fish.png": "", "shapes.py": HELPER}
    others = {"random.py": LIFT, "ben/game.py": LIFT, "cy.docx": "", ".git/x": ""}
    found = rows(own | others | {"marks.py": "import cy, random, ada"}, tests="marks.py")
    assert (list(found), found["ada.py"]) == (
        ["ada.py", "ben/game.py", "cy.docx", "random.py"], list(own),
    )  # fmt: skip


def test_a_students_hidden_files_are_copied_but_not_their_tools_folders(rows):
    files = {"a/.best": "1", "a/x.py": LIFT, "a/.git/HEAD": "", "b/x.py": LIFT}
    assert rows(files)["a/x.py"] == ["a/.best", "a/x.py"]


def test_a_script_in_src_brings_the_folders_beside_that(rows):
    files = {"assets/a.png": "", "src/game.py": LIFT}
    assert rows(files, "src/game.py") == {"src/game.py": list(files)}


if sys.platform != "win32":

    def test_a_link_in_a_repository_fetches_nothing_of_the_teachers(rows, tmp_path):
        hand_in(tmp_path, {"answers.txt": "42", "in/ada/own.txt": ""})
        (tmp_path / "in/ada/a.txt").symlink_to("../../answers.txt")
        (tmp_path / "in/ada/b.txt").symlink_to("own.txt")
        found = rows({"ada/x.py": LIFT, "ben/x.py": LIFT})
        assert found["ada/x.py"] == ["ada/b.txt", "ada/own.txt", "ada/x.py"]
