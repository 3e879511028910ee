"""One workload in four libraries: N fish cross an 800×600 window and wrap.

Each function sets a library up in its own idiom and returns one frame's work: tick every fish,
draw, flip, and wait for OpenGL to finish.
"""

import random

from attrs import frozen

from fishy import World
from fishy.image import circle, ellipse, empty_scene, overlay_xy, place_images, polygon
from fishy.window import Screen
from tests.benchmarks.turns import corner, open_pygame

WIDTH, HEIGHT = 800, 600
WATER = (20, 70, 120)
COLORS = ((240, 90, 70), (250, 200, 60), (90, 200, 130), (200, 130, 230))
LOOKS = [(length, color) for length in range(18, 61, 6) for color in COLORS]


def stock(count):
    """Return each fish's x, y, speed and look."""
    dice = random.Random(1)
    return [
        (dice.uniform(0, WIDTH), dice.uniform(0, HEIGHT), dice.uniform(1, 3), dice.randrange(32))
        for _ in range(count)
    ]


def picture(length, color):
    height = length / 3
    body = ellipse(0.75 * length, height, "solid", color)
    tail = polygon([(0, 0), (0.3 * length, height / 2), (0, height)], "solid", color)
    eye = circle(height / 8, "solid", "black")
    return overlay_xy(eye, -0.8 * length, -height / 4, overlay_xy(body, -length / 4, 0, tail))


PICTURES = [picture(*look) for look in LOOKS]


@frozen
class Fish:
    x: float
    y: float
    speed: float
    look: int

    def tick(self):
        return Fish((self.x + self.speed) % WIDTH, self.y, self.speed, self.look)


@frozen
class Shoal(World):
    fish: tuple[Fish, ...]

    def on_tick(self):
        return type(self)(tuple([fish.tick() for fish in self.fish]))

    def pictures(self):
        return [PICTURES[fish.look] for fish in self.fish]

    def to_draw(self):
        positions = [(fish.x, fish.y) for fish in self.fish]
        return place_images(self.pictures(), positions, empty_scene(WIDTH, HEIGHT, WATER))


@frozen
class RebuiltShoal(Shoal):
    def pictures(self):
        return [picture(*LOOKS[fish.look]) for fish in self.fish]


def fishy(count, kind=Shoal):
    screen = Screen(WIDTH, HEIGHT, vsync=False)
    screen._window.set_location(*corner())
    world = kind(tuple(Fish(*fish) for fish in stock(count)))
    from pyglet import gl

    def frame():
        nonlocal world
        world = world.on_tick()
        screen.show(world.to_draw())
        gl.glFinish()

    return frame


def fishy_rebuilt(count):
    return fishy(count, RebuiltShoal)


def arcade(count):
    import pyglet

    pyglet.options.debug_gl = False
    import arcade

    window = arcade.Window(WIDTH, HEIGHT, vsync=False, antialiasing=False)
    textures = [arcade.Texture(picture._pixels()) for picture in PICTURES]
    sprites = arcade.SpriteList()
    for x, y, speed, look in stock(count):
        sprites.append(sprite := arcade.Sprite(textures[look], center_x=x, center_y=y))
        sprite.change_x = speed

    def frame():
        window.dispatch_events()
        for sprite in sprites:
            sprite.center_x = (sprite.center_x + sprite.change_x) % WIDTH
        window.clear(WATER)
        sprites.draw()
        window.flip()
        window.ctx.finish()

    return frame


def pyglet_shapes(count):
    import pyglet

    pyglet.options.debug_gl = False
    from pyglet import gl, shapes

    window = pyglet.window.Window(WIDTH, HEIGHT, vsync=False)
    gl.glClearColor(*(part / 255 for part in WATER), 1)
    batch = pyglet.graphics.Batch()
    shoal = []
    for x, y, speed, look in stock(count):
        length, color = LOOKS[look]
        half, back = length / 6, x - 0.625 * length
        parts = (
            shapes.Ellipse(x, y, 0.375 * length, half, color=color, batch=batch),
            shapes.Triangle(
                back, y - half, back + 0.3 * length, y, back, y + half, color, batch=batch
            ),
            shapes.Circle(x + 0.2 * length, y + half / 4, half / 4, color=(0, 0, 0), batch=batch),
        )
        shoal.append((speed, parts))

    def frame():
        window.dispatch_events()
        for speed, parts in shoal:
            shift = (parts[0].x + speed) % WIDTH - parts[0].x
            for part in parts:
                part.x += shift
        window.clear()
        batch.draw()
        window.flip()
        gl.glFinish()

    return frame


def pygame(count):
    pygame, window = open_pygame()
    surfaces = [
        pygame.image.frombytes(pixels.tobytes(), pixels.size, "RGBA").convert_alpha()
        for pixels in (picture._pixels() for picture in PICTURES)
    ]
    shoal = [list(fish) for fish in stock(count)]

    def frame():
        pygame.event.pump()
        for fish in shoal:
            fish[0] = (fish[0] + fish[2]) % WIDTH
        window.fill(WATER)
        window.fblits([(surfaces[look], (x, y)) for x, y, _, look in shoal])
        pygame.display.flip()

    return frame
