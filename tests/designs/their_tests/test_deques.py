# ruff: noqa: PT009, PT027
import unittest

from mine import Deque


class TestDeque(unittest.TestCase):
    def setUp(self):
        self.deque = Deque()
        self.deque.push(1)
        self.deque.push(2)

    def test_first_in_is_first_out(self):
        self.assertEqual(self.deque.pop_left(), 1)
        self.assertEqual(len(self.deque), 1)
        self.assertEqual(self.deque.pop_left(), 2)
        self.deque.push(3)
        self.assertEqual(self.deque.pop_left(), 3)

    def test_empty(self):
        self.assertRaises(IndexError, Deque().pop_left)
