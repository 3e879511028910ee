"""The functions that place pictures on a scene, cutting off whatever sticks out."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from math import isfinite

from fishy.image import _arguments as check
from fishy.image._arguments import BadArgumentError
from fishy.image._color import Color
from fishy.image._figures import Rectangle
from fishy.image._functions import picture_function
from fishy.image._geometry import Point
from fishy.image._group import Scene
from fishy.image._image import Image
from fishy.image._shapes import line_to
from fishy.image._sprites import Layer


@picture_function
def empty_scene(width: float, height: float, color: Color = "white") -> Image:
    """Return a plain background to place pictures on.

    >>> empty_scene(100, 60, "light blue").pixel(0, 0)
    (173, 216, 230, 255)
    """
    width, height = check.size("width", width), check.size("height", height)
    return Rectangle(width, height, True, check.color(color))


@picture_function
def place_image(image: Image, x: float, y: float, scene: Image) -> Image:
    """Return the scene with a picture centred at (x, y).

    >>> from fishy.image import circle
    >>> place_image(circle(20, "solid", "gold"), 90, 10, empty_scene(100, 60, "skyblue")).width
    100
    """
    return _place(image, x, y, 0.5, 0.5, scene)


@picture_function
def place_image_align(
    image: Image, x: float, y: float, x_place: str, y_place: str, scene: Image
) -> Image:
    """Return the scene with the named place of a picture at (x, y).

    >>> from fishy.image import square
    >>> sky = empty_scene(100, 60, "skyblue")
    >>> place_image_align(square(25, "solid", "red"), 100, 60, "right", "bottom", sky).pixel(99, 59)
    (255, 0, 0, 255)
    """
    return _place(image, x, y, check.x_place(x_place), check.y_place(y_place), scene)


@picture_function
def place_images(images: Iterable[Image], positions: Iterable[Point], scene: Image) -> Image:
    """Return the scene with each picture centred at its (x, y), the first on top.

    >>> from fishy.image import circle
    >>> balls = [circle(15, "solid", color) for color in ("red", "gold", "teal")]
    >>> place_images(balls, [(30, 30), (50, 30), (70, 30)], empty_scene(100, 60, "wheat")).width
    100
    """
    images, positions = check.several("images", images), check.several("positions", positions)
    if len(images) != len(positions):
        expected = f"{len(images)} pairs, one for each image,"
        raise BadArgumentError("positions", expected, positions, ValueError)
    placed = Scene.on(check.image("scene", scene), reversed(_centred(images, positions)))
    return placed._built_by("place_images", (images, positions, scene), {})


@picture_function
def scene_line(scene: Image, x1: float, y1: float, x2: float, y2: float, color: Color) -> Image:
    """Return the scene with a line from (x1, y1) to (x2, y2).

    >>> scene_line(empty_scene(100, 60, "wheat"), 10, 50, 130, -10, "black").width
    100
    """
    check.image("scene", scene)
    x1, y1 = check.number("x1", x1), check.number("y1", y1)
    x2, y2 = check.number("x2", x2), check.number("y2", y2)
    return Scene.on(scene, [(line_to(x2 - x1, y2 - y1, color), min(x1, x2), min(y1, y2))])


def _place(image: Image, x: float, y: float, across: float, down: float, scene: Image) -> Image:
    check.image("image", image)
    left, top = check.number("x", x) - image._w * across, check.number("y", y) - image._h * down
    return Scene.on(check.image("scene", scene), [(image, left, top)])


def _centred(images: Sequence[Image], positions: Sequence[Point]) -> list[Layer]:
    def layers(points: Iterable[Point]) -> list[Layer]:
        pairs = zip(images, points, strict=True)
        return [(image, x - image._w * 0.5, y - image._h * 0.5) for image, (x, y) in pairs]

    # A frame may place thousands, so they are checked one by one only if something is wrong.
    with suppress(AttributeError, TypeError, ValueError, OverflowError):
        hopeful = layers(positions)
        if isfinite(sum([x + y for _, x, y in hopeful])):
            return hopeful
    for image in images:
        check.image("each of images", image)
    return layers(check.point("positions", position) for position in positions)
