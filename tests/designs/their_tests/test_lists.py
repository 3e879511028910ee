import pytest
from mine import Cons, Empty

ONE = Cons(-1, Empty())
TWO = Cons(5, ONE)


def test_length():
    assert (TWO.length(), ONE.is_single(), TWO.is_single()) == (2, True, False)


def test_new_lists():
    assert list(TWO.append(ONE)) == [5, -1, -1]
    assert list(TWO.map(abs)) == [5, 1]
    assert TWO.keep(lambda n: n < 0) == ONE


def test_nth():
    assert [TWO.nth(0), TWO.nth(1)] == [5, -1]
    with pytest.raises(IndexError):
        TWO.nth(2)
