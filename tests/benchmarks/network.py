"""A real server, in a process of its own, with its clients on loopback sockets."""

import asyncio
import json
import os
import random
import re
import statistics
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager
from itertools import cycle, pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic, sleep

from fishy._engine import ConnectedRun
from fishy._net.internal import SocketLine
from fishy._net.limits import MOST_CLIENTS
from fishy.games.pond.shared import GAME
from fishy.games.pond.shared.client import Swimming
from fishy.universe import Press, Receive, Release, Tick
from fishy.universe.internal import Sealed, encode, outcome
from tests.benchmarks.measuring import percentile, print_table, report
from tests.desktop import ROOT

BOTS, LAG, SECONDS_PER_LINE = 30, 0.1, 10


class Served:
    def __init__(self, process):
        self.process = process
        self.link = next(line.strip() for line in process.stdout if line.startswith("http"))

    @property
    def cpu(self):
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().split()
        return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")

    @property
    def megabytes(self):
        pages = Path(f"/proc/{self.process.pid}/statm").read_text().split()[1]
        return int(pages) * os.sysconf("SC_PAGE_SIZE") / 1e6


@contextmanager
def served(*words):
    command = [sys.executable, "-m", "fishy", "serve", *words, "--port", "0", "--no-window"]
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=ROOT, text=True, **output) as process:
        try:
            yield Served(process)
        finally:
            process.terminate()


class Counted(SocketLine):
    """A line that counts the bytes that it reads."""

    size = 0

    def _read(self, data):
        self.size += len(data)
        super()._read(data)


class Bot:
    """The pond's own world and bot. Thirty must share a core, so it never ticks or draws, and
    thinks only on its turn. It answers all news with its keys, which is more than a player sends.
    """

    def __init__(self, link, number):
        self.line, self.world = Counted(link, f"Bot {number}", builtin=True), GAME.start(0)
        self.news = None

    def listen(self):
        while (text := self.line.take()) is not None:
            if text.startswith('{"News"'):
                self.news = text
                self.line.send(encode(self.world.helm.steer))
            else:
                self.news = None
                self.act(Receive(Sealed(text)))

    def think(self):
        if self.news:
            self.act(Receive(Sealed(self.news)))
            for event in list(GAME.bot(self.world)):
                self.act(event)

    def act(self, event):
        self.world, sent = outcome(event, self.world)
        for message in sent:
            self.line.send(encode(message))


def last_tick(replay):
    with replay.open("rb") as file:
        file.seek(max(replay.stat().st_size - 4000, 0))
        return int(re.findall(rb'"tick": (\d+),', file.read())[-1])


def pond(minutes):
    print(f"{BOTS} bots in the shared pond for {minutes:g} minutes, which is recorded:\n")
    with TemporaryDirectory() as folder, ExitStack() as stack:
        replay = Path(folder, "run.jsonl")
        server = stack.enter_context(served("fishy", "--record", str(replay)))
        bots = [Bot(server.link, number) for number in range(BOTS)]
        turns = cycle(bots)

        def after(seconds):
            end = monotonic() + seconds
            while monotonic() < end:
                for bot in bots:
                    bot.listen()
                next(turns).think()
                sleep(0.01)
            assert [bot.line.ending for bot in bots] == [""] * BOTS
            sizes = [bot.line.size for bot in bots]
            return monotonic(), last_tick(replay), server.cpu, sizes, server.megabytes

        samples = [after(5)] + [after(6 * minutes) for _ in range(10)]
        said = replay.read_text().count('"say"') / BOTS / (60 * minutes + 5)
    rows = [
        (
            (tick - old_tick) / (seconds := now - then),
            100 * (cpu - old_cpu) / seconds,
            max(new - old for new, old in zip(sizes, old_sizes, strict=True)) / seconds / 1000,
            memory,
        )
        for (then, old_tick, old_cpu, old_sizes, _), (now, tick, cpu, sizes, memory) in pairwise(
            samples
        )
    ]
    headings = ("Tenth", "Ticks a second", "CPU (%)", "kB/s to a player", "Memory (MB)")
    print_table(headings, [(n, *(f"{x:.1f}" for x in row)) for n, row in enumerate(rows, 1)])
    print(f"Each bot sent {said:.1f} messages a second.\n")
    ticks, cpus, sizes, memories = zip(*rows, strict=True)
    return [
        ("Ticks a second, of 60, in the worst tenth", min(ticks), "", "at least", 59),
        ("CPU, of one core, in the worst tenth", max(cpus), "%", "under", 50),
        ("To one player, in the worst tenth", max(sizes), " kB/s", "under", 50),
        ("Growth of memory after the first tenth", max(memories) - memories[0], " MB", "under", 2),
    ]


