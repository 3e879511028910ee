"""The world: what a tick, a click and a key do."""

from __future__ import annotations

from collections.abc import Mapping

from attrs import evolve, frozen

from fishy.image import Image
from fishy.universe import Control, Tone, World

from . import sounds
from .art import discs, header, scenes
from .art.collage import Piece
from .board import Board
from .dots import BlueDot, Dot
from .geometry import Circle, Point
from .grid import Grid
from .outcome import Outcome
from .rules import STANDARD, TICKS_PER_SECOND, Rules

DIGIT_KEYS = tuple(prefix + digit for prefix in ("", "numpad") for digit in "0123456789")


@frozen
class DotGame(World):
    """A board, the dot that runs over it, and at most one explosion."""

    name = "Hw4 Game!"
    tick_rate = 1 / TICKS_PER_SECOND
    controls = (
        Control(DIGIT_KEYS, "choose the grid size", label="0 to 9"),
        Control(("r",), "restart"),
        Control(("g",), "gray mode on or off"),
    )

    rules: Rules
    board: Board
    pink_mode: bool = True
    gray_mode: bool = False
    dot: Dot = BlueDot()
    explosion: Circle | None = None
    score: int = 0
    outcome: Outcome | None = None

    @classmethod
    def start(cls, seed: int, *, rules: Rules = STANDARD, pink: bool = True) -> DotGame:
        """Return a new game. Nothing in it is left to chance, so every seed gives the same one.

        >>> DotGame.start(1).board
        Board(grid=Grid(size=10), pink=frozenset(), gray=frozenset())
        """
        return cls(rules, Board(Grid(rules.first_size)), pink_mode=pink)

    def on_tick(self) -> DotGame:
        """Move the dot, then grow the explosion, then see what it touches.

        >>> game = DotGame.start(1).on_mouse(400, 400, "button-down").on_tick()
        >>> game.dot.cell, game.explosion.radius
        (Cell(column=1, row=0), 20)
        """
        return self._age_outcome()._move_dot()._grow_explosion()._scorch()._judge()

    def on_mouse(self, x: int, y: int, event: str) -> DotGame:
        """Start an explosion at a click, unless there is one already or the cell is pink.

        >>> game = DotGame.start(1).on_mouse(30, 60, "button-down")  # right on the dot
        >>> game.score, game.dot.color, game.explosion
        (1, 'red', None)
        """
        point = Point(x, y)
        if event != "button-down" or self.explosion or self.board.is_pink_at(point):
            return self
        return self._explode(point)._scorch()._judge()

    def on_key(self, key: str) -> DotGame:
        """Restart for "r" or a digit, and switch gray mode for "g".

        >>> game = DotGame.start(1).on_key("g").on_key("7").on_key("r")
        >>> game.board.grid, game.gray_mode
        (Grid(size=7), True)
        """
        key = key.lower()
        if key == "g":
            return evolve(self, gray_mode=not self.gray_mode)._scorch()
        if key == "r":
            return self._restart(self.board.grid)
        if grid := grid_for(key):
            return self._restart(grid)
        return self

    def to_draw(self) -> Image:
        top = header.strip(self.score, self.outcome.points if self.outcome else 0, self.gray_mode)
        pieces = (self.dot.draw(self.board.grid, self.rules), *self._draw_explosion())
        return scenes.play(self.board.draw(), top, pieces, self.board.is_all_pink())

    def to_draw_best(self, best: Mapping[str, int]) -> Image:
        return header.with_best(best.get("score"), self.to_draw())

    def to_score(self) -> Mapping[str, int]:
        return {"score": self.score}

    def to_play(self) -> frozenset[Tone]:
        explosion, outcome = self.explosion, self.outcome
        rumble = sounds.rumble(int(explosion.radius)) if explosion else sounds.SILENCE
        verdict = sounds.verdict(outcome.points, outcome.age) if outcome else sounds.SILENCE
        return rumble | verdict

    def _draw_explosion(self) -> tuple[Piece, ...]:
        if self.explosion is None:
            return ()
        center, radius = self.explosion.center, self.explosion.radius
        return ((discs.blast(float(radius)), float(center.x), float(center.y)),)

    # The steps of a tick, a click and a key.

    def _age_outcome(self) -> DotGame:
        return evolve(self, outcome=self.outcome.aged(self.rules)) if self.outcome else self

    def _move_dot(self) -> DotGame:
        return evolve(self, dot=self.dot.moved(self.board.grid))

    def _explode(self, point: Point) -> DotGame:
        board = self.board.marked(point) if self.pink_mode else self.board
        return evolve(self, board=board, explosion=Circle(point, self.rules.first_radius))

    def _grow_explosion(self) -> DotGame:
        """An explosion with no room left to grow has missed."""
        if self.explosion is None:
            return self
        bigger = self.explosion.grown(self.rules.growth)
        if bigger.radius > self.rules.last_radius:
            return self._end_explosion(-min(self.rules.miss_cost, self.score))
        return evolve(self, explosion=bigger)

    def _scorch(self) -> DotGame:
        if self.explosion and self.gray_mode:
            return evolve(self, board=self.board.scorched(self.explosion))
        return self

    def _judge(self) -> DotGame:
        """An explosion that touches the dot has hit."""
        if self.explosion and self.explosion.touches(self.dot.shape(self.board.grid, self.rules)):
            points = self.dot.worth(self.explosion, self.rules)
            return evolve(self, dot=self.dot.after_hit())._end_explosion(points)
        return self

    def _end_explosion(self, points: int) -> DotGame:
        return evolve(self, explosion=None, score=self.score + points, outcome=Outcome(points))

    def _restart(self, grid: Grid) -> DotGame:
        return type(self)(self.rules, Board(grid), self.pink_mode, self.gray_mode)


def grid_for(key: str) -> Grid | None:
    """Return the grid that a digit key asks for, or None for any other key.

    >>> grid_for("7"), grid_for("numpad3"), grid_for("x")
    (Grid(size=7), Grid(size=13), None)
    """
    if key not in DIGIT_KEYS:
        return None
    digit = int(key.removeprefix("numpad"))
    return Grid(digit + 10 if digit < 4 else digit)
