"""A run as a value: a first world and all that has happened to it."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, islice

from attrs import evolve, field, frozen

from fishy.universe._checks.mistakes import check_world
from fishy.universe._events import Event, outcome
from fishy.universe._history.checkpoints import History, Moment
from fishy.universe._history.trail import Trail, trail_after, trail_ready, with_footholds
from fishy.universe._world import World

_EVENTS_PER_CHECKPOINT = 100
_FIRST_CHECKPOINT = 5  # early, to learn what a world weighs before the trail holds many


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
    _releases: tuple[Event, ...] = field(default=(), repr=False)
    _checkpoint: History | None = field(default=None, repr=False)
    _since_checkpoint: tuple[Event, ...] = field(default=(), repr=False)
    _trail: Trail = field(factory=dict, repr=False, kw_only=True)
    # What `at` found last, since the next question is mostly close by. It changes no answer.
    _visited: Timeline | None = field(default=None, repr=False, init=False)

    @classmethod
    def start(cls, world: World) -> Timeline:
        """Return the run in which nothing has happened yet to this world.

        >>> from fishy import Pond
        >>> Timeline.start(Pond.start(1))
        Timeline(world=Pond(...), tick=0, length=0)
        """
        check_world(world)
        return cls(world, 0, 0)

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
        if not 0 <= tick <= self.tick:
            raise ValueError(f"at: expected a tick from 0 to {self.tick}, given {tick}")
        if tick == self.tick:
            return self
        last = self._visited or self
        run = (last if tick <= last.tick else self)._kept_by(tick)
        run = last if run.length < last.length and last.tick <= tick else run
        footholds = run._trail if tick < last.tick else {}
        ticks = run.tick  # counted apart, since an impure world may stop sooner than it did
        events = self.events(run.length)
        while (ticks := ticks + (event := next(events))._ticks) <= tick:
            if event._ticks and (tick - run.tick).bit_count() == 1:
                footholds = footholds | {run.length: run._moment}
            run = run.after(event)
        moved = abs(last.length - run.length)
        trail = with_footholds(run._trail, footholds, run._history)
        trail = trail_ready(trail, run.length, moved, run._history, run.events)
        # A copy, or a line of timelines would each keep the next one's worlds alive.
        object.__setattr__(self, "_visited", evolve(run, trail=trail))
        return evolve(run, trail=trail)

    def events(self, skip: int = 0) -> Iterator[Event]:
        """Return the events in order, leaving out the first `skip`.

        >>> from fishy import Pond
        >>> from fishy.universe import Press, Tick
        >>> run = Timeline.start(Pond.start(1)).after(Press("up")).after(Tick())
        >>> list(run.events(skip=1))
        [Tick()]
        """
        since = self._since_checkpoint
        return chain(self._history.events(skip), since[max(skip - self.length + len(since), 0) :])

    @property
    def _moment(self) -> Moment:
        return Moment(self.world, self.tick, self.length, self._releases)

    @property
    def _history(self) -> History:
        return self._checkpoint or History.of(self._moment)

    def _start(self) -> Timeline:
        """Return this run before its first event."""
        return Timeline(*self._history.by_length(0))

    def _kept_by(self, tick: int) -> Timeline:
        """Return this run at the latest moment, up to a tick, whose world is still at hand."""
        near = (one for one in (self._moment, *self._trail.values()) if one.tick <= tick)
        moment = max((self._history.by_tick(tick), *near), key=lambda one: one.length)
        history = self._history.up_to(moment.length)
        start = history.by_length(moment.length).length
        since = tuple(islice(self.events(start), moment.length - start))
        trail = {length: one for length, one in self._trail.items() if length <= moment.length}
        return Timeline(*moment, history, since, trail=trail)


def advance(run: Timeline, event: Event) -> tuple[Timeline, tuple[object, ...]]:
    """Return `run.after(event)`, and the messages that the world sent: none, or one."""
    if run.world.stop_when():
        return run, ()
    world, sent = outcome(event, run.world)
    moment, history = run._moment.then(event, world), run._history
    since = (*run._since_checkpoint, event)
    if moment.length % _EVENTS_PER_CHECKPOINT == 0 or moment.length == _FIRST_CHECKPOINT:
        history, since = history.then(since, moment), ()
    return Timeline(*moment, history, since, trail=trail_after(run._trail, moment, history)), sent
