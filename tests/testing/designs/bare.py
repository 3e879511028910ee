"""Plain classes with no annotations, and hardly an example."""


class Tree:
    def total(self):
        raise NotImplementedError

    def insert(self, n):
        raise NotImplementedError


class Tip(Tree):
    def total(self):
        return 0

    def insert(self, n):
        return Fork(n, self, self)

    def find(self, test):
        return None

    def show(self):
        print(".")


class Fork(Tree):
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


UNION = Tree
