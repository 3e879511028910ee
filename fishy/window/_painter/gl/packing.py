"""Finding room for boxes in one square texture."""


class Shelves:
    """Hands out places in a square, in rows of similar height, until it is full.

    >>> shelves = Shelves(32)
    >>> shelves.take(20, 15), shelves.take(10, 16), shelves.take(10, 16), shelves.take(30, 9)
    ((0, 0), (20, 0), (0, 16), None)
    """

    def __init__(self, side: int) -> None:
        self.side = side
        self.floor = 0  # where the next new shelf goes
        self._open: dict[int, tuple[int, int]] = {}  # by height: the next free place on that shelf

    def take(self, width: int, height: int) -> tuple[int, int] | None:
        """Return the top left of a free place of this size, or None if there is none."""
        if width > self.side:
            return None
        step = max(4, 1 << height.bit_length() >> 3)  # wastes at most a quarter
        height = -(-height // step) * step
        x, y = self._open.get(height, (self.side, 0))
        if x + width > self.side:
            if self.floor + height > self.side:
                return None
            x, y = 0, self.floor
            self.floor += height
        self._open[height] = (x + width, y)
        return x, y
