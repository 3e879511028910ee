"""A run in progress: a timeline that the window moves along, back and forth."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable

from fishy._engine._crash import Crash
from fishy._engine._scorekeeper import Scorekeeper
from fishy.image import Image, empty_image
from fishy.universe import Event, Mouse, Press, Release, Tick, Timeline, Tone, World
from fishy.universe.internal import picture_of, same, tones_of

_TICK = Tick()


class Run(ABC):
    """The `whole` timeline, the part of it up to `now`, and how the clock stands.

    An error in a handler or in drawing pauses the run and becomes its `crash`.
    """

    def __init__(self, whole: Timeline, speed: float) -> None:
        self.whole = whole
        self.now = whole.at(0)
        self.speed = speed
        self.is_paused = False
        self.crash: Crash | None = None  # on show until the run moves
        self.error: BaseException | None = None  # the last one, which decides the exit status
        self.scorekeeper: Scorekeeper | None = None
        self.picture: Image = empty_image
        self.tones: frozenset[Tone] = frozenset()
        self.followers: list[Callable[[], None]] = []  # called after each move and in each frame
        self.on_frame: Callable[[], None] = lambda: None
        self.on_crash: Callable[[Crash], None] = lambda crash: None
        self._shown: Timeline | None = None

    @abstractmethod
    def tick(self) -> None:
        """Let the clock tick once."""

    @abstractmethod
    def receive(self, event: Event) -> None:
        """Take the player's input."""

    def step(self) -> None:
        """Go forward one tick by hand: along the timeline while there is more of it."""
        if self.now.length == self.whole.length:
            self.tick()
            return
        later = self.now
        for event in self.whole.events(self.now.length):
            if event._ticks and later.tick > self.now.tick:
                break
            if not (moved := self._try(later, event)):
                return
            later = moved
        self._move_to(later)

    def seek(self, tick: int) -> None:
        """Jump to a moment of the timeline."""
        try:
            moment = self.whole.at(min(max(tick, 0), self.whole.tick))
        except Exception as error:  # only an impure world fails the second time
            self.fail(Crash(error, self.now))
        else:
            self._move_to(moment)
            self.look()  # so that the last world that drew is never in the future

    def poll(self) -> None:
        """Give the followers a turn."""
        for follower in self.followers:
            follower()

    def look(self) -> None:
        """Bring `picture` and `tones` up to date. If that fails, go back to the last that drew."""
        world = self.now.world
        if self._shown is None or not same(world, self._shown.world):
            try:
                picture = picture_of(world, self.scorekeeper.best if self.scorekeeper else None)
                self.tones = frozenset() if world.stop_when() else tones_of(world)
            except Exception as error:
                failed = self.now
                self._move_to(self._shown or failed)
                self.fail(Crash(error, failed))
                return
            if picture != self.picture:
                self.picture = picture
        self._shown = self.now

    def fail(self, crash: Crash) -> None:
        """Pause on an error, and report it unless it is the one on show."""
        is_new = self.crash is None or crash.timeline is None or crash.message != self.crash.message
        self.is_paused, self.crash, self.error = True, crash, crash.error
        if is_new:
            self.on_crash(crash)

    def _try(self, timeline: Timeline, event: Event) -> Timeline | None:
        try:
            return timeline.after(event)
        except Exception as error:
            self.fail(Crash(error, timeline, event))
            return None

    def _move_to(self, now: Timeline) -> None:
        if now.tick != self.now.tick:
            self.crash = None
        self.now = now
        self.poll()


class LiveRun(Run):
    """A run that is being played. Acting in the past replaces what came after."""

    def __init__(
        self, world: World, speed: float = 1, bot: Callable[[World], Iterable[Event]] | None = None
    ) -> None:
        super().__init__(Timeline.start(world), speed)
        self._bot = bot
        self._is_detached = False  # after a jump or a crash, until the player acts again
        self._releases: tuple[Event, ...] = ()  # of what the player's hands hold

    def tick(self) -> None:
        if self._bot or self.speed < 1 or self.is_paused:
            self._stop_counting()
        try:
            inputs = list(self._bot(self.now.world)) if self._bot else []
        except Exception as error:
            self.fail(Crash(error, self.now, _TICK))
        else:
            self._play(*inputs, _TICK)

    def receive(self, event: Event) -> None:
        self._releases = event._releases_after(self._releases)
        if isinstance(event, Release) and event not in self.now._releases:
            return  # the window kept its press, or that lies in the future
        is_click = isinstance(event, Mouse) and event.event == "button-down"
        if is_click or isinstance(event, Press) or not self._is_detached:
            self._play(event)

    def seek(self, tick: int) -> None:
        self._stop_counting()
        self._is_detached = True
        super().seek(tick)

    def fail(self, crash: Crash) -> None:
        self._is_detached = True
        super().fail(crash)

    def replace(self, whole: Timeline, tick: int) -> None:
        """Carry on from a tick of another timeline, which reloaded code has made."""
        self.whole, self._shown = whole, None
        self.crash = self.error = None
        self.seek(tick)

    def _play(self, *events: Event) -> None:
        if self._is_detached:  # let go of what was held then but is not now
            events = (*(up for up in self.now._releases if up not in self._releases), *events)
            self._is_detached = False
        for event in events:
            later = self._try(self.now, event)
            if later is None:
                return
            # A mouse sends hundreds of moves a second: keep only those that matter.
            if later.world is self.now.world and isinstance(event, Mouse) and event.event == "move":
                continue
            before, self.whole = self.now.world, later
            self._move_to(later)
            if self.scorekeeper:
                try:
                    self.scorekeeper.note(before, later.world, self.is_paused)
                except Exception as error:
                    self._stop_counting()
                    self.fail(Crash(error, later))

    def _stop_counting(self) -> None:
        if self.scorekeeper:
            self.scorekeeper.is_fair = False


class ReplayedRun(Run):
    """A run that is being watched. It pauses at its end, on the error that ended it if any."""

    def __init__(self, whole: Timeline, speed: float, ending: Crash | None = None) -> None:
        super().__init__(whole, speed)
        self._ending = ending
        self.error = ending.error if ending else None

    def tick(self) -> None:
        if self.now.length < self.whole.length:
            self.step()
        else:
            self.is_paused, self.crash = True, self._ending or self.crash

    def receive(self, event: Event) -> None:
        """Ignore the input: what happened has happened."""
