"""A run as a value: a first world and all that has happened to it."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import takewhile

from attrs import field, frozen

from fishy.universe._events import Event
from fishy.universe._mistakes import check_world
from fishy.universe._world import World

# A world is kept only once in this many events, and those between are worked out again when
# asked for. More would save memory; fewer would make `at` quicker.
_EVENTS_PER_CHECKPOINT = 100


@frozen(eq=False)
class Timeline:
    """A run so far: the `world` now, the `tick` it has reached, and its `length` in events.

    Going back loses nothing, because the longer timeline is still there.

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
    _checkpoint: Timeline | None = field(default=None, repr=False)
    _since_checkpoint: tuple[Event, ...] = field(default=(), repr=False)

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
        if self.world.stop_when():
            return self
        is_checkpoint = self.length % _EVENTS_PER_CHECKPOINT == 0
        return Timeline(
            event.happen_to(self.world),
            self.tick + event._ticks,
            self.length + 1,
            event._releases_after(self._releases),
            self if is_checkpoint else self._checkpoint,
            (event,) if is_checkpoint else (*self._since_checkpoint, event),
        )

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
        run = next(run for run in self._checkpoints() if run.tick <= tick)
        for event in self.events(run.length):
            if run.tick + event._ticks > tick:
                break
            run = run.after(event)
        return run

    def events(self, skip: int = 0) -> Iterator[Event]:
        """Return the events in order, leaving out the first `skip`.

        >>> from fishy import Pond
        >>> from fishy.universe import Press, Tick
        >>> run = Timeline.start(Pond.start(1)).after(Press("up")).after(Tick())
        >>> list(run.events(skip=1))
        [Tick()]
        """
        later = takewhile(lambda run: run.length > skip, self._checkpoints())
        stretches = [run._since_checkpoint[skip - run.length :] for run in later]
        return (event for stretch in reversed(stretches) for event in stretch)

    def _start(self) -> Timeline:
        """Return this run before its first event."""
        *_, start = self._checkpoints()
        return start

    def _checkpoints(self) -> Iterator[Timeline]:
        """Yield this run, then each earlier one that it keeps, back to the start."""
        run: Timeline | None = self
        while run is not None:
            yield run
            run = run._checkpoint
