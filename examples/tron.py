"""Tron for two machines. Try it with `python -m fishy party examples/tron.py`."""

from attrs import evolve, frozen

from fishy import Bundle, Client, Mail, Package, Universe, World
from fishy.image import Image, empty_scene, place_image, square, text
from fishy.universe import Control

STEPS = {"left": (-12, 0), "up": (0, -12), "down": (0, 12), "right": (12, 0)}
ENDINGS = {(True, False): "You lose.", (False, True): "You win!", (True, True): "A draw."}


@frozen
class Bike:
    """A `trail` of places, with the bike itself first, and the `step` that it takes each tick."""

    trail: tuple[tuple[int, int], ...]
    step: tuple[int, int]

    def ride(self) -> "Bike":
        (x, y), (across, down) = self.trail[0], self.step
        return Bike(((x + across, y + down), *self.trail), self.step)

    def turn(self, key: object) -> "Bike":
        turned = Bike(self.trail, STEPS.get(str(key), self.step))
        return self if turned.ride().trail[0] in self.trail[1:2] else turned  # never straight back

    def hits(self, other: "Bike") -> bool:
        head = self.trail[0]
        return head in self.trail[1:] + other.trail or not all(0 < one < 480 for one in head)


@frozen
class Arena(Universe):
    """Up to two `clients`, and a bike for each once they have begun. Its messages are keys."""

    clients: tuple[Client, ...] = ()
    bikes: tuple[Bike, ...] = ()
    tick_rate = 1 / 10

    def on_new(self, client: Client) -> Bundle:
        return Bundle(Arena((*self.clients, client), self.bikes), drops=(*self.clients, client)[2:])

    def on_disconnect(self, client: Client) -> "Arena":
        rest = tuple(one for one in self.clients if one != client)
        return Arena(rest, self.bikes if len(rest) == 2 else ())

    def on_msg(self, client: Client, key: object) -> "Arena":
        if key == " " and len(self.clients) == 2 and not self.is_on():
            return evolve(self, bikes=(Bike(((54, 234),), (12, 0)), Bike(((426, 246),), (-12, 0))))
        pairs = zip(self.clients, self.bikes, strict=False)
        return evolve(self, bikes=tuple(b.turn(key) if c == client else b for c, b in pairs))

    def on_tick(self) -> Bundle:
        """Ride on, and send each client both bikes, with its own first."""
        bikes = tuple(bike.ride() for bike in self.bikes) if self.is_on() else self.bikes
        return Bundle(Arena(self.clients, bikes), map(Mail, self.clients, (bikes, bikes[::-1])))

    def is_on(self) -> bool:
        return bool(self.bikes) and not any(map(Bike.hits, self.bikes, self.bikes[::-1]))


@frozen
class Rider(World):
    """The `bikes` as the arena last sent them: none before a game, or else yours and theirs."""

    bikes: tuple[Bike, ...] = ()
    message_types = (Bike,)
    controls = (Control(tuple(STEPS), "turn"), Control((" ",), "start"))

    def on_key(self, key: str) -> Package:
        return Package(self, key)

    def on_receive(self, message: tuple[Bike, ...]) -> "Rider":
        return Rider(message)

    def to_draw(self) -> Image:
        scene = empty_scene(480, 480, "midnight blue")
        for bike, color in zip(self.bikes, ("orange", "deep sky blue"), strict=False):
            for x, y in bike.trail:
                scene = place_image(square(11, "solid", color), x, y, scene)
        return place_image(text(self.words(), 20, "white", bold=True), 240, 40, scene)

    def words(self) -> str:
        if not self.bikes:
            return "You are orange. Once two are here, press Space."
        yours, theirs = self.bikes
        ending = ENDINGS.get((yours.hits(theirs), theirs.hits(yours)))
        return f"{ending} Space plays again." if ending else ""
