"""Running the teacher's pytest file, whose tests get the program through fixtures."""

import os
import sys
from collections.abc import Callable, Generator
from pathlib import Path
from typing import Any

import pytest

from fishy._marking.loading import Loaded
from fishy.testing.internal import Finding
from fishy.universe import Universe, World

Tell = Callable[[str, Finding | None], None]

_NO_MARK = Finding("tests", "", None)  # with no message, it is no fault


def run_tests(
    file: Path, loaded: Loaded, describe: Callable[[BaseException], Finding], tell: Tell
) -> None:
    """Tell of each test by name: what went wrong in it, or None."""
    plugin = _Plugin(loaded, describe, tell)
    flags = ["-c", os.devnull, f"--rootdir={file.parent}", f"--confcutdir={file.parent}"]
    flags += ["--import-mode=importlib", "-p", "no:cacheprovider", "--tb=no", "-s"]
    sys.path.append(str(file.parent))  # for the teacher's helpers, after all of the student's
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"  # which would be slow, for every program
    status = pytest.main([str(file), *flags], plugins=[plugin])
    if not plugin.has_told:
        why = getattr(status, "name", str(status)).replace("_", " ").lower()
        tell(file.name, Finding("tests", f"No test ran. pytest says: {why}.", None))


class _Names:
    """All that a program defines, in whichever of its files."""

    def __init__(self, loaded: Loaded) -> None:
        for module in reversed(loaded.modules):
            vars(self).update(vars(module))

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(f"the program defines no `{name}`")

    def __repr__(self) -> str:
        return "program"


class _Plugin:
    def __init__(
        self, loaded: Loaded, describe: Callable[[BaseException], Finding], tell: Tell
    ) -> None:
        self._loaded, self._describe, self._tell = loaded, describe, tell
        self.has_told = False

    @pytest.fixture
    def program(self) -> _Names:
        return _Names(self._loaded)

    @pytest.fixture
    def world(self) -> World:
        return self._loaded.world()

    @pytest.fixture
    def universe(self) -> Universe:
        return self._loaded.universe()

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        for item in session.items:  # so that each counts, even if time runs out before it
            self._tell(_name_of(item), _NO_MARK)

    def pytest_exception_interact(self, node: Any, call: pytest.CallInfo[Any]) -> None:
        if isinstance(node, pytest.Collector) and call.excinfo:
            error = call.excinfo.value
            self._report(node.name, self._describe(error.__cause__ or error))

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[Any]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if report.failed:
            error = call.excinfo.value if call.excinfo else AssertionError(report.longrepr)
            if missing := getattr(error, "argname", None):
                error = LookupError(f"no fixture is called `{missing}`. Ask for `program`")
            self._report(_name_of(item), self._describe(error))
        elif report.when == "call" or report.skipped:
            self._report(_name_of(item), None if report.passed else _NO_MARK)
        return report

    def _report(self, name: str, finding: Finding | None) -> None:
        self.has_told = True
        self._tell(name, finding)


def _name_of(item: pytest.Item) -> str:
    return item.nodeid.partition("::")[2]
