"""A chat room. Try it with `python -m fishy party examples/chat.py`."""

from textwrap import fill

from attrs import evolve, frozen

from fishy import Bundle, Client, Mail, Package, Universe, World
from fishy.image import Image, above_align, beside_align, empty_scene, place_image_align, text
from fishy.universe import Control, typed

WIDTH, HEIGHT, LINES, LONGEST = 640, 400, 13, 60


@frozen
class Room(Universe):
    """The `clients` who are here. Each gets every line, as a pair of a name and some words."""

    clients: tuple[Client, ...] = ()

    def on_new(self, client: Client) -> Bundle:
        return Room((*self.clients, client)).tell(client, "(has joined)")

    def on_disconnect(self, client: Client) -> Bundle:
        return Room(tuple(one for one in self.clients if one != client)).tell(client, "(has left)")

    def on_msg(self, client: Client, message: object) -> Bundle:
        """Pass some words on. Drop a client that sends anything else.

        >>> ada = Client("Ada")
        >>> Room((ada,)).on_msg(ada, "hi").mails
        (Mail(to=Client(name='Ada'), message=('Ada', 'hi')),)
        """
        if isinstance(message, str) and message.isprintable():
            return self.tell(client, message[:LONGEST])
        return Bundle(self, drops=(client,))

    def tell(self, client: Client, words: str) -> Bundle:
        """Send a client's words to everyone."""
        return Bundle(self, mails=tuple(Mail(to, (client.name, words)) for to in self.clients))


@frozen
class Talker(World):
    """The last few `lines` heard, and the `draft` of the next one to say."""

    lines: tuple[tuple[str, str], ...] = ()
    draft: str = ""

    controls = (Control.typing("write"), Control(("\r",), "send"))
    key_repeat = True

    def on_key(self, key: str) -> "Talker | Package":
        """Type, and send the draft on Enter.

        >>> Talker(draft="hi").on_key("\\r")
        Package(world=Talker(lines=(), draft=''), message='hi')
        """
        if key == "\r" and self.draft:
            return Package(evolve(self, draft=""), self.draft)
        return evolve(self, draft=typed(self.draft, key)[:LONGEST])

    def on_receive(self, message: tuple[str, str]) -> "Talker":
        return evolve(self, lines=(*self.lines, message)[-LINES:])

    def to_draw(self) -> Image:
        """Draw the draft at the bottom, with how full it is, and the lines above it."""
        color = "red" if len(self.draft) == LONGEST else "dim gray"
        count = text(f"{len(self.draft)} of {LONGEST} letters", 14, color)
        page = above_align("left", wrapped(f"> {self.draft}|", "black", WIDTH - 24), count)
        for name, words in reversed(self.lines):
            who = wrapped(f"{name}: ", "teal", WIDTH // 3)
            said = wrapped(words, "black", WIDTH - 24 - who.width)
            page = above_align("left", beside_align("top", who, said), page)
        return place_image_align(page, 12, HEIGHT - 8, "left", "bottom", empty_scene(WIDTH, HEIGHT))


def wrapped(words: str, color: str, width: float) -> Image:
    """Draw some words on as many lines as they need, to be no wider than that."""
    fills = (fill(words, letters, drop_whitespace=False) for letters in range(LONGEST + 1, 0, -1))
    return next(image for one in fills if (image := text(one, 18, color)).width <= width)
