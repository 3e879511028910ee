"""Loading pyglet, and saying what to do when a window cannot open."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from fishy._hiding import hidden_module

_NO_DISPLAY = (
    "There is no display to open a window on. Run this on a desktop (or under xvfb-run), "
    "or use --no-window."
)
_OLD_OPENGL = (
    "The window needs OpenGL 3.3, which this display does not offer. Update the graphics "
    "driver; on Debian or Ubuntu: sudo apt install libgl1-mesa-dri"
)
_NO_PYGLET = 'The window needs pyglet. Install it: python -m pip install "pyglet>=2.1,<3"'
_NO_LIBRARY = (
    "A system library that the window needs is missing ({}). "
    "On Debian or Ubuntu: sudo apt install libgl1 libxrender1 libfontconfig1"
)


class WindowError(RuntimeError):
    """No window can open on this machine. The message says what to do about it."""


@contextmanager
def starting_pyglet() -> Iterator[None]:
    """Set pyglet up, and turn its failures to start, which share no type, into a WindowError."""
    try:
        import pyglet

        pyglet.options.shadow_window = False  # or importing pyglet.window opens one
        pyglet.options.debug_gl = False  # a check after every GL call
        pyglet.options.dpi_scaling = "stretch"  # sizes in points, framebuffer in pixels
        yield
    except Exception as error:
        kind = type(error).__name__
        is_displays = kind.endswith("Exception")  # one of pyglet's own
        if not is_displays and (advice := hidden_module(error)):
            raise WindowError(advice) from error
        if kind == "NoSuchDisplayException":
            raise WindowError(_NO_DISPLAY) from error
        if kind.endswith(("ContextException", "ConfigException", "FunctionException")):
            raise WindowError(_OLD_OPENGL) from error
        if isinstance(error, ModuleNotFoundError) and error.name == "pyglet":
            raise WindowError(_NO_PYGLET) from error
        if isinstance(error, ImportError | AttributeError | OSError):
            raise WindowError(_NO_LIBRARY.format(error)) from error
        raise


@contextmanager
def hushed() -> Iterator[None]:
    """Drop what C libraries print meanwhile. With no sound card, ALSA prints a page of errors."""
    stderr = os.dup(2)
    try:
        with Path(os.devnull).open("w") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)
