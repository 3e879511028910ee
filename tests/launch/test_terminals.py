"""What we print suits the terminal that it goes to."""

import os
import re
import subprocess
import sys

import pytest

from fishy._launch.shell import for_the_shell
from tests.desktop import ROOT

GAME = """
from attrs import frozen
from fishy import Game, World
from fishy.image import empty_scene
from fishy.universe import Option

@frozen
class Ball(World):
    def on_tick(self):
        raise ValueError("мяч")

    def to_draw(self):
        return empty_scene(9, 9)

GAME = Game("ball", lambda seed, far: Ball(), options=(Option("far", (False, True), "→ далеко"),))
"""


@pytest.fixture
def shell(tmp_path):
    """Return a function that types a line into the system's own shell, in an awkward folder."""
    folder = tmp_path / "Tom & Jo's (1)"
    folder.mkdir()
    (folder / "my ball.py").write_text(GAME, "utf-8")
    places = {"PYTHONPATH": str(ROOT), "TMPDIR": str(folder)}

    def type_in(line, encoding="utf-8"):
        return subprocess.run(
            for_the_shell(sys.executable) + line.removeprefix("python"),
            shell=True,
            cwd=folder,
            env=os.environ | places | {"PYTHONIOENCODING": encoding},
            capture_output=True,
            encoding=encoding,
        )

    return type_in


def test_the_printed_crash_replay_can_be_pasted(shell):
    crashed = shell('python -m fishy run "my ball.py" --no-window --ticks 1')
    again = shell(re.search("To see it happen again: (.*)", crashed.stderr)[1] + " --no-window")
    assert "Jo" in again.args
    assert again.stderr.endswith("ValueError: мяч\n")


def test_the_command_printed_after_a_copy_can_be_pasted(shell):
    command = shell('python -m fishy copy dot "R&D, 2"').stdout.splitlines()[1].strip()
    played = shell(command.replace("--watch", "--no-window --ticks 3"))
    assert played.stdout.startswith("tick 3 "), played.stderr


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("copy dot игра", 0),
        ('run "my ball.py" --far --ничего', 2),
        ('run "my ball.py" --no-window --ticks 1', 1),
    ],
)
def test_a_narrow_encoding_stops_no_message(shell, line, status):
    done = shell(f"python -m fishy {line}", encoding="cp1252")
    assert "UnicodeEncodeError" not in done.stderr
    assert (done.returncode, "\\u04" in done.stdout + done.stderr) == (status, True)
