"""A student's file may have the name of a module that we need, or ours."""

import os
import subprocess
import sys

import pytest

from fishy._usercode.frames import is_library
from tests.desktop import ROOT

GAME = "from fishy import Pond, big_bang\nbig_bang(Pond.start(1))\n"


def python(folder, *words, **environment):
    environment = os.environ | {"PYTHONPATH": str(ROOT)} | environment
    command = [sys.executable, *words]
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("file", "source", "words"),
    [
        ("attrs.py", "", "game.py"),
        ("attrs/__init__.py", "1 / 0", "game.py"),
        ("attrs.py", "(", "-m fishy list"),
        ("argparse.py", "", "-m fishy list"),
        ("pyglet.py", "", "game.py"),
        ("decimal.py", "", "-c __import__('fishy.image')"),
    ],
)
def test_the_file_that_hides_a_module_is_named(tmp_path, file, source, words):
    (tmp_path / file).parent.mkdir(exist_ok=True)
    (tmp_path / file).write_text(source)
    (tmp_path / "game.py").write_text(GAME)
    done, name = python(tmp_path, *words.split()), file.split("/")[0]
    assert done.returncode == 1
    assert f"{name}, say to my_{name}. It hides the module" in done.stderr.splitlines()[-1]


def test_a_name_is_loaded_only_when_it_is_asked_for(tmp_path):
    ask = "import sys; from fishy import World, big_bang; print(*sys.modules)"
    loaded = python(tmp_path, "-c", ask).stdout.split()
    assert "fishy.universe" in loaded
    assert {"fishy.games", "fishy.window", "fishy.files", "PIL", "pyglet"}.isdisjoint(loaded)


def test_a_package_that_pip_put_on_pythonpath_is_not_the_students(tmp_path, monkeypatch):
    shared = tmp_path / "shared"
    (shared / "pyglet").mkdir(parents=True)
    (file := shared / "pyglet" / "__init__.py").write_text("version = '2.1.9'")
    monkeypatch.setenv("PYTHONPATH", path := os.pathsep.join([str(ROOT), str(shared)]))
    assert not is_library(file)
    (shared / "pyglet-2.1.9.dist-info").mkdir()
    assert is_library(file)
    assert 'pip install "pyglet>=' in python(tmp_path, "-m", "fishy", PYTHONPATH=path).stderr
    monkeypatch.chdir(shared)  # a student who installs beside the game still has files there
    assert not is_library(shared / "game.py")


@pytest.mark.parametrize("words", ["game.py", "-m fishy run game.py", "queue.py"])
def test_a_queue_py_beside_the_game_is_not_called_a_missing_library(desktop, words):
    (desktop.folder / "queue.py").write_text(GAME if words == "queue.py" else "class Line: ...")
    (desktop.folder / "game.py").write_text(GAME)
    done = python(desktop.folder, *words.split(), DISPLAY=desktop.display)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1), done.stderr
    assert done.stderr.startswith(f"Rename {desktop.folder / 'queue.py'}")


def test_pytest_starts_beside_a_fishy_py_and_loads_nothing_of_ours_but_the_plugin(tmp_path):
    (tmp_path / "fishy.py").write_text("FINS = 3")
    (tmp_path / "test_mine.py").write_text(
        "import sys\n"
        "def test_loaded():\n"
        "    ours = [m for m in sys.modules if m.startswith(('fishy', '_fishy', 'PIL'))]\n"
        "    assert ours == ['_fishy_pytest']\n"
        "def test_a_failure_is_explained_as_usual():\n"
        "    import fishy\n"
        "    assert fishy.FINS == 4\n"
    )
    printed = python(tmp_path, "-m", "pytest").stdout
    assert "1 failed, 1 passed" in printed
    assert "assert 3 == 4" in printed
