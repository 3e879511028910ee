"""A diagram is made of pictures alone, so a page can make one."""

import json

from fishy.design import diagram
from tests.marking.hand_ins import hand_in
from trees import Node, TernaryTree

PROGRAM = """
import json, sys
from attrs import frozen
from fishy import World, big_bang
from fishy.design import diagram
from fishy.image import beside
from trees import Node, TernaryTree

PICTURES = diagram(TernaryTree.from_values(range(7))), diagram(Node)
print("SIZES", json.dumps([sys.platform, *([one.width, one.height] for one in PICTURES)]))

@frozen
class Slide(World):
    def to_draw(self):
        return beside(*PICTURES)

if __name__ == "__main__":
    big_bang(Slide())
"""


def test_a_page_draws_the_diagrams_that_a_desktop_does(browser, tmp_path):
    tab = browser.play(hand_in(tmp_path / "home", {"slide.py": PROGRAM}) / "slide.py")
    pictures = diagram(TernaryTree.from_values(range(7))), diagram(Node)
    sizes = [[one.width, one.height] for one in pictures]
    assert json.loads(tab.terminal.partition("SIZES")[2]) == ["emscripten", *sizes]
