"""A run that is being played."""

from collections.abc import Callable, Iterable
from time import perf_counter

from fishy._engine.crash import MISTAKES, Crash
from fishy._engine.runs.best_scores import Scorekeeper
from fishy._engine.runs.run import Run
from fishy.universe import Event, Mouse, Press, Release, RightClick, Tick, Timeline, World
from fishy.universe.internal import defines

_TICK = Tick()
_ALONE = (
    "This world needs a universe, and is running alone. "
    "Try the two together with `python -m fishy party PATH`. "
    "Or start `python -m fishy serve PATH` and connect to the link that it prints with "
    "`python -m fishy join LINK --world PATH` or `big_bang(world, register=LINK)`."
)


class LiveRun(Run):
    """A run that is being played. Acting in the past replaces what came after.

    Given the `best` scores so far, it raises them in each game that is played with no help.
    """

    def __init__(
        self,
        world: World,
        speed: float = 1,
        bot: Callable[[World], Iterable[Event]] | None = None,
        best: dict[str, int] | None = None,
        time: Callable[[], float] = perf_counter,
    ) -> None:
        super().__init__(Timeline.start(world), speed, time)
        self.best = best
        self._bot = bot
        self._scorekeeper = None if best is None else Scorekeeper(best, world)
        self._is_detached = False  # after a jump or a crash, until the player acts again
        self._was_playing = False  # when the crash on show came
        self._releases: tuple[Event, ...] = ()  # of what the player's hands hold

    @property
    def takes_input(self) -> bool:
        return not (self.crash or self.view.has_stopped)

    @property
    def notice(self) -> str:
        return _ALONE if defines(self.now.world, "on_receive") else ""

    @property
    def remark(self) -> str:
        return self._scorekeeper.remark if self._scorekeeper else ""

    def tick(self) -> None:
        world = self._present.world
        try:
            inputs = list(self._bot(world)) if self._bot and not world.stop_when() else []
        except MISTAKES as error:
            self.fail(Crash(error, self._present, _TICK))
        else:
            self._play(*inputs, _TICK)

    def receive(self, event: Event) -> None:
        self._releases = event._releases_after(self._releases)
        if isinstance(event, Release) and event not in self.now._releases:
            return  # the debugger kept its press, or that lies in the future
        is_click = isinstance(event, Mouse) and event.event == "button-down"
        if is_click or isinstance(event, Press | RightClick) or not self._is_detached:
            self._play(event)

    def seek(self, tick: int) -> None:
        self._is_detached = True
        if self._scorekeeper and self.has_own_clock:  # with others, the past cannot change
            self._scorekeeper.help = "rewound"
        super().seek(tick)

    def fail(self, crash: Crash) -> None:
        if self.crash is None:
            self._was_playing = not self.is_paused
        self._is_detached = True
        super().fail(crash)

    def replace(self, whole: Timeline, tick: int) -> None:
        """Carry on from a tick of another timeline, which reloaded code has made."""
        if self.crash and self._was_playing:
            self.resume()
        self.crash = self.error = self._shown = None
        self.now = whole
        self._change_to(whole)
        self.seek(tick)
        if self._scorekeeper:
            self._scorekeeper.first, self._scorekeeper.help = whole._start().world, "reloaded"

    @property
    def _present(self) -> Timeline:
        """The moment that the next event happens to."""
        return self.now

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
            before = self.now
            if before.length < self.whole.length:
                self._change_to(before)
            self._move_to(later)
            self._change_to(later)
            self._keep_score(before.world, event)

    def _keep_score(self, before: World, event: Event) -> None:
        is_paused = self.is_paused and self.has_own_clock
        helps = {
            "a demo": self._bot,
            "slowed": self.speed < 1,
            "stepped": is_paused and event._ticks,
        }
        help = next(filter(helps.get, helps), "")
        try:
            if self._scorekeeper:
                self._scorekeeper.note(before, self.whole.world, help, is_paused)
        except MISTAKES as error:
            self.fail(Crash(error, self.whole))
