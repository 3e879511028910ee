"""Guess my number, as a race. Try it with `python -m fishy party examples/guess.py`."""

from attrs import evolve, frozen

from fishy import Bundle, Client, Mail, Package, Rng, Universe, World
from fishy.image import Image, above, empty_scene, place_image_align, text
from fishy.universe import Control, typed

DIGITS = tuple("0123456789")


@frozen
class Host(Universe):
    """The `secret` number, which never leaves the server, and the `players` who guess at it."""

    secret: int
    rng: Rng = Rng()
    players: tuple[Client, ...] = ()

    def on_new(self, client: Client) -> Bundle:
        host = evolve(self, players=(*self.players, client))
        return Bundle(host, mails=(Mail(client, f"Hello, {client.name}!"),))

    def on_disconnect(self, client: Client) -> "Host":
        return evolve(self, players=tuple(one for one in self.players if one != client))

    def on_msg(self, client: Client, message: object) -> Bundle:
        """Answer a guess for all to hear. After a right one, think of another number.

        >>> ada = Client("Ada")
        >>> Host(42, players=(ada,)).on_msg(ada, 50).mails[0].message
        'Ada: 50 is too big.'
        """
        if not (isinstance(message, int) and 1 <= message <= 100):
            return Bundle(self, mails=(Mail(client, "Guess from 1 to 100."),))
        if message == self.secret:
            host = Host(*self.rng.integer(1, 100), self.players)
            return host.announce(f"{client.name} wins with {message}! I have a new number.")
        hint = "big" if message > self.secret else "small"
        return self.announce(f"{client.name}: {message} is too {hint}.")

    def announce(self, words: str) -> Bundle:
        """Send some words to every player."""
        return Bundle(self, mails=tuple(Mail(player, words) for player in self.players))


@frozen
class Guesser(World):
    """The `digits` typed so far, and the last few `answers`, with the newest first."""

    digits: str = ""
    answers: tuple[str, ...] = ()

    controls = (Control((*DIGITS, "\b"), "type", label="0 to 9"), Control(("\r",), "guess"))

    def on_key(self, key: str) -> "Guesser | Package":
        """Type a number, and send it on Enter.

        >>> Guesser("4").on_key("2").on_key("\\r").message
        42
        """
        if key == "\r" and self.digits:
            return Package(evolve(self, digits=""), int(self.digits))
        return evolve(self, digits=typed(self.digits, key)[:3]) if key in (*DIGITS, "\b") else self

    def on_receive(self, message: str) -> "Guesser":
        return evolve(self, answers=(message, *self.answers)[:8])

    def to_draw(self) -> Image:
        question = text("Type a number from 1 to 100, and press Enter.", 20, "black")
        answers = [text(answer, 20, "dim gray") for answer in self.answers]
        page = above(question, text(self.digits or "?", 72, "teal", bold=True), *answers)
        return place_image_align(page, 240, 20, "center", "top", empty_scene(480, 360))


def UNIVERSE(seed: int) -> Host:
    """Return the first universe, with another secret each time that it is served."""
    return Host(*Rng(seed).integer(1, 100))
