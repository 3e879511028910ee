import pytest
from mine import Circle, Point, Square


@pytest.mark.parametrize(("shape", "area"), [(Circle(10), 314), (Square(4, []), 4)])
def test_area(shape, area):
    assert shape.area() == pytest.approx(area)


def test_grow():
    assert Circle(2).grow(3) == Circle(5) != Circle(4)
    assert Circle(2, centre=Point(1, 2)).grow(1).centre == (1, 2)
    assert Square(4, ["a"]).grow(3) == Square(13, ["a", "grown"])


def test_circles_of_one_size_are_equal():
    assert len({Circle(1, "red"), Circle(1, "blue")}) == 1
    assert Circle(1) != Square(1, [])
