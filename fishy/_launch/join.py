"""Playing a world that is connected to a server."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from fishy._engine import ConnectedRun, LiveRun
from fishy._launch.play import Play
from fishy._usercode.quiet import quietly

if TYPE_CHECKING:
    from fishy._net.internal import SocketLine

_LONGEST_GAP = 0.25  # a longer one between ticks is a stall, which must not fast-forward
_LONGEST_WAIT = 0.1


def join(
    play: Play, link: str, name: str | None = None, ticks: int | None = None, mute: bool = False
) -> tuple[LiveRun, bool]:
    """Play in a window, or for so many `ticks` with none. Say whether the connection held, too."""
    from fishy._net.internal import LONGEST_NAME, SocketLine  # loaded only when it is used

    name = _name_of(play)[:LONGEST_NAME] if name is None else name
    with SocketLine(link, name, play.builtin) as line:
        play.connection = line
        if ticks is None:
            run = play.in_window(mute=mute)
        else:
            with play.unseen() as run:
                assert isinstance(run, ConnectedRun)
                _keep_time(run, line, ticks)
    if line.has_failed and not run.notice:  # it was refused after the world had finished
        print(line.ending, file=sys.stderr)
    return run, not line.has_failed


def _name_of(play: Play) -> str:
    """Return the world's name, as Racket does. The pond's would be no name for a player."""
    with quietly():
        name = None if play.builtin else play.setup.first_world().name
    return name if isinstance(name, str) else "Guest"


def _keep_time(run: ConnectedRun, line: SocketLine, ticks: int) -> None:
    """Tick in real time from the welcome on, since the others do."""
    run.listen()
    while run.is_connected and not line.is_welcome:
        line.wait(_LONGEST_WAIT)
        run.listen()
    last = run.time()
    while run.is_connected and run.now.tick < ticks:
        if (due := last + run.now.world.tick_rate) > run.time():
            line.wait(min(max(due - run.time(), 0), _LONGEST_WAIT))
        else:
            last = max(due, run.time() - _LONGEST_GAP)
            run.tick()
        run.listen()
