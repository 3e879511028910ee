"""Growing for the debugger, against desktops that are slow or unwilling."""

from types import SimpleNamespace as Bag

import pytest

from fishy._engine import Layout, Room
from fishy.window._platform.desktop import Area, Desktop
from fishy.window._resizer import Resizer

STRIP, PANEL = Room(strip=40), Room(side=300, strip=40, least=(0, 400))


class Table:
    """A desktop of 1000 × 800 that does as it is told."""

    def __init__(self, size=(200, 100), position=(0, 0)):
        self.size, self.position, self.is_pinned = size, position, False

    def space(self):
        return Area(0, 0, 1000, 800)

    def resize(self, size):
        self.size = size

    def move_to(self, position):
        self.position = position


def test_late_news_of_an_earlier_size_is_not_taken_for_the_users_doing():
    resizer = Resizer(table := Table())
    resizer.make_room(PANEL)
    resizer.make_room(STRIP)
    table.size = (500, 400)
    assert resizer.make_room(STRIP).stage == (200, 100)
    assert resizer.make_room(Room()) == Layout((200, 100), (200, 100))


def test_a_window_as_wide_as_the_desktop_shrinks_its_stage_and_gets_it_back():
    resizer = Resizer(Table((900, 500)))
    assert resizer.make_room(PANEL) == Layout((1000, 540), (700, 500))
    assert resizer.make_room(Room()) == Layout((900, 500), (900, 500))


def test_a_window_that_the_user_has_moved_does_not_slide_back():
    resizer = Resizer(table := Table(position=(800, 700)))
    resizer.make_room(PANEL)
    assert table.position == (500, 400)
    table.position = (20, 30)
    resizer.make_room(Room())
    assert table.position == (20, 30)


def test_a_window_squeezed_beside_a_panel_does_not_vanish_with_it():
    resizer = Resizer(table := Table())
    resizer.make_room(PANEL)
    table.size = (250, 300)
    assert resizer.make_room(Room()).whole == (100, 260)


def test_a_window_paused_while_maximised_grows_once_it_is_not():
    resizer = Resizer(table := Table())
    table.size, table.is_pinned = (1000, 800), True
    assert resizer.make_room(STRIP) == Layout((1000, 800), (1000, 760))
    table.size, table.is_pinned = (200, 100), False
    assert resizer.make_room(STRIP) == Layout((200, 140), (200, 100))


@pytest.mark.parametrize("scale", [1, 1.25, 1.5, 1.75, 2])
def test_the_stage_keeps_its_very_pixels_at_any_scale(scale):
    for side in range(100, 120):
        pixels = int(side * scale), int((side + 38) * scale)
        desktop = Desktop(Bag(scale=scale, get_framebuffer_size=lambda: pixels))  # noqa: B023
        across, down = desktop.share(Layout(desktop.size, (side, side)))
        assert desktop.size == (side, side + 38)
        assert (across, round(down * pixels[1])) == (1, pixels[0])
