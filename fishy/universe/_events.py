"""The things that can happen to a world."""

from __future__ import annotations

from typing import Any, ClassVar, NamedTuple

from attrs import astuple, field, frozen
from attrs.validators import in_, instance_of

from fishy.universe._checks.dispatch import ask
from fishy.universe._mail.receiving import is_ready, received
from fishy.universe._newer import defines
from fishy.universe._world import Package, World

MOUSE_EVENTS = ("button-down", "button-up", "drag", "move", "enter", "leave")


class Outcome(NamedTuple):
    """The `world` after an event, and the messages that it `sent`: none, or one."""

    world: World
    sent: tuple[Any, ...] = ()


class Event:
    """Something that happens to a world: a `Tick`, a key, the mouse or a message."""

    __slots__ = ()

    _handler: ClassVar[str]
    _ticks: ClassVar[int] = 0

    def happen_to(self, world: World) -> World:
        """Return the world after this event. Nothing happens to a world that has stopped.

        >>> from fishy import Pond
        >>> Tick().happen_to(Pond.start(1)) == Pond.start(1).on_tick()
        True
        """
        return self._answer_of(world).world

    def _answer_of(self, world: World) -> Outcome:
        if world.stop_when() or not self._is_for(world):
            return Outcome(world)
        later, package = ask(world, self._handler, *self._arguments(world))
        return Outcome(later, (package.message,) if isinstance(package, Package) else ())

    def _is_for(self, world: World) -> bool:
        """Has the world a handler for this?"""
        return True

    def _arguments(self, world: World) -> tuple[object, ...]:
        """Return what the world's handler is called with."""
        return ()

    def _releases_after(self, releases: tuple[Event, ...]) -> tuple[Event, ...]:
        """Given the events that would let go of all that was held, return those that would now."""
        return releases


@frozen
class Tick(Event):
    """The clock ticks."""

    _handler = "on_tick"
    _ticks = 1


@frozen
class Press(Event):
    """A key goes down."""

    key: str = field(validator=instance_of(str))

    _handler = "on_key"

    def _arguments(self, world: World) -> tuple[object, ...]:
        return (self.key,)

    def _releases_after(self, releases: tuple[Event, ...]) -> tuple[Event, ...]:
        release = Release(self.key)
        return (*release._releases_after(releases), release)


@frozen
class Release(Event):
    """A key comes up."""

    key: str = field(validator=instance_of(str))

    _handler = "on_release"

    def _arguments(self, world: World) -> tuple[object, ...]:
        return (self.key,)

    def _releases_after(self, releases: tuple[Event, ...]) -> tuple[Event, ...]:
        return tuple(release for release in releases if release != self)


@frozen
class Mouse(Event):
    """The mouse does something at (x, y). Unless told otherwise, its button goes down."""

    x: int
    y: int
    event: str = field(default="button-down", validator=in_(MOUSE_EVENTS))

    _handler = "on_mouse"

    def _arguments(self, world: World) -> tuple[object, ...]:
        return (self.x, self.y, self.event)

    def _releases_after(self, releases: tuple[Event, ...]) -> tuple[Event, ...]:
        keys = tuple(release for release in releases if not isinstance(release, Mouse))
        if self.event in ("button-down", "drag"):
            return (*keys, Mouse(self.x, self.y, "button-up"))
        return keys if self.event == "button-up" else releases


@frozen
class _Pointing(Event):
    """Something that the mouse does at (x, y), for a handler that a world may lack."""

    x: int
    y: int

    def _is_for(self, world: World) -> bool:
        return defines(world, self._handler)

    def _arguments(self, world: World) -> tuple[object, ...]:
        return astuple(self)


@frozen
class RightClick(_Pointing):
    """The right button goes down at (x, y)."""

    _handler = "on_right_click"


@frozen
class Wheel(_Pointing):
    """The wheel turns so many `steps` up, or down if they are negative, over (x, y)."""

    steps: int

    _handler = "on_wheel"


@frozen
class Receive(Event):
    """A `message` comes from the universe."""

    message: Any

    _handler = "on_receive"

    def _is_for(self, world: World) -> bool:
        return is_ready(world, self._handler)

    def _arguments(self, world: World) -> tuple[object, ...]:
        return (received(world, self.message),)


@frozen
class Disconnect(Event):
    """The universe drops the world, or the connection to it is lost."""

    _handler = "on_disconnect"

    def _is_for(self, world: World) -> bool:
        return is_ready(world, self._handler)


def outcome(event: Event, world: World) -> Outcome:
    """Return what `happen_to` does, along with what the world sent."""
    is_usual = type(event).happen_to is Event.happen_to
    return event._answer_of(world) if is_usual else Outcome(event.happen_to(world))
