"""Running files of tests with pytest. A test can get the program through fixtures."""

from collections.abc import Generator
from pathlib import Path
from typing import Any

import pytest
from attrs import evolve

from fishy._marking.checks.steps import Steps
from fishy._marking.checks.subject import Subject
from fishy._marking.checks.teachers_imports import require_a_subject, teachers_first
from fishy._program.pytest_session import run_pytest
from fishy.testing.internal import Finding
from fishy.universe import Universe, World
from fishy.universe.internal import as_written


def run_teachers_tests(file: Path, subject: Subject, steps: Steps) -> None:
    """Run the teacher's file, which must have a test in it."""
    require_a_subject(file, subject.program.files)
    plugin = _Plugin(subject, steps, steps.result.tests, prefix=f"{file.name}::")
    with teachers_first(file.parent, steps.folders):
        status = run_pytest([file], file.parent, plugin, "--import-mode=importlib")
    if not steps.result.tests:
        plugin.fail(file.name, _none_ran(status))


def run_own_tests(subject: Subject, steps: Steps) -> None:
    """Run a program's own files, as `pytest` would in its folder."""
    plugin, files = _Plugin(subject, steps, steps.result.own_tests), subject.program.tests
    status = run_pytest(files, subject.program.home, plugin)
    if not steps.result.own_tests and status != pytest.ExitCode.NO_TESTS_COLLECTED:
        plugin.fail(files[0].name, _none_ran(status))


def _none_ran(status: int) -> Finding:
    why = getattr(status, "name", str(status)).replace("_", " ").lower()
    return Finding("tests", f"No test ran. pytest says: {why}.", None)


class _Names:
    """All that a program defines, in whichever of its files."""

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(f"the program defines no `{name}`")

    def __repr__(self) -> str:
        return "program"


class _Plugin:
    """Takes each test as a step, and fills in its `marks`, under its name less some `prefix`."""

    def __init__(
        self, subject: Subject, steps: Steps, marks: dict[str, bool], prefix: str = ""
    ) -> None:
        self._subject, self._steps, self._marks, self._prefix = subject, steps, marks, prefix
        self._check, self._names, self._passes = steps.result.step.check, _Names(), set[bool]()

    def fail(self, name: str, finding: Finding) -> None:
        self._marks[name] = False
        self._steps.note(evolve(finding, message=f"{name}: {finding.message}"))

    @pytest.fixture(scope="session")  # so that a fixture of any scope may ask for it
    def program(self) -> _Names:
        return self._names

    @pytest.fixture
    def world(self) -> World:
        return as_written(self._subject.world())

    @pytest.fixture
    def universe(self) -> Universe:
        return self._subject.universe()

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        for item in items:  # so that each counts, even if it never ends
            self._marks.setdefault(self._name(item), False)
        items[:] = [one for one in items if not self._steps.is_taken(self._check, self._name(one))]

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, object, object]:
        vars(self._names).update(self._subject.program.names)
        self._passes = set()  # of its subtests too
        with self._steps.taking(self._check, self._name(item)):
            yield
            self._marks[self._name(item)] = self._passes == {True}
        return True

    def pytest_exception_interact(self, node: Any, call: pytest.CallInfo[Any]) -> None:
        if isinstance(node, pytest.Collector) and call.excinfo:
            error = call.excinfo.value
            self.fail(node.name, Finding.of_error(error.__cause__ or error))

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[Any]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if report.failed:
            error = call.excinfo.value if call.excinfo else AssertionError(report.longrepr)
            if missing := getattr(error, "argname", None):
                error = LookupError(f"no fixture is called `{missing}`. Ask for `program`")
            self.fail(self._name(item), Finding.of_error(error))
        if report.failed or (report.when == "call" and report.passed):
            self._passes.add(report.passed)
        return report

    def _name(self, item: pytest.Item) -> str:
        return item.nodeid.removeprefix(self._prefix)
