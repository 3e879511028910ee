"""Where the trees that version 1.0.0 pickled look for their classes."""

from trees.tree import Leaf, Node

__all__ = ["Leaf", "Node"]
