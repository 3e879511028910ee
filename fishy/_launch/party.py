"""A server and several windows on one screen."""

import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Event, Thread

from fishy._launch.serve import Service

_LOOK_EVERY = 0.05  # seconds
_LAST_WORDS = 5  # seconds for a window to finish its files


def throw_party(service: Service, players: int) -> bool:
    """Serve until Ctrl-C, or until the last window closes. Say whether all went well."""
    with service.opened(pages={}) as (host, server):
        world = [f"--world={service.world}"] if service.world else []
        command = [sys.executable, "-m", "fishy", "join", server.links[0], *world]
        windows = _Windows(command, players, lambda: host.hub.joined, server.stop)
        print("Click a window to play in it. Ctrl-C here ends the party.", flush=True)
        windows.start()
        try:
            have_all_closed = server.run()
        finally:
            windows.close()
    return not (have_all_closed and windows.have_failed)


class _Windows(Thread):
    """Opens each window once the last has `joined`, so that Player 1 is the first client."""

    def __init__(
        self, command: list[str], count: int, joined: Callable[[], int], then: Callable[[], None]
    ) -> None:
        super().__init__(name="fishy party", daemon=True)
        self._command, self._count, self._joined, self._then = command, count, joined, then
        self._processes: list[subprocess.Popen[bytes]] = []
        self._is_closing = Event()

    @property
    def have_failed(self) -> bool:
        return any(process.returncode for process in self._processes)

    def run(self) -> None:
        try:
            if all(map(self._open, range(self._count))):
                self._wait_for(lambda: False)
        finally:
            self._then()

    def close(self) -> None:
        self._is_closing.set()
        with suppress(subprocess.TimeoutExpired, KeyboardInterrupt):
            self.join()
            for process in self._processes:
                process.terminate()
            for process in self._processes:
                process.wait(_LAST_WORDS)
        for process in self._processes:
            process.kill()

    def _open(self, index: int) -> bool:
        own = ["--name", f"Player {index + 1}", "--tile", str(index), str(self._count)]
        joined = self._joined()
        self._processes.append(process := subprocess.Popen([*self._command, *own]))
        return self._wait_for(lambda: self._joined() > joined or process.poll() is not None)

    def _wait_for(self, question: Callable[[], bool]) -> bool:
        """Wait for a yes, and say whether it came while the party was still on."""
        while not self._is_closing.wait(_LOOK_EVERY):
            if all(process.poll() is not None for process in self._processes):
                break
            if question():
                return True
        return False
