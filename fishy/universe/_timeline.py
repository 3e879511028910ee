"""A run as a value: a first world and all that has happened to it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from attrs import field, frozen

from fishy._usercode.quiet import quietly
from fishy.universe._adapter.door import as_value
from fishy.universe._events import Event, outcome
from fishy.universe._world import World

if TYPE_CHECKING:
    from fishy.universe._history.checkpoints import Moment
    from fishy.universe._history.history import History


@frozen(eq=False)
class Timeline:
    """A run so far: the `world` now, the `tick` it has reached, and its `length` in events.

    Going back loses nothing, because the longer timeline is still there. A timeline keeps
    every event but only some of the worlds, and works out the others when they are asked for.

    >>> from fishy import Pond
    >>> from fishy.universe import Press, Tick
    >>> run = Timeline.start(Pond.start(1)).after(Tick()).after(Press("up")).after(Tick())
    >>> run.tick, run.at(0).world == Pond.start(1)
    (2, True)
    """

    world: World
    tick: int
    length: int
    _history: History = field(repr=False)
    # What `at` found last, since the next question is mostly close by. It changes no answer.
    _visited: History | None = field(default=None, repr=False, init=False)

    @_history.default
    def _no_past(self) -> History:
        from fishy.universe._history.history import History  # not needed to define a world

        return History.start(self.world, self.tick, self.length)

    @classmethod
    def start(cls, world: World) -> Timeline:
        """Return the run in which nothing has happened yet to this world.

        >>> from fishy import Pond
        >>> Timeline.start(Pond.start(1))
        Timeline(world=Pond(...), tick=0, length=0)
        """
        from fishy.universe._checks.validation import check_world

        check_world(world)
        return cls(as_value(world), 0, 0)

    def after(self, event: Event) -> Timeline:
        """Return this run with one more event, unless its world has stopped.

        >>> from fishy import Pond
        >>> from fishy.universe import Tick
        >>> Timeline.start(Pond.start(1)).after(Tick()).tick
        1
        """
        return advance(self, event)[0]

    def at(self, tick: int) -> Timeline:
        """Return this run as it stood after so many ticks, just before the next one.

        >>> from fishy import Pond
        >>> from fishy.universe import Press, Tick
        >>> run = Timeline.start(Pond.start(1)).after(Press("up")).after(Tick())
        >>> list(run.at(0).events())
        [Press(key='up')]
        """
        if not (first := self._first.tick) <= tick <= self.tick:
            raise ValueError(f"at: expected a tick from {first} to {self.tick}, given {tick}")
        if tick == self.tick:
            return self
        with quietly():
            history = self._history.at(tick, last=self._visited or self._history)
        object.__setattr__(self, "_visited", history)
        return _timeline(history)

    def events(self, skip: int = 0) -> Iterator[Event]:
        """Return the events in order, leaving out the first `skip`.

        >>> from fishy import Pond
        >>> from fishy.universe import Press, Tick
        >>> run = Timeline.start(Pond.start(1)).after(Press("up")).after(Tick())
        >>> list(run.events(skip=1))
        [Tick()]
        """
        return self._history.events(skip)

    @property
    def _releases(self) -> tuple[Event, ...]:
        """The events that would let go of all that is held."""
        return self._history.now.releases

    @property
    def _first(self) -> Moment:
        """The earliest moment that it has not forgotten."""
        return self._history.checkpoints.first

    def _since(self, first: Moment) -> Timeline:
        """Return this run, having forgotten all that came before one of its moments."""
        return _timeline(self._history.after_forgetting(first))

    def _start(self) -> Timeline:
        """Return this run before its first event."""
        return Timeline(self._first.world, 0, 0)


def advance(run: Timeline, event: Event) -> tuple[Timeline, tuple[object, ...]]:
    """Return `run.after(event)`, and the messages that the world sent: none, or one."""
    if run.world.stop_when():
        return run, ()
    world, sent = outcome(event, run.world)
    return _timeline(run._history.then(event, world)), sent


def _timeline(history: History) -> Timeline:
    return Timeline(history.now.world, history.now.tick, history.now.length, history)
