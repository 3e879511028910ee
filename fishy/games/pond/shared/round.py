"""The rules of a round. Nothing here knows of a network."""

from __future__ import annotations

from attrs import evolve, frozen

from fishy.universe import Rng

from ..fish import SPECIES, Shoal
from ..food import Food
from ..rules import FLOOR, SURFACE, WIDTH
from ..snacks import MENU, Snack
from ..stocking import first_shoal, hatch, moved_into_view
from ..vector import Vector
from .crown import Crown
from .rules import AWAY, INTERVAL, MINNOWS, ROUND, RULES, SAFE
from .swimmer import Swimmer, ranked

Podium = tuple[tuple[str, int], ...]
"""The names and scores at the end of a round, with the best first."""


@frozen
class Bite:
    """An `eater` has eaten some `food`, which was a `victim`. Each is a name, or "" for a fish."""

    eater: str
    food: Food
    victim: str = ""


@frozen
class Round:
    """The `swimmers`, `fish` and `snacks`, with some ticks `left`, and the `bites` not yet told.

    When time is up there is a `podium`, and `left` runs on below zero until the next round.
    """

    swimmers: tuple[Swimmer, ...] = ()
    fish: Shoal = ()
    snacks: tuple[Snack, ...] = ()
    left: int = ROUND
    bites: tuple[Bite, ...] = ()
    podium: Podium = ()
    rng: Rng = Rng()

    def again(self) -> Round:
        """Return a new round for the same players.

        >>> fresh = Round((Swimmer("Ada", score=70),), left=0).again()
        >>> fresh.swimmers[0].score, fresh.left, len(fresh.fish)
        (0, 7200, 20)
        """
        fish, rng = first_shoal(SPECIES, RULES, self.rng)
        fresh = Round(fish=fish, rng=rng)
        for swimmer in self.swimmers:
            fresh = fresh.welcome(evolve(swimmer, score=0))
        return fresh

    def welcome(self, swimmer: Swimmer) -> Round:
        """Return the round with one more player, and with small fish enough for them all.

        >>> Round().welcome(Swimmer("Ada")).swimmer("Ada").safe
        180
        """
        place, rng = self.haven()
        swimmers, fish = (*self.swimmers, swimmer.reborn(place)), self.fish
        while len(fish) < RULES.population + MINNOWS + len(swimmers):
            size, rng = rng.uniform(RULES.smallest, RULES.starting_size * RULES.prey_ratio)
            minnow, rng = moved_into_view(*hatch(SPECIES[0], size, RULES, rng))
            fish += (minnow if self.left == ROUND else minnow.waiting(),)
        return evolve(self, swimmers=swimmers, fish=fish, rng=rng)

    def without(self, name: str) -> Round:
        """Return the round after a player has left.

        >>> Round((Swimmer("Ada"),)).without("Ada").swimmers
        ()
        """
        return evolve(self, swimmers=tuple(one for one in self.swimmers if one.name != name))

    def swimmer(self, name: str) -> Swimmer:
        """Return the player of that name."""
        return {one.name: one for one in self.swimmers}[name]

    def having(self, swimmer: Swimmer) -> Round:
        """Return the round with this player in place of the one of the same name.

        >>> Round((Swimmer("Ada"),)).having(Swimmer("Ada", score=5)).swimmer("Ada").score
        5
        """
        swimmers = (swimmer if one.name == swimmer.name else one for one in self.swimmers)
        return evolve(self, swimmers=tuple(swimmers))

    def tick(self) -> Round:
        """Return the round one tick later. Between rounds all may swim, and none may eat.

        >>> Round((Swimmer("Ada", score=70),), left=1).tick().podium
        (('Ada', 70),)
        """
        if self.left > 0:
            return self.swim().serve().dine().crown().revive().judge()
        return self.swim().revive() if self.left > -INTERVAL else self.again()

    def swim(self) -> Round:
        """Return the round after everything in it has moved."""
        return evolve(
            self,
            swimmers=tuple(swimmer.tick() for swimmer in self.swimmers),
            fish=tuple(fish.tick() for fish in self.fish),
            snacks=tuple(snack.tick() for snack in self.snacks if not snack.is_buried),
            left=self.left - 1,
        )

    def serve(self) -> Round:
        """Return the round with a new snack falling in, if it is time for one.

        >>> len(Round(left=RULES.snack_interval).serve().snacks)
        1
        """
        if self.left % RULES.snack_interval:
            return self
        snack, rng = self.rng.choice(MENU)
        x, rng = rng.uniform(snack.size, WIDTH - snack.size)
        return evolve(self, snacks=(*self.snacks, snack.dropped(x, RULES.sinking_speed)), rng=rng)

    def dine(self) -> Round:
        """Return the round after each player has had a turn to eat, the largest first."""
        now = self
        for swimmer in sorted(self.swimmers, key=lambda one: -one.fish.size):
            now = now.turn_of(now.swimmer(swimmer.name))
        return now

    def turn_of(self, swimmer: Swimmer) -> Round:
        """Return the round after a player has eaten what it touches, unless a fish catches it.

        >>> from .. import PlayerFish
        >>> ada, bo = Swimmer("Ada", PlayerFish(size=40)), Swimmer("Bo")
        >>> Round((ada, bo)).turn_of(ada).bites
        (Bite(eater='Ada', food=PlayerFish(...), victim='Bo'),)
        """
        if swimmer.gone:
            return self
        foods = swimmer.touched((*self.fish, *self.snacks))
        if swimmer.is_exposed and any(food.can_eat(swimmer.fish) for food in foods):
            return self.after(Bite("", swimmer.fish, swimmer.name))
        now = self
        for food in filter(swimmer.fish.can_eat, foods):
            now = now.after(Bite(swimmer.name, food))
        for other in filter(swimmer.outweighs, self.swimmers):
            if other.is_exposed and swimmer.touched([other.fish]):
                now = now.after(Bite(swimmer.name, other.fish, other.name))
        return now

    def after(self, bite: Bite) -> Round:
        """Return the round after a bite. An eaten fish soon swims in again."""
        now = evolve(
            self,
            fish=tuple(fish.waiting() if fish is bite.food else fish for fish in self.fish),
            snacks=tuple(snack for snack in self.snacks if snack is not bite.food),
            bites=(*self.bites, bite),
        )
        if bite.eater:
            now = now.having(now.swimmer(bite.eater).eat(bite.food))
        return now.having(now.swimmer(bite.victim).eaten()) if bite.victim else now

    def crown(self) -> Round:
        """Return the round after each full-grown player has had its crown, and been made safe."""
        now = self
        for swimmer in (one for one in self.swimmers if one.fish.can_eat(Crown()) and not one.gone):
            now = now.having(evolve(swimmer, safe=SAFE)).after(Bite(swimmer.name, Crown()))
        return now

    def revive(self) -> Round:
        """Return the round with those back who have been gone for long enough.

        >>> Round((Swimmer("Ada", gone=AWAY),)).revive().swimmer("Ada").gone
        0
        """
        now = self
        for swimmer in (one for one in self.swimmers if one.gone >= AWAY):
            place, rng = now.haven()
            now = evolve(now.having(swimmer.reborn(place)), rng=rng)
        return now

    def judge(self) -> Round:
        """Return the round with its podium, if time is up."""
        if self.left:
            return self
        return evolve(
            self, podium=tuple((one.name, one.score) for one in ranked(self.swimmers)[:3])
        )

    def haven(self) -> tuple[Vector, Rng]:
        """Return the emptiest of a few places, and the next `Rng`."""
        large = [fish for fish in self.fish if fish.size > RULES.starting_size]
        crowd = [*large, *(swimmer.fish for swimmer in self.swimmers)]

        def room(place: Vector) -> float:
            return min([(one.position - place).length - one.size for one in crowd], default=0)

        places, rng = [], self.rng
        for _ in range(6):
            x, rng = rng.uniform(60, WIDTH - 60)
            y, rng = rng.uniform(SURFACE + 70, FLOOR - 30)
            places.append(Vector(x, y))
        return max(places, key=room), rng
