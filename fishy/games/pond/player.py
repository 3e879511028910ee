"""The fish that the arrow keys steer, or a finger."""

from __future__ import annotations

from math import sqrt
from typing import Self

from attrs import evolve, frozen

from fishy.image import Image
from fishy.universe import added

from .art import creatures
from .finger import arrows_across
from .fish import Fish
from .food import Food
from .rules import WIDTH
from .vector import ZERO, Vector, clamp

ARROWS = ("left", "up", "down", "right")


@frozen
class PlayerFish(Fish):
    """The player: a fish with the arrows that are `held`, and the ticks of `boost` it has left."""

    held: frozenset[str] = frozenset()
    boost: int = 0
    faced_left: bool = False  # a fish at rest has no velocity to say which way it looks
    finger: Vector | None = added(None)  # where the pond is being touched

    def press(self, key: str) -> Self:
        """Return the player holding that key too, if it is an arrow.

        >>> PlayerFish().press("up").press("x").held
        frozenset({'up'})
        """
        return evolve(self, held=self.held | {key}) if key in ARROWS else self

    def release(self, key: str) -> Self:
        """Return the player no longer holding that key.

        >>> PlayerFish().press("up").release("up").held
        frozenset()
        """
        return evolve(self, held=self.held - {key})

    def eat(self, food: Food) -> PlayerFish:
        """Return the player after eating. The food knows what it does.

        >>> from . import SizeSnack
        >>> PlayerFish(size=40).eat(SizeSnack()).size
        42.0
        """
        return food.feed(self)

    def fattened(self, area: float) -> Self:
        """Return the player with so much more area, counted as size × size.

        >>> PlayerFish(size=40).fattened(30 * 30).size
        50.0
        """
        return evolve(self, size=sqrt(self.size * self.size + area))

    def boosted(self, duration: int) -> Self:
        """Return the player with a boost that lasts at least so many ticks.

        >>> PlayerFish().boosted(100).tick().boost
        99
        """
        return evolve(self, boost=max(self.boost, duration))

    def reborn(self, newborn: PlayerFish) -> Self:
        """Return this player with the place and size of a newborn, still holding the same keys.

        A subclass keeps its own fields too, unless it overrides this to reset them.

        >>> again = PlayerFish(size=99, boost=5).press("up").reborn(PlayerFish(size=32))
        >>> again.size, again.boost, again.held
        (32, 0, frozenset({'up'}))
        """
        body = evolve(self, position=newborn.position, velocity=ZERO, size=newborn.size)
        return evolve(body, boost=0, faced_left=False, finger=None)

    def tick(self) -> Self:
        """Return the player one tick later: steered, kept in the water, and wrapped round.

        >>> PlayerFish(Vector(799, 300), Vector(3, 0), size=32).tick().position
        Vector(x=1.8..., y=300.0)
        """
        top, bottom = self.depths
        y = clamp(self.position.y, top, bottom)  # growing may have pushed it out of the water
        wish = self.steered()
        velocity = Vector(wish.x, clamp(wish.y, top - y, bottom - y))
        return evolve(
            self,
            position=Vector((self.position.x + velocity.x) % WIDTH, y + velocity.y),
            velocity=velocity,
            boost=max(self.boost - 1, 0),
            faced_left=self.faces_left,
        )

    def steered(self) -> Vector:
        """Return the next velocity: a step nearer to what the keys ask for, or to a halt.

        >>> PlayerFish(size=32).press("right").steered()
        Vector(x=0.24, y=0.0)
        """
        if self.heading == ZERO:
            return self.velocity.towards(ZERO, self.drag)
        return self.velocity.towards(self.heading.with_length(self.top_speed), self.thrust)

    @property
    def heading(self) -> Vector:
        """Where the held keys point, or else the finger. Opposite keys cancel.

        >>> PlayerFish().press("left").press("right").press("up").heading
        Vector(x=0, y=-1)
        """
        held = self.held or self.arrows_to(self.finger)
        return Vector(("right" in held) - ("left" in held), ("down" in held) - ("up" in held))

    def arrows_to(self, place: Vector | None) -> frozenset[str]:
        """Return the arrows that bring it to rest at a place, if any, allowing for its drift.

        >>> fish = PlayerFish(Vector(400, 300), Vector(3.3, 0), size=32)  # it will drift 49.5
        >>> [sorted(fish.arrows_to(Vector(x, 300))) for x in (430, 450, 470)]
        [['left'], [], ['right']]
        """
        if place is None:
            return frozenset()
        ticks_to_halt = self.velocity.length / self.drag
        return arrows_across(place - self.ahead(ticks_to_halt / 2).position)

    @property
    def top_speed(self) -> float:
        """The speed that it reaches, whatever its size or heading.

        >>> PlayerFish(size=32).top_speed, PlayerFish(size=128).top_speed
        (3.6, 3.6)
        """
        return self.rules.top_speed * (self.rules.boost_factor if self.is_boosted else 1)

    @property
    def thrust(self) -> float:
        """The speed that it gains in a tick with a key held. A large fish is slow to start.

        >>> PlayerFish(size=32).thrust, PlayerFish(size=128).thrust
        (0.24, 0.12)
        """
        force = self.rules.thrust * (self.rules.boost_factor if self.is_boosted else 1)
        return force / self.inertia

    @property
    def drag(self) -> float:
        """The speed that it loses in a tick adrift. A large fish is slow to stop.

        >>> PlayerFish(size=32).drag, PlayerFish(size=128).drag
        (0.11, 0.055)
        """
        return self.rules.drag / self.inertia

    @property
    def inertia(self) -> float:
        """How many times longer it takes to start or stop than at the starting size.

        >>> PlayerFish(size=32).inertia, PlayerFish(size=128).inertia
        (1.0, 2.0)
        """
        return sqrt(self.size / self.rules.starting_size)

    @property
    def is_boosted(self) -> bool:
        """Is a speed snack still at work?

        >>> PlayerFish(boost=1).is_boosted, PlayerFish(boost=1).tick().is_boosted
        (True, False)
        """
        return self.boost > 0

    @property
    def faces_left(self) -> bool:
        """Does it look to the left? At rest it looks where it last swam.

        >>> PlayerFish(faced_left=True).faces_left
        True
        """
        return self.velocity.x < 0 if self.velocity.x else self.faced_left

    @property
    def places(self) -> tuple[Vector, ...]:
        """Where it is, and where it shows beyond the nearer seam. It eats and is eaten at both.

        >>> PlayerFish(Vector(5, 300)).places
        (Vector(x=5, y=300), Vector(x=805, y=300))
        """
        beyond = WIDTH if self.position.x < WIDTH / 2 else -WIDTH
        return self.position, self.position + Vector(beyond, 0)

    def draw(self, player: PlayerFish | None = None) -> Image:
        """Return its picture, which is the same whoever looks. A boost adds streaks.

        >>> PlayerFish(boost=9).draw().width > PlayerFish().draw().width
        True
        """
        look = creatures.BOOSTED if self.is_boosted else creatures.PLAYER
        travelled = self.position.x + self.position.y / 2
        return creatures.fish(look, self.size, self.faces_left, travelled)
