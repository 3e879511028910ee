"""The OpenGL painter, against the Pillow painter. Each check runs in a process with a display."""

import pytest

from tests.window.painter_checks import GROUPS


@pytest.mark.parametrize("group", GROUPS)
def test_the_window_paints(desktop, group):
    app = desktop.launch("-m", "tests.window.painter_checks", group, is_forked=True)
    assert app.process.wait(600) == 0, app.output
    assert app.output.split() == [check.__name__ for check in GROUPS[group]]
