"""Running files of tests with pytest, in this process, whatever the user's own settings."""

import os
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

import pytest


class _Printing:
    """Lets the tests print, once pytest has taken some other stream for its own report."""

    def __init__(self) -> None:
        self._usual = sys.stdout

    def pytest_sessionstart(self) -> None:
        sys.stdout = self._usual


def run_pytest(files: Sequence[Path], root: Path, plugins: list[object], *flags: str) -> int:
    """Run some files as `pytest` would in a `root` folder, and return its status."""
    flags += ("-c", os.devnull, f"--rootdir={root}", f"--confcutdir={root}", "--tb=no", "-sq")
    flags += ("--continue-on-collection-errors", "-p", "no:cacheprovider", "-p", "no:faulthandler")
    plugins = [*filter(None, plugins), _Printing()]
    try:
        with pytest.MonkeyPatch.context() as meanwhile, redirect_stdout(StringIO()):
            meanwhile.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")  # which would be slow
            return pytest.main([*map(str, files), *flags], plugins=plugins)
    finally:  # a student's file may have the same name as the teacher's
        for name, module in list(sys.modules.items()):
            if Path(getattr(module, "__dict__", {}).get("__file__") or "") in files:
                del sys.modules[name]
