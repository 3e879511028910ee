"""A stack that changes, with its examples in the class's docstring."""


class Stack:
    """Items that leave in the reverse of the order that they came in.

    >>> stack = Stack()
    >>> stack.push("a")
    >>> stack.push("b")
    >>> stack.peek(), stack.is_empty()
    ('b', False)
    >>> stack.pop(), stack.pop(), stack.is_empty()
    ('b', 'a', True)
    >>> stack.pop()
    Traceback (most recent call last):
    ValueError: the stack is empty
    """

    def __init__(self):
        self.items = []

    def is_empty(self):
        """Is there nothing on it?"""
        return len(self.items) == 0

    def push(self, item):
        """Put an item on top."""
        self.items.append(item)

    def peek(self):
        """Return the top item."""
        if self.is_empty():
            raise ValueError("the stack is empty")
        return self.items[-1]

    def pop(self):
        """Take the top item off, and return it."""
        top = self.peek()
        del self.items[-1]
        return top


def is_balanced(text):
    """Does each bracket have its partner?

    >>> is_balanced("(a[0])"), is_balanced("(]"), is_balanced("("), is_balanced(")")
    (True, False, False, False)
    """
    partners = {")": "(", "]": "["}
    opened = Stack()
    for letter in text:
        if letter == "(" or letter == "[":
            opened.push(letter)
        elif letter in partners and (opened.is_empty() or opened.pop() != partners[letter]):
            return False
    return opened.is_empty()
