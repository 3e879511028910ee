"""The OpenGL painter, against the Pillow painter. Each check runs in a process with a display."""

import subprocess
import sys

import pytest

from tests.window.painter_checks import GROUPS


@pytest.mark.parametrize("group", GROUPS)
def test_the_window_paints(desktop, group):
    command = [sys.executable, "-m", "tests.window.painter_checks", group]
    done = subprocess.run(
        command, cwd=desktop.folder, env=desktop.environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout.split() == [check.__name__ for check in GROUPS[group]]
