import zipfile
from pathlib import Path

import pytest

from fishy._marking.hand_ins.scratch import copy_folder
from fishy._marking.hand_ins.submissions import submissions_in
from tests.marking.hand_ins import LIFT, hand_in

SERVER = "class Chat(Universe):\n    pass\n"
HELPER = "def double(x):\n    return 2 * x\n"
MOODLE = "Homework 4/Zoë Müller_4101_assignsubmission_file_"


def found_in(folder, files, *paths):
    hand_in(folder / "in", files)
    return submissions_in([folder / "in" / path for path in paths or [""]], folder)


def names(folder, files, *paths):
    found = found_in(folder, files, *paths)
    return [one.name.relative_to(folder / "in").as_posix() for one in found]


@pytest.mark.parametrize(
    ("programs", "others"),
    [
        ({"ada.py": LIFT, "ben.py": LIFT, "cy.py": "", "di.PY": "while"}, {"notes.txt": ""}),
        ({"ada.py": "import random\n" + LIFT, "random.py": LIFT}, {}),
        ({"ada.py": LIFT, "loops.py": "while True: pass"}, {"unused.py": HELPER}),
        ({f"{MOODLE}/my game/my game/gamé.py": LIFT}, {f"__MACOSX/{MOODLE}/._gamé.py": LIFT}),
        ({"a/main.py": "from game import *\nbig_bang(W())"}, {"a/game.py": "class W(World): 0"}),
        ({"a/game.py": LIFT}, {"a/test_game.py": "", "a/tests/x.py": "", "a/try.py": "print(1)"}),
        ({"a/game.py": LIFT}, {"a/.git/x.py": LIFT, "a/env/pyvenv.cfg": "", "a/env/x.py": LIFT}),
        ({"a/game.py": "import art\n" + LIFT}, {"a/art/__init__.py": "", "a/tools/x.py": "f()"}),
        ({"a/src/game.py": LIFT}, {"a/src/__init__.py": "", "a/assets/fish.png": ""}),
        ({"a/game.py": LIFT, "b/broken.py": "def", "c/driving_test.py": LIFT}, {}),
        ({"a/client.py": LIFT}, {"a/server.py": SERVER}),
    ],
)
def test_the_programs_are_told_from_what_lies_around_them(programs, others, tmp_path):
    assert names(tmp_path, programs | others) == list(programs)


def test_a_package_is_one_program(tmp_path):
    files = {"a/snake/__init__.py": "GAME = 1", "a/snake/rules.py": LIFT, "b/__main__.py": ""}
    assert names(tmp_path, files) == ["a/snake", "b"]


def test_a_student_who_handed_in_no_program_is_not_left_out(tmp_path):
    found = found_in(tmp_path, {"a/x.py": LIFT, "b/x.py": LIFT, "c/x.py.txt": LIFT})
    assert [(one.name.name, "no Python" in one.problem) for one in found] == [
        ("x.py", False), ("x.py", False), ("c", True),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("programs", "misfits", "others"),
    [
        (["al.py"], {"cy.py.txt": "after the .py"}, ["al.py.txt", "README.txt", "fish_1_2_a.png"]),
        (["hw/al.py", "hw/bo.py"], {"hw/di.ipynb": "notebook", "hw/ed.7z": ".zip"}, ["hw/a.pdf"]),
        (["al_1_7_a.py"], {"bo_LATE_2_8_a.pdf": "Hand in a .py"}, ["al_1_9_old.ipynb"]),
        (["al/a.py", "bo/src/a.py"], {}, ["al/try.ipynb", "bo/try.ipynb"]),
    ],
)
def test_a_file_in_place_of_a_program_is_told_what_to_be(programs, misfits, others, tmp_path):
    found = found_in(tmp_path, dict.fromkeys([*programs, *misfits, *others], LIFT))
    problems = {one.name.relative_to(tmp_path / "in").as_posix(): one.problem for one in found}
    assert list(problems) == [*programs, *misfits]
    assert all(words in problems[name] for name, words in misfits.items())


def test_a_program_that_is_named_twice_is_checked_once(tmp_path):
    assert names(tmp_path, {"a/x.py": LIFT}, "a/x.py", "a", "a/../a/x.py") == ["a/x.py"]


def test_what_a_mac_adds_is_left_out_even_if_a_star_names_it(tmp_path):
    assert names(tmp_path, {"x.py": LIFT, "__MACOSX/._x.py": ""}, "__MACOSX", "x.py") == ["x.py"]


def test_zips_are_opened_even_inside_zips_and_stay_inside_their_folder(tmp_path):
    with zipfile.ZipFile(inner := tmp_path / "inner.zip", "w") as packed:
        packed.writestr("../../hw/gamé.py", LIFT)
    with zipfile.ZipFile(outer := tmp_path / "outer.zip", "w") as packed:
        packed.write(inner, "Zoë/work.zip")
        packed.writestr("Al/work.zip", "not a zip")
    bad, good = found_in(tmp_path, {"all.zip": outer.read_bytes()}, "all.zip")
    assert good.name == tmp_path / "in/all.zip/Zoë/work.zip/hw/gamé.py"
    assert good.path.parent.parent.name == "unpacked"
    assert "Cannot unpack" in bad.problem


def test_the_copy_has_a_programs_files_and_nobody_elses(tmp_path):
    own = {"ada.py": "import shapes\n" + LIFT, "shapes.py": LIFT, "art/fish.png": ""}
    found = found_in(tmp_path, own | {"random.py": LIFT, "ben/game.py": LIFT, ".git/x": ""})
    copy_folder(found[0], [one.path for one in found], copy := tmp_path / "copy")
    copied = {path.relative_to(copy) for path in copy.rglob("*") if path.is_file()}
    assert copied == set(map(Path, own))
