"""The game in play."""

from __future__ import annotations

from collections.abc import Mapping

from attrs import evolve, frozen

from fishy.image import Image
from fishy.universe import Control, Rng, Tone, World, added

from . import staging
from .art import scenes
from .endings import Eaten, Won
from .finger import touched
from .fish import SPECIES, Shoal
from .food import Food
from .meal import Meal
from .phase import Phase
from .player import ARROWS, PlayerFish
from .rules import HEIGHT, STANDARD, WIDTH, Rules
from .snacks import MENU, Snack
from .stocking import check_examples, first_shoal, largest_size, newcomer
from .vector import Vector


@frozen
class Pond(Phase):
    """The player, all the other `fish` (on screen or off), and the `snacks` now sinking.

    New snacks are copied from the `menu`, and new fish from the `species`. The `meals` are the
    things just eaten.
    """

    player: PlayerFish
    fish: Shoal
    snacks: tuple[Snack, ...] = ()
    score: int = 0
    menu: tuple[Snack, ...] = MENU
    meals: tuple[Meal, ...] = ()
    ticks: int = 0
    rng: Rng = Rng()
    species: Shoal = added(SPECIES)  # a field with a default, which older replays lack

    controls = (Control(ARROWS, "swim"),)

    @classmethod
    def start(
        cls,
        seed: int,
        *,
        rules: Rules = STANDARD,
        menu: tuple[Snack, ...] = MENU,
        species: Shoal = SPECIES,
    ) -> Pond:
        """Return a new game, with one of each snack on its way down.

        >>> pond = Pond.start(1)
        >>> pond.player.size, len(pond.fish), len(pond.snacks), pond.score
        (32.0, 18, 2, 0)
        """
        check_examples(menu, species)
        player = PlayerFish(Vector(WIDTH / 2, HEIGHT / 2), size=rules.starting_size, rules=rules)
        fish, rng = first_shoal(species, rules, Rng(seed))
        pond = cls(player, fish, menu=menu, species=species, rng=rng)
        for snack in menu:
            pond = pond.drop(snack)
        return pond

    def on_key(self, key: str) -> Pond:
        """Hold an arrow down.

        >>> Pond.start(1).on_key("up").player.held
        frozenset({'up'})
        """
        return evolve(self, player=self.player.press(key.lower()))

    def on_release(self, key: str) -> Pond:
        """Let an arrow go."""
        return evolve(self, player=self.player.release(key.lower()))

    def on_mouse(self, x: int, y: int, event: str) -> Pond:
        """Have the player follow a finger, or the mouse while its button is down.

        >>> Pond.start(1).on_mouse(700, 300, "button-down").player.heading
        Vector(x=1, y=0)
        >>> keys_only = Pond.start(1, rules=Rules(follows_finger=False))
        >>> keys_only.on_mouse(700, 300, "button-down").player.heading
        Vector(x=0, y=0)
        """
        finger = touched(x, y, event)
        if finger == self.player.finger or not self.rules.follows_finger:
            return self
        return evolve(self, player=evolve(self.player, finger=finger))

    def on_tick(self) -> World:
        """Return the next pond, with as many fish as this one, or else the end of the game.

        >>> Pond.start(1).on_key("right").on_tick().player.position
        Vector(x=400.24, y=300.0)
        """
        moved = self.swim().serve()
        fed = moved.dine().refill(len(self.fish))
        has_grown_into_danger = fed.player != moved.player and fed.is_caught
        return fed if has_grown_into_danger else fed.judge()  # it has a tick to get away

    def swim(self) -> Pond:
        """Return the pond after everything in it has moved.

        >>> pond = Pond.start(1)
        >>> pond.swim().fish[0] == pond.fish[0].tick()
        True
        """
        return evolve(
            self,
            player=self.player.tick(),
            fish=tuple(fish.tick() for fish in self.fish),
            snacks=tuple(snack.tick() for snack in self.snacks if not snack.is_buried),
            meals=tuple(meal.tick() for meal in self.meals if meal.is_fresh),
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

    def dine(self) -> Pond:
        """Return the pond after the player has eaten what it touches, unless it is caught.

        >>> pond = Pond.start(1)
        >>> minnow = evolve(pond.fish[0], position=pond.player.position)
        >>> evolve(pond, fish=(minnow,)).dine().score
        33
        """
        pond, prey = self, self.prey
        if not prey or self.is_caught:
            return self
        for food in prey:
            pond = pond.after_eating(food)
        return pond

    def refill(self, population: int) -> Pond:
        """Return the pond with newcomers enough to make up this many fish, unless the game is won.

        >>> len(Pond.start(1).refill(20).fish)
        20
        """
        pond = self
        while len(pond.fish) < population and not self.is_won:
            fish, rng = newcomer(pond.species, pond.fish, pond.player, pond.rng)
            pond = evolve(pond, fish=(*pond.fish, fish), rng=rng)
        return pond

    def judge(self) -> World:
        """Return the end of the game if it has come, or else this pond.

        >>> evolve(Pond.start(1), player=PlayerFish(size=171)).judge()
        Won(...)
        """
        if self.is_caught:
            return Eaten(self)
        return Won(self) if self.is_won else self

    def drop(self, snack: Snack) -> Pond:
        """Return the pond with a snack like this one falling in at a random place.

        >>> Pond.start(1, menu=()).drop(MENU[0]).snacks
        (SizeSnack(...),)
        """
        x, rng = self.rng.uniform(snack.size, WIDTH - snack.size)
        falling = snack.dropped(x, self.rules.sinking_speed)
        return evolve(self, snacks=(*self.snacks, falling), rng=rng)

    def after_eating(self, food: Food) -> Pond:
        """Return the pond with this food gone, the player fed, and the points scored.

        >>> pond = Pond.start(1)
        >>> fed = pond.after_eating(pond.fish[0])
        >>> len(fed.fish), fed.score, fed.player.size > pond.player.size
        (17, 33, True)
        """
        eaten = food.with_rules(self.rules)
        return evolve(
            self,
            player=self.player.eat(eaten),
            fish=tuple(fish for fish in self.fish if fish != food),
            snacks=tuple(snack for snack in self.snacks if snack != food),
            score=self.score + eaten.points,
            meals=(*self.meals, Meal(eaten)),
        )

    def again(self) -> Pond:
        """Return a fresh game with the same rules, menu, species and kind of player.

        >>> evolve(Pond.start(1), score=500).again().score
        0
        """
        pond = self.start(self.rng.seed, rules=self.rules, menu=self.menu, species=self.species)
        return evolve(pond, player=self.player.reborn(pond.player))

    @property
    def foods(self) -> list[Food]:
        """The fish and snacks that are in view.

        >>> evolve(Pond.start(1), fish=()).foods
        [SizeSnack(...), SpeedSnack(...)]
        """
        return [food for food in (*self.fish, *self.snacks) if food.is_in_view]

    @property
    def prey(self) -> list[Food]:
        """What the player touches and can eat, sorted so that the order in the pond cannot matter.

        >>> Pond.start(1).prey
        []
        """
        touched = filter(self.player.touches, filter(self.player.can_eat, self.foods))
        return sorted(touched, key=lambda food: (food.size, food.position, food.caption))

    @property
    def is_caught(self) -> bool:
        """Does the player touch something that can eat it?

        >>> pond = Pond.start(1)
        >>> shark = evolve(pond.fish[-1], position=pond.player.position)
        >>> pond.is_caught, evolve(pond, fish=(shark,)).is_caught
        (False, True)
        """
        return any(self.player.touches(food) for food in self.foods if food.can_eat(self.player))

    @property
    def is_won(self) -> bool:
        """Is the player larger than every fish, on screen or off?

        >>> evolve(Pond.start(1), player=PlayerFish(size=171)).is_won
        True
        """
        return self.player.size > largest_size(self.fish)

    @property
    def rules(self) -> Rules:
        """The tuning that this game was started with. The player carries it."""
        return self.player.rules

    def to_score(self) -> Mapping[str, int]:
        return {"score": self.score}

    def to_play(self) -> tuple[Tone, ...]:
        """Play the tune of the newest meal."""
        return self.meals[-1].tones() if self.meals else ()

    def draw(self, best: int | None) -> Image:
        """Show the player over all that swims, and the display over that."""
        player, fish = self.player, self.fish
        swimmers = staging.others(player, fish, self.snacks) + staging.itself(player)
        return scenes.playing(
            swimmers + staging.warnings(player, fish),
            staging.captions(player, self.meals),
            staging.standing(player, fish, self.score, best),
            boost=player.boost / self.rules.boost_duration,
            ticks=self.ticks,
        )
