"""`serve`, `join` and `party`, their functions, and their replays, as a user runs them."""

import _thread
import http.client
import io
import os
import re
import signal
import socket
import subprocess
import sys
import threading
from urllib.parse import urlsplit

import pytest

import fishy
from fishy._disk import FileError
from fishy._program.program import Program
from fishy.cli import main
from fishy.testing import load_replay
from fishy.universe import Disconnect, Receive
from tests.desktop import PATIENCE, ROOT
from tests.net import programs
from tests.net.conftest import Person, wait_for
from tests.net.programs import Move, Room, Talker

PROGRAM = programs.__file__
UNSEEN = ["--demo", "--no-window", "--ticks"]
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
# Packing Fishy into a page is most of a server's start, and few of these tests are about the page.
EMPTY_PAGE = "import fishy._web.export.site as site; site.bundle_of = lambda *files: b''\n"


@pytest.fixture(autouse=True)
def empty_page(monkeypatch):
    monkeypatch.setattr("fishy._web.export.site.bundle_of", lambda *files: b"")


@pytest.fixture
def serve():
    """Start `serve` with its output redirected, as Windows encodes that."""

    def start(*words, how=("-m", "fishy")):
        command = [sys.executable, *how, "serve", *map(str, words), "--port", "0"]
        environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "cp1252"}
        started.append(server := subprocess.Popen(command, cwd=ROOT, env=environment, **pipes))
        return server, next(line for line in server.stdout if line.startswith("http")).rstrip("\n")

    started = []
    yield start
    for server in started:
        server.kill()
        server.communicate()


def test_a_game_is_served_joined_and_then_replayed_from_both_sides(serve, tmp_path, capsys):
    servers, clients = tmp_path / "server.jsonl", tmp_path / "client.jsonl"
    server, link = serve(
        PROGRAM, "--record", servers, how=("-c", f"{EMPTY_PAGE}from fishy.cli import main; main()")
    )
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/\w{16}", link)
    with Person(link, "Eve") as eve:
        eve.say(["raise", "boo"])
        eve.is_told()
    own = ["--world", PROGRAM, "--name", "小鱼", "--record", str(clients)]
    assert main(["join", link, *own, *UNSEEN, "50"]) == 0
    played = capsys.readouterr().out
    wait_for(lambda: servers.read_text().count('"leave"') == 2)
    server.kill()
    news = server.communicate()[1]
    assert r"\u5c0f\u9c7c joined" in news
    assert "ValueError: boo" in news

    assert main(["replay", str(clients), "--world", PROGRAM, "--no-window"]) == 0
    assert capsys.readouterr().out == played
    assert played.startswith("tick 50 ")
    assert Receive(("小鱼", Move(7))) in load_replay(clients, Talker()).events()
    assert main(["replay", str(servers), "--world", PROGRAM, "--no-window"]) == 0
    universe = load_replay(servers, Room()).world.universe
    assert (universe.gone, universe.heard > 0) == (("Eve", "小鱼"), True)

    clients.write_text(clients.read_text().replace(":7}", ":8}"))
    with pytest.raises(FileError, match="stop matching"):
        load_replay(clients, PROGRAM)


def test_the_pond_needs_no_file_and_a_killed_server_leaves_a_sentence_and_two_replays(
    serve, tmp_path, capsys, monkeypatch
):
    monkeypatch.setattr("fishy._net.socket_client._IF_REFUSED", 0)
    servers, clients = tmp_path / "server.jsonl", tmp_path / "client.jsonl"
    server, link = serve("fishy", "--record", servers, "--no-window")

    def kill():
        try:
            wait_for(lambda: clients.exists() and "News" in clients.read_text())
        finally:
            server.kill()

    threading.Thread(target=kill, daemon=True).start()
    assert main(["join", link, "--record", str(clients), *UNSEEN, "9999"]) == 1
    first, last = capsys.readouterr().err.splitlines()
    assert (first.startswith("Reconnecting"), "ask for the new link" in last) == (True, True)
    server.wait()
    run = load_replay(clients)
    assert (list(run.events())[-1], run.world.you) == (Disconnect(), "Guest")
    assert load_replay(servers).world.joined == 1
    assert main(["replay", str(servers), "--export", str(tmp_path / "end.png")]) == 0


