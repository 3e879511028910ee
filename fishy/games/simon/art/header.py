"""The top of the screen in a round: the level, the countdown and the score."""

from fishy.image import Image, rectangle, text

from ..rules import WIDTH
from .collage import Piece, place, words
from .palette import BRIGHT, HURRY, SLOT

MARGIN = 30


def strip(level: int, reverse: bool, score: int, countdown: float, allowed: int) -> list[Piece]:
    """Return the level, the score, and the seconds left of those allowed.

    >>> strip(1, False, score=0, countdown=3.5, allowed=4)[0]
    (text('3.5 s', ...), 320.0, 36)
    """
    color = HURRY if countdown <= 2 else BRIGHT
    time_left = round(200 * countdown / allowed)
    mode = [_at_left(words("Reverse mode", 18, faint=True), 63)] if reverse else []
    return [
        (text(f"{countdown:.1f} s", 32, color, bold=True), WIDTH / 2, 36),
        (rectangle(200, 6, "solid", SLOT), WIDTH / 2, 65),
        (rectangle(time_left, 6, "solid", color), WIDTH / 2 - 100 + time_left / 2, 65),
        _at_left(words(f"Level {level}", 24), 36),
        *mode,
        _at_right(words(f"Score {score}", 24), 36),
    ]


def with_best(best: int | None, scene: Image) -> Image:
    """Return the scene with the best score, if there is one, under the score.

    >>> from .collage import BACKDROP
    >>> with_best(None, BACKDROP) == BACKDROP != with_best(12, BACKDROP)
    True
    """
    if best is None:
        return scene
    return place([_at_right(words(f"Best {best}", 18, faint=True), 63)], scene)


def _at_left(image: Image, y: int) -> Piece:
    return image, MARGIN + image.width / 2, y


def _at_right(image: Image, y: int) -> Piece:
    return image, WIDTH - MARGIN - image.width / 2, y
