"""Hand-ins of the ternary trees, each with its points for behaviour, examples and design.

The points are worked out from the assignment: 1 and 2 for each method's tests, 6 for catching all
the faulty versions, and 2 for a clean review of the 11 bodies that are more than a constant.
"""

import re

from tests.desktop import ROOT

ASSIGNMENT = ROOT / "examples" / "assignments" / "trees"
SOLUTION = (ROOT / "trees" / "tree.py").read_text("utf-8")
FAULTS = 37  # one in each method of Leaf, and 7, 6, 6, 5, 3 and 4 in those of Node

_SUM = "return self.value + self.left.sum() + self.middle.sum() + self.right.sum()"
_EXAMPLES = re.compile(r'\n\n +>>> .*?\n +"""', re.DOTALL)
_BODY = re.compile(r'(?<="""\n        )return (\(\n.*?\n        \)|.*?)(?=\n)', re.DOTALL)
_HELPED = '''return self.value + sum(one.sum() for one in self._kids())

    def _kids(self) -> list[TernaryTree]:
        """List the subtrees.

        >>> len(SMALL._kids())
        3
        """
        return [self.left, self.middle, self.right]'''
_SMALL = "Node(2, Leaf(3), Leaf(-1), Leaf(4))"
_TESTS = """\
from tree import Leaf, Node
import pytest

SMALL = Node(2, Leaf(3), Leaf(-1), Leaf(4))

def test_totals():
    assert (SMALL.size(), SMALL.sum(), SMALL.prod()) == (4, 8, -24)

def test_map():
    assert SMALL.map(lambda n: -n) == Node(-2, Leaf(-3), Leaf(1), Leaf(-4))

@pytest.mark.parametrize("place", range(3))
def test_search(place):
    tree = Node(0, *(Leaf(9 * (at == place)) for at in range(3)))
    assert (tree.max(), tree.contains(9), tree.contains(5)) == (9, True, False)
"""


def changed(old, new, source=SOLUTION):
    assert old in source
    return source.replace(old, new)


BARE = _EXAMPLES.sub('"""', SOLUTION)
STARTER = _BODY.sub("raise NotImplementedError", BARE)
_TYPE_TEST = (
    "left = self.left.value if isinstance(self.left, Leaf) else self.left.sum()\n"
    "        return self.value + left + self.middle.sum() + self.right.sum()"
)

HAND_INS = {
    "solution": ({"tree.py": SOLUTION}, (18, 6, 2)),
    "renamed": ({"homework 3.py": SOLUTION.replace("\n", "\r\n")}, (18, 6, 2)),
    "starter": ({"tree.py": STARTER}, (0, 0, 0)),
    "no_examples": ({"tree.py": BARE}, (18, 0, 0)),
    "pytest": ({"tree.py": BARE, "test_tree.py": _TESTS}, (18, 6, 2)),
    "no_bodies": ({"tree.py": STARTER, "test_tree.py": _TESTS}, (0, 6, 0)),
    "helper": (
        {"tree.py": changed(_SMALL, "SMALL", changed(_SUM, _HELPED)) + f"SMALL = {_SMALL}\n"},
        (18, 6, 2),
    ),
    "slip": ({"tree.py": changed(" + self.middle.sum()", "")}, (15, 6, 2)),
    "subtle": ({"tree.py": changed("max(self.value,", "max(0, self.value,")}, (16, 6, 2)),
    "crash": ({"tree.py": changed(_SUM, "return self.vale")}, (15, 6, 2)),
    "crash_at_end": (
        {"tree.py": changed(_SUM, "return self.vale") + f"print({_SMALL}.sum())\n"},
        (15, 6, 2),
    ),
    "loop": ({"tree.py": changed(_SUM, "while self:\n            pass")}, (15, 6, 2)),
    "one_left": ({"tree.py": changed(_SUM, "raise NotImplementedError")}, (15, 6, 2 * 10 / 11)),
    "isinstance": ({"tree.py": changed(_SUM, _TYPE_TEST)}, (18, 6, 1.5)),  # one note
    "wrong_example": (
        {"tree.py": changed("Leaf(3).sum()\n        3", "Leaf(3).sum()\n        4")},
        (18, 6 * FAULTS / (FAULTS + 1), 2),
    ),
    "weak_example": (  # so only leaving out the left subtree, or `min`, is noticed in `max`
        {"tree.py": changed("Node(-2, lo, hi, lo).max(), Node(-2, lo, lo, hi).max()", "-1, -1")},
        (18, 6 * (FAULTS - 2) / FAULTS, 2),
    ),
    "dying_example": (
        {"tree.py": SOLUTION, "test_tree.py": "import os\ndef test_it():\n    os._exit(0)\n"},
        (18, 6 * FAULTS / (FAULTS + 1), 2),
    ),
    "copied": (
        {"tree.py": BARE, "test_mine.py": (ASSIGNMENT / "marks.py").read_text("utf-8")},
        (18, 0, 2),
    ),
    "borrowed": ({"tree.py": "from trees.tree import *\n"}, (0, 0, 0)),
    "not_python": ({"tree.py": changed("def max(self)", "def max(self")}, (0, 0, 0)),
    "essay": ({"tree.pdf": ""}, (0, 0, 0)),
}