def test_each_refusal_is_one_sentence_and_status_1(room, capsys):
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        nowhere = f"http://127.0.0.1:{silent.getsockname()[1]}/code"
        for words, why in [
            ([nowhere], "Cannot connect: no server answers"),
            ([room.link[:-1]], "The server refused the code"),
            ([room.link], "Add --world PATH"),
            ([room.link, "--world", PROGRAM, "--name", "a" * 51], "Choose a shorter name"),
            (["localhost"], "Use the whole link"),
        ]:
            assert main(["join", *words, *UNSEEN, "0"]) == 1
            out, err = capsys.readouterr()
            assert (out, err.startswith(why), err.count("\n")) == ("", True, 1), err
    assert main(["serve", PROGRAM, "--port", str(room.port)]) == 1
    assert capsys.readouterr().err.startswith("Choose another port")


def test_a_world_that_runs_alone_says_how_to_connect_it_once(capsys):
    assert main(["run", PROGRAM, "--no-window", "--ticks", "3"]) == 0
    assert len(re.findall(r"python -m fishy party \S*programs\.py", capsys.readouterr().err)) == 1


HEAD = """
from attrs import frozen
from fishy import Universe, World, big_bang, serve
from fishy.image import empty_scene
@frozen
class Tally(Universe):
    count: int = 0
@frozen
class Blank(World):
    count: int = 0
    def to_draw(self): return empty_scene(9, 9)
"""


@pytest.mark.parametrize(
    ("ending", "universe", "world", "port"),
    [
        ("", 0, 0, None),
        ("UNIVERSE = Tally(1)", 1, 0, None),
        ("UNIVERSE = lambda seed: Tally(seed)", 7, 0, None),
        ("if __name__ == '__main__': serve(Tally(2), port=5000)", 2, 0, 5000),
        ("big_bang(Blank(3), register='anything')", 0, 3, None),
    ],
)
def test_one_file_gives_both_a_universe_and_a_world(tmp_path, ending, universe, world, port):
    (path := tmp_path / "both.py").write_text(HEAD + ending)
    program = Program.load(path)
    assert program.served.start(7).universe.count == universe
    assert (program.game.start(7).count, program.captured and program.captured.port) == (
        world,
        port,
    )


@pytest.mark.parametrize(
    ("command", "ending", "fix"),
    [
        ("serve", "del Tally", "Add `UNIVERSE = YourUniverse()`"),
        ("serve", "UNIVERSE = Tally", "Write `Tally(...)`"),
        ("serve", "serve(Blank())", "Blank is not a Universe"),
        ("serve", "serve(Tally(), port='80')", "Give it a port from 0 to 65535"),
        ("party", "del Blank", "has a universe, but does not say which world"),
    ],
)
def test_a_file_that_lacks_either_is_told_the_fix(tmp_path, capsys, command, ending, fix):
    (path := tmp_path / "half.py").write_text(HEAD + ending)
    assert main([command, str(path)]) == 1
    assert fix in capsys.readouterr().err


def test_serve_returns_the_last_universe_after_ctrl_c(monkeypatch):
    monkeypatch.setattr("sys.stdout", printed := io.StringIO())

    def visit():
        try:
            link = wait_for(lambda: re.search(r"^http\S+$", printed.getvalue(), re.MULTILINE))[0]
            with Person(link, "Ada") as ada:
                ada.say("hi")
                ada.hears(["Ada", "hi"])
        finally:
            _thread.interrupt_main()

    threading.Thread(target=visit, daemon=True).start()
    assert fishy.serve(Room(), port=0).heard == 1


def test_a_server_whose_clock_is_stuck_says_where_and_ctrl_c_still_stops_it(tmp_path, monkeypatch):
    (path := tmp_path / "stuck.py").write_text(
        f"{HEAD}class Stuck(Tally):\n    def on_tick(self):\n        while True: pass\n"
        "UNIVERSE = frozen(Stuck)()\ndel Blank"
    )
    monkeypatch.setattr("sys.stderr", printed := io.StringIO())
    monkeypatch.setattr("fishy._engine.worker._PATIENCE", 0.1)

    def press():
        try:
            wait_for(lambda: "while True" in printed.getvalue())
        finally:
            _thread.interrupt_main()

    threading.Thread(target=press, daemon=True).start()
    assert main(["serve", str(path), "--port", "0"]) == 0
    assert "Stuck.on_tick did not return" in printed.getvalue()


