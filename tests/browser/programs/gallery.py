"""Shows the next of some pictures at each key. The tests copy `chance.py` beside it."""

from attrs import frozen
from chance import Chance
from chance_with_pens import ChanceWithPens

from fishy import World, big_bang
from fishy.image import (
    above,
    beside,
    bitmap,
    circle,
    crop,
    empty_scene,
    flip_horizontal,
    overlay,
    place_image,
    rotate,
    scale,
    scene_line,
    square,
    text,
)

WIDTH, HEIGHT = 400, 300
PAPER = empty_scene(WIDTH, HEIGHT)
TEXTS = [
    text("Crème → Ω ♠ ♞ ★\njiffy Wave", 24, "black"),
    text("Bold fjord", 33.3, "navy", bold=True),
    text("A font of its own", 21, "black", font="own.ttf"),
    text("and in bold", 21, "black", font="own.ttf", bold=True),
    text("السَّلَامُ لا (12.5%) Sam\nx̄ שָׁלוֹם 12 (abc)", 24, "black"),
    text("Score 12 🐟", 30, (255, 0, 0, 160), font="emoji.ttf"),
]


def pictures():
    tile, sheet = square(7.3, "solid", "teal"), bitmap("patches.png")
    tiles = above(*[beside(*[tile] * 30)] * 30)
    sprite = crop(20, 0, 20, 18, sheet)
    for picture in (
        above(*TEXTS),
        tiles,
        rotate(20, crop(30, 30, 120, 90, overlay(circle(70, "solid", "gold"), tiles))),
        scale(4, beside(sprite, flip_horizontal(sprite), sprite)),
    ):
        yield place_image(picture, WIDTH / 2, HEIGHT / 2, PAPER)
    for seed in range(40):
        yield (Chance, ChanceWithPens)[seed % 2](seed, "patches.png").scene(WIDTH, HEIGHT, 7)


PICTURES = list(pictures())


def facts():
    """Return what a program can learn of pictures."""
    dot = overlay(circle(9.5, "solid", (200, 30, 90, 150)), scale(0.6, bitmap("patches.png")))
    sizes = [(one.width, one.height) for one in (*TEXTS, bitmap("photo.jpg"))]
    pixels = [dot.pixel(x, 6) for x in range(dot.width)], bitmap("photo.jpg").pixel(21, 17)
    bar = text("I", 200, "red", bold=True)
    inks = (
        bar.pixel(bar.width // 2, 120),
        bar.pixel(bar.width // 2, 10),
        TEXTS[-1].pixel(TEXTS[-1].width - 18, 17),
    )
    return sizes, pixels, inks, dot.looks_like(dot), dot.looks_like(flip_horizontal(dot))


def make_and_drop_chains():
    scene, pile, world = PAPER, PAPER, None
    for step in range(10_000):
        scene = scene_line(scene, step, 0, 0, step, "red")
        pile, world = overlay(TEXTS[0], pile), Gallery(0, (world,))


@frozen
class Gallery(World):
    shown: int = 0
    undo: tuple = ()

    def on_key(self, key):
        if key == "f":
            print(facts())
        if key == "c":
            make_and_drop_chains()
        return Gallery((self.shown + (key == "n")) % len(PICTURES))

    def to_draw(self):
        return PICTURES[self.shown]


if __name__ == "__main__":
    big_bang(Gallery())
