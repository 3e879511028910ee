import pytest
from mine import Sign, Sum, Var


@pytest.fixture
def total():
    return Sum((Var("x"), Var("y")))


def test_text_and_names(total):
    assert (total.text(), total.names()) == ("x + y", {"x", "y"})


def test_value(total):
    assert Sum((total,), Sign.MINUS).value({"x": 1, "y": 2}) == -3
    with pytest.raises(NameError):
        total.value({})
