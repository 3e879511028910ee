"""A ternary tree drawn with `fishy.image`. Up doubles every value, and Down halves it."""

from attrs import frozen

from fishy import World, big_bang
from fishy.image import Image, above, beside_align, circle, empty_scene, overlay, scene_line, text
from trees import Leaf, Node, TernaryTree

RADIUS, DROP = 22, 70  # DROP is from a node's centre down to the tops of its subtrees


def space(width: float, height: float) -> Image:
    """Draw nothing, of some size."""
    return empty_scene(width, height, "transparent")


def disc(value: float, color: str) -> Image:
    """Draw one value, with a little room at its sides."""
    label = text(f"{value:g}", 17, "white", bold=True)
    return overlay(label, circle(RADIUS, "solid", color), space(2 * RADIUS + 10, 0))


def draw(tree: TernaryTree) -> Image:
    """Draw a tree with its root at the top, in the middle.

    >>> draw(Node(1, Leaf(2), Leaf(3), Leaf(4))).width == 3 * draw(Leaf(2)).width
    True
    """
    match tree:
        case Node(value, left, middle, right):
            subtrees = [draw(left), draw(middle), draw(right)]
            lines = branches(subtrees)
            crown = overlay(above(disc(value, "teal"), space(0, DROP - RADIUS)), lines)
            return above(crown, beside_align("top", *subtrees))
        case Leaf(value):
            return disc(value, "darkorange")
    raise TypeError(f"not a tree: {tree!r}")


def branches(subtrees: list[Image]) -> Image:
    """Draw a line from a node's centre to the top of each picture in the row below."""
    width = sum(subtree.width for subtree in subtrees)
    lines, left = space(width, RADIUS + DROP), 0
    for subtree in subtrees:
        lines = scene_line(
            lines, width / 2, RADIUS, left + subtree.width / 2, RADIUS + DROP, "gray"
        )
        left += subtree.width
    return lines


@frozen
class Orchard(World):
    """One tree on show."""

    tree: TernaryTree

    def on_key(self, key: str) -> World:
        """Double or halve every value.

        >>> Orchard(Leaf(3)).on_key("up").tree.sum()
        6
        """
        factor = {"up": 2, "down": 0.5}.get(key, 1)
        return Orchard(self.tree.map(lambda value: value * factor))

    def to_draw(self) -> Image:
        """Draw the tree over its sum."""
        total = text(f"sum {self.tree.sum():g}", 20, "dimgray")
        return overlay(above(draw(self.tree), space(0, 20), total), empty_scene(400, 330))


if __name__ == "__main__":
    big_bang(Orchard(Node(2, Leaf(3), Leaf(-1), Node(4, Leaf(1), Leaf(5), Leaf(2)))))
