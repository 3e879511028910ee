"""A server's run, as its window sees it."""

from collections.abc import Callable
from math import inf

from fishy._engine.runs.run import Run
from fishy._engine.view import View
from fishy._engine.worker import Worker
from fishy.universe import Event, Timeline, World

_SHORTEST_FRAME = 1 / 60


class ServedRun(Run):
    """Shows the `latest` moment of a run that goes on elsewhere, and that keeps no past.

    Its `worker` draws, so that a picture cannot end the server.
    """

    has_own_clock = has_past = False

    def __init__(self, latest: Callable[[], Timeline]) -> None:
        super().__init__(latest(), speed=1)
        self._latest, self.worker = latest, Worker()

    def advance(self) -> float:
        if self.is_paused:
            return inf
        self.whole = self._latest()
        self._move_to(self.whole)
        return max(self.now.world.tick_rate, _SHORTEST_FRAME)

    def world_a_tick_ago(self) -> World:
        return (self._tick_ago or self.now).world

    def tick(self) -> None:
        """Do nothing: the server has the clock."""

    def step(self) -> None:
        """Do nothing: there is nowhere to go."""

    def seek(self, tick: int) -> None:
        """Do nothing: there is nowhere to go."""

    def receive(self, event: Event) -> None:
        """Ignore the input: a universe hears only its clients."""

    def _view(self) -> View:
        return self.worker.call(super()._view)
