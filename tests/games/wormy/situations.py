"""Short ways to set up a board, and to read a picture."""

from attrs import evolve

from fishy.games.wormy import Arena, Direction, Pilot, Rules, Worm
from fishy.games.wormy.pilots import ARROWS, WASD
from fishy.image import Image

UP, LEFT, DOWN, RIGHT = Direction


def line(head, heading, length=3):
    return tuple(heading.step(head, -back) for back in range(length))


def opal(head, heading, length=3, **fields):
    return Worm(line(head, heading, length), "Opal", ARROWS, last_step=heading, **fields)


def coral(head, heading, length=3, **fields):
    return Worm(line(head, heading, length), "Coral", WASD, last_step=heading, **fields)


def drifter(head, heading, length=3, **fields):
    """A worm that nobody steers."""
    return Worm(line(head, heading, length), "Iris", Pilot(), last_step=heading, **fields)


def board(*worms, **fields):
    """An arena on which no apple grows by itself."""
    return evolve(Arena(worms, rules=Rules(apples=0)), **fields)


def alive(world):
    return [worm.alive for worm in world.worms]


def colors_in(picture: Image, left, top, right, bottom):
    return {picture.pixel(x, y)[:3] for x in range(left, right) for y in range(top, bottom)}


def texts_in(picture: Image):
    """Each piece of text in a picture, with its colour."""
    if picture._shape and picture._shape[0] == "text":
        return [("\n".join(picture._shape[5][0]), picture._shape[1][:3])]
    return [text for part in picture._key()[1] for text in texts_in(part)]


def words_in(picture: Image):
    return [words for words, _ in texts_in(picture)]
