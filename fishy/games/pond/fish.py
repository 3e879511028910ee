"""Fish in general, and those that swim by."""

from __future__ import annotations

from typing import TYPE_CHECKING, Self

from attrs import evolve, field, frozen

from fishy.image import Image
from fishy.universe import Rng

from . import sounds
from .art import creatures
from .food import Food
from .rules import FLOOR, STANDARD, SURFACE, TICKS_PER_SECOND, WIDTH, Rules
from .vector import Vector

if TYPE_CHECKING:  # a fish feeds the player, who is a fish
    from .player import PlayerFish


@frozen
class Fish(Food):
    """Food that eats. A fish is a `PlayerFish` or a `BackgroundFish`."""

    rules: Rules = field(default=STANDARD, kw_only=True, repr=False)

    roundness = 0.5
    tune = sounds.GULP

    def can_eat(self, other: Food) -> bool:
        """Can this fish eat the other thing? That is for the other thing to say.

        >>> BackgroundFish(size=40).can_eat(BackgroundFish(size=39))
        True
        """
        return other.is_edible_by(self)

    def is_edible_by(self, fish: Fish) -> bool:
        """Is that fish strictly larger? Equals pass each other.

        >>> BackgroundFish(size=40).is_edible_by(BackgroundFish(size=40))
        False
        """
        return fish.size > self.size

    def feed(self, player: PlayerFish) -> PlayerFish:
        """Return the player with a share of this fish's area added to its own.

        >>> from . import PlayerFish
        >>> BackgroundFish(size=30).feed(PlayerFish(size=40, rules=Rules(growth=1))).size
        50.0
        """
        return player.fattened(self.size * self.size * player.rules.growth)

    def with_rules(self, rules: Rules) -> Self:
        """Return this fish playing by those rules, whatever it was made with.

        >>> BackgroundFish(size=20).with_rules(Rules(points_per_volume=1)).points
        8000
        """
        return evolve(self, rules=rules)

    @property
    def points(self) -> int:
        """Points go by volume, so one big fish beats small ones of the same length or area.

        >>> BackgroundFish(size=20).points, BackgroundFish(size=40).points
        (80, 640)
        """
        return int(self.size * self.size * self.size * self.rules.points_per_volume)

    @property
    def faces_left(self) -> bool:
        """Does it look to the left? A fish faces where it swims.

        >>> BackgroundFish(velocity=Vector(-1, 0)).faces_left
        True
        """
        return self.velocity.x < 0

    @property
    def depths(self) -> tuple[float, float]:
        """The least and the greatest y at which the whole body is in the water.

        >>> BackgroundFish(size=40).depths == (SURFACE + 10, FLOOR - 10)
        True
        """
        return SURFACE + self.height / 2, FLOOR - self.height / 2


@frozen
class BackgroundFish(Fish):
    """A fish that crosses the pond again and again. Its own `rng` decides each crossing."""

    rng: Rng = field(default=Rng(), repr=False)

    def tick(self) -> Self:
        """Return this fish a little further on or, once it has crossed, ready to come back.

        >>> BackgroundFish(Vector(400, 300), Vector(2, 0)).tick().position
        Vector(x=402, y=300)
        >>> BackgroundFish(Vector(900, 300), Vector(2, 0)).tick().has_crossed
        False
        """
        return self.waiting() if self.has_crossed else super().tick()

    @property
    def has_crossed(self) -> bool:
        """Is it past the far side, tail and all?

        >>> BackgroundFish(Vector(-100, 300), Vector(-2, 0)).has_crossed
        True
        """
        x, dx = self.position.x, self.velocity.x
        return (dx < 0 and x < -self.size) or (dx > 0 and x > WIDTH + self.size)

    @property
    def is_arriving(self) -> bool:
        """Is it off screen, but due within a second?

        >>> BackgroundFish(Vector(-50, 300), Vector(2, 0)).is_arriving
        True
        """
        return not self.is_in_view and self.ahead(TICKS_PER_SECOND).is_in_view

    def waiting(self) -> Self:
        """Return this fish some way off screen, heading in from a random side, depth and speed.

        >>> BackgroundFish(Vector(400, 300)).waiting().is_in_view
        False
        """
        rules = self.rules
        way, rng = self.rng.choice((-1, 1))  # to the left, or to the right
        depth, rng = rng.uniform(*self.depths)
        speed, rng = rng.uniform(rules.slowest, rules.fastest)
        absence, rng = rng.uniform(rules.shortest_absence, rules.longest_absence)
        from_middle = WIDTH / 2 + self.size + speed * absence
        position = Vector(WIDTH / 2 - way * from_middle, depth)
        return evolve(self, position=position, velocity=Vector(way * speed, 0), rng=rng)

    def draw(self, player: PlayerFish) -> Image:
        """Return its picture, which has teeth and spines while it can eat the player.

        >>> from . import PlayerFish
        >>> fish = BackgroundFish(size=40)
        >>> fish.draw(PlayerFish(size=30)) == fish.draw(PlayerFish(size=50))
        False
        """
        look = creatures.PREDATOR if self.can_eat(player) else creatures.prey(self.size)
        return creatures.fish(look, self.size, self.faces_left, travelled=self.position.x)


Shoal = tuple[BackgroundFish, ...]

SPECIES: Shoal = (BackgroundFish(),)
"""One of each kind of fish that a pond holds, unless it is given other species."""
