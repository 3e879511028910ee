"""A deque of plain classes, whose nodes are a ring."""


class Link:
    """A place in a ring, which at first is alone."""

    def __init__(self):
        self.next = self.prev = self

    def take(self):
        """Unlink this, and return its item. The ring's header has none."""
        raise IndexError("the deque is empty")


class Item(Link):
    """A place that holds a `value`."""

    def __init__(self, value, prev, next):
        super().__init__()
        self.value, self.prev, self.next = value, prev, next
        prev.next = next.prev = self

    def take(self):
        self.prev.next = self.next
        self.next.prev = self.prev
        return self.value


class Deque:
    """A queue with two ends.

    >>> Deque().pop_last()
    Traceback (most recent call last):
    IndexError: the deque is empty
    """

    def __init__(self):
        self.header = Link()

    def push(self, value):
        """Add a value at the front.

        >>> deque = Deque()
        >>> deque.push(1), deque.push(2), deque.push(3)
        (None, None, None)
        >>> deque.pop_last(), deque.pop_last(), len(deque)
        (1, 2, 1)
        """
        Item(value, self.header, self.header.next)

    def pop_last(self):
        """Take the value at the back."""
        return self.header.prev.take()

    def __len__(self):
        count, link = 0, self.header.next
        while link is not self.header:
            count, link = count + 1, link.next
        return count
