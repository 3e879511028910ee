"""The stepper, in a page."""

from fishy.cli import main
from fishy.design._step.slide import HEIGHT, WIDTH

PROGRAM = """
class Counter:
    def __init__(self, count):
        self.count = count

    def twice(self):
        self.count += 1
        return 2 * self.count

def spin():
    while True:
        pass
"""


def stepping(browser, path, expression):
    assert main(["step", str(path), expression, "--export", str(browser.folder / "page.html")]) == 0
    return browser.open(f"http://127.0.0.1:{browser.host.server_port}/page.html")


def knob(tab):
    """Return how far to the right the knob on the track is."""
    picture = tab.canvas()
    y = round(picture.height / 2 + (632 - HEIGHT / 2) * picture.width / WIDTH)
    return max(x for x in range(picture.width) if picture.getpixel((x, y)) == (217, 119, 6))


def test_a_page_steps_a_file_as_the_desktop_does(browser, tmp_path):
    (file := tmp_path / "counter.py").write_text(PROGRAM)
    tab = stepping(browser, file, "Counter(1).twice() + spin()")
    steps = tab.download().read_text().splitlines()
    assert steps[1:3] == ["  self.count += 1  # self = Counter(1)", "(2 * 2) + spin()"]
    assert steps[-1].startswith("Stopped: Look for an endless loop")


def test_taps_move_it(phone):
    tab = stepping(phone, "trees", "Node(2, Leaf(3), Leaf(-1), Leaf(4)).sum()")
    assert not tab.page.is_visible("#step")  # the debugger's, which is not the stepper's
    first = knob(tab)
    tab.tap(tab.on_game(180, 630, (WIDTH, HEIGHT)))
    assert knob(tab) > first
    tab.tap("←")
    assert knob(tab) == first
