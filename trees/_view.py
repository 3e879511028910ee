"""How much of a tree to show: all of it, or the top of a very large one."""

from __future__ import annotations

from itertools import islice
from typing import Self

from attrs import evolve, frozen

from trees._shape import Shape

MOST_LEVELS = 150  # Python cannot read back more than 200 nested parentheses.
ABRIDGED_LEVELS = 4


@frozen
class View:
    """The top levels of a tree. They are few enough for plain recursion."""

    tree: Shape
    levels: int

    @classmethod
    def of(cls, tree: Shape, most_values: int) -> Self:
        """View the whole tree, unless it is too tall or has more than most_values."""
        too_many = any(True for _ in islice(tree, most_values, None))
        return cls(tree, ABRIDGED_LEVELS if too_many or tree._height > MOST_LEVELS else MOST_LEVELS)

    @property
    def branches(self) -> list[Self]:
        """The views of the subtrees that are shown."""
        shown = self.tree._subtrees if self.levels > 1 else ()
        return [evolve(self, tree=subtree, levels=self.levels - 1) for subtree in shown]

    @property
    def is_abridged(self) -> bool:
        """Whether any of the tree is left out."""
        return self.tree._height > self.levels

    @property
    def is_cut(self) -> bool:
        """Whether this is a node shown without its subtrees."""
        return self.is_abridged and self.levels == 1

    @property
    def label(self) -> str:
        """The top value as people write it, with dots if its subtrees are left out."""
        return f"{self.tree.value} ..." if self.is_cut else str(self.tree.value)

    @property
    def notice(self) -> str:
        """What to tell the reader of an abridged tree."""
        return f"abridged to the top {self.levels} of {self.tree._height:,} levels"
