"""Plain classes with no annotations, and hardly an example."""


class Tree:
    """A search tree of numbers."""

    def total(self):
        """Add up the keys."""
        raise NotImplementedError

    def insert(self, n):
        """Return this tree with n in its place."""
        raise NotImplementedError


class Tip(Tree):
    """A tree with no keys."""

    def total(self):
        return 0

    def insert(self, n):
        return Fork(n, self, self)

    def find(self, test):
        """Return the first key down the left edge that passes a test, or None."""
        return None  # noqa: RET501

    def show(self):
        """Print a dot for each tip."""
        print(".")


class Fork(Tree):
    """A key, with the smaller ones to its left."""

    def __init__(self, key, left, right):
        self.key = key
        self.left = left
        self.right = right

    def total(self):
        return self.key + self.left.total() + self.right.total()

    def insert(self, n):
        if n < self.key:
            return Fork(self.key, self.left.insert(n), self.right)
        return Fork(self.key, self.left, self.right.insert(n))

    def find(self, test):
        return self.key if test(self.key) else self.left.find(test)

    def show(self):
        self.left.show()
        self.right.show()
