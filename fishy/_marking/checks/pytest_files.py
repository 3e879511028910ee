"""Running files of tests with pytest. A test can get the program through fixtures."""

import os
import sys
from collections.abc import Callable, Generator, Sequence
from pathlib import Path
from typing import Any

import pytest

from fishy._marking.checks.subject import Subject
from fishy.testing.internal import Finding
from fishy.universe import Universe, World

Tell = Callable[[str, Finding | None], None]
"""Is told of each test by name: what went wrong in it, or None."""

_NO_MARK = Finding("tests", "", None)  # with no message, it is no fault


def run_teachers_tests(file: Path, subject: Subject, tell: Tell) -> None:
    """Run the teacher's file, which must have a test in it."""
    sys.path.append(str(file.parent))  # for the teacher's helpers, after all of the student's
    plugin = _Plugin(subject, lambda name, finding: tell(name.partition("::")[2] or name, finding))
    status = _run([file], file.parent, plugin, "--import-mode=importlib")
    if not plugin.has_told:
        tell(file.name, _none_ran(status))


def run_own_tests(files: Sequence[Path], subject: Subject, tell: Tell) -> None:
    """Run a program's own files, as `pytest` would in its folder."""
    plugin = _Plugin(subject, tell)
    status = _run(files, subject.program.path.resolve().parent, plugin)
    if not plugin.has_told and status != pytest.ExitCode.NO_TESTS_COLLECTED:
        tell(files[0].name, _none_ran(status))


def _run(files: Sequence[Path], root: Path, plugin: object, *flags: str) -> int:
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"  # which would be slow, for every program
    flags += ("-c", os.devnull, f"--rootdir={root}", f"--confcutdir={root}", "--tb=no", "-sq")
    flags += ("--continue-on-collection-errors", "-p", "no:cacheprovider", "-p", "no:faulthandler")
    try:
        return pytest.main([*map(str, files), *flags], plugins=[plugin])
    finally:  # a student's file may have the same name as the teacher's
        for name, module in list(sys.modules.items()):
            if Path(getattr(module, "__dict__", {}).get("__file__") or "") in files:
                del sys.modules[name]


def _none_ran(status: int) -> Finding:
    why = getattr(status, "name", str(status)).replace("_", " ").lower()
    return Finding("tests", f"No test ran. pytest says: {why}.", None)


class _Names:
    """All that a program defines, in whichever of its files."""

    def __init__(self, names: dict[str, Any]) -> None:
        vars(self).update(names)

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(f"the program defines no `{name}`")

    def __repr__(self) -> str:
        return "program"


class _Plugin:
    def __init__(self, subject: Subject, tell: Tell) -> None:
        self._subject, self._tell = subject, tell
        self.has_told = False

    @pytest.fixture
    def program(self) -> _Names:
        return _Names(self._subject.program.names)

    @pytest.fixture
    def world(self) -> World:
        return self._subject.world()

    @pytest.fixture
    def universe(self) -> Universe:
        return self._subject.universe()

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        for item in session.items:  # so that each counts, even if time runs out before it
            self._tell(item.nodeid, _NO_MARK)

    def pytest_exception_interact(self, node: Any, call: pytest.CallInfo[Any]) -> None:
        if isinstance(node, pytest.Collector) and call.excinfo:
            error = call.excinfo.value
            self._report(node.name, Finding.of_error(error.__cause__ or error))

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[Any]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if report.failed:
            error = call.excinfo.value if call.excinfo else AssertionError(report.longrepr)
            if missing := getattr(error, "argname", None):
                error = LookupError(f"no fixture is called `{missing}`. Ask for `program`")
            self._report(item.nodeid, Finding.of_error(error))
        elif report.when == "call" or report.skipped:
            self._report(item.nodeid, None if report.passed else _NO_MARK)
        return report

    def _report(self, name: str, finding: Finding | None) -> None:
        self.has_told = True
        self._tell(name, finding)
