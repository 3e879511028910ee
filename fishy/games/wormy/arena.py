"""The world in play: worms, apples and stones, and what one tick does to them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping

from attrs import evolve, field, frozen

from fishy.image import Image
from fishy.universe import Control, Rng, Tone

from .art import scenes, scoreboard
from .art.apples import windfall
from .art.stones import grave
from .controls import firing, steering
from .endings import GameOver
from .grid import Cell, cell_set
from .lineup import line_up, pilots_for
from .phase import Phase
from .rules import STANDARD, Rules
from .traces import Bite, Death, Prize, Ray, Rubble, Trace
from .worm import Worm


@frozen
class Arena(Phase):
    """A round in play. Each step of a tick treats all worms at once, so none has the first move."""

    worms: tuple[Worm, ...]
    apples: frozenset[Cell] = field(default=frozenset(), converter=cell_set)
    stones: frozenset[Cell] = field(default=frozenset(), converter=cell_set)
    golden: frozenset[Cell] = field(default=frozenset(), converter=cell_set)  # some of the apples
    traces: tuple[Trace, ...] = ()
    rng: Rng = Rng()
    rules: Rules = STANDARD

    @classmethod
    def start(
        cls, seed: int, players: int = 2, *, azerty: bool = False, rules: Rules = STANDARD
    ) -> Arena:
        """Return a new round for one or two players and the computer.

        >>> [worm.pilot.label for worm in Arena.start(1).worms]
        ['arrows', 'WASD', 'computer']
        """
        worms = line_up(pilots_for(players, azerty), rules)
        return cls(worms, rng=Rng(seed), rules=rules)._restock(golden_chance=0)

    def rematch(self) -> Arena:
        """Return a new round for the same pilots, with new apples.

        >>> Arena.start(1).advance().rematch().worms == Arena.start(1).worms
        True
        """
        worms = line_up({worm.name: worm.pilot for worm in self.worms}, self.rules)
        bare = evolve(self, worms=worms, apples=(), stones=(), traces=())
        return bare._restock(golden_chance=0)

    @property
    def living(self) -> list[Worm]:
        """The worms still alive.

        >>> len(Arena.start(1).living)
        3
        """
        return [worm for worm in self.worms if worm.alive]

    @property
    def free(self) -> frozenset[Cell]:
        """The cells that hold no stone and no living worm.

        >>> len(Arena.start(1).free) == 64 * 40 - 3 * 3
        True
        """
        return self.rules.board.difference(self.stones, *(worm.cells for worm in self.living))

    @property
    def controls(self) -> tuple[Control, ...]:  # type: ignore[override]
        return steering(self.worms) + firing(self.worms)

    def on_key(self, key: str) -> Arena:
        return self._each(lambda worm: worm.pilot.on_key(worm, self, key.lower()))

    def on_tick(self) -> Phase:
        return self.advance()._judge()

    def advance(self) -> Arena:
        """Return the arena a tick later, whoever is left in it.

        >>> [arena.worms[0].head for arena in (Arena.start(1), Arena.start(1).advance())]
        [(10, 10), (11, 10)]
        """
        return self.fade()._steer()._crash()._slither()._shoot()._restock(self.rules.golden_chance)

    def fade(self) -> Arena:
        """Age the traces of what happened earlier, and drop those that have had their time.

        >>> Arena((), traces=(Bite((0, 0), "Opal"),)).fade().traces[0].age
        1
        """
        older = (trace.older() for trace in self.traces)
        return evolve(self, traces=tuple(one for one in older if one.age < self.rules.trace_ticks))

    def dooms(self, worm: Worm) -> bool:
        """Will the worm's next step kill it?

        >>> from .worm import STUBBY
        >>> Arena((STUBBY,)).dooms(STUBBY), Arena((STUBBY,), stones={(4, 0)}).dooms(STUBBY)
        (False, True)
        """
        return (
            worm.ahead not in self.rules.board
            or (worm.ahead in self.stones and not worm.drills)
            or any(worm.ahead in other.body_after_step(self.apples) for other in self.living)
            or any(worm.meets(other) for other in self.living if other is not worm)
        )

    def to_play(self) -> Iterable[Tone]:
        return tuple(tone for trace in self.traces for tone in trace.tones())

    def to_score(self) -> Mapping[str, int]:
        return {"score": max((worm.score for worm in self.worms if worm.pilot.is_human), default=0)}

    def draw(self, best: int | None) -> Image:
        """From the back to the front: stones, skulls, apples, worms, and what has just happened."""
        twinkle = sum(self.living[0].head) if self.living else 0  # it changes with every step
        fossils = [worm for worm in self.worms if worm.head in self.stones]
        things = [
            *(grave(worm.name, worm.head) for worm in reversed(fossils)),
            *windfall(self.apples, self.golden, twinkle),
            *(piece for worm in reversed(self.living) for piece in worm.draw()),
            *(piece for trace in reversed(self.traces) for piece in trace.draw()),
        ]
        top = scoreboard.strip([self.entry_for(worm) for worm in self.worms], best)
        return scenes.play(top, (self.rules.columns, self.rules.rows), self.stones, things)

    def entry_for(self, worm: Worm) -> scoreboard.Entry:
        """Return what the screen says of a worm."""
        charge = max(0, 1 - worm.cooldown / self.rules.cooldown)
        return scoreboard.Entry(
            worm.name, worm.pilot.label, worm.score, worm.alive, worm.drills, charge
        )

    # The steps of a tick.

    def _steer(self) -> Arena:
        return self._each(lambda worm: worm.pilot.on_tick(worm, self))

    def _crash(self) -> Arena:
        """Turn doomed worms to stone where they lie. Their tails stay, which may doom others."""
        if not any(map(self.dooms, self.living)):
            return self
        return self._harm(lambda worm: worm.die() if self.dooms(worm) else worm)._crash()

    def _slither(self) -> Arena:
        """Move every living worm. It eats the apple, or drills the stone, in the cell it enters."""
        golden = self.apples & self.golden
        moved = self._each(lambda worm: worm.slither(self.apples).tend_drills(golden, self.stones))
        heads = {worm.head: worm.name for worm in moved.living}
        traces = [
            *(Bite(cell, name) for cell, name in heads.items() if cell in self.apples - golden),
            *(Prize(cell, name) for cell, name in heads.items() if cell in golden),
            *(Rubble(cell, name) for cell, name in heads.items() if cell in self.stones),
        ]
        return evolve(moved, stones=self.stones.difference(heads), traces=(*self.traces, *traces))

    def _shoot(self) -> Arena:
        """Trace every ray before any of them does harm, so that all of them land."""
        rays = [Ray.fired(w.name, w.head, w.heading, self.free) for w in self.living if w.firing]
        hits = {ray.cell for ray in rays}
        arena = evolve(self, traces=(*self.traces, *rays))
        return arena._harm(lambda worm: worm.reload(self.rules.cooldown).struck(hits))

    def _restock(self, golden_chance: float) -> Arena:
        """Replace the eaten apples with new ones on free cells, for as long as there is room."""
        free, rng = self.free, self.rng
        apples = self.apples & free
        golden = self.golden & apples
        while len(apples) < self.rules.apples and (bare := free - apples):
            cell, rng = rng.choice(sorted(bare))
            lucky, rng = rng.chance(golden_chance)
            apples |= {cell}
            if lucky:
                golden |= {cell}
        return evolve(self, apples=apples, golden=golden, rng=rng)

    def _judge(self) -> Phase:
        """The round is over when no player's worm is alive."""
        return self if any(worm.pilot.is_human for worm in self.living) else GameOver(self)

    def _each(self, change: Callable[[Worm], Worm]) -> Arena:
        """Change every living worm."""
        return evolve(self, worms=tuple(change(w) if w.alive else w for w in self.worms))

    def _harm(self, change: Callable[[Worm], Worm]) -> Arena:
        """Change every living worm, and turn to stone whatever part of one no longer lives."""
        arena = self._each(change)
        before = cell_set(cell for worm in self.living for cell in worm.cells)
        lost = before.difference(*(worm.cells for worm in arena.living))
        deaths = [Death(worm.head, worm.name) for worm in self.living if worm.head in lost]
        return evolve(arena, stones=self.stones | lost, traces=(*self.traces, *deaths))
