"""A call that never returns is named, can be stopped, and gives way to the next save."""

import os
import re
import signal
import subprocess
import sys
from math import inf

import pytest

from fishy.cli import _parser, main
from fishy.cli._flags import call_limit_in
from tests.desktop import PATIENCE, ROOT

SPINNER = """
from attrs import evolve, frozen
from fishy import World, big_bang
from fishy.image import empty_scene

def spin(is_time):
    try:
        while is_time: pass
    except Exception:
        pass

@frozen
class Spinner(World):
    ticks: int = 0

    def on_tick(self):
        spin(TICK)
        return evolve(self, ticks=min(self.ticks + 1, 9))

    def to_draw(self):
        spin(DRAW)
        return empty_scene(99, 99, (self.ticks, 100, 100))

spin(LOAD)
big_bang(Spinner())
"""
# A signal can only be sent from outside on POSIX, so the program sends its own.
IMPATIENT = """
import signal, sys, threading, time
from fishy._launch import watchdog
from fishy.cli import main

class Terminal:
    def write(self, words):
        if "Press Ctrl-C" in words:
            signal.raise_signal(signal.SIGINT)
        return sys.__stderr__.write(words)
    flush = isatty = lambda self: None

watchdog._PATIENCE, sys.stderr = 0.5, Terminal()
sys.exit(main(sys.argv[1:]))
"""


def write_spinner(folder, tick="False", draw="False", load="False"):
    code = SPINNER.replace("TICK", tick).replace("DRAW", draw).replace("LOAD", load)
    (folder / "spinner.py").write_text(code)


def interrupted(folder, *words):
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-c", IMPATIENT, *words]
    done = subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, text=True, timeout=PATIENCE
    )
    assert done.returncode == 1, done.stderr
    assert done.stderr.count("line 8, in spin\n    while is_time: pass") == 2, done.stderr
    return done.stderr


def test_with_no_window_ctrl_c_gives_a_traceback_and_a_replay_that_hangs_there_too(tmp_path):
    write_spinner(tmp_path, tick="self.ticks == 3")
    said = interrupted(tmp_path, "run", "spinner.py", "--no-window", "--ticks", "9")
    assert "Interrupted: Look for an endless loop. Spinner.on_tick did not return" in said
    assert "watchdog" not in said
    (replay,) = tmp_path.glob("fishy-crash-*")
    assert replay.name in said
    again = ("replay", replay.name, "--world", "spinner.py")
    assert "Spinner.on_tick did not return" in interrupted(tmp_path, *again, "--export", "a.gif")
    assert not list(tmp_path.glob("*a.gif*"))


@pytest.mark.parametrize(
    ("fault", "command"),
    [
        ({"tick": "self.ticks == 3"}, "run spinner.py --no-window --ticks 9"),
        ({"tick": "self.ticks == 3"}, "replay run.jsonl --world spinner.py --no-window"),
        ({"draw": "True"}, "replay run.jsonl --world spinner.py --export a.gif"),
        ({"load": "True"}, "web spinner.py a.html"),
        ({"load": "True"}, "serve spinner.py --no-window"),
        ({"load": "True"}, "step spinner.py 1+1 --no-window"),
    ],
)
def test_with_no_window_a_loop_ends_by_itself(tmp_path, monkeypatch, capsys, fault, command):
    monkeypatch.chdir(tmp_path)
    write_spinner(tmp_path)
    assert main(["run", "spinner.py", "--no-window", "--ticks", "9", "--record", "run.jsonl"]) == 0
    write_spinner(tmp_path, **fault)
    assert main([*command.split(), "--call-limit", "0.1"]) == 1
    said = capsys.readouterr().err
    assert re.search("--call-limit.*while is_time.*Look for an endless loop", said, re.DOTALL)
    assert not list(tmp_path.glob("*a.[gh]*"))


@pytest.mark.parametrize(
    ("flags", "limit"), [("--no-window", 10), ("--export a.gif", 10), ("", inf)]
)
def test_only_a_command_with_no_window_has_a_limit(flags, limit):
    assert call_limit_in(_parser("replay").parse_args(["replay", "a", *flags.split()])) == limit


def test_a_loop_that_catches_everything_ends_too(tmp_path):
    loop = "while True:\n    try: time.sleep(999)\n    except: pass"
    (tmp_path / "deaf.py").write_text(f"import time\nprint('begun')\n{loop}")
    command = [sys.executable, "-m", "fishy", "web", "deaf.py", "a.html", "--call-limit", "0.1"]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    done = subprocess.run(
        command, cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=PATIENCE
    )
    assert (done.returncode, done.stdout) == (1, "begun\n")
    assert "Look for an endless loop. The program did not return" in done.stderr


def test_in_a_window_the_terminal_names_the_line_and_ctrl_c_gives_the_crash(desktop):
    write_spinner(desktop.folder, tick="self.ticks == 9")
    app = desktop.start("spinner.py")
    app.wait_for(lambda: re.search(r"Spinner.on_tick, which has run .*\n.*line 8", app.output))
    app.process.send_signal(signal.SIGINT)
    assert app.process.wait(PATIENCE) == 1
    assert re.search("Traceback.*did not return.*fishy replay", app.output, re.DOTALL)


@pytest.mark.parametrize("fault", [{"tick": "self.ticks == 5"}, {"draw": "self.ticks == 5"}])
def test_watch_recovers_on_the_next_good_save(desktop, fault):
    write_spinner(desktop.folder, **fault)
    app = desktop.fork("-m", "fishy", "run", "spinner.py", "--watch")
    app.wait_for(lambda: app.screenshot().getpixel((5, 5))[0] in (2, 3, 4, 5))
    write_spinner(desktop.folder)
    app.wait_for(lambda: app.screenshot().getpixel((5, 5))[0] == 9)
    assert app.close() == 0


def test_watch_waits_for_a_good_save_if_the_first_picture_hangs(desktop):
    write_spinner(desktop.folder, draw="print('spinning') is None")
    app = desktop.launch("-m", "fishy", "run", "spinner.py", "--watch", is_forked=True)
    app.wait_for(lambda: "spinning" in app.output)
    write_spinner(desktop.folder, draw="(")
    app.wait_for(lambda: "SyntaxError" in app.output)
    write_spinner(desktop.folder)
    app.find_window()
    assert app.close() == 0
