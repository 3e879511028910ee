"""Loading pyglet, and saying what to do when a window cannot open."""

import os
import re
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from fishy._usercode.hiding import hidden_module

_IS_LINUX = sys.platform not in ("win32", "darwin")
_OLDEST_PYGLET = (2, 1, 12)
_NO_DISPLAY = (
    "Run this on a desktop (or under xvfb-run), or use --no-window if the command has it. "
    "There is no display here to open a window on."
)
_OR_A_PAGE = " To play in a browser instead, run: python -m fishy web GAME_OR_FILE game.html"
_ON_LINUX = " (on Debian or Ubuntu: sudo apt install libgl1-mesa-dri)" if _IS_LINUX else ""
OLD_OPENGL = (
    f"Update the graphics driver{_ON_LINUX}. "
    "The window needs all of OpenGL 3.3, which this display does not offer." + _OR_A_PAGE
)
_NO_PYGLET = 'Run: python -m pip install "pyglet>=2.1.12,<3". The window needs it, and {}.'
_NO_LIBRARY = (
    "On Debian or Ubuntu, run: sudo apt install libgl1 libxrender1 libfontconfig1. "
    "A system library that the window needs is missing ({})." + _OR_A_PAGE
)
_BROKEN = (
    "Update the graphics driver, and run: python -m pip install --force-reinstall "
    '"pyglet>=2.1.12,<3". A library that the window needs did not load ({}).' + _OR_A_PAGE
)


class WindowError(RuntimeError):
    """No window can open on this machine. The message says what to do about it."""


@contextmanager
def starting_pyglet() -> Iterator[None]:
    """Set pyglet up, and turn its failures to start, which share no type, into a WindowError."""
    try:
        import pyglet

        if tuple(map(int, re.findall(r"\d+", pyglet.version))) < _OLDEST_PYGLET:
            raise WindowError(_NO_PYGLET.format(f"{pyglet.version} is too old"))
        pyglet.options.shadow_window = False  # or importing pyglet.window opens one
        pyglet.options.debug_gl = False  # a check after every GL call
        pyglet.options.dpi_scaling = "stretch"  # sizes in points, framebuffer in pixels
        with _keeping_signals():
            yield
    except BaseException as error:  # as pyglet's ShaderException is
        kind = type(error).__name__
        is_displays = kind.endswith("Exception")  # one of pyglet's own
        if isinstance(error, Exception) and not is_displays and (advice := hidden_module(error)):
            raise WindowError(advice) from error
        if kind == "NoSuchDisplayException":
            raise WindowError(_NO_DISPLAY) from error
        if kind.removesuffix("Exception").endswith(("Context", "Config", "Function", "Shader")):
            raise WindowError(OLD_OPENGL) from error
        if isinstance(error, ModuleNotFoundError) and error.name == "pyglet":
            raise WindowError(_NO_PYGLET.format("it is not installed")) from error
        if isinstance(error, ImportError | AttributeError | OSError):
            raise WindowError((_NO_LIBRARY if _IS_LINUX else _BROKEN).format(error)) from error
        raise


@contextmanager
def _keeping_signals() -> Iterator[None]:
    """Put back what Ctrl-C and `kill` do. On a Mac, pyglet makes them end the process unsaved."""
    usual = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    try:
        yield
    finally:
        for number, handler in usual.items():
            if handler is not None and signal.getsignal(number) != handler:
                signal.signal(number, handler)


@contextmanager
def hushed() -> Iterator[None]:
    """Drop what C libraries print meanwhile. With no sound card, ALSA prints a page of errors."""
    if sys.__stderr__ is None:  # as under IDLE on Windows
        yield
        return
    stderr = os.dup(2)
    try:
        with Path(os.devnull).open("w") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)
