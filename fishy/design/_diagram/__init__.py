"""Diagrams of objects and of classes.

A value becomes `nodes`, as many as `abridging` allows. Each has one of the `cards`, which a layout
puts in its place. Arrows find their `routes` among those, and all is drawn on a `sheet`.
"""

import sys

from fishy.design._diagram.class_diagram import class_diagram
from fishy.design._diagram.object_diagram import object_diagram
from fishy.design._diagram.unions import is_alias
from fishy.image import Image


def diagram(value: object) -> Image:
    """Return a picture of a value's objects, or of the classes in a class's union.

    >>> from trees import Leaf, Node
    >>> diagram(Node(2, Leaf(3), Leaf(-1), Leaf(4))).height > diagram(Leaf(3)).height
    True
    >>> diagram(Leaf) == diagram(Node)
    True
    """
    if issubclass(type(value), type) or is_alias(value):
        caller = sys._getframe(1)  # a class that is typed at a prompt has no module to look in
        return class_diagram(value, {**caller.f_globals, **caller.f_locals})
    return object_diagram(value)
