"""Building a picture from pieces, each of which knows where it goes."""

from collections.abc import Iterable, Sequence

from fishy.image import Color, Image, ellipse, overlay_offset, place_images, polygon, rectangle

Point = tuple[float, float]
Piece = tuple[Image, float, float]
"""A picture, and the x and y of its centre."""


def oval(x: float, y: float, width: float, height: float, color: Color) -> Piece:
    """Return an ellipse centred on (x, y).

    >>> oval(5, 0, 20, 10, "red")
    (ellipse(20, 10, 'solid', 'red'), 5, 0)
    """
    return ellipse(width, height, "solid", color), x, y


def box(left: float, top: float, width: float, height: float, color: Color) -> Piece:
    """Return a rectangle with its top left corner here.

    >>> box(0, 0, 20, 10, "red")[1:]
    (10.0, 5.0)
    """
    return rectangle(width, height, "solid", color), left + width / 2, top + height / 2


def shape(points: Sequence[Point], color: Color) -> Piece:
    """Return a polygon that stays where its points are.

    >>> shape([(10, 0), (30, 0), (30, 8)], "red")[1:]
    (20.0, 4.0)
    """
    xs, ys = zip(*points, strict=True)
    return polygon(points, "solid", color), (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2


def smooth(points: Sequence[Point]) -> list[Point]:
    """Return an outline with its corners cut off, and cut again, until it looks round.

    >>> len(smooth([(0, 0), (8, 0), (0, 8)]))
    24
    """
    outline = list(points)
    for _ in range(3):
        sides = zip(outline, outline[1:] + outline[:1], strict=True)
        outline = [
            (x + (next_x - x) * share, y + (next_y - y) * share)
            for (x, y), (next_x, next_y) in sides
            for share in (0.25, 0.75)
        ]
    return outline


def collage(width: float, height: float, pieces: Iterable[Piece]) -> Image:
    """Return the pieces as one picture with (0, 0) at its centre, the last on top.

    >>> collage(40, 20, [oval(10, 0, 8, 8, "red")]).pixel(30, 10)
    (255, 0, 0, 255)
    """
    picture = rectangle(width, height, "solid", "transparent")
    for image, x, y in pieces:
        picture = overlay_offset(image, -x, -y, picture)
    return picture


def place(pieces: Sequence[Piece], scene: Image) -> Image:
    """Return a scene with the pieces on it, the last on top.

    >>> from fishy.image import empty_scene
    >>> place([oval(10, 10, 8, 8, "red")], empty_scene(40, 20)).pixel(10, 10)
    (255, 0, 0, 255)
    """
    top_first = pieces[::-1]
    return place_images(
        [piece[0] for piece in top_first], [piece[1:] for piece in top_first], scene
    )
