"""What a client believes of the pond: the last news, and its best guess at what came after."""

from __future__ import annotations

from attrs import evolve, frozen

from ..food import Food
from ..meal import Meal
from ..rules import WIDTH
from ..vector import ZERO, Vector, clamp
from .crown import Crown
from .helm import Helm
from .messages import News, Roster, bite_of, food_of, swimmer_of
from .round import Bite, Podium
from .swimmer import Swimmer

EASING = 0.85  # the share of a wrong guess that still shows a tick later
LONGEST_SLIP = 60  # in pixels; a fish that is further off than this just jumps


@frozen
class Sighting:
    """A `swimmer`, drawn off its place by a `slip` that fades, so that news never jerks it."""

    swimmer: Swimmer
    slip: Vector = ZERO

    def tick(self) -> Sighting:
        """Return this one tick later. The fish is taken to hold the same keys."""
        return Sighting(self.swimmer.tick(), self.slip * EASING)

    def corrected(self, swimmer: Swimmer) -> Sighting:
        """Return a sighting of a better guess, which for now is drawn where this one is.

        >>> from .. import PlayerFish
        >>> Sighting(Swimmer("Bo")).corrected(Swimmer("Bo", PlayerFish(Vector(9, 0)))).slip
        Vector(x=-9, y=0)
        """
        slip = self.swimmer.fish.position + self.slip - swimmer.fish.position
        return Sighting(swimmer, slip if slip.length < LONGEST_SLIP else ZERO)

    @property
    def shown(self) -> Swimmer:
        """The swimmer where it is drawn."""
        fish = self.swimmer.fish
        return evolve(self.swimmer, fish=evolve(fish, position=fish.position + self.slip))


@frozen
class View:
    """The pond as one player, `you`, sees it.

    The `meals` are yours. The `stories` are the last few times that any player was eaten or
    crowned, and your `fate` is the last time that you were.
    """

    you: str
    sightings: tuple[Sighting, ...] = ()
    foods: tuple[Food, ...] = ()
    left: int = 0
    podium: Podium = ()
    meals: tuple[Meal, ...] = ()
    stories: tuple[Bite, ...] = ()
    fate: Bite | None = None

    def tick(self, helm: Helm) -> View:
        """Return the view one tick later, with your fish steered. Only news can feed anyone."""
        mine = evolve(self.mine, swimmer=self.mine.swimmer.holding(helm.arrows))
        sightings = (mine if one.swimmer.name == self.you else one for one in self.sightings)
        return evolve(
            self,
            sightings=tuple(one.tick() for one in sightings),
            foods=tuple(food.tick() for food in self.foods),
            left=self.left - 1,
            meals=tuple(meal.tick() for meal in self.meals if meal.is_fresh),
        )

    def told(self, news: News, roster: Roster, helm: Helm) -> View:
        """Return the view after some news, with all in it moved on to the time of your fish."""
        reported = {one.name: one for one in map(swimmer_of, roster.names, news.swimmers)}
        lead = helm.lead(reported[roster.yours])
        guesses = {name: coasted(swimmer, lead) for name, swimmer in reported.items()}
        guesses[roster.yours] = helm.caught_up(reported[roster.yours])
        before = {one.swimmer.name: one for one in self.sightings}
        bites = list(map(bite_of, news.bites))
        stories = [bite for bite in bites if bite.victim or bite.food == Crown()]
        return View(
            roster.yours,
            tuple(before.get(name, Sighting(one)).corrected(one) for name, one in guesses.items()),
            tuple(food_of(row).ahead(lead) for row in news.foods),
            news.left,
            news.podium,
            (*self.meals, *(Meal(bite.food) for bite in bites if bite.eater == self.you))[-3:],
            (*self.stories, *stories)[-3:],
            next((bite for bite in stories if (bite.victim or bite.eater) == self.you), self.fate),
        )

    @property
    def mine(self) -> Sighting:
        """The sighting of your own fish."""
        return {one.swimmer.name: one for one in self.sightings}[self.you]

    @property
    def swimmers(self) -> tuple[Swimmer, ...]:
        """Every player, where it is drawn."""
        return tuple(one.shown for one in self.sightings)


def coasted(swimmer: Swimmer, ticks: int) -> Swimmer:
    """Return a swimmer so many ticks further on its course, but still in the water.

    >>> from .. import PlayerFish
    >>> coasted(Swimmer("Bo", PlayerFish(Vector(790, 300), Vector(3, 0))), 10).fish.position
    Vector(x=20, y=300)
    """
    fish = swimmer.fish
    far = fish.position + fish.velocity * ticks
    place = Vector(far.x % WIDTH, clamp(far.y, *fish.depths))
    return evolve(swimmer, fish=evolve(fish, position=place))
