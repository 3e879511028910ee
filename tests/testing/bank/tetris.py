from attrs import evolve, frozen

from fishy import Rng, World, big_bang
from fishy.image import empty_scene, place_image, square

COLS, ROWS, CELL = 10, 14, 20
SHAPES = (((0, 0), (1, 0), (0, 1), (1, 1)), ((0, 0), (0, 1), (0, 2)), ((0, 0), (0, 1), (1, 1)))
EMPTY = (False,) * COLS


@frozen
class Tetris(World):
    rng: Rng
    rows: tuple = (EMPTY,) * ROWS
    piece: tuple = ((4, 0), (4, 1), (4, 2))

    tick_rate = 1 / 8

    def fits(self, cells):
        return all(0 <= c < COLS and r < ROWS and not self.rows[r][c] for c, r in cells)

    def moved(self, dc, dr):
        cells = tuple((c + dc, r + dr) for c, r in self.piece)
        return evolve(self, piece=cells) if self.fits(cells) else self

    def landed(self):
        rows = [[*row] for row in self.rows]
        for c, r in self.piece:
            rows[r][c] = True
        kept = tuple(tuple(row) for row in rows if not all(row))
        shape, rng = self.rng.choice(SHAPES)
        piece = tuple((c + 4, r) for c, r in shape)
        return Tetris(rng, (EMPTY,) * (ROWS - len(kept)) + kept, piece)

    def on_tick(self):
        lower = self.moved(0, 1)
        return self.landed() if lower is self else lower

    def on_key(self, key):
        if key == "left":
            return self.moved(-1, 0)
        if key == "right":
            return self.moved(1, 0)
        if key == " ":
            game = self
            while game.moved(0, 1) is not game:
                game = game.moved(0, 1)
            return game
        return self

    def stop_when(self):
        return not self.fits(self.piece)

    def to_draw(self):
        scene = empty_scene(COLS * CELL, ROWS * CELL, "midnight blue")
        heap = [(c, r) for r in range(ROWS) for c in range(COLS) if self.rows[r][c]]
        for c, r in (*heap, *self.piece):
            block = square(CELL - 2, "solid", "gold" if (c, r) in self.piece else "tomato")
            scene = place_image(block, (c + 0.5) * CELL, (r + 0.5) * CELL, scene)
        return scene


if __name__ == "__main__":
    big_bang(Tetris(Rng(1)))
