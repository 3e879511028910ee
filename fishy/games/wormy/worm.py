"""A worm, and all that it can do on its own."""

from __future__ import annotations

from collections.abc import Iterable, Set

from attrs import evolve, field, frozen

from .art import worms
from .art.collage import Piece
from .grid import Cell, Direction
from .pilots import ARROWS, Pilot


def _in_order(cells: Iterable[Cell]) -> tuple[Cell, ...]:
    return tuple(cells)


@frozen
class Worm:
    """A chain of cells, head first, and the pilot who steers it.

    A dead worm keeps its cells, as a record of where it turned to stone.
    """

    cells: tuple[Cell, ...] = field(converter=_in_order)
    name: str = "Opal"
    pilot: Pilot = ARROWS
    alive: bool = True
    score: int = 0
    drills: int = 0
    turns: tuple[Direction, ...] = ()  # still to be made, one a tick
    firing: bool = False  # at the end of its next step
    cooldown: int = 0  # ticks until it can fire again
    last_step: Direction = Direction.RIGHT  # the heading, if it is cut down to a head alone

    @property
    def head(self) -> Cell:
        """The cell in front.

        >>> STUBBY.head
        (3, 0)
        """
        return self.cells[0]

    @property
    def heading(self) -> Direction:
        """The way from its neck to its head.

        >>> Worm([(0, 1), (0, 0)]).heading.name
        'DOWN'
        """
        ways = (way for way in Direction if way.step(self.head, -1) in self.cells[1:2])
        return next(ways, self.last_step)

    @property
    def course(self) -> Direction:
        """The way that its next step will go.

        >>> STUBBY.course.name, STUBBY.turn(Direction.DOWN).course.name
        ('RIGHT', 'DOWN')
        """
        return self.turns[0] if self.turns else self.heading

    @property
    def ahead(self) -> Cell:
        """The cell that its next step will enter.

        >>> STUBBY.ahead
        (4, 0)
        """
        return self.course.step(self.head)

    def turn(self, way: Direction, limit: int = 1) -> Worm:
        """Queue a turn, unless it leads straight on or straight back, or the queue is full.

        >>> STUBBY.turn(Direction.LEFT) == STUBBY
        True
        >>> [way.name for way in STUBBY.turn(Direction.DOWN).turn(Direction.LEFT, limit=2).turns]
        ['DOWN', 'LEFT']
        """
        latest = self.turns[-1] if self.turns else self.heading
        if way in (latest, latest.opposite) or len(self.turns) >= limit:
            return self
        return evolve(self, turns=(*self.turns, way))

    def fire(self) -> Worm:
        """Ask for a shot in the coming tick, if the last one has cooled down.

        >>> STUBBY.fire().firing, evolve(STUBBY, cooldown=5).fire().firing
        (True, False)
        """
        return self if self.cooldown else evolve(self, firing=True)

    def body_after_step(self, apples: Set[Cell]) -> tuple[Cell, ...]:
        """Return the cells that it will still fill: the tail leaves its own, unless it grows.

        >>> STUBBY.body_after_step(set()), STUBBY.body_after_step({(4, 0)})
        (((3, 0), (2, 0)), ((3, 0), (2, 0), (1, 0)))
        """
        return self.cells if self.ahead in apples else self.cells[:-1]

    def meets(self, other: Worm) -> bool:
        """Are the two heads about to enter one cell, or to swap cells?

        >>> STUBBY.meets(Worm([(5, 0), (6, 0)])), STUBBY.meets(Worm([(6, 0), (7, 0)]))
        (True, False)
        """
        return self.ahead == other.ahead or (self.ahead, self.head) == (other.head, other.ahead)

    def slither(self, apples: Set[Cell]) -> Worm:
        """Take one step. An apple there adds a segment and a point.

        >>> STUBBY.slither(set()).cells
        ((4, 0), (3, 0), (2, 0))
        >>> STUBBY.slither({(4, 0)})
        Worm(cells=((4, 0), (3, 0), (2, 0), (1, 0)), ..., score=1, ...)
        """
        return evolve(
            self,
            cells=(self.ahead, *self.body_after_step(apples)),
            score=self.score + (self.ahead in apples),
            turns=self.turns[1:],
            cooldown=max(0, self.cooldown - 1),
            last_step=self.course,
        )

    def tend_drills(self, golden: Set[Cell], stones: Set[Cell]) -> Worm:
        """Gain a drill if its head is on a golden apple, and spend one if it is in a stone.

        >>> armed = STUBBY.tend_drills(golden={(3, 0)}, stones=set())
        >>> armed.drills, armed.tend_drills(golden=set(), stones={(3, 0)}).drills
        (1, 0)
        """
        return evolve(self, drills=self.drills + (self.head in golden) - (self.head in stones))

    def reload(self, cooldown: int) -> Worm:
        """Start to cool down, if it has just fired.

        >>> STUBBY.fire().reload(20).cooldown, STUBBY.reload(20).cooldown
        (20, 0)
        """
        return evolve(self, firing=False, cooldown=cooldown) if self.firing else self

    def struck(self, hits: Set[Cell]) -> Worm:
        """Return what lives on after rays stop at these cells: the part before the first hit.

        >>> STUBBY.struck({(2, 0)}).cells, STUBBY.struck({(3, 0)}).alive
        (((3, 0),), False)
        """
        for index, cell in enumerate(self.cells):
            if cell in hits:
                return evolve(self, cells=self.cells[:index]) if index else self.die()
        return self

    def die(self) -> Worm:
        """Stop for good, keeping the score.

        >>> STUBBY.die().alive
        False
        """
        return evolve(self, alive=False, turns=(), firing=False)

    def draw(self) -> list[Piece]:
        """Return its pictures, each with its place. The head comes last, and so lies on top.

        >>> STUBBY.draw()[-1][1:]
        (56.0, 8.0)
        """
        has_drill, is_loaded = self.drills > 0, not self.cooldown
        return worms.worm(self.name, self.cells, self.heading.value, has_drill, is_loaded)


STUBBY = Worm([(3, 0), (2, 0), (1, 0)])
"""An example: three cells long, and heading right along the top wall."""
