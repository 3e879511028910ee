"""A real server on a loopback port, in a thread of the test's own process."""

import json
import socket
import threading
import time
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from websockets.client import ClientProtocol
from websockets.protocol import State
from websockets.uri import parse_uri

from fishy._net.internal import Host, Server, SocketLine
from fishy._net.protocol import note
from fishy.universe.internal import Hub
from tests.desktop import PATIENCE
from tests.net.programs import Room

PAGES = {
    "": ("text/html", b"<p>Page"),
    "big.wasm": ("application/wasm", bytes(range(256)) * 40_000),
}


def wait_for(question):
    """Return the first true answer to a question that is asked again and again."""
    deadline = time.monotonic() + PATIENCE
    while not (answer := question()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.002)
    return answer


class Person(SocketLine):
    """Our own client's line, with all that it has `heard`. Its clock stands still."""

    def __init__(self, link, name, builtin=False, key=""):
        super().__init__(link, name, builtin)
        self.heard, self.key, self.now = [], key, 0
        self._time = lambda: self.now

    def later(self, seconds):
        self.now += seconds
        return self.listen()

    def listen(self):
        while (text := self.take()) is not None:
            self.heard.append(json.loads(text))
        return self

    def say(self, *messages):
        for message in messages:
            self.send(json.dumps(message))

    def hears(self, message):
        return wait_for(lambda: message in self.listen().heard)

    def is_told(self):
        return wait_for(lambda: self.listen().ending)


class Served:
    """A server that is running, its `news`, and ways to connect to it."""

    def __init__(self, stack, universe):
        self._stack, self.news = stack, []
        self.host = Host(Hub.of(universe), self.news.append)
        self.server = stack.enter_context(Server(self.host, PAGES, port=0))
        self.link = self.server.links[0]
        self.port, self.path = urlsplit(self.link).port, urlsplit(self.link).path
        self._thread = threading.Thread(target=self.server.run, daemon=True)
        self._thread.start()
        stack.callback(self.stop)

    @property
    def universe(self):
        return self.host.hub.universe

    def stop(self):
        self.server.stop()
        self._thread.join(PATIENCE)

    def call(self, name, link=None, builtin=False, key=""):
        return self._stack.enter_context(Person(link or self.link, name, builtin, key))

    def on_its_thread(self, work):
        done = threading.Event()
        self.server._loop.call_soon_threadsafe(lambda: (work(), done.set()))
        assert done.wait(PATIENCE)

    def pass_seconds(self, count):
        self.on_its_thread(lambda: [self.server._on_second() for _ in range(count)])

    def join(self, name):
        (person := self.call(name)).hears(f"Hello, {name}")
        return person

    def connect(self):
        """Return a bare socket."""
        bare = socket.create_connection(("127.0.0.1", self.port), PATIENCE)
        return self._stack.enter_context(bare)

    def by_hand(self, name=None):
        """Return a WebSocket that does only what the test tells it to."""
        hand = Hand(self.connect(), self.link)
        if name:
            hand.send(note(name=name))
            wait_for(lambda: name in [client.name for client in self.host.hub.clients])
        return hand

    def is_well(self):
        """Check that somebody new can join and talk, and that the server has had no fault."""
        with Person(self.link, "Doctor") as doctor:
            doctor.say("well?")
            doctor.hears(["Doctor", "well?"])
        return not any(news.startswith("Traceback") for news in self.news)


class Hand:
    def __init__(self, bare, link):
        self.socket = bare
        self.parser = ClientProtocol(parse_uri(link.replace("http", "ws", 1)), max_size=None)
        self.parser.send_request(self.parser.connect())
        bare.sendall(self.written())
        while self.parser.state is State.CONNECTING:
            self.parser.receive_data(bare.recv(1000))
        self.parser.events_received()

    def written(self):
        return b"".join(self.parser.data_to_send())

    def framed(self, *texts):
        for text in texts:
            self.parser.send_text(text.encode())
        return self.written()

    def send(self, *texts):
        self.socket.sendall(self.framed(*texts))

    def is_told(self):
        """Read to the end, and return the server's last words."""
        while not self.parser.close_rcvd:
            data = self.socket.recv(2**20)
            assert data
            self.parser.receive_data(data)
        return json.loads(bytes(self.parser.events_received()[-2].data))["bye"]


@pytest.fixture
def start(monkeypatch):
    with ExitStack() as stack:
        yield lambda universe: Served(stack, universe)
        monkeypatch.setattr("fishy._net.server.server._GOODBYE", 0)  # nobody is listening now


@pytest.fixture
def room(start):
    return start(Room())
