"""A server without its sockets: a universe, and who is connected to it.

A hub is a world, and all that a network does to it is an event. So a server and a `Party` take the
same steps, and a server's run has a `Timeline` and a replay like any other.
"""

from __future__ import annotations

from abc import abstractmethod
from typing import Any

from attrs import field, frozen

from fishy.image import Image, empty_scene, overlay, text
from fishy.universe._bundle import Bundle, Client, Mail
from fishy.universe._checks.dispatch import ask, picture_of
from fishy.universe._checks.errors import WorldError
from fishy.universe._checks.roles import UNIVERSE
from fishy.universe._checks.validation import check_as
from fishy.universe._events import Event, Outcome
from fishy.universe._mail.receiving import listed_classes, received
from fishy.universe._mail.renaming import swapped, variants_of
from fishy.universe._universe import Universe
from fishy.universe._world import World


@frozen
class Hub(World):
    """A `universe`, the `clients` connected now, and how many have ever `joined`.

    The last event left `mails` to be delivered, and then `drops` to be disconnected.

    >>> from fishy.universe import Timeline
    >>> @frozen
    ... class Door(Universe):
    ...     def on_new(self, client):
    ...         return Bundle(self, mails=(Mail(client, "Welcome!"),))
    >>> Timeline.start(Hub.of(Door())).after(Join("Ada")).world.mails
    (Mail(to=Client(name='Ada'), message='Welcome!'),)
    """

    universe: Universe
    clients: tuple[Client, ...] = ()
    joined: int = 0
    mails: tuple[Mail, ...] = field(default=(), eq=False)
    drops: tuple[Client, ...] = field(default=(), eq=False)

    @classmethod
    def of(cls, universe: Universe) -> Hub:
        """Return the hub that nobody has joined yet."""
        check_as(UNIVERSE, universe)
        listed_classes(universe)
        return cls(universe)

    @property
    def tick_rate(self) -> float:  # type: ignore[override]
        return self.universe.tick_rate

    @property
    def name(self) -> str:  # type: ignore[override]
        return type(self.universe).__name__

    def on_tick(self) -> Hub:
        return self.answering("on_tick")

    def to_draw(self) -> Image:
        if type(self.universe).to_draw is not Universe.to_draw:
            return picture_of(self.universe)
        words = f"{self.name}: {len(self.clients)} connected"
        return overlay(text(words, 24, "black"), empty_scene(640, 480))

    def client(self, number: int) -> Client | None:
        """Return the client that was the so-manyth to join, unless it has gone."""
        return next((one for one in self.clients if one._number == number), None)

    def is_free(self, name: str) -> bool:
        """Is this the name of no client, and nowhere in the universe?"""
        is_unknown = swapped(self.universe, {name: ""}) is self.universe
        return is_unknown and all(client.name != name for client in self.clients)

    def without(self, client: Client | None) -> Hub:
        """Return this hub with no mail, and without a client if it has that one."""
        return Hub(self.universe, tuple(one for one in self.clients if one != client), self.joined)

    def answering(self, handler: str, *arguments: object) -> Hub:
        """Return the hub after the universe has answered, and has heard of each that it dropped."""
        universe, here = self.universe, dict.fromkeys(self.clients)
        questions, mails, drops = [(handler, arguments)], list[Mail](), list[Client]()
        for asked, given in questions:
            universe, bundle = ask(universe, asked, *given)
            if isinstance(bundle, Bundle):
                mails += (mail for mail in bundle.mails if mail.to in here)
                for client in filter(here.__contains__, bundle.drops):
                    del here[client]
                    drops.append(client)
                    questions.append(("on_disconnect", (client,)))
        return Hub(universe, tuple(here), self.joined, tuple(mails), tuple(drops))


class _Traffic(Event):
    """Something that a client does to a hub."""

    __slots__ = ()

    def _outcome(self, world: World) -> Outcome:
        if not isinstance(world, Hub):
            name = type(world).__name__
            raise WorldError(f"Give it the universe. A server's events cannot happen to {name}.")
        return Outcome(self._reach(world))

    @abstractmethod
    def _reach(self, hub: Hub) -> Hub:
        """Return the hub after this."""


@frozen
class Join(_Traffic):
    """A client joins under a `name`. Its number is the next hub's `joined`."""

    name: str

    _handler = "on_new"

    def _reach(self, hub: Hub) -> Hub:
        client = Client(self.name, number=hub.joined + 1)
        hub = Hub(hub.universe, (*hub.clients, client), hub.joined + 1)
        return hub.answering(self._handler, client)


@frozen
class Say(_Traffic):
    """The client with some `number` sends a `message`. One that has gone is not heard."""

    number: int
    message: Any

    _handler = "on_msg"

    def _reach(self, hub: Hub) -> Hub:
        if (client := hub.client(self.number)) is None:
            return hub.without(None)
        return hub.answering(self._handler, client, received(hub.universe, self.message))


@frozen
class Rename(_Traffic):
    """The client with some `number` takes a `name`, or the first like it that is free."""

    number: int
    name: str

    def _reach(self, hub: Hub) -> Hub:
        hub, old = hub.without(None), hub.client(self.number)
        if old is None:
            return hub
        new = Client(next(filter(hub.is_free, variants_of(self.name))), number=self.number)
        renamed: Hub = swapped(hub, {old: new, old.name: new.name})
        return renamed


@frozen
class Leave(_Traffic):
    """The client with some `number` goes. If `on_disconnect` fails, it can still go `unseen`."""

    number: int
    unseen: bool = False

    _handler = "on_disconnect"

    def _reach(self, hub: Hub) -> Hub:
        rest = hub.without(client := hub.client(self.number))
        return rest if client is None or self.unseen else rest.answering(self._handler, client)
