"""Scenes put together from many pictures: grids, folds and fractals."""

from math import cos, radians, sin

from fishy.image import *  # noqa: F403
from tests.benchmarks.classroom.pictures import font
from tests.benchmarks.classroom.stage import *  # noqa: F403

# ruff: noqa: F405


def grid(count, color_at):
    """Return both ways to draw a grid that fills the window, given each cell's colour."""
    columns = round((count * 4 / 3) ** 0.5)
    side, rows = WIDTH / columns, round(columns * 3 / 4)

    def colors(t):
        return [[color_at(x, y, t) for x in range(columns)] for y in range(rows)]

    def ours(t):
        return above(*[beside(*[square(side, "solid", c) for c in row]) for row in colors(t)])

    def theirs(pygame, window, t):
        for y, row in enumerate(colors(t)):
            for x, color in enumerate(row):
                window.fill(color, (x * side, y * side, side, side))

    return ours, theirs


@scene(4800, "A grid of {} cells in two colours that all change")
def life(count):
    return grid(
        count, lambda x, y, t: (0, 0, 0) if (x * x + y * t + t) % 7 < 3 else (240, 240, 240)
    )


@scene(1200, "A heat map of {} cells, each of its own colour")
def heat_map(count):
    def heat(x, y, t):
        return int(127 + 127 * sin(x / 5 + t / 9)), int(127 + 127 * cos(y / 4 - t / 7)), t % 256

    return grid(count, heat)


