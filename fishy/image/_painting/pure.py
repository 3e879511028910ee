"""The painter that needs no Pillow. Only the small squares that are asked for get painted."""

from functools import lru_cache

from fishy._plane import Matrix, scaling
from fishy.image._cache import Cache
from fishy.image._geometry.coverage import SAMPLES
from fishy.image._model.color import RGBA
from fishy.image._model.layout import Picture, Quad, Stamp
from fishy.image._model.marks import Mark, marks_of
from fishy.image._painting.render import quads_of
from fishy.image._painting.samples import CLEAR, SIDE, TILE, Ink, over, paint_tile, premultiplied


class PurePainter:
    """Answers `pixel`, `looks_like` and `image_to_color_list`."""

    def __init__(self, ink: Ink) -> None:
        self._ink = ink
        self._tiles: Cache[tuple[Stamp, int, int], list[RGBA]] = Cache(10_000)

    def pixel(self, image: Picture, x: int, y: int) -> RGBA:
        """Return one pixel of a picture."""
        color = CLEAR
        for quad in _quads(id(image), image):
            if quad[1] <= x < quad[3] and quad[2] <= y < quad[4]:
                color = over(self._at(quad, x, y), color)
        return color

    def pixels(self, image: Picture) -> bytes:
        """Return all of a picture's pixels, as RGBA bytes."""
        return b"".join(map(bytes, self._colors(image)))

    def are_alike(self, one: Picture, other: Picture) -> bool:
        """Do two pictures of one size differ by no more than 2 in 255?"""
        pairs = set(zip(self._colors(one), self._colors(other), strict=True))
        return all(
            abs(mine - theirs) <= 2
            for pair in pairs
            for mine, theirs in zip(*map(premultiplied, pair), strict=True)
        )

    def _colors(self, image: Picture) -> list[RGBA]:
        quads, width = _quads(id(image), image), image.width
        colors = [CLEAR] * (width * image.height)
        for quad in quads:
            _, left, top, right, bottom, _, _ = quad
            for y in range(top, bottom):
                row = slice(y * width + left, y * width + right)
                layer = [self._at(quad, x, y) for x in range(left, right)]
                colors[row] = map(over, layer, colors[row])
        return colors

    def _at(self, quad: Quad, x: int, y: int) -> RGBA:
        """Return what one quad lays on a pixel."""
        paint, left, top, _, _, u, v = quad
        if not isinstance(paint, Stamp):
            return paint
        (column, x), (row, y) = divmod(u + x - left, TILE), divmod(v + y - top, TILE)
        if (tile := self._tiles.get(key := (paint, column, row))) is None:
            tile = paint_tile(_marks(paint), column * SIDE, row * SIDE, self._ink)
            self._tiles.keep(key, tile)
        return tile[y * TILE + x]


@lru_cache(maxsize=2)
def _quads(identity: int, image: Picture) -> list[Quad]:
    # The identity spares each call to `pixel` a comparison of two large pictures.
    return quads_of(image, (image.width, image.height), Matrix())


@lru_cache(maxsize=16)
def _marks(stamp: Stamp) -> list[Mark]:
    return marks_of(stamp.image, stamp.matrix.then(scaling(SAMPLES, SAMPLES)))
