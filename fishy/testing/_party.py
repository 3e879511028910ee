"""A universe and its worlds as one value, with no sockets."""

from __future__ import annotations

import reprlib
from collections import deque
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, Self

from attrs import Factory, evolve, field, frozen

from fishy.testing._script import Step, events_of
from fishy.universe import Disconnect, Event, Receive, Tick, Universe, World, WorldError
from fishy.universe.internal import Hub, Join, Leave, Outcome, Say, as_value, check_world, outcome

_SERVER = 0  # clients are numbered from 1
_MOST_AT_ONCE = 20_000


class Guest(NamedTuple):
    """A client's `name` and `number`, its `world` now, and the `first` that it joined with."""

    name: str
    number: int
    world: World
    first: World


class _Parcel(NamedTuple):
    """An `event` on its way `to` the server or a guest, with so many ticks to `wait`."""

    wait: int
    to: int
    event: Event


@frozen
class Party:
    """A `universe`, the `worlds` that have joined it, and the mail between them.

    A message takes `lag` ticks, each way. With no lag, all mail has arrived when a call returns.

    >>> from fishy import Bundle, Mail, Package
    >>> from fishy.image import text
    >>> @frozen
    ... class Shout(Universe):
    ...     def on_msg(self, client, message):
    ...         return Bundle(self, mails=(Mail(client, message.upper()),))
    >>> @frozen
    ... class Caller(World):
    ...     heard: str = ""
    ...     def on_key(self, key):
    ...         return Package(self, key)
    ...     def on_receive(self, message):
    ...         return Caller(message)
    ...     def to_draw(self):
    ...         return text(self.heard, 24, "black")
    >>> party = Party(Shout(), lag=2).join("Ada", Caller()).play("Ada", "a")
    >>> party.tick(3).worlds, party.tick(4).worlds
    ({'Ada': Caller(heard='')}, {'Ada': Caller(heard='A')})
    """

    universe: Universe
    lag: int = 0
    _guests: tuple[Guest, ...] = field(default=(), kw_only=True, repr=False)
    _post: tuple[_Parcel, ...] = field(default=(), kw_only=True, repr=False)
    _hub: Hub = field(
        default=Factory(lambda self: Hub.of(self.universe), takes_self=True),
        kw_only=True,
        repr=False,
    )
    # For `check_contract`: the universe before anyone joined, and what takes each step.
    _first: Universe = field(
        default=Factory(lambda self: self.universe, takes_self=True),
        kw_only=True,
        repr=False,
        eq=False,
    )
    _step: Callable[[Event, World], Outcome] = field(
        default=outcome, kw_only=True, repr=False, eq=False
    )

    def __attrs_post_init__(self) -> None:
        _check_ticks("Party", "lag", self.lag)

    @property
    def worlds(self) -> dict[str, Any]:
        """Each world by its name, in order of joining. One that was dropped, or stopped, stays."""
        return {guest.name: guest.world for guest in self._guests}

    def join(self, name: str, world: World) -> Self:
        """Return the party after a world joins under a name. The universe hears of it at once."""
        if not isinstance(name, str):
            raise TypeError(f"join: expected a name and then a world, given {reprlib.repr(name)}")
        if name in self.worlds:
            raise ValueError(f"Choose another name, or `leave` first. {name!r} has already joined.")
        check_world(world)
        world = as_value(world)
        guest = Guest(name, self._hub.joined + 1, world, world)
        events = [(_SERVER, Join(name)), *_said(guest.number, world, ())]
        return evolve(self, guests=(*self._guests, guest))._after(events)

    def play(self, name: str, *script: Step) -> Self:
        """Return the party after one world's script. Its ticks pass for the whole party."""
        party, number = self, self._guest(name).number
        for event in events_of(script):
            party = party.tick() if event == Tick() else party._after([(number, event)])
        return party

    def tick(self, n: int = 1) -> Self:
        """Return the party after the universe and every world tick `n` times, at any tick rate."""
        _check_ticks("tick", "n", n)
        party, everyone = self, [_SERVER, *(guest.number for guest in self._guests)]
        for _ in range(n):
            post = tuple(_Parcel(wait - 1, to, event) for wait, to, event in party._post)
            party = evolve(party, post=post)._after((one, Tick()) for one in everyone)
        return party

    def leave(self, name: str) -> Self:
        """Return the party without a world. The universe hears of it after its last message."""
        gone = self._guest(name)
        guests = tuple(guest for guest in self._guests if guest is not gone)
        post = (*self._post, _Parcel(self.lag, _SERVER, Leave(gone.number)))
        return evolve(self, guests=guests, post=post)._after([])

    def _guest(self, name: str) -> Guest:
        for guest in self._guests:
            if guest.name == name:
                return guest
        here = ", ".join(map(repr, self.worlds)) or "nobody"
        raise ValueError(f"Join it first. {reprlib.repr(name)} is not in this party of {here}.")

    def _after(self, events: Iterable[tuple[int, Event]]) -> Self:
        """Return the party after some events, and after all the mail that is then due."""
        worlds: dict[int, Any] = {guest.number: guest.world for guest in self._guests}
        worlds[_SERVER] = evolve(self._hub, universe=self.universe)
        due = deque([*events, *((to, event) for wait, to, event in self._post if wait <= 0)])
        later = [parcel for parcel in self._post if parcel.wait > 0]
        count = 0
        while due:
            to, event = due.popleft()
            if to in worlds and not worlds[to].stop_when():
                worlds[to], sent = self._step(event, worlds[to])
                mail = _mail_of(worlds[to]) if to == _SERVER else _said(to, worlds[to], sent)
                if self.lag:
                    later += (_Parcel(self.lag, *one) for one in mail)
                else:
                    due += mail
            if (count := count + 1) > _MOST_AT_ONCE:
                raise WorldError(
                    "Let some message go unanswered, or answer it in `on_tick`. The mail never "
                    f"stops: {type(self.universe).__name__}.on_msg and `on_receive` answer each "
                    f"other {_MOST_AT_ONCE:,} times at once."
                )
        hub = worlds[_SERVER]
        guests = tuple(guest._replace(world=worlds[guest.number]) for guest in self._guests)
        return evolve(self, universe=hub.universe, hub=hub, guests=guests, post=tuple(later))


def _mail_of(hub: Hub) -> list[tuple[int, Event]]:
    mails: list[tuple[int, Event]] = [(one.to._number, Receive(one.message)) for one in hub.mails]
    return mails + [(client._number, Disconnect()) for client in hub.drops]


def _said(number: int, world: World, messages: tuple[object, ...]) -> list[tuple[int, Event]]:
    """Return what the server hears of a world's step. A world that has stopped hangs up."""
    said: list[tuple[int, Event]] = [(_SERVER, Say(number, message)) for message in messages]
    return [*said, (_SERVER, Leave(number))] if world.stop_when() else said


def _check_ticks(function: str, argument: str, given: object) -> None:
    if not (isinstance(given, int) and given >= 0):
        raise ValueError(
            f"{function}: expected a whole number of ticks, 0 or more, as {argument}, "
            f"given {reprlib.repr(given)}"
        )
