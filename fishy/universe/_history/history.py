"""All that a timeline keeps, and how it finds the world of an earlier tick."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from fishy.universe._events import Event
from fishy.universe._history.checkpoints import Checkpoints, Moment
from fishy.universe._history.trail import Trail, trail_after, trail_ready, with_footholds
from fishy.universe._world import World

_EVENTS_PER_CHECKPOINT = 100
_FIRST_CHECKPOINT = 5  # early, to learn what a world weighs before the trail holds many


class History(NamedTuple):
    """The moment `now`, the `checkpoints` before it, the events `since` those, and a `trail`."""

    now: Moment
    checkpoints: Checkpoints
    since: tuple[Event, ...]
    trail: Trail

    @classmethod
    def start(cls, world: World, tick: int, length: int) -> History:
        """Return the history that begins with a world, after so many ticks and events."""
        first = Moment(world, tick, length, ())
        return cls(first, Checkpoints.of(first), (), {})

    def then(self, event: Event, world: World) -> History:
        """Return this history with one more event, given the world that the event has led to."""
        now = self.now.then(event, world)
        checkpoints, since = self.checkpoints, (*self.since, event)
        if now.length % _EVENTS_PER_CHECKPOINT == 0 or now.length == _FIRST_CHECKPOINT:
            checkpoints, since = checkpoints.then(since, now), ()
        return History(now, checkpoints, since, trail_after(self.trail, now, checkpoints))

    def after_forgetting(self, first: Moment) -> History:
        """Return this history with nothing from before one of its earlier moments."""
        since = self.since[max(first.length - self.now.length + len(self.since), 0) :]
        trail = {length: one for length, one in self.trail.items() if length >= first.length}
        return History(self.now, self.checkpoints.since(first), since, trail)

    def events(self, skip: int) -> Iterator[Event]:
        """Return the events in order, leaving out the first `skip`."""
        since = self.since[max(skip - self.now.length + len(self.since), 0) :]
        return chain(self.checkpoints.events(skip), since)

    def at(self, tick: int, last: History) -> History:
        """Return this history as it stood after an earlier tick, given the `last` one asked for."""
        run = (last if tick <= last.now.tick else self)._kept_by(tick)
        if run.now.length < last.now.length and last.now.tick <= tick:
            run = last
        footholds = run.trail if tick < last.now.tick else {}
        events = self.events(run.now.length)
        while (ticks_left := tick - run.now.tick) >= (event := next(events))._ticks:
            if event._ticks and ticks_left.bit_count() == 1:
                footholds = footholds | {run.now.length: run.now}
            run = run.then(event, event.happen_to(run.now.world))
        moved = abs(last.now.length - run.now.length)
        trail = with_footholds(run.trail, footholds, run.checkpoints)
        trail = trail_ready(trail, run.now.length, moved, run.checkpoints, run.events)
        return run._replace(trail=trail)

    def _kept_by(self, tick: int) -> History:
        """Return this history at the latest moment, up to a tick, whose world is still at hand."""
        near = (one for one in (self.now, *self.trail.values()) if one.tick <= tick)
        now = max((self.checkpoints.by_tick(tick), *near), key=lambda one: one.length)
        checkpoints = self.checkpoints.up_to(now.length)
        start = checkpoints.by_length(now.length).length
        since = tuple(islice(self.events(start), now.length - start))
        trail = {length: one for length, one in self.trail.items() if length <= now.length}
        return History(now, checkpoints, since, trail)
