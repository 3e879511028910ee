"""The functions that place pictures on a scene, cutting off whatever sticks out."""

from collections.abc import Callable, Iterable, Sequence
from weakref import ref

from fishy._plane import Point
from fishy.image._calls import arguments as check
from fishy.image._calls.arguments import PLAIN, BadArgumentError, completed
from fishy.image._calls.decorators import picture_function
from fishy.image._calls.memo import remembered
from fishy.image._model.color import Color
from fishy.image._model.image import Image, empty_image
from fishy.image._model.pen_figures import pen_layer
from fishy.image._model.scene import all_on_top, on_top
from fishy.image._pens import Ink, Pen
from fishy.image._shapes import figure, line_to

_Next = Callable[[], Image | None] | None


@remembered
def empty_scene(width: float, height: float, color: Color = "white") -> Image:
    """Return a plain background to place pictures on.

    >>> empty_scene(100, 60, "light blue").pixel(0, 0)
    (173, 216, 230, 255)
    """
    width, height = check.size("width", width), check.size("height", height)
    return figure("rectangle", width, height, "solid", color)


# A fold calls `place_image` or `scene_line` for every part of every frame. So those two do the
# work of `@picture_function` themselves, and check the usual arguments at a glance. A fold often
# begins as it did in the last frame, so they also look whether the scene has had this call before.


def place_image(image: Image, x: float, y: float, scene: Image) -> Image:
    """Return the scene with a picture centred at (x, y).

    >>> place_image(circle(20, "solid", "gold"), 90, 10, empty_scene(100, 60, "skyblue")).width
    100
    """
    if not (
        isinstance(image, Image) and isinstance(scene, Image) and image is not empty_image
        and type(x) in PLAIN and type(y) in PLAIN and -1e300 < x < 1e300 and -1e300 < y < 1e300
    ):  # fmt: skip
        return _place_image(image, x, y, scene)
    call = ("place_image", None, image, x, y, scene)
    last: _Next = getattr(scene, "_next", None)
    if last and (again := last()) and (old := again._call) and old[2] is image and old == call:
        return again
    placed = on_top(scene, (image, x - image._w * 0.5, y - image._h * 0.5))
    placed._call, scene._next = call, ref(placed)
    return placed


@picture_function
def _place_image(image: Image, x: float, y: float, scene: Image) -> Image:
    return _place(image, x, y, 0.5, 0.5, scene)


@picture_function
def place_image_align(
    image: Image, x: float, y: float, x_place: str, y_place: str, scene: Image
) -> Image:
    """Return the scene with the named place of a picture at (x, y).

    >>> sky = empty_scene(100, 60, "skyblue")
    >>> place_image_align(square(25, "solid", "red"), 100, 60, "right", "bottom", sky).pixel(99, 59)
    (255, 0, 0, 255)
    """
    return _place(image, x, y, check.x_place(x_place), check.y_place(y_place), scene)


@picture_function
def place_images(images: Iterable[Image], positions: Iterable[Point], scene: Image) -> Image:
    """Return the scene with each picture centred at its (x, y), the first on top.

    >>> balls = [circle(15, "solid", color) for color in ("red", "gold", "teal")]
    >>> place_images(balls, [(30, 30), (50, 30), (70, 30)], empty_scene(100, 60, "wheat")).width
    100
    """
    images, positions = check.several("images", images), tuple(check.points("positions", positions))
    placed = _place_all(images, positions, 0.5, 0.5, scene)
    return placed._built_by("place_images", images, positions, scene)


@picture_function
def place_images_align(
    images: Iterable[Image], positions: Iterable[Point], x_place: str, y_place: str, scene: Image
) -> Image:
    """Return the scene with the named place of each picture at its (x, y), the first on top.

    >>> bars = [rectangle(20, height, "solid", "teal") for height in (20, 50, 35)]
    >>> feet = [(10, 60), (40, 60), (70, 60)]
    >>> place_images_align(bars, feet, "left", "bottom", empty_scene(100, 60, "wheat")).height
    60
    """
    images, positions = check.several("images", images), tuple(check.points("positions", positions))
    placed = _place_all(images, positions, check.x_place(x_place), check.y_place(y_place), scene)
    return placed._built_by("place_images_align", images, positions, x_place, y_place, scene)


@picture_function
def put_image(image: Image, x: float, y: float, scene: Image) -> Image:
    """Return the scene with a picture centred at (x, y), where y counts up from the bottom.

    >>> put_image(circle(12, "solid", "red"), 30, 12, empty_scene(100, 60, "wheat")).pixel(30, 48)
    (255, 0, 0, 255)
    """
    check.image("image", image)
    x, y = check.number("x", x), check.number("y", y)
    return _place(image, x, check.image("scene", scene).height - y, 0.5, 0.5, scene)


def scene_line(scene: Image, x1: float, y1: float, x2: float, y2: float, color: Ink) -> Image:
    """Return the scene with a line from (x1, y1) to (x2, y2).

    >>> scene_line(empty_scene(100, 60, "wheat"), 10, 50, 130, -10, "black").width
    100
    """
    try:
        if not (
            isinstance(scene, Image)
            and type(x1) in PLAIN and type(y1) in PLAIN and type(x2) in PLAIN and type(y2) in PLAIN
            and -1e15 < x1 < 1e15 and -1e15 < y1 < 1e15 and -1e15 < x2 < 1e15 and -1e15 < y2 < 1e15
        ):  # fmt: skip
            check.image("scene", scene)
            x1, y1, x2, y2 = map(check.number, ("x1", "y1", "x2", "y2"), (x1, y1, x2, y2))
        last: _Next = getattr(scene, "_next", None)
        old = again._call if last and (again := last()) else None
        if type(color) is not str and type(color) is not Pen and not (old and old[-1] is color):
            color = check.plain_color(color)
        if (call := ("scene_line", None, scene, x1, y1, x2, y2, color)) == old and again:
            return again
        if type(color) is Pen:
            layer = pen_layer([(x1, y1), (x2, y2)], False, color)
        else:
            layer = line_to(x2 - x1, y2 - y1, color), x1 if x1 < x2 else x2, y1 if y1 < y2 else y2
    except BadArgumentError as error:
        raise completed(error, scene_line) from None
    placed = on_top(scene, layer)
    placed._call, scene._next = call, ref(placed)
    return placed


def _place(image: Image, x: float, y: float, across: float, down: float, scene: Image) -> Image:
    check.image("image", image)
    left, top = check.number("x", x) - image._w * across, check.number("y", y) - image._h * down
    check.image("scene", scene)
    return scene if image is empty_image else on_top(scene, (image, left, top))


def _place_all(
    images: Sequence[Image], positions: Sequence[Point], across: float, down: float, scene: Image
) -> Image:
    if len(images) != len(positions):
        expected = f"{len(images)} pairs, one for each image,"
        raise BadArgumentError("positions", expected, positions, ValueError)
    check.image("scene", scene)
    layers = [
        (image, x - image._w * across, y - image._h * down)
        for image, (x, y) in zip(images, positions, strict=True)
        if image is not empty_image
        and (isinstance(image, Image) or check.image("each of images", image))
    ]
    return all_on_top(scene, tuple(layers[::-1])) if layers else scene
