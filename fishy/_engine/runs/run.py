"""A run in progress: a timeline that is moved along, back and forth."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import nullcontext, suppress
from math import inf
from time import perf_counter

from attrs import evolve

from fishy._engine.clock import Clock
from fishy._engine.crash import MISTAKES, Crash
from fishy._engine.redraws import Redraws
from fishy._engine.view import View
from fishy._usercode.quiet import quietly
from fishy._usercode.timeout import Stuck
from fishy.universe import Event, Timeline, World

SLOWEST, FASTEST = 1 / 64, 64


class Observer:
    """Whatever needs to know how a run goes. Each kind overrides what it cares about."""

    def on_frame(self, run: Run) -> None:
        """Take a turn, as a frame begins."""

    def on_change(self, run: Run) -> None:
        """Note that `run.whole` has gained an event, or has been cut back."""

    def on_move(self, run: Run, is_jump: bool) -> None:
        """Note that `run.now` has moved, by playing on or by a jump."""

    def on_crash(self, crash: Crash) -> None:
        """Note an error in the world's code."""


class Run(ABC):
    """The `whole` timeline, the part of it up to `now`, and how the clock stands.

    An error in the world's code pauses the run and becomes its `crash`. Only a run changes its
    own attributes.
    """

    has_own_clock = True
    """Does a pause stop time, and can its speed change? Not if others are in the same game."""

    has_past = True
    """Can the player look back?"""

    def __init__(
        self, whole: Timeline, speed: float, time: Callable[[], float] = perf_counter
    ) -> None:
        self.whole = whole
        self.now = whole.at(0)
        self.time = time
        self.view = View()
        self.crash: Crash | None = None  # on show until the run moves
        self.error: BaseException | None = None  # the last one, which decides the exit status
        self.best: dict[str, int] | None = None
        self.speed = speed  # how many times faster than real time
        self.is_paused = False
        self.is_away = False  # paused, though nobody asked: the player's next key or click resumes
        self._clock, self._redraws = Clock(time), Redraws(time)
        self._observers: list[Observer] = []
        self._shown: Timeline | None = None
        self._tick_ago: Timeline | None = None

    @property
    def takes_input(self) -> bool:
        """Would a key reach a world that can answer it?"""
        return False

    @property
    def notice(self) -> str:
        """A sentence that the player needs to read, or ""."""
        return ""

    @property
    def remark(self) -> str:
        """A few words for the title and the strip, or ""."""
        return ""

    @property
    def title(self) -> str:
        """What to call its window."""
        return self.view.title

    @property
    def first_tick(self) -> int:
        """The tick at the start of the bar."""
        return self.whole._first.tick

    @property
    def last_tick(self) -> int:
        """The tick at the end of the bar."""
        return self.whole.tick

    def add_observer(self, observer: Observer) -> None:
        """Tell an observer of all that happens from now on."""
        self._observers.append(observer)

    def pause(self) -> None:
        """Stop the clock."""
        self.is_paused, self.is_away = True, False

    def wait_for_player(self) -> None:
        """Stop the clock until the player is back, unless it has stopped already."""
        if not self.is_paused:
            self.is_paused = self.is_away = True

    def resume(self) -> None:
        """Start the clock from this instant."""
        self.is_paused, self.is_away, self.crash = False, False, None
        self._clock.catch_up(speed=0)

    def change_speed(self, factor: float) -> None:
        """Go so many times as fast, within the limits."""
        self.speed = min(max(self.speed * factor, SLOWEST), FASTEST)

    def advance(self) -> float:
        """Catch up with real time, and return the seconds until the next tick."""
        self._begin_frame()
        self._clock.catch_up(0 if self.is_paused else self.speed)
        while not self.is_paused and self._clock.spend(self.now.world.tick_rate):
            self.tick()
        return inf if self.is_paused else (self.now.world.tick_rate - self._clock.owed) / self.speed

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
            if not (moved := self._try(later, event, is_again=True)):
                return
            later = moved
        self._move_to(later)

    def seek(self, tick: int) -> None:
        """Jump to a moment of the timeline. That cuts nothing from it."""
        tick = min(max(tick, self.first_tick), self.whole.tick)
        try:  # `now` has the worlds just behind it at hand
            moment = (self.now if tick < self.now.tick else self.whole).at(tick)
        except MISTAKES as error:  # only an impure world fails the second time
            self.fail(Crash(error, self.now))
        else:
            self._move_to(moment, is_jump=True)
            self._tick_ago = None
            self.look()  # so that the last world that drew is never in the future

    def rewind(self, take_turn: Callable[[], bool]) -> None:
        """Go back a tick for each turn that can be taken. As in play, only the last is drawn."""
        tick = self.now.tick
        try:
            while take_turn() and tick > self.first_tick:
                self.now.at(tick := tick - 1)  # which keeps its work for the next to ask
        except MISTAKES as error:
            self.fail(Crash(error, self.now))
        else:
            if tick < self.now.tick:
                self.seek(tick)

    def world_a_tick_ago(self) -> World:
        """Return the world before the last tick, or the world now if that cannot be had."""
        if self._tick_ago is None:
            self._tick_ago = self.now
            with suppress(Exception):  # an impure world may fail the second time
                self._tick_ago = self.now.at(max(self.now.tick - 1, 0))
        return self._tick_ago.world

    def look(self) -> None:
        """Bring the `view` up to date. If that fails, go back to the last world that drew."""
        # By identity, since worlds that are == may differ in a field that only the art uses.
        is_again = self._shown is not None and self.now.world is self._shown.world
        if not is_again or self._redraws.is_due:
            try:
                with quietly() if is_again and not self._redraws.is_impure else nullcontext():
                    view = self._view()
            except MISTAKES as error:
                failed = self.now
                self._move_to(self._shown or failed, is_jump=True)
                self._shown, self._redraws = self.now, Redraws(self.time)
                self.fail(Crash(error, failed))
                return
            is_same = view.picture == self.view.picture  # then nothing is painted again
            if is_again:
                self._redraws.drawn_again(self.now.world, is_same or view.best != self.view.best)
            self.view = evolve(view, picture=self.view.picture) if is_same else view
        self._shown = self.now

    def fail(self, crash: Crash) -> None:
        """Pause on an error, and report it unless it is the one on show."""
        is_new = self.crash is None or crash.timeline is None or crash.message != self.crash.message
        self.is_paused, self.is_away, self.crash = True, False, crash
        self._report(crash, is_new)

    def _view(self) -> View:
        return View.of(self.now.world, self.best)

    def _begin_frame(self) -> None:
        for observer in self._observers:
            observer.on_frame(self)

    def _report(self, crash: Crash, is_new: bool = True) -> None:
        self.error = crash.error
        if is_new:
            for observer in self._observers:
                observer.on_crash(crash)
        if isinstance(crash.error, KeyboardInterrupt):  # it was meant for the whole program
            raise KeyboardInterrupt

    def _try(self, timeline: Timeline, event: Event, is_again: bool = False) -> Timeline | None:
        try:
            with quietly() if is_again else nullcontext():
                later = timeline.after(event)
        except MISTAKES as error:
            self.fail(Crash(error, timeline, event))
            return None
        self._redraws.note(event, timeline.world, later.world)
        return later

    def _move_to(self, now: Timeline, is_jump: bool = False) -> None:
        if now.tick != self.now.tick:
            self.crash = None
            self._tick_ago = self.now if now.tick == self.now.tick + 1 else None
        self.now = now
        self._tell(lambda observer: observer.on_move(self, is_jump))

    def _change_to(self, whole: Timeline) -> None:
        self.whole = whole
        self._tell(lambda observer: observer.on_change(self))

    def _tell(self, news: Callable[[Observer], None]) -> None:
        for observer in self._observers:
            try:
                news(observer)
            except Stuck as error:  # it asked the world something, such as what it plays
                self.fail(Crash(error, self.now))
