"""A ring of links that changes on purpose."""

from typing import Optional


class Link:
    """A place in a ring. The header has no item."""

    def __init__(self, item: Optional[int] = None):  # noqa: UP045
        self.item = item
        self.before: Link = self
        self.after: Link = self


class Deque:
    """Numbers that join on the right, and leave on the left."""

    def __init__(self, size: int = 0):
        self._ring = Link()
        self._size = size

    def push(self, item: int) -> None:
        """Add an item on the right."""
        link = Link(item)
        link.before, link.after = self._ring.before, self._ring
        link.before.after = link.after.before = link
        self._size += 1

    def pop_left(self) -> int:
        """Take the item on the left."""
        if not self._size:
            raise IndexError("the deque is empty")
        link = self._ring.after
        link.before.after, link.after.before = link.after, link.before
        self._size -= 1
        return link.item

    def __len__(self) -> int:
        return self._size
