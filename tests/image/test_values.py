import copy
import pickle
import sys
from decimal import Decimal
from fractions import Fraction

import attrs
import pytest

from fishy.image import *  # noqa: F403
from fishy.image._calls.memo import TABLES

# ruff: noqa: F405

DOT, BOX, SCENE = circle(5, "solid", "red"), square(20, "outline", "blue"), empty_scene(50, 40)
SAMPLES = [
    DOT,
    circle(5, "outline", "red"),
    circle(5, "solid", "blue"),
    square(10, "solid", "red"),
    rounded_rectangle(10, 10, 2, "solid", "red"),
    rounded_rectangle(10, 10, 3, "solid", "red"),
    polygon([(0, 0), (5, 1), (2, 7)], "solid", (1, 2, 3)),
    line(3, 4, "red"),
    line(3, -4, "red"),
    text("a", 12, "red"),
    text("a", 12, "red", bold=True),
    overlay(DOT, BOX),
    overlay(BOX, DOT),
    beside(DOT, BOX),
    rotate(30, BOX),
    scale(2, BOX),
    flip_vertical(BOX),
    crop(1, 1, 5, 5, BOX),
    place_image(DOT, 1, 2, SCENE),
    place_images([DOT, BOX], [(1, 2), (3, 4)], SCENE),
    scene_line(SCENE, 0, 0, 9, 9, "red"),
    empty_image,
]


def forget():
    """Make the picture functions build afresh, and not return what they remember."""
    for table in TABLES:
        table.clear()


def test_pictures_built_differently_are_unequal():
    assert all((a == b) == (a is b) for a in SAMPLES for b in SAMPLES)
    assert len(set(SAMPLES)) == len(SAMPLES)
    assert DOT != "a dot"


@pytest.mark.parametrize("image", SAMPLES, ids=repr)
def test_repr_pickle_and_copy_give_an_equal_picture(image):
    forget()
    for twin in (eval(repr(image)), pickle.loads(pickle.dumps(image)), copy.deepcopy(image)):
        assert twin == image
        assert hash(twin) == hash(image)


def test_pictures_are_frozen():
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        DOT.width = 3


@pytest.mark.parametrize(
    "color", ["Light Blue", "LIGHTBLUE", "#ADD8e6", (173, 216, 230), [173, 216, 230, 255]]
)
def test_every_spelling_of_a_colour_is_equal(color):
    assert square(3, "solid", color) == square(3, "solid", "lightblue")


@pytest.mark.parametrize("radius", [2.5, Fraction(5, 2), Decimal("2.5")])
def test_any_real_number_is_a_size(radius):
    assert circle(radius, "solid", "red").width == 5


def test_the_empty_image_changes_nothing():
    for combine in (overlay, underlay, beside, above):
        assert combine(empty_image, DOT) == DOT == combine(DOT, empty_image)
        assert combine(DOT, empty_image, BOX) == combine(DOT, BOX)
        assert combine() == empty_image
    assert place_image(empty_image, 3, 4, SCENE) == SCENE
    assert rotate(30, empty_image) == scale(2, empty_image) == frame(empty_image) == empty_image


def test_place_images_is_a_fold_with_the_first_on_top():
    folded = place_image(DOT, 1, 2, place_image(BOX, 3, 4, SCENE))
    assert place_images(iter([DOT, BOX]), iter([(1, 2), (3, 4)]), SCENE) == folded


@pytest.mark.parametrize(
    "step",
    [
        lambda n, under: place_image(DOT, n % 50, 20, under),
        lambda n, under: overlay(DOT, under),
    ],
)
def test_a_fold_deeper_than_the_stack_draws_compares_and_hashes(step):
    def fold(start):
        for n in range(2 * sys.getrecursionlimit()):
            start = step(n, start)
        return start

    one, same, other = (
        fold(SCENE),
        fold(empty_scene(50, 40, "White")),
        fold(square(50, "solid", "red")),
    )
    assert one == same != other
    assert hash(one) == hash(same)
    assert one.pixel(25, 20) == (255, 0, 0, 255)
    assert len(repr(one)) < 10_000


def test_shared_parts_are_compared_once():
    def tower(leaf):
        for _ in range(200):
            leaf = overlay(leaf, leaf)
        return leaf

    assert tower(text("a", 9, "red", bold=True)) == tower(text("a", 9, "red", bold=True))


@pytest.mark.parametrize(
    ("call", "kind", "words"),
    [
        ('circle(-1, "solid", "red")', ValueError, "circle: .* as radius, given -1"),
        (
            'ellipse(1, float("nan"), "solid", "red")',
            ValueError,
            "ellipse: .* as height, given nan",
        ),
        ('square(float("inf"), "solid", "red")', ValueError, "square: .* as side"),
        ('circle("solid", 9, "red")', TypeError, r"as radius.*circle\(radius, mode, color\)"),
        ('circle(9, "red", "solid")', ValueError, "as mode, given 'red'"),
        ('circle(9, "soild", "red")', ValueError, 'as mode.*Did you mean "solid"'),
        ('circle(9, "solid", "bleu")', ValueError, 'as color.*Did you mean "blue"'),
        ('circle(9, "solid", "#12345")', ValueError, "as color"),
        ('circle(9, "solid", (0, 0, 256))', ValueError, "0 to 255 as color"),
        ('circle(9, "solid", None)', TypeError, "as color"),
        ('regular_polygon(9, 2, "solid", "red")', ValueError, "as count"),
        ('polygon([(0, 0), (1, 1)], "solid", "red")', ValueError, "three .* as points"),
        ('polygon([1, 2, 3], "solid", "red")', TypeError, "pairs as points"),
        ('text(5, 12, "red")', TypeError, r"text: .* as string.*str\(\)"),
        ("beside([DOT, DOT])", TypeError, r"beside: .*\*pictures"),
        ('beside_align("left", DOT)', ValueError, "as y_place"),
        ("above_align(DOT, DOT)", TypeError, "as x_place"),
        ("place_image(DOT, SCENE, 1, 2)", TypeError, "place_image: .* as x"),
        ("place_image(DOT, 1, 2, None)", TypeError, "as scene"),
        ("place_images([DOT], [], SCENE)", ValueError, "1 pairs.* as positions"),
        ('place_images([DOT], [(1, float("nan"))], SCENE)', ValueError, "a y in positions"),
        ("place_images([3], [(1, 2)], SCENE)", TypeError, "each of images"),
        ("place_images(DOT, [(1, 2)], SCENE)", TypeError, "a list as images"),
        ("rotate(DOT, 30)", TypeError, "rotate: .* as degrees"),
        ("scale(-1, DOT)", ValueError, "as factor"),
        ("bitmap(3)", TypeError, "as path"),
        ("DOT.pixel(10, 0)", IndexError, "outside this 10 × 10"),
        ("DOT.looks_like(3)", TypeError, "looks_like"),
        ('DOT.save("dot.text")', ValueError, "Try .png"),
        ('empty_image.save("nothing.png")', ValueError, "no pixels"),
        (
            'square(10**6, "solid", "red").looks_like(square(10**6, "solid", "tan"))',
            ValueError,
            "limit",
        ),
        ('square(10**6, "solid", "red").pixel(0, 0)', ValueError, "past the limit"),
    ],
)
def test_a_mistake_names_the_function_and_the_argument(call, kind, words):
    with pytest.raises(kind, match=words):
        eval(call)
