"""The quick way to lay out the many small pictures of a scene."""

from collections.abc import Iterable, Iterator
from math import floor

from fishy._plane import HALF, Clip, Matrix, scaling
from fishy.image._cache import Cache
from fishy.image._model.image import Image, Layer
from fishy.image._model.layout import TILE, Job, Quad, add_quad, lay_out
from fishy.image._model.parts import part_of

_laid: Cache[tuple[Image, float, float], list[Quad]] = Cache(2048)


class Sprites:
    """Places sprites on whole pixels, so that one layout serves anywhere and none shimmers."""

    def __init__(self, matrix: Matrix) -> None:
        self._matrix = matrix
        self._known: dict[int, list[Quad] | None] = {}  # by identity

    def place(self, layers: Iterable[Layer], quads: list[Quad], clip: Clip) -> Iterator[Job]:
        """Add the quads of the layers that are sprites, and yield the others in their turn."""
        # Every sprite of every frame passes through this loop, hence the plain locals.
        across, _, dx, _, down, dy = self._matrix
        dx, dy = dx + HALF, dy + HALF
        west, north, east, south = clip
        known, add = self._known, quads.append
        for image, x, y in layers:
            try:
                sprite = known[id(image)]
            except KeyError:
                sprite = known[id(image)] = _sprite(image, across, down)
            if sprite is None:
                yield image, self._matrix.at(x, y), clip
                continue
            shift_x, shift_y = floor(x * across + dx), floor(y * down + dy)
            for paint, left, top, right, bottom, u, v in sprite:
                left, right = left + shift_x, right + shift_x
                top, bottom = top + shift_y, bottom + shift_y
                if west <= left and right <= east and north <= top and bottom <= south:
                    add((paint, left, top, right, bottom, u, v))
                else:
                    add_quad(quads, paint, (left, top, right, bottom), clip, u, v)


def _sprite(image: Image, across: float, down: float) -> list[Quad] | None:
    """Return a picture's quads at the origin, if they can be moved as they are."""
    if not part_of(image).is_sprite(across, down):
        return None
    if (quads := _laid.get(key := (image, across, down))) is not None:
        return quads
    everywhere = (-3 * TILE, -3 * TILE, 3 * TILE, 3 * TILE)
    return _laid.keep(key, lay_out(image, scaling(across, down), everywhere))
