"""Where things are on the screen. Drawing and clicking both ask here."""

from collections.abc import Mapping

from attrs import frozen

WIDTH, HEIGHT = 640, 520


@frozen
class Box:
    """An upright rectangle with its centre at (x, y)."""

    x: int
    y: int
    width: int
    height: int

    def holds(self, x: int, y: int) -> bool:
        """Is this pixel in the box?

        >>> Box(50, 50, 20, 20).holds(59, 50), Box(50, 50, 20, 20).holds(60, 50)
        (True, False)
        """
        left, top = self.x - self.width // 2, self.y - self.height // 2
        return left <= x < left + self.width and top <= y < top + self.height


PAD_BOXES = {pad: Box(95 + 150 * pad, 172, 130, 130) for pad in range(4)}
ANSWER_BOX = Box(320, 402, 580, 172)

LEVEL_BOXES = {level: Box(200 * level - 80, 296, 180, 164) for level in (1, 2, 3)}
REVERSE_BOX = Box(320, 420, 380, 44)


def box_at(x: int, y: int, boxes: Mapping[int, Box]) -> int | None:
    """Return the number of the box that holds this pixel, if one does.

    >>> box_at(245, 172, PAD_BOXES), box_at(0, 0, PAD_BOXES)
    (1, None)
    """
    return next((number for number, box in boxes.items() if box.holds(x, y)), None)
