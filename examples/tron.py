"""Tron for two machines. Try it with `python -m fishy party examples/tron.py`."""

from attrs import frozen

from fishy import Bundle, Client, Mail, Package, Universe, World
from fishy.image import Image, empty_scene, place_image, square, text
from fishy.universe import Control

SIDE, CELL = 40, 12  # the cells along a side, and the pixels in a cell
STEPS = {"left": (-1, 0), "up": (0, -1), "down": (0, 1), "right": (1, 0)}


@frozen
class Bike:
    """A `trail` of cells, with the bike itself first, and the way that it is `heading`."""

    trail: tuple[tuple[int, int], ...]
    heading: str

    def ride(self) -> "Bike":
        """Move one cell on."""
        (x, y), (across, down) = self.trail[0], STEPS[self.heading]
        return Bike(((x + across, y + down), *self.trail), self.heading)

    def turn(self, way: str) -> "Bike":
        """Head that way, unless it is straight back."""
        turned = Bike(self.trail, way)
        return self if turned.ride().trail[0] == self.trail[1] else turned

    def hits(self, other: "Bike") -> bool:
        """Has it run into a wall, or into either trail?"""
        x, y = self.trail[0]
        return not (0 < x < SIDE and 0 < y < SIDE) or (x, y) in self.trail[1:] + other.trail


START = Bike(((5, 19), (4, 19)), "right"), Bike(((35, 21), (36, 21)), "left")


@frozen
class Arena(Universe):
    """Up to two `clients`, and their `bikes` in the same order, once a game has begun."""

    clients: tuple[Client, ...] = ()
    bikes: tuple[Bike, ...] = ()
    tick_rate = 1 / 10

    def on_new(self, client: Client) -> "Arena | Bundle":
        is_full = len(self.clients) == 2
        return Bundle(self, drops=(client,)) if is_full else Arena((*self.clients, client))

    def on_disconnect(self, client: Client) -> "Arena":
        rest = tuple(one for one in self.clients if one != client)
        return Arena(rest) if client in self.clients else self

    def on_msg(self, client: Client, key: str) -> "Arena":
        """Turn the client's bike on an arrow. Between games, start another on Space."""
        if self.is_on() and key in STEPS:
            pairs = zip(self.clients, self.bikes, strict=True)
            bikes = tuple(bike.turn(key) if rider == client else bike for rider, bike in pairs)
            return Arena(self.clients, bikes)
        can_start = len(self.clients) == 2 and not self.is_on()
        return Arena(self.clients, START) if key == " " and can_start else self

    def on_tick(self) -> Bundle:
        """Ride on, and send each client both bikes, with its own first."""
        if not self.bikes:
            return Bundle(self, mails=tuple(Mail(client, ()) for client in self.clients))
        one, other = (bike.ride() if self.is_on() else bike for bike in self.bikes)
        mails = Mail(self.clients[0], (one, other)), Mail(self.clients[1], (other, one))
        return Bundle(Arena(self.clients, (one, other)), mails)

    def is_on(self) -> bool:
        """Has a game begun, with no crash yet?"""
        return bool(self.bikes) and not ending(*self.bikes)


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
        scene = empty_scene(SIDE * CELL, SIDE * CELL, "midnight blue")
        for bike, color in zip(self.bikes, ("orange", "deep sky blue"), strict=False):
            for x, y in bike.trail:
                scene = place_image(square(CELL - 1, "solid", color), x * CELL, y * CELL, scene)
        words = ending(*self.bikes) if self.bikes else "You are orange. With two here, press Space."
        return place_image(text(words, 20, "white", bold=True), scene.width / 2, 40, scene)


def ending(yours: Bike, theirs: Bike) -> str:
    """Say how a game has ended, or nothing if it has not.

    >>> ending(*START), ending(Bike(((0, 5), (1, 5)), "left"), START[1])
    ('', 'You lose. Space plays again.')
    """
    if yours.hits(theirs):
        return ("A draw." if theirs.hits(yours) else "You lose.") + " Space plays again."
    return "You win! Space plays again." if theirs.hits(yours) else ""
