"""A chat room. Try it with `python -m fishy party examples/chat.py`."""

from attrs import evolve, frozen

from fishy import Bundle, Client, Mail, Package, Universe, World
from fishy.image import Image, beside, empty_scene, place_image_align, rectangle, text
from fishy.universe import Control, typed

WIDTH, HEIGHT, LINES, LONGEST = 640, 400, 13, 60
PAGE = place_image_align(
    rectangle(WIDTH, 40, "solid", "gainsboro"), 0, 360, "left", "top", empty_scene(WIDTH, HEIGHT)
)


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
        """Draw the lines from the top down, and the draft below them."""
        draft = text(f"{self.draft}|", 18, "black")
        page = place_image_align(draft, 12, HEIGHT - 20, "left", "center", PAGE)
        for row, (name, words) in enumerate(self.lines):
            line = beside(text(f"{name}  ", 18, "teal", bold=True), text(words, 18, "black"))
            page = place_image_align(line, 12, 10 + 26 * row, "left", "top", page)
        return page
