"""A window on a world that notes all that it hears."""

from tests.worlds import Log

LOG = """
from fishy import big_bang
from tests.worlds import Log
if __name__ == "__main__":
    print("last:", big_bang(Log()).heard)
"""


def start_log(desktop, *flags, **environment):
    (desktop.folder / "log.py").write_text(LOG)
    command = ("-m", "fishy", "run", "log.py", "--record", "run.jsonl", "--mute", *flags)
    return desktop.fork(*command, **environment)


def heard(app):
    """Return the keys and clicks that have reached the world."""
    everything = app.replay(world=Log()).world.heard
    return [one for one in everything if one[-1] not in ("enter", "leave")]


def hears(app, *expected):
    app.wait_for(lambda: len(heard(app)) >= len(expected))
    assert heard(app) == list(expected)