@scene(256, "A board of {} framed numbers, one of which changes")
def board(count):
    side = round(count**0.5)

    def number(x, y, t):
        return str((x * 7 + y * 3 + (t + x + y * side) // count) % 9 + 1)

    def ours(t):
        def cell(x, y):
            return frame(overlay(text(number(x, y, t), 20, "navy"), square(36, "solid", "wheat")))

        return above(*[beside(*[cell(x, y) for x in range(side)]) for y in range(side)])

    digits = {}

    def theirs(pygame, window, t):
        for y in range(side):
            for x in range(side):
                if (digit := number(x, y, t)) not in digits:
                    digits[digit] = font(pygame, 20).render(digit, True, "navy")
                window.fill((245, 222, 179), box := (36 * x, 36 * y, 36, 36))
                pygame.draw.rect(window, (0, 0, 0), box, 1)
                blit_centred(window, digits[digit], 36 * x + 18, 36 * y + 18)

    return ours, theirs


@scene(200, "{} monsters with health bars, folded with `place_image`")
def monsters(count):
    things = scattered(count)

    def ours(t):
        picture = blank()
        for x, y, k, color in drifted(things, t):
            health = rectangle((t * k) % 30, 4, "solid", "green")
            bar = overlay_align("left", "top", health, rectangle(30, 4, "solid", "red"))
            picture = place_image(above(bar, circle(14, "solid", color)), x, y, picture)
        return picture

    def theirs(pygame, window, t):
        for x, y, k, color in drifted(things, t):
            window.fill((255, 0, 0), (x - 15, y - 16, 30, 4))
            window.fill((0, 128, 0), (x - 15, y - 16, (t * k) % 30, 4))
            pygame.draw.aacircle(window, color, (x, y + 2), 14)

    return ours, theirs


@scene(200, "A chart of {} bars that change, folded with `beside_align`")
def chart(count):
    width = WIDTH / count

    def bars(t):
        return [(300 + 280 * sin(n * n + t / 20), (n % 256, 90, 200)) for n in range(count)]

    def ours(t):
        picture = empty_image
        for height, color in bars(t):
            picture = beside_align("bottom", picture, rectangle(width, height, "solid", color))
        return place_image_align(picture, 0, HEIGHT, "left", "bottom", blank())

    def theirs(pygame, window, t):
        for n, (height, color) in enumerate(bars(t)):
            window.fill(color, (n * width, HEIGHT - height, width, height))

    return ours, theirs


@scene(40, "{} large discs that pulse, folded with `overlay`")
def target(count):
    def discs(t):
        return [
            ((n + t / 30 % 1) * 280 / count, (n * 6 % 256, 60, n % 2 * 255)) for n in range(count)
        ]

    def ours(t):
        picture = empty_image
        for radius, color in discs(t):
            picture = overlay(picture, circle(radius, "solid", color))
        return overlay(picture, blank())

    def theirs(pygame, window, t):
        for radius, color in reversed(discs(t)):
            pygame.draw.aacircle(window, color, (400, 300), radius)

    return ours, theirs


@scene(100, "A spiral of {} squares, folded with `rotate` and `overlay`")
def spiral(count):
    def ours(t):
        picture = empty_image
        for n in range(count):
            side = 20 + 400 * n / count
            picture = overlay(square(side, "outline", "navy"), rotate(3 + t / 50, picture))
        return overlay(picture, blank())

    def theirs(pygame, window, t):
        for n in range(count):
            half, turn = 10 + 200 * n / count, radians((3 + t / 50) * (count - 1 - n))
            points = [(-half, -half), (half, -half), (half, half), (-half, half)]
            pygame.draw.aalines(window, (0, 0, 128), True, turned(points, turn, 400, 300))

    return ours, theirs


@scene(2187, "Sierpinski's {} triangles, growing")
def sierpinski(count):
    def ours(t):
        def gasket(side, count):
            if count < 3:
                return triangle(side, "solid", "purple")
            part = gasket(side / 2, count // 3)
            return above(part, beside(part, part))

        return overlay(gasket(560 + 100 * sin(t / 30), count), blank())

    def theirs(pygame, window, t):
        def gasket(x, y, side, count):
            if count < 3:
                low = y + side * 0.866
                points = [(x, y), (x + side / 2, low), (x - side / 2, low)]
                smooth_polygon(pygame, window, (128, 0, 128), points)
                return
            for across, down in ((0, 0), (-0.25, 0.433), (0.25, 0.433)):
                gasket(x + across * side, y + down * side, side / 2, count // 3)

        side = 560 + 100 * sin(t / 30)
        gasket(400, 300 - side * 0.433, side, count)

    return ours, theirs


@scene(1023, "A tree of {} branches that sways")
def tree(count):
    def branches(t):
        found, pending = [], [(400, 590, 0, 130, count)]
        while pending:
            x, y, angle, length, left = pending.pop()
            end = x + length * sin(angle), y - length * cos(angle)
            found.append((x, y, *end))
            if left > 1:
                for turn in (-0.45, 0.45):
                    lean = angle + turn + 0.1 * sin(t / 20)
                    pending.append((*end, lean, length * 0.75, left // 2))
        return found

    def ours(t):
        picture = blank()
        for branch in branches(t):
            picture = scene_line(picture, *branch, "saddlebrown")
        return picture

    def theirs(pygame, window, t):
        for x1, y1, x2, y2 in branches(t):
            pygame.draw.aaline(window, (139, 69, 19), (x1, y1), (x2, y2))

    return ours, theirs


@scene(100, "{} tanks whose hulls and guns turn apart")
def tanks(count):
    things = scattered(count)
    hull, gun = ([(-w, -h), (w, -h), (w, h), (-w, h)] for w, h in ((20, 14), (24, 3)))

    def ours(t):
        images = [
            overlay(
                circle(8, "solid", "black"),
                rotate(t * 3 * k, rectangle(48, 6, "solid", "black")),
                rotate(-t * k, rectangle(40, 28, "solid", color)),
            )
            for _, _, k, color in things
        ]
        return placed(images, things)

    def theirs(pygame, window, t):
        for x, y, k, color in things:
            smooth_polygon(pygame, window, color, turned(hull, radians(-t * k), x, y))
            smooth_polygon(pygame, window, (0, 0, 0), turned(gun, radians(t * 3 * k), x, y))
            pygame.draw.aacircle(window, (0, 0, 0), (x, y), 8)

    return ours, theirs


@scene(64, "A chessboard of {} squares that turns")
def chessboard(count):
    across = round(count**0.5)
    side, colors = 400 / across, ((240, 217, 181), (181, 136, 99))

    def ours(t):
        rows = [
            beside(*[square(side, "solid", colors[(x + y) % 2]) for x in range(across)])
            for y in range(across)
        ]
        return overlay(rotate(t * 0.7, above(*rows)), blank())

    def theirs(pygame, window, t):
        for y in range(across):
            for x in range(across):
                left, top = x * side - 200, y * side - 200
                points = [
                    (left, top),
                    (left + side, top),
                    (left + side, top + side),
                    (left, top + side),
                ]
                smooth_polygon(
                    pygame, window, colors[(x + y) % 2], turned(points, radians(t * 0.7), 400, 300)
                )

    return ours, theirs


@scene(500, "{} different faces, each built again in every frame")
def crowd(count):
    things = scattered(count)

    def face(color):
        eyes = beside(circle(2, "solid", "white"), circle(2, "solid", "white"))
        return overlay(eyes, circle(8, "solid", color))

    def ours(t):
        now = drifted(things, t)
        return placed([face(color) for _, _, _, color in now], now)

    def theirs(pygame, window, t):
        for x, y, _, color in drifted(things, t):
            pygame.draw.aacircle(window, color, (x, y), 8)
            pygame.draw.aacircle(window, (255, 255, 255), (x - 2, y), 2)
            pygame.draw.aacircle(window, (255, 255, 255), (x + 2, y), 2)

    return ours, theirs
