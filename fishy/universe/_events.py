"""The things that can happen to a world."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple, final

from attrs import field, frozen
from attrs.validators import in_, instance_of

from fishy._values import opener
from fishy.universe._adapter.door import as_value
from fishy.universe._package import Package
from fishy.universe._world import World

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

    @final
    def happen_to(self, world: World) -> World:
        """Return the world after this event. Nothing happens to a world that has stopped.

        >>> from fishy import Pond
        >>> Tick().happen_to(Pond.start(1)) == Pond.start(1).on_tick()
        True
        """
        return self._outcome(world).world

    def _outcome(self, world: World) -> Outcome:
        from fishy.universe._checks.dispatch import ask  # the checks load with the first event

        if world.stop_when():
            return Outcome(world)
        later, package = ask(world, self._handler, *self._arguments(world))
        if type(later) is not type(world):
            later = as_value(later)
        return Outcome(later, (package.message,) if isinstance(package, Package) else ())

    def _arguments(self, world: World) -> Sequence[object]:
        """Return what the world's handler is called with: this event's fields."""
        return opener(type(self))(self)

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

    def _releases_after(self, releases: tuple[Event, ...]) -> tuple[Event, ...]:
        release = Release(self.key)
        return (*release._releases_after(releases), release)


@frozen
class Release(Event):
    """A key comes up."""

    key: str = field(validator=instance_of(str))

    _handler = "on_release"

    def _releases_after(self, releases: tuple[Event, ...]) -> tuple[Event, ...]:
        return tuple(release for release in releases if release != self)


@frozen
class Mouse(Event):
    """The mouse does something at (x, y). Unless told otherwise, its button goes down."""

    x: int
    y: int
    event: str = field(default="button-down", validator=in_(MOUSE_EVENTS))

    _handler = "on_mouse"

    def _releases_after(self, releases: tuple[Event, ...]) -> tuple[Event, ...]:
        keys = tuple(release for release in releases if not isinstance(release, Mouse))
        if self.event in ("button-down", "drag"):
            return (*keys, Mouse(self.x, self.y, "button-up"))
        return keys if self.event == "button-up" else releases


@frozen
class RightClick(Event):
    """The right button goes down at (x, y)."""

    x: int
    y: int

    _handler = "on_right_click"


@frozen
class Wheel(Event):
    """The wheel turns so many `steps` up, or down if they are negative, over (x, y)."""

    x: int
    y: int
    steps: int

    _handler = "on_wheel"


@frozen
class Receive(Event):
    """A `message` comes from the universe."""

    message: Any

    _handler = "on_receive"

    def _arguments(self, world: World) -> Sequence[object]:
        from fishy.universe._mail.receiving import received  # only a connected world needs it

        is_listening = type(world).on_receive is not World.on_receive
        return (received(world, self.message) if is_listening else None,)


@frozen
class Disconnect(Event):
    """The universe drops the world, or the connection to it is lost."""

    _handler = "on_disconnect"


def outcome(event: Event, world: World) -> Outcome:
    """Return what `happen_to` does, along with what the world sent."""
    return event._outcome(world)
