"""A loopback relay to a test's server, which fails as a network does."""

import select
import socket
import threading
from contextlib import suppress
from urllib.parse import urlsplit


class Proxy:
    """Its `link` leads to the server. While it `is_down`, each new connection is closed."""

    def __init__(self, link):
        self._port, self._door = urlsplit(link).port, socket.create_server(("127.0.0.1", 0))
        self.link = link.replace(f":{self._port}/", f":{self._door.getsockname()[1]}/")
        self.is_down = self._is_closed = False
        self._others, self._held, self._lock = {}, [], threading.Lock()
        self._thread = threading.Thread(target=self._relay, daemon=True)
        self._thread.start()

    def fall_silent(self):
        """Pass nothing more on the connections that there are. Neither side is told."""
        with self._lock:
            self.is_down = True
            self._held += self._others
            self._others.clear()

    def cut(self):
        """Close them, with no goodbye."""
        self.fall_silent()
        for one in self._held:
            with suppress(OSError):
                one.shutdown(socket.SHUT_RDWR)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._is_closed = True
        self._thread.join()
        for one in (self._door, *self._others, *self._held):
            one.close()

    def _relay(self):
        while not self._is_closed:
            with self._lock:
                sockets = [self._door, *self._others]
            for one in select.select(sockets, [], [], 0.02)[0]:
                with self._lock, suppress(OSError):
                    if one is self._door:
                        self._accept()
                    elif one in self._others:
                        self._pass_on(one)

    def _accept(self):
        with self._door.accept()[0] as near:
            if not self.is_down:
                far, kept = socket.create_connection(("127.0.0.1", self._port)), near.dup()
                self._others |= {kept: far, far: kept}

    def _pass_on(self, one):
        data = b""
        with suppress(OSError):
            data = one.recv(2**16)
        if data:
            self._others[one].sendall(data)
        else:
            self._held.append(one)
            self._others.pop(one).shutdown(socket.SHUT_WR)
