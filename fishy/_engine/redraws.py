"""When to draw a world again, though it is the very one on show."""

import sys
from collections.abc import Callable

from fishy._usercode.frames import Place
from fishy.universe import Event, World
from fishy.universe.internal import defines

_SECONDS_PER_CHECK = 1


class Redraws:
    """A handler that returns `self` may have changed a global that the picture depends on.

    To draw after every such tick would keep a menu busy. So it checks after each key or click, and
    otherwise once a second. A world that is caught out is drawn after every event from then on.
    """

    def __init__(self, time: Callable[[], float]) -> None:
        self._time, self._due = time, 0.0
        self._handler = ""  # the last of the world's own to run since it was drawn
        self.is_impure = False

    def note(self, event: Event, before: World, after: World) -> None:
        """Take account of one event's outcome."""
        if after is not before:
            self._handler = ""
        elif defines(before, event._handler):
            self._handler = event._handler
            if event._releases_after(()):  # a key or a button is down
                self._due = 0

    @property
    def is_due(self) -> bool:
        """Should it be drawn again now?"""
        return bool(self._handler) and (self.is_impure or self._time() >= self._due)

    def drawn_again(self, world: World, is_same: bool) -> None:
        """Note whether the picture came out the same, and say why the first time that it is not."""
        if not (is_same or self.is_impure):
            self.is_impure, name = True, type(world).__name__
            place = Place.of_method(world, self._handler) or name
            print(
                f"Warning: Keep all that changes in the fields, and return `evolve(self, ...)`. "
                f"{name}.{self._handler} returned `self`, yet the picture changed ({place}). "
                "Rewinding and replays cannot follow a global, `random` or `time`.",
                file=sys.stderr,
            )
        self._handler, self._due = "", self._time() + _SECONDS_PER_CHECK
