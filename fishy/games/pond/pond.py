"""The game in play."""

from __future__ import annotations

from collections.abc import Mapping

from attrs import evolve, frozen

from fishy.image import Image
from fishy.universe import Rng, Tone, World

from .art import scenes
from .endings import Eaten, Won
from .food import Food
from .meal import Meal
from .player import PlayerFish
from .rules import HEIGHT, STANDARD, WIDTH, Rules
from .screen import Screen
from .snacks import MENU, Snack
from .stocking import Shoal, first_shoal, largest_size, newcomer
from .vector import Vector


@frozen
class Pond(Screen):
    """The player, all the other `fish` (on screen or off), and the `snacks` now sinking.

    New snacks are copies of those on the `menu`. The `meals` are those just eaten.
    """

    player: PlayerFish
    fish: Shoal
    snacks: tuple[Snack, ...] = ()
    score: int = 0
    menu: tuple[Snack, ...] = MENU
    meals: tuple[Meal, ...] = ()
    ticks: int = 0
    rng: Rng = Rng()

    @classmethod
    def start(cls, seed: int, *, rules: Rules = STANDARD, menu: tuple[Snack, ...] = MENU) -> Pond:
        """Return a new game, with one of each snack on its way down.

        >>> pond = Pond.start(1)
        >>> pond.player.size, len(pond.fish), len(pond.snacks), pond.score
        (32.0, 18, 2, 0)
        """
        player = PlayerFish(Vector(WIDTH / 2, HEIGHT / 2), size=rules.starting_size, rules=rules)
        fish, rng = first_shoal(rules, Rng(seed))
        pond = cls(player, fish, menu=menu, rng=rng)
        for snack in menu:
            pond = pond.drop(snack)
        return pond

    def on_key(self, key: str) -> Pond:
        return evolve(self, player=self.player.press(key.lower()))

    def on_release(self, key: str) -> Pond:
        return evolve(self, player=self.player.release(key.lower()))

    def on_tick(self) -> World:
        """Return the next pond, or the end of the game.

        >>> pond = Pond.start(1)
        >>> shark = evolve(pond.fish[-1], position=pond.player.position)
        >>> evolve(pond, fish=(shark,)).on_tick()
        Eaten(...)
        """
        pond = self.swim().serve()
        contacts = pond.contacts()
        if any(food.can_eat(pond.player) for food in contacts):
            return Eaten(pond)
        pond = pond.feed([food for food in contacts if pond.player.can_eat(food)])
        return Won(pond) if pond.is_won else pond.restock(len(self.fish))

    def swim(self) -> Pond:
        """Return the pond after everything in it has moved.

        >>> pond = Pond.start(1)
        >>> pond.swim().fish[0] == pond.fish[0].tick()
        True
        """
        return evolve(
            self,
            player=self.player.tick(),
            fish=tuple([fish.tick() for fish in self.fish]),
            snacks=tuple([snack.tick() for snack in self.snacks if not snack.is_buried]),
            meals=tuple([meal.tick() for meal in self.meals if meal.is_fresh]),
            ticks=self.ticks + 1,
        )

    def serve(self) -> Pond:
        """Return the pond with a new snack from the menu, if it is time for one.

        >>> len(evolve(Pond.start(1), snacks=(), ticks=Rules().snack_interval).serve().snacks)
        1
        """
        if self.ticks % self.rules.snack_interval or not self.menu:
            return self
        snack, rng = self.rng.choice(self.menu)
        return evolve(self, rng=rng).drop(snack)

    def drop(self, snack: Snack) -> Pond:
        """Return the pond with a snack like this one falling in at a random place.

        >>> Pond.start(1, menu=()).drop(MENU[0]).snacks
        (SizeSnack(...),)
        """
        x, rng = self.rng.uniform(snack.size, WIDTH - snack.size)
        falling = snack.dropped(x, self.rules.sinking_speed)
        return evolve(self, snacks=(*self.snacks, falling), rng=rng)

    def contacts(self) -> list[Food]:
        """Return all that the player touches, sorted so that the order in the pond cannot matter.

        >>> Pond.start(1).contacts()
        []
        """
        touched = filter(self.player.touches, (*self.fish, *self.snacks))
        return sorted(touched, key=lambda food: (food.size, food.position, food.caption))

    def feed(self, eaten: list[Food]) -> Pond:
        """Return the pond after the player has eaten these things.

        >>> pond = Pond.start(1)
        >>> fed = pond.feed([pond.fish[0]])
        >>> len(fed.fish), fed.score, fed.player.size > pond.player.size
        (17, 33, True)
        """
        pond = self
        for food in eaten:
            pond = evolve(
                pond,
                player=pond.player.eat(food),
                fish=tuple(fish for fish in pond.fish if fish != food),
                snacks=tuple(snack for snack in pond.snacks if snack != food),
                score=pond.score + food.points,
                meals=(*pond.meals, Meal(food)),
            )
        return pond

    def restock(self, population: int) -> Pond:
        """Return the pond with newcomers enough to make up this many fish.

        >>> len(Pond.start(1).restock(20).fish)
        20
        """
        pond = self
        while len(pond.fish) < population:
            fish, rng = newcomer(pond.fish, pond.player, pond.rng)
            pond = evolve(pond, fish=(*pond.fish, fish), rng=rng)
        return pond

    def again(self) -> Pond:
        """Return a fresh game with the same rules and menu, and the same keys still held.

        >>> evolve(Pond.start(1), score=500).again().score
        0
        """
        pond = self.start(self.rng.seed, rules=self.rules, menu=self.menu)
        return evolve(pond, player=evolve(pond.player, held=self.player.held))

    @property
    def is_won(self) -> bool:
        """Is the player larger than every fish, on screen or off?

        >>> evolve(Pond.start(1), player=PlayerFish(size=171)).is_won
        True
        """
        return self.player.size > largest_size(self.fish)

    @property
    def rules(self) -> Rules:
        """The tuning that this game was started with. Its fish carry it."""
        return self.player.rules

    def to_score(self) -> Mapping[str, int]:
        return {"score": self.score}

    def to_play(self) -> tuple[Tone, ...]:
        return self.meals[-1].tones() if self.meals else ()

    def draw(self, best: int | None) -> Image:
        return scenes.playing(self, best)
