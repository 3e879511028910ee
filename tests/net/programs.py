"""A universe and a world that do what their messages say. It is a program file, too."""

from attrs import evolve, frozen

from fishy import Bundle, Game, Mail, Package, Universe, World
from fishy.image import rectangle
from fishy.universe import Press


@frozen
class Move:
    x: int


@frozen
class Room(Universe):
    """Passes each message on to all, with its sender's name, and remembers who came and went."""

    clients: tuple = ()
    gone: tuple = ()
    heard: int = 0
    ticks: int = 0
    is_broken: bool = False

    tick_rate = 0.02
    message_types = (Move,)

    def on_new(self, client):
        if client.name == "Trouble":
            raise ValueError("no trouble")
        later = evolve(self, clients=(*self.clients, client))
        return Bundle(later, mails=(Mail(client, f"Hello, {client.name}"),))

    def on_disconnect(self, client):
        if client.name == "Clingy":
            raise ValueError("do not go")
        rest = tuple(one for one in self.clients if one != client)
        return evolve(self, clients=rest, gone=(*self.gone, client.name))

    def on_tick(self):
        if self.is_broken:
            raise ValueError("the clock is broken")
        return evolve(self, ticks=self.ticks + 1)

    def on_msg(self, client, message):
        later = evolve(self, heard=self.heard + 1)
        match message:
            case ("raise", words):
                raise ValueError(words)
            case ("break", is_broken):
                return evolve(later, is_broken=is_broken)
            case ("shout", size):
                message = "a" * size
            case ("hush", _):
                return later
            case "q":
                return Bundle(later, mails=(Mail(client, "Bye"),), drops=(client,))
        return Bundle(later, mails=[Mail(to, (client.name, message)) for to in self.clients])


@frozen
class Talker(World):
    """Sends each key. It is red until it is greeted, then green, and blue once disconnected."""

    heard: tuple = ()
    color: str = "red"

    tick_rate = 0.02
    message_types = (Move,)

    def on_key(self, key):
        return Package(self, Move(7) if key == "m" else key)

    def on_receive(self, message):
        return Talker((*self.heard, message), "lime")

    def on_disconnect(self):
        return evolve(self, color="blue")

    def to_draw(self):
        return rectangle(200, 100, "solid", self.color)


def bot(world):
    """Answer the greeting, and each echo of that, until there have been five."""
    return [Press("m")] if 0 < len(world.heard) < 6 else []


GAME = Game("talker", lambda seed: Talker(), bot=bot)
