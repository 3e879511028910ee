"""What every window imports. `tests.forking` loads it once, and not for each program."""

import gc
from importlib import import_module

from fishy.window._startup import starting_pyglet

_OURS = ("cli._run", "cli._replay", "window._loop", "window._painter.renderer", "window._platform")

with starting_pyglet():
    for name in ("pytest", "pyglet.window", "pyglet.app", "tests.worlds", "tests.forking"):
        import_module(name)
    for name in _OURS:
        import_module(f"fishy.{name}")
gc.freeze()  # or each program would copy all of it, as the collector looks through
