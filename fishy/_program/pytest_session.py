"""Running files of tests with pytest, in this process, whatever the user's own settings."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

import pytest


def run_pytest(files: Sequence[Path], root: Path, plugins: list[object], *flags: str) -> int:
    """Run some files as `pytest` would in a `root` folder, and return its status."""
    flags += ("-c", os.devnull, f"--rootdir={root}", f"--confcutdir={root}", "--tb=no", "-sq")
    flags += ("--continue-on-collection-errors", "-p", "no:cacheprovider", "-p", "no:faulthandler")
    try:
        with pytest.MonkeyPatch.context() as meanwhile:
            meanwhile.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")  # which would be slow
            return pytest.main([*map(str, files), *flags], plugins=list(filter(None, plugins)))
    finally:  # a student's file may have the same name as the teacher's
        for name, module in list(sys.modules.items()):
            if Path(getattr(module, "__dict__", {}).get("__file__") or "") in files:
                del sys.modules[name]
