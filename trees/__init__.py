"""Ternary trees of numbers: a union with one class per case.

>>> tree = Node(2, Leaf(3), Leaf(-1), Node(4, Leaf(1), Leaf(5), Leaf(2)))
>>> tree.size(), tree.sum(), tree.prod(), tree.max()
(7, 16, -240, 5)

The design is `tree.py`, which stands alone so that a student can copy it. This file adds to its
classes what a library needs and a design does not. `__init__.pyi` tells editors of that.
"""

import sys
from operator import attrgetter
from types import ModuleType

from trees import _building, _checks, _depth, _shape, _svg, _text
from trees._building import from_outline
from trees.tree import Leaf, Node, TernaryTree

__all__ = ["Leaf", "Node", "TernaryTree", "from_outline"]

# A tree is checked and measured as it is made. The __init__ of an attrs subclass calls the hook.
TernaryTree._height, TernaryTree._subtrees = 1, ()
Node._subtrees = property(attrgetter("left", "middle", "right"))
Leaf.__init__, Leaf.__attrs_post_init__ = _checks.make_leaf, _checks.check_value
Node.__init__, Node.__attrs_post_init__ = _checks.make_node, _checks.check_node
TernaryTree.from_values = staticmethod(_building.from_values)

# It is at home in Python, as a tuple is.
TernaryTree.__bool__ = lambda tree: True  # none is empty, so there is no need to count
TernaryTree.__len__ = lambda tree: tree.size()
TernaryTree.__contains__ = lambda tree, n: tree.contains(n)
TernaryTree.__iter__ = _shape.values
TernaryTree.__copy__ = TernaryTree.__deepcopy__ = lambda tree, memo=None: tree
TernaryTree.__str__ = _text.as_drawing
TernaryTree._repr_svg_ = _svg.as_svg

# It may be of any height. The usual ==, hash, repr and pickle are recursive, so they are replaced.
_depth.allow_any_height(Node)
Leaf.__eq__ = Node.__eq__ = _shape.equal
Leaf.__hash__ = Node.__hash__ = _shape.hashed
Leaf.__repr__ = Node.__repr__ = _text.as_source
TernaryTree.__reduce__ = lambda tree: (from_outline, (_building.outline_of(tree),))

# New pickles name `trees.from_outline`. Those of earlier versions name these.
from_outline.__module__ = __name__
_OLD_MODULES = {
    "trees._branching": {"_from_outline": from_outline},
    "trees._tree": {"Leaf": Leaf, "Node": Node},
}
for _name, _contents in _OLD_MODULES.items():
    vars(sys.modules.setdefault(_name, ModuleType(_name))).update(_contents)
