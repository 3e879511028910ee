"""What every test and doctest shares."""

import compileall
import gc
import itertools
import os
import shutil
import signal
import sys
from ctypes.util import find_library

import pytest

from tests.desktop import ROOT, Desktop

# These need a display or OpenGL just to be imported. The window tests cover them.
collect_ignore = [f"fishy/window/{name}" for name in ("_loop.py", "_painter", "_sound.py")]
collect_ignore += ["tests/browser/programs", "tests/window/preloaded.py"]
collect_ignore.append("fishy/testing/_plugin")  # after a plain install, pytest has another copy
collect_ignore += ["tests/designs/correct", "tests/designs/their_tests"]  # test_bank.py runs these
collect_ignore_glob = ["examples/assignments/*/marks.py"]  # `check --assignment` runs these
if sys.platform != "win32":
    collect_ignore.append("tests/window/test_windows_window.py")

_numbers = itertools.count()

# A shell has its background jobs ignore Ctrl-C, and some tests press it.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def own_data_folder(request, tmp_path_factory, monkeypatch):
    """Keep best scores and crash replays away from the user's real folders."""
    if "tmp_path" in request.fixturenames:
        folder = request.getfixturevalue("tmp_path")
    else:  # `tmp_path` first looks through all the folders that it has made
        folder = tmp_path_factory.getbasetemp() / "others" / str(next(_numbers))
        folder.mkdir(parents=True)
    monkeypatch.setenv("FISHY_DATA_DIR", str(folder / "data"))
    monkeypatch.setenv("TMPDIR", str(folder))
    monkeypatch.setattr("tempfile.tempdir", str(folder))


@pytest.fixture
def desktop(tmp_path):
    """Give a test a real X display, or skip it if the machine cannot."""
    if not (shutil.which("Xvfb") and shutil.which("xdotool") and find_library("GL")):
        pytest.skip("needs the packages xvfb xauth xdotool libgl1 libxrender1 libfontconfig1")
    desktop = Desktop(tmp_path)
    yield desktop
    desktop.close()


@pytest.hookimpl(wrapper=True)
def pytest_cmdline_main(config):
    """Run the whole suite in three processes, since the window tests spend their time waiting."""
    is_whole = not (config.option.file_or_dir or config.option.keyword or config.option.usepdb)
    if is_whole and getattr(config.option, "numprocesses", 0) is None:
        config.option.numprocesses = None if hasattr(config, "workerinput") else 3
    if is_whole and not hasattr(config, "workerinput"):
        # Where Python writes no bytecode, hundreds of subprocesses would each compile all of Fishy.
        compileall.compile_dir(ROOT / "fishy", quiet=2, workers=0)
    return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """Let the processes share the modules that pytest rewrites, and spare the collector them."""
    usual, sys.dont_write_bytecode = sys.dont_write_bytecode, False
    gc.disable()
    try:
        return (yield)
    finally:
        sys.dont_write_bytecode = usual
        gc.freeze()
        gc.enable()
        gc.set_threshold(20_000)


def pytest_collection_modifyitems(items):
    """Leave out the tests that need X11, on the systems that have none."""
    if sys.platform in ("win32", "darwin"):
        items[:] = [item for item in items if "desktop" not in getattr(item, "fixturenames", ())]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """In CI, a skip is a failure."""
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"CI allows no skip: {report.longrepr[2]}"
    return report
