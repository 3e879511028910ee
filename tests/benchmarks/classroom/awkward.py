"""Scenes that were picked for being the hardest that we could find, to show up any cliff."""

from functools import reduce
from itertools import pairwise
from math import radians, sin

from fishy.image import *  # noqa: F403
from tests.benchmarks.classroom.pictures import font
from tests.benchmarks.classroom.stage import *  # noqa: F403

# ruff: noqa: F405


@scene(100, "A filled graph of {} points that often stays at zero")
def area_graph(count):
    def corners(t):
        xs = [WIDTH * n / (count - 1) for n in range(count)]
        return [*[(x, min(590, 500 - 300 * sin((x + t) / 60))) for x in xs], (WIDTH, 590), (0, 590)]

    def theirs(pygame, window, t):
        smooth_polygon(pygame, window, (0, 128, 128), corners(t))

    return lambda t: scene_polygon(blank(), corners(t), "solid", "teal"), theirs


@scene(100, "Three translucent waves of {} corners each")
def waves(count):
    xs, glass = [WIDTH * n / (count - 1) for n in range(count)], (0, 90, 200, 90)

    def polygons(t):
        for n in (1, 2, 3):
            top = [(x, 200 + 100 * n + 60 * sin((x + t * n) / 60)) for x in xs]
            yield [*top, (WIDTH, HEIGHT), (0, HEIGHT)]

    def ours(t):
        return reduce(
            lambda under, wave: scene_polygon(under, wave, "solid", glass), polygons(t), blank()
        )

    def theirs(pygame, window, t):
        for wave in polygons(t):
            pygame.gfxdraw.filled_polygon(window, wave, glass)
            pygame.gfxdraw.aapolygon(window, wave, glass)

    return ours, theirs


@scene(400, "A moving plot of {} short lines, folded with `add_line`")
def plot(count):
    def lines(t):
        return pairwise(
            [(n * WIDTH / count, 300 + 200 * sin(n / 20 + t / 9)) for n in range(count)]
        )

    def ours(t):
        picture = blank()
        for start, end in lines(t):
            picture = add_line(picture, *start, *end, "red")
        return picture

    def theirs(pygame, window, t):
        for start, end in lines(t):
            pygame.draw.aaline(window, (255, 0, 0), start, end)

    return ours, theirs


@scene(100, "{} houses that turn and grow, whose roofs touch their walls")
def houses(count):
    things = scattered(count)

    def house(side, color):
        return above(triangle(side, "solid", "red"), square(side, "solid", color))

    def ours(t):
        images = [rotate(t * k * 3, house(20 + t * k % 9, color)) for _, _, k, color in things]
        return placed(images, things)

    def theirs(pygame, window, t):
        for x, y, k, color in things:
            half, turn = 10 + t * k % 9 / 2, radians(t * k * 3)
            walls = [(-half, 0), (half, 0), (half, 2 * half), (-half, 2 * half)]
            roof = [*walls[:2], (0, -1.73 * half)]
            smooth_polygon(pygame, window, color, turned(walls, turn, x, y))
            smooth_polygon(pygame, window, (255, 0, 0), turned(roof, turn, x, y))

    return ours, theirs


@scene(200, "A whole scene of {} discs that turns")
def turning_scene(count):
    things = scattered(count)
    world = placed([circle(10, "solid", color) for *_, color in things], things)

    def theirs(pygame, window, t):
        spots = turned([(x - 400, y - 300) for x, y, _, _ in things], radians(t * 0.7), 400, 300)
        for (*_, color), spot in zip(things, spots, strict=True):
            pygame.draw.aacircle(window, color, spot, 10)

    return lambda t: place_image(rotate(t * 0.7, world), 400, 300, blank()), theirs


@scene(300, "A sky of {} bands that all change colour")
def sky(count):
    height = HEIGHT // count

    def colors(t):
        return [((n + t) % 256, n * 255 // count, 200) for n in range(count)]

    def ours(t):
        return above(*[rectangle(WIDTH, height, "solid", color) for color in colors(t)])

    def theirs(pygame, window, t):
        for n, color in enumerate(colors(t)):
            window.fill(color, (0, n * height, WIDTH, height))

    return ours, theirs


@scene(4800, "A new bitmap of {} pixels in each frame, enlarged")
def pixel_art(count):
    size = (80, count // 80)

    def colors(t):
        return [
            ((4 * x + t) % 256, 4 * y % 256, t % 256) for y in range(size[1]) for x in range(80)
        ]

    def theirs(pygame, window, t):
        small = pygame.image.frombytes(b"".join(map(bytes, colors(t))), size, "RGB")
        window.blit(pygame.transform.scale_by(small, 10), (0, 0))

    return lambda t: scale(10, color_list_to_bitmap(colors(t), *size)), theirs


@scene(1, "One huge title that pulses")
def title(count):
    def size(t):
        return int(120 + 60 * sin(t / 17))

    def theirs(pygame, window, t):
        blit_centred(window, font(pygame, size(t)).render("GAME OVER", True, "red"), 400, 300)

    return lambda t: overlay(text("GAME OVER", size(t), "red"), blank()), theirs