def test_a_script_that_serves_runs_once_and_its_page_has_its_world(tmp_path):
    (script := tmp_path / "both.py").write_text(f"{HEAD}print('Started')\nserve(Tally(), port=0)")
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    command, said = [sys.executable, script], ""
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as server:
        try:
            while (line := server.stdout.readline().decode(errors="replace")) and "//" not in line:
                said += line
            link = urlsplit(line.strip())
            connection = http.client.HTTPConnection(link.netloc, timeout=PATIENCE)
            connection.request("GET", f"{link.path}/")
            assert b"<title>Blank</title>" in connection.getresponse().read()
        finally:
            server.kill()
    assert (said.count("Started"), "both.py" in said) == (1, True)


def color_of(app):
    return app.screenshot().getpixel((100, 50))


def test_a_window_plays_with_others_pauses_its_view_and_shows_the_end(desktop, room):
    bo, script = room.join("Bo"), desktop.folder / "client.py"
    script.write_text(
        "from fishy import big_bang\nfrom tests.net.programs import Talker\n"
        f"print(big_bang(Talker(), register={room.link!r}).heard)"
    )
    app = desktop.start(script)
    app.wait_for(lambda: color_of(app) == GREEN)
    app.key("a")
    assert bo.hears(["Talker", "a"])
    app.key("p")
    app.wait_for(lambda: app.screenshot().height > 100)
    bo.say("unseen")
    bo.hears(["Bo", "unseen"])
    room.stop()
    app.wait_for(lambda: app.screenshot().width > 200 and "has stopped" in app.output)
    assert color_of(app) == GREEN
    app.key("p")
    app.wait_for(lambda: color_of(app) == BLUE)
    assert app.close() == 0
    assert "('Hello, Talker', ('Talker', 'a'), ('Bo', 'unseen'))" in app.output


def test_a_refused_window_opens_to_say_so(desktop, room):
    app = desktop.fork("-m", "fishy", "join", room.link[:-1], "--world", PROGRAM)
    app.wait_for(lambda: color_of(app) == BLUE and app.screenshot().width == 500)
    app.wait_for(lambda: app.screenshot().getpixel((203, 3)) == (74, 56, 14))
    assert (app.close(), "refused the code" in app.output) == (1, True)


def test_one_ctrl_c_ends_a_party_whose_windows_stand_side_by_side(desktop):
    party = desktop.launch("-m", "fishy", "party", PROGRAM)
    party.wait_for(lambda: "Player 2 joined" in party.output)
    boxes = []
    for name in ("Player 1", "Player 2"):
        party.window = party.wait_for(lambda: desktop.xdotool("search", "--name", name).strip())  # noqa: B023
        party.wait_for(lambda: color_of(party) == GREEN)
        boxes.append(party.box)
    assert (boxes[0][2] < boxes[1][0], boxes[0][1] == boxes[1][1]) == (True, True)
    party.process.send_signal(signal.SIGINT)
    assert party.process.wait(PATIENCE) == 0
    party.wait_for(lambda: not desktop.xdotool("search", "--name", "Player"))
    assert "Traceback" not in party.output


def test_a_universe_that_draws_gets_a_window_and_closing_it_stops_the_server(desktop):
    (script := desktop.folder / "server.py").write_text(
        f"{EMPTY_PAGE}"
        "from attrs import frozen\nfrom fishy import serve\nfrom fishy.image import rectangle\n"
        "from tests.net.programs import Room\n@frozen\nclass Shown(Room):\n    def to_draw(self):\n"
        "        return rectangle(200, 100, 'solid', 'lime' if self.clients else 'red')\n"
        "print('Last:', serve(Shown(), port=0).clients)"
    )
    app = desktop.start(script)
    assert color_of(app) == RED
    with Person(re.search(r"^http\S+$", app.output, re.MULTILINE)[0], "Ada") as ada:
        ada.hears("Hello, Ada")
        app.wait_for(lambda: color_of(app) == GREEN)
        app.key("p", "i", "b", "s", "F1", "p")
        assert app.close() == 0
        assert "has stopped" in ada.is_told()
    assert app.output.endswith("Last: (Client(name='Ada'),)\n")
