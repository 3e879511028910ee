"""What best scores and saved games share: their folder, and how an unusable file is kept."""

import os
import sys
from itertools import count
from pathlib import Path

PATIENCE = 3  # seconds to wait for another window, which needs a few milliseconds


def data_folder() -> Path:
    """Return where this user's Fishy data lives."""
    if chosen := os.environ.get("FISHY_DATA_DIR"):
        return Path(chosen)
    variable, usual = {
        "win32": ("APPDATA", "~/AppData/Roaming"),
        "darwin": ("XDG_DATA_HOME", "~/Library/Application Support"),
    }.get(sys.platform, ("XDG_DATA_HOME", "~/.local/share"))
    return Path(os.environ.get(variable) or os.path.expanduser(usual)) / "fishy"  # noqa: PTH111


def set_aside(path: Path, word: str) -> Path:
    """Give a file a name that nothing else has, such as best-scores.damaged-1.json."""
    names = (path.with_name(f"{path.stem}.{word}-{n}{path.suffix}") for n in count(1))
    return path.rename(next(name for name in names if not name.exists()))
