"""A run that is being played with others, so that its past cannot change."""

from collections.abc import Callable, Iterable
from math import inf
from sys import getsizeof
from time import perf_counter
from typing import Protocol

from fishy._engine.crash import MISTAKES, Crash
from fishy._engine.runs.live import LiveRun
from fishy._engine.view import printable
from fishy.universe import Disconnect, Event, Mouse, Receive, Release, Timeline, World
from fishy.universe.internal import BUDGET, Sealed, advance, encode

_LISTEN_EVERY = 0.01  # seconds
_LISTEN_FOR = 0.05  # then draw, however much mail is waiting
_CATCH_UP_FOR = 0.5  # if that was not enough, as after a reload: old news is not worth drawing
_OVERHEAD = 100  # bytes that a timeline keeps beside a message's text
_AWAY = "Reconnecting… The server does not answer. Your place is kept for half a minute."


class Connection(Protocol):
    """A world's way to its universe. It never waits."""

    @property
    def name(self) -> str:
        """What the player is called."""

    @property
    def ending(self) -> str:
        """Why it has ended, in a plain sentence, or "" if it has not."""

    @property
    def is_reconnecting(self) -> bool:
        """Is it trying to get back to its server? No message is lost meanwhile."""

    @property
    def is_retelling(self) -> bool:
        """Was the message last taken one that an earlier world of this client has had?"""

    def send(self, text: str) -> None:
        """Send a message."""

    def take(self) -> str | None:
        """Return the next message that has arrived, if one has."""

    def hang_up(self) -> None:
        """Leave, after all that has been sent."""


class ConnectedRun(LiveRun):
    """A run that sends and receives. Play goes on at the end of `whole`, wherever `now` is.

    So a pause holds only the view. A world that stops or crashes hangs up. Each time that
    half a budget of messages has come, it forgets the half before.
    """

    has_own_clock = False

    def __init__(
        self,
        world: World,
        connection: Connection,
        bot: Callable[[World], Iterable[Event]] | None = None,
        best: dict[str, int] | None = None,
        time: Callable[[], float] = perf_counter,
    ) -> None:
        super().__init__(world, 1, bot, best, time)
        self.is_connected = True
        self._connection = connection
        self._ending, self._is_behind = "", False
        self._halfway, self._received = self.whole._first, 0  # a moment, and the bytes since

    @property
    def notice(self) -> str:
        return self._ending or _AWAY * self._connection.is_reconnecting

    @property
    def title(self) -> str:
        title, name = self.view.title, printable(self._connection.name[:200])
        return title if title.startswith(name) else f"{title} · {name}"

    @property
    def takes_input(self) -> bool:
        return super().takes_input and not self.is_paused

    def advance(self) -> float:
        self._begin_frame()
        self.listen()
        self._clock.catch_up(speed=1)
        while not self.error and self._clock.spend(self.whole.world.tick_rate):
            self.tick()
        wait = inf if self.error else self.whole.world.tick_rate - self._clock.owed
        return min(wait, _LISTEN_EVERY) if self.is_connected else wait

    def listen(self) -> None:
        """Hand the world the messages that have arrived, and then any end of the connection."""
        deadline = self.time() + (_CATCH_UP_FOR if self._is_behind else _LISTEN_FOR)
        while self.is_connected and self.time() < deadline:
            if (text := self._connection.take()) is not None:
                self._play(Receive(Sealed(text)))  # the timeline keeps it, and text is small
                self._keep_to_budget(getsizeof(text) + _OVERHEAD)
            elif self._connection.ending:
                self.is_connected, self._ending = False, self._connection.ending
                self._play(Disconnect())
            else:
                break
        self._is_behind = self.time() >= deadline

    def receive(self, event: Event) -> None:
        held = self.whole._releases
        lets_go = len(event._releases_after(held)) < len(held)
        if lets_go or not (self.is_paused or isinstance(event, Release)):
            self._play(event)

    def step(self) -> None:
        if self.now.length < self.whole.length:
            super().step()

    def resume(self) -> None:
        if not self.error:
            self._move_to(self.whole, is_jump=self.is_paused)
            super().resume()

    def fail(self, crash: Crash) -> None:
        self._hang_up()
        super().fail(crash)

    @property
    def _present(self) -> Timeline:
        return self.whole

    def _play(self, *events: Event) -> None:
        for event in events:
            if self.error:
                return
            before = self.whole
            try:
                later, sent = advance(before, event)
                has_stopped = later.world.stop_when()
            except MISTAKES as error:
                self._move_to(before, is_jump=True)
                self.fail(Crash(error, before, event))
                return
            self._redraws.note(event, before.world, later.world)
            is_answered = isinstance(event, Receive) and self._connection.is_retelling
            if self.is_connected and not is_answered:
                for message in sent:
                    self._connection.send(encode(message))
            if has_stopped:
                self._hang_up()
            is_move = isinstance(event, Mouse) and event.event == "move"
            if sent or not (is_move and later.world is before.world):
                self._go_on_to(later)
                self._keep_score(before.world, event)

    def _keep_to_budget(self, size: int) -> None:
        self._received += size
        if self._received > BUDGET // 2 and not self.error:
            whole = self.whole._since(self._halfway)
            self._halfway, self._received = whole._history.now, 0
            self._go_on_to(whole)
            if self.now.length < whole._first.length:  # the view was paused there
                self.seek(whole._first.tick)

    def _go_on_to(self, later: Timeline) -> None:
        if not self.is_paused:
            self._move_to(later)
        self._change_to(later)

    def _hang_up(self) -> None:
        if self.is_connected:
            self.is_connected = False
            self._connection.hang_up()
