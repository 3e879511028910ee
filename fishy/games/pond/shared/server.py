"""The universe, which alone decides what happens."""

from __future__ import annotations

from collections.abc import Collection
from itertools import count

from attrs import evolve, frozen

from fishy.image import Image
from fishy.universe import Bundle, Client, Mail, Rng, Universe

from ..player import ARROWS
from ..rules import TICKS_PER_SECOND
from . import staging
from .messages import Full, News, Roster, Steer
from .round import Round
from .rules import LONGEST_NAME, MOST_PLAYERS, TICKS_PER_NEWS
from .swimmer import Swimmer


@frozen
class SharedPond(Universe):
    """A `round`, and the `clients` that steer its swimmers, in the same order."""

    round: Round
    clients: tuple[Client, ...] = ()

    tick_rate = 1 / TICKS_PER_SECOND
    message_types = (Steer,)

    @classmethod
    def start(cls, seed: int) -> SharedPond:
        """Return the pond that nobody has joined yet."""
        return cls(Round(rng=Rng(seed)))

    def on_new(self, client: Client) -> Bundle:
        """Let a player in if there is room. The first starts a round, and others join it late.

        >>> SharedPond.start(1).on_new(Client("Ada")).mails[0].message
        Roster(names=('Ada',), yours='Ada')
        """
        if len(self.clients) == MOST_PLAYERS:
            return Bundle(self, mails=(Mail(client, Full()),), drops=(client,))
        now = self.round if self.clients else self.round.again()
        swimmer = Swimmer(short_name(client.name, taken=self.names.values()))
        return SharedPond(now.welcome(swimmer), (*self.clients, client)).with_roster()

    def on_disconnect(self, client: Client) -> SharedPond | Bundle:
        """Take a player's fish out, if it was ever let in."""
        if client not in self.clients:
            return self
        rest = tuple(one for one in self.clients if one != client)
        now = self.round.without(self.names[client]) if rest else Round(rng=self.round.rng)
        return SharedPond(now, rest).with_roster()

    def on_msg(self, client: Client, message: object) -> SharedPond:
        """Steer a player's fish. Anyone can write a client, so all else is ignored.

        >>> pond = SharedPond.start(1).on_new(ada := Client("Ada")).universe
        >>> pond.on_msg(ada, Steer(("up",), 0)).round.swimmer("Ada").fish.held
        frozenset({'up'})
        >>> pond.on_msg(ada, ("size", 500)) == pond
        True
        """
        match message:
            case Steer(tuple(keys), int(clock)) if 0 <= clock < 2**31:
                held = frozenset(arrow for arrow in ARROWS if arrow in keys)
                swimmer = evolve(self.round.swimmer(self.names[client]).holding(held), clock=clock)
                return evolve(self, round=self.round.having(swimmer))
        return self

    def on_tick(self) -> SharedPond | Bundle:
        """Play on, unless the pond is empty, and now and then tell everyone the news."""
        if not self.clients:
            return self
        now = self.round.tick()
        if now.left % TICKS_PER_NEWS:
            return evolve(self, round=now)
        news = News.of(now)
        told = evolve(self, round=evolve(now, bites=()))
        rosters = () if now.left % TICKS_PER_SECOND else told.with_roster().mails  # names change
        return Bundle(told, mails=(*rosters, *(Mail(client, news) for client in self.clients)))

    def with_roster(self) -> Bundle:
        """Return this pond, with mail that tells each player who is in it."""
        names = tuple(self.names.values())
        mails = (Mail(client, Roster(names, name)) for client, name in self.names.items())
        return Bundle(self, mails=tuple(mails))

    @property
    def names(self) -> dict[Client, str]:
        """The name of each client's swimmer."""
        return dict(zip(self.clients, [one.name for one in self.round.swimmers], strict=True))

    def to_draw(self) -> Image:
        now = self.round
        return staging.for_onlookers(now.swimmers, (*now.fish, *now.snacks), now.left, now.podium)


def short_name(wish: str, taken: Collection[str]) -> str:
    """Return a name that fits on a tag, and that nobody else has.

    >>> short_name("Ada\\nLovelace of Ockham", taken=()), short_name("Bo", taken=("Bo",))
    ('Ada Lovelace', 'Bo 2')
    """
    words = "".join(letter if letter.isprintable() else " " for letter in wish).split()
    name = " ".join(words) or "Fish"
    endings = (f" {number}" if number > 1 else "" for number in count(1))
    tries = (name[: LONGEST_NAME - len(ending)].rstrip() + ending for ending in endings)
    return next(filter(lambda one: one not in taken, tries))