def lagging(link):
    """Return a link to the same server, through a relay that delays each way."""

    async def relay(reader, writer):
        while data := await reader.read(2**16):
            loop.call_later(LAG, writer.write, data)

    async def accept(reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        relays = relay(reader, far_writer), relay(far_reader, writer)
        await asyncio.gather(*relays, return_exceptions=True)

    port, loop = re.search(r":(\d+)/", link)[1], asyncio.new_event_loop()
    door = loop.run_until_complete(asyncio.start_server(accept, "127.0.0.1", 0))
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return link.replace(f":{port}/", f":{door.sockets[0].getsockname()[1]}/")


def lag(presses=40):
    with served("fishy") as server, SocketLine(lagging(server.link), "Ada", builtin=True) as line:
        run, waits = ConnectedRun(GAME.start(0), line), []

        def play(seconds):
            end = monotonic() + seconds
            while monotonic() < end:
                sleep(max(run.advance(), 0))

        def mine():
            return run.now.world.view.mine.swimmer

        while len(waits) < presses:
            play(0.4)
            if isinstance(run.now.world, Swimming) and not (
                mine().gone or run.now.world.view.podium
            ):
                key, way = ("left", -1) if mine().fish.position.x > 400 else ("right", 1)
                coasting, frames = run.now.world, 0
                run.receive(Press(key))
                while frames < 60:  # until it is further that way than it would have been
                    run.tick()
                    coasting, frames = Tick().happen_to(coasting), frames + 1
                    there = coasting.view.mine.swimmer.fish.position.x
                    if way * (mine().fish.position.x - there) > 0:
                        break
                waits.append(frames)
                play(0.1)
                run.receive(Release(key))
    what = f"Frames until your fish answers, with {LAG * 1000:.0f} ms of lag each way"
    return [(f"{what}: the most in {presses} keys", max(waits), "", "at most", 1)]


def chat(count, seconds=20):
    """Return the server's CPU and memory, and the delays, when so many people talk."""
    with served("examples/chat.py") as server:
        lines, delays, chance = [], [], random.Random(1)
        heard = [0] * count

        def listen():
            for index, line in enumerate(lines):
                while (text := line.take()) is not None:
                    if '"at ' in text:
                        heard[index] += 1
                        if index % 10 == 0:
                            delays.append(monotonic() - float(json.loads(text)[1][3:]))
            sleep(0.005)

        while len(lines) < count:
            lines += [SocketLine(server.link, "Talker") for _ in range(10)]
            while not all(line.is_welcome for line in lines):
                assert {line.ending for line in lines} == {""}
                listen()
        for _ in range(10):  # let the news of all that joining die down
            listen()
        start, cpu, said = monotonic(), server.cpu, 0
        while (elapsed := monotonic() - start) < seconds:
            while said < elapsed * count / SECONDS_PER_LINE:
                chance.choice(lines).send(json.dumps(f"at {monotonic():.4f}"))
                said += 1
            listen()
        load = 100 * (server.cpu - cpu) / elapsed
        while min(heard) < said and monotonic() < start + 2 * seconds:
            listen()
        figures = load, server.megabytes, statistics.median(delays), percentile(delays, 99)
    for line in lines:
        line._socket.close()
    return heard.count(said), *figures


def chats():
    print(f"A chat, in which each client says a line to all every {SECONDS_PER_LINE} seconds:\n")
    rows = [(count, *chat(count)) for count in (30, 100, 250, MOST_CLIENTS)]
    print_table(
        ("Clients", "Got every line", "CPU (%)", "Memory (MB)", "Median delay (ms)", "99th (ms)"),
        [
            (
                count,
                held,
                f"{cpu:.0f}",
                f"{memory:.0f}",
                f"{1000 * usual:.0f}",
                f"{1000 * worst:.0f}",
            )
            for count, held, cpu, memory, usual, worst in rows
        ],
    )
    return [("Chat clients that got every line", rows[-1][1], "", "at least", MOST_CLIENTS)]


def main(*names):
    parts = {"pond": lambda: pond(10), "minute": lambda: pond(1), "lag": lag, "chat": chats}
    return report([row for name in names or ("pond", "lag", "chat") for row in parts[name]()])
