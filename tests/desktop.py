"""A virtual desktop for the window tests: Xvfb for the screen, xdotool for the hands.

    def test_a_key_reaches_the_world(desktop):
        app = desktop.start("-m", "fishy", "dot", "--record", "run.jsonl")
        app.key("7")
        app.wait_for(lambda: app.replay().world.size == 7)
        assert app.close() == 0

Programs run in the test's own temporary folder. Tests wait for what they expect and never
sleep for it, so a slow machine makes them slower but not wrong.
"""

import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest
from PIL import ImageGrab

from fishy.testing import load_replay
from tests.forking import Forked

ROOT = Path(__file__).parent.parent
PATIENCE = 30


OPENBOX = """<openbox_config xmlns="http://openbox.org/3.4/rc">
<margins><bottom>{panel}</bottom></margins>
<keyboard><keybind key="W-m"><action name="ToggleMaximize"/></keybind></keyboard>
</openbox_config>"""


def start_xvfb(size="1400x1000x24"):
    """Return a new X server's process and its DISPLAY."""
    read, write = os.pipe()
    command = [
        "Xvfb",
        "-displayfd",
        str(write),
        "-screen",
        "0",
        size,
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    server = subprocess.Popen(command, pass_fds=[write], stderr=subprocess.DEVNULL)
    os.close(write)
    with os.fdopen(read) as pipe:
        number = pipe.readline().strip()
    assert number, "Xvfb did not start"
    return server, f":{number}"


class Desktop:
    """A screen of one test's own, and the programs that it has started."""

    def __init__(self, folder):
        self.folder = folder
        self._server, self.display = start_xvfb()
        self._apps = []
        self._manager = None

    @property
    def environment(self):
        path = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
        # Mesa's threads cost more than they gain, in small windows on a busy computer.
        return os.environ | {"DISPLAY": self.display, "PYTHONPATH": path, "LP_NUM_THREADS": "0"}

    def xdotool(self, *words):
        return self._tool("xdotool", *words)

    def _tool(self, name, *words):
        command = [_needed(name), *map(str, words)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout

    def set_layout(self, *words):
        """Change the keyboard's layout, as to "de". Then press its keys by keycode."""
        self._tool("setxkbmap", *words)

    def set_scale(self, scale):
        """Have programs that start from now on take this many pixels for a point."""
        name = "RESOURCE_MANAGER"
        self._tool("xprop", "-root", "-f", name, "8s", "-set", name, f"Xft.dpi: {96 * scale:.0f}")

    def start_manager(self, panel=0):
        """Start a window manager that keeps some pixels free at the bottom. Super-M maximises."""
        settings = self.folder / "openbox.xml"
        settings.write_text(OPENBOX.format(panel=panel))
        command = [_needed("openbox"), "--config-file", settings, "--startup", "echo ready"]
        environment = self.environment | {"XDG_CACHE_HOME": str(self.folder)}
        self._manager = subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
        assert b"ready\n" in self._manager.stdout, "openbox did not start"

    def launch(self, *arguments, is_forked=False, **environment):
        """Run Python with these arguments."""
        self._apps.append(App(self, arguments, environment, is_forked))
        return self._apps[-1]

    def start(self, *arguments, **environment):
        """Run Python with these arguments, and wait until its window has drawn."""
        app = self.launch(*arguments, **environment)
        app.find_window()
        return app

    def fork(self, *arguments, **environment):
        """Do as `start` does, in half the time, for a test that is not about starting or ending."""
        return self.start(*arguments, is_forked=True, **environment)

    def close(self):
        for app in self._apps:
            app.process.kill()
            app.process.communicate()
        if self._manager:
            self._manager.kill()
            self._manager.communicate()
        self._server.terminate()
        self._server.wait()


def _needed(tool):
    packages = {"setxkbmap": "x11-xkb-utils", "xprop": "x11-utils", "xwininfo": "x11-utils"}
    return shutil.which(tool) or pytest.skip(f"needs the package {packages.get(tool, tool)}")


class App:
    """A running program and its window. Keys have X11's names: Left, space, Return, KP_8."""

    def __init__(self, desktop, arguments, environment, is_forked):
        self._desktop = desktop
        self._log = desktop.folder / f"output-{len(desktop._apps)}.txt"
        arguments, environment = list(map(str, arguments)), desktop.environment | environment
        with self._log.open("w") as log:
            if is_forked:
                self.process = Forked(arguments, desktop.folder, environment, self._log)
            else:
                self.process = subprocess.Popen(
                    [sys.executable, "-u", *arguments],
                    cwd=desktop.folder,
                    env=environment,
                    stdin=subprocess.PIPE,
                    stdout=log,
                    stderr=log,
                )
        self.window = None

    @property
    def output(self):
        """All that it has printed so far."""
        return self._log.read_text("utf-8", "replace")

    @property
    def title(self):
        return self._desktop.xdotool("getwindowname", self.window).strip()

    @property
    def box(self):
        """The left, top, right and bottom of the window's inside."""
        lines = self._desktop.xdotool("getwindowgeometry", "--shell", self.window).split()
        place = {name: int(value) for name, value in (line.split("=") for line in lines)}
        if self._desktop._manager:  # xdotool counts the frame twice
            said = self._desktop._tool("xwininfo", "-id", self.window)
            place["X"], place["Y"] = map(int, re.findall(r"Absolute.*: +(\S+)", said))
        return place["X"], place["Y"], place["X"] + place["WIDTH"], place["Y"] + place["HEIGHT"]

    def find_window(self):
        def search():
            assert self.process.poll() is None, self.output
            return self._desktop.xdotool("search", "--onlyvisible", "--class", ".").split()

        self.window = self.wait_for(search)[-1]
        self.wait_for(lambda: self.screenshot().getbbox())
        self.focus()

    def focus(self):
        self._desktop.xdotool("windowfocus", "--sync", self.window)

    def key(self, *keys):
        """Tap each key in turn."""
        self._desktop.xdotool("key", *keys)

    def hold(self, *keys):
        self._desktop.xdotool("keydown", *keys)

    def release(self, *keys):
        self._desktop.xdotool("keyup", *keys)

    def move(self, x, y):
        self._desktop.xdotool("mousemove", "--window", self.window, x, y)

    def click(self, x, y):
        self._desktop.xdotool("mousemove", "--window", self.window, x, y, "click", 1)

    def resize(self, width, height):
        self._desktop.xdotool("windowsize", "--sync", self.window, width, height)

    def screenshot(self):
        """Return what the window shows, as a Pillow RGB image."""
        return ImageGrab.grab(self.box, xdisplay=self._desktop.display)

    def replay(self, name="run.jsonl", world=None):
        """Return the timeline that it has recorded so far."""
        return load_replay(self._desktop.folder / name, world)

    def wait_for(self, question):
        """Return the first true answer to a question that is asked again and again."""
        deadline, pause = time.monotonic() + PATIENCE, 0.02
        while time.monotonic() < deadline:
            with suppress(FileNotFoundError):
                if answer := question():
                    return answer
            time.sleep(pause := min(1.3 * pause, 0.1))  # asking takes time from the program
        raise AssertionError(f"waited {PATIENCE} s in vain. The program printed:\n{self.output}")

    def close(self):
        """Press Esc, and return the exit status."""
        self.key("Escape")
        return self.process.wait(PATIENCE)
