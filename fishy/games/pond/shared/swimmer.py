"""One player among many."""

from __future__ import annotations

from collections.abc import Iterable

from attrs import evolve, frozen

from ..food import Food
from ..player import PlayerFish
from ..rules import WIDTH
from ..vector import ZERO, Vector
from .rules import MARGIN, RULES, SAFE

NEWBORN = PlayerFish(size=RULES.starting_size, rules=RULES)


@frozen
class Swimmer:
    """A player: a `name` that no other has, a `fish`, and a `score`.

    It is `safe` for so many ticks more. Once eaten, it counts the ticks that it has been `gone`.
    Its `clock` is the tick, as its own client counts them, that the fish has reached.
    """

    name: str
    fish: PlayerFish = NEWBORN
    score: int = 0
    safe: int = 0
    gone: int = 0
    clock: int = 0

    def tick(self) -> Swimmer:
        """Return this swimmer one tick later.

        >>> Swimmer("Ada", safe=9).tick().safe, Swimmer("Ada").eaten().tick().gone
        (8, 2)
        """
        if self.gone:
            return evolve(self, gone=self.gone + 1, clock=self.clock + 1)
        return evolve(self, fish=self.fish.tick(), safe=max(self.safe - 1, 0), clock=self.clock + 1)

    def holding(self, held: frozenset[str]) -> Swimmer:
        """Return this swimmer with just these arrows held.

        >>> Swimmer("Ada").holding(frozenset({"up"})).fish.heading
        Vector(x=0, y=-1)
        """
        return evolve(self, fish=evolve(self.fish, held=held))

    def eat(self, food: Food) -> Swimmer:
        """Return this swimmer after a meal, with its points.

        >>> Swimmer("Ada").eat(PlayerFish(size=20)).score
        80
        """
        return evolve(self, fish=self.fish.eat(food), score=self.score + food.points)

    def eaten(self) -> Swimmer:
        """Return this swimmer just eaten. It keeps its score.

        >>> Swimmer("Ada", score=70).eaten()
        Swimmer(name='Ada', ..., score=70, safe=0, gone=1, clock=0)
        """
        return evolve(self, fish=evolve(self.fish, velocity=ZERO, boost=0), gone=1)

    def reborn(self, place: Vector) -> Swimmer:
        """Return this swimmer back at some place, small and briefly safe.

        >>> Swimmer("Ada", PlayerFish(size=90)).eaten().reborn(Vector(400, 300))
        Swimmer(name='Ada', fish=PlayerFish(...size=26.0...), score=0, safe=180, gone=0, clock=0)
        """
        fish = self.fish.reborn(evolve(NEWBORN, position=place))
        return evolve(self, fish=fish, safe=SAFE, gone=0)

    def outweighs(self, other: Swimmer) -> bool:
        """Is it large enough to eat another player? A hair's breadth would be too hard to see.

        >>> [Swimmer("Ada", PlayerFish(size=size)).outweighs(Swimmer("Bo")) for size in (30, 32)]
        [False, True]
        """
        return self.fish.size > other.fish.size * MARGIN

    @property
    def is_exposed(self) -> bool:
        """Can it be eaten now?

        >>> Swimmer("Ada").is_exposed, Swimmer("Ada", safe=1).is_exposed
        (True, False)
        """
        return not (self.safe or self.gone)

    def touched(self, foods: Iterable[Food]) -> list[Food]:
        """Return the things in view that its fish touches.

        >>> len(Swimmer("Ada").touched([NEWBORN, PlayerFish(Vector(400, 300))]))
        1
        """
        fish = self.fish
        x, y, reach = fish.position.x, fish.position.y, fish.size / 2 + 4 * RULES.top_speed
        # There are thousands of pairs in a tick, and it is quick to see that most are far apart.
        return [
            food
            for food in foods
            if abs(food.position.y - y) < (near := reach + food.size / 2)
            and not near < abs(food.position.x - x) < WIDTH - near
            and food.is_in_view
            and fish.touches(food)
        ]


def ranked(swimmers: Iterable[Swimmer]) -> list[Swimmer]:
    """Return the swimmers with the highest score first.

    >>> [one.name for one in ranked([Swimmer("Ada", score=1), Swimmer("Bo", score=5)])]
    ['Bo', 'Ada']
    """
    return sorted(swimmers, key=lambda swimmer: -swimmer.score)
