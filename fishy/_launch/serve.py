"""Running a universe for whoever has its link."""

from __future__ import annotations

import os
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import define

from fishy._engine import Crash, ServedRun
from fishy._launch.observers import CrashPrinter
from fishy._launch.shell import for_the_shell
from fishy._program.program import Program
from fishy.files.internal import SERVER, Header, Recorder
from fishy.universe import Universe
from fishy.universe.internal import Hub, Setup, secret_seed
from fishy.window import WindowError
from fishy.window.internal import open_window

if TYPE_CHECKING:  # the network is loaded only when it is used
    from fishy._net.internal import Host, Pages, Server

_LAST_WORDS = 3  # seconds for the server's thread to finish, unless it is waiting for a handler


@define
class Service:
    """One run of a server, whose `setup` makes a hub. `world` is the file of its players' code."""

    setup: Setup
    builtin: bool = False
    world: Path | None = None
    port: int | None = None
    lan: bool = False
    record: Path | None = None
    runtime: Path | None = None
    running: Program | None = None  # that file's, if it started us and so must not run again
    source: Path | None = None  # the universe's own code
    includes: Sequence[Path] = ()

    def until_stopped(self, may_show: bool = True) -> Universe:
        """Serve until Ctrl-C, or until its window closes if it has one."""
        pages = self._pages() if self.world or self.builtin else {}
        with self.opened(pages or self._directions()) as (host, server), ExitStack() as stack:
            self._invite(server.links, has_page=bool(pages))
            if may_show and (show := _window_on(host, stack)):
                _run_beside(show, server)
            else:
                server.run()
        return host.hub.universe

    @contextmanager
    def opened(self, pages: Pages) -> Iterator[tuple[Host, Server]]:
        """Yield a server that is listening, and ready to be run."""
        from fishy._net.internal import Host, Log, Server

        hub = self.setup.first_world()
        assert isinstance(hub, Hub)
        with Log() as log, ExitStack() as stack:
            host = Host(hub, log.tell, self.builtin)
            server = stack.enter_context(Server(host, pages, self.port, self.lan))
            if self.record:  # only now: if the port is taken, an older recording comes to no harm
                header = Header.of(self.setup, self.builtin, SERVER)
                recorder = Recorder(self.record, header, host.now)
                stack.callback(recorder.close)
                host.follow = recorder.follow
            yield host, server

    def _pages(self) -> Pages:
        from fishy._launch.sharing import Sharing, pages_for_guests

        sharing = Sharing(self.world, self.runtime, self.includes)
        sharing.program, sharing.server = self.running, self.source
        return pages_for_guests(sharing, is_pond=not self.world)

    def _directions(self) -> Pages:
        """Return what a browser gets if the game has no page."""
        words = f"To join, run this in a terminal, with this page's link:\n\n{self._join('LINK')}\n"
        return {"": ("text/plain; charset=utf-8", words.encode(errors="replace"))}

    def _join(self, link: str) -> str:
        world = [] if self.builtin else ["--world", self.world.name if self.world else "PATH"]
        return f"python -m fishy {for_the_shell('join', link, *world)} --name NAME"

    def _invite(self, links: list[str], has_page: bool) -> None:
        from fishy._net.internal import qr_code, say

        link, *others = links
        lines = ["Anybody with this link can join:", link, "", qr_code(link, sys.stdout), ""]
        lines += ["Open it in a browser, or run:" if has_page else "Run:", f"  {self._join(link)}"]
        if not self.lan:
            lines += ["It works only on this computer. For a class, use `fishy serve` with --lan."]
        elif "//127." in link:
            lines += ["This computer is on no network, so the link works only here."]
        elif others:
            lines += ["If others cannot reach it, try:", *(f"  {other}" for other in others)]
        say("\n".join([*lines, "Ctrl-C stops the server."]), sys.stdout)


def new_secret_seed() -> int:
    """Return a seed that no guest can work out, or find by trying them all."""
    return secret_seed(os.urandom(16))


def _window_on(host: Host, stack: ExitStack) -> Callable[[], None] | None:
    """Open a window on a universe that can draw itself. Whatever goes wrong, serving goes on."""
    can_draw = type(host.hub.universe).to_draw is not Universe.to_draw
    if can_draw and threading.current_thread() is threading.main_thread():
        run = ServedRun(lambda: host.now)
        run.add_observer(CrashPrinter())
        stack.callback(run.worker.close)
        run.look()
        try:
            if not run.error:
                return stack.enter_context(open_window(run, mute=True))
            host.tell("The universe cannot be drawn, so it has no window.")
        except WindowError:
            host.tell("No window can open here, so the universe is not drawn.")
        except Exception as error:
            host.tell(f"The universe cannot be drawn.\n{Crash(error).traceback}")
    return None


def _run_beside(show: Callable[[], None], server: Server) -> None:
    """Serve from another thread, so that no client waits while the window is drawn or dragged."""
    thread = threading.Thread(target=server.run, name="fishy server", daemon=True)
    thread.start()
    try:
        show()
    finally:
        server.stop()
        with suppress(KeyboardInterrupt):
            thread.join(_LAST_WORDS)
