"""Running files of tests with pytest. A test can get the program through fixtures."""

import math
import re
import sys
from collections.abc import Generator
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import pytest
from attrs import evolve

from fishy._marking.checks.steps import Steps
from fishy._marking.checks.subject import Subject
from fishy._marking.checks.teachers_imports import close_modules, require_a_subject, teachers_first
from fishy._marking.marks import Mark
from fishy._program.pytest_session import run_pytest
from fishy.testing.internal import Finding
from fishy.universe import Universe, World
from fishy.universe.internal import as_written

_VALUE_FIRST = re.compile(
    r"""assert (-?[\d.]+|True|False|None|"[^"]*"|'[^']*'|expected\w*) (==|is) """
)


def run_teachers_tests(file: Path, subject: Subject, steps: Steps, solution: str = "") -> None:
    """Run the teacher's file, which must have a test in it. A `solution` may lie beside it."""
    require_a_subject(file, subject.program.files)
    plugin = _Plugin(steps, steps.result.tests, file)
    with teachers_first(file.parent, steps.folders):
        status = run_pytest(
            [file], file.parent, [plugin, Fixtures(subject, solution)], "--import-mode=importlib"
        )
    if not steps.result.tests:
        plugin.fail(file.name, _none_ran(status))


def run_own_tests(subject: Subject, steps: Steps) -> None:
    """Run a program's own files, as `pytest` would in its folder."""
    plugin, files = _Plugin(steps, steps.result.own_tests), subject.program.tests
    status = run_pytest(files, subject.program.home, [plugin, Fixtures(subject)])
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


class Fixtures:
    """Gives tests a `subject`, and the teacher's module of some name as the `solution`."""

    def __init__(self, subject: Subject, solution: str = "") -> None:
        self._subject, self._solution, self._names = subject, solution, _Names()

    def pytest_runtest_logstart(self) -> None:
        vars(self._names).update(self._subject.program.names)

    @pytest.fixture(scope="session")  # so that a fixture of any scope may ask for it
    def program(self) -> _Names:
        return self._names

    @pytest.fixture(scope="session")
    def solution(self) -> SimpleNamespace:
        if not self._solution:
            raise LookupError("only an assignment's tests have a `solution`. Use --assignment")
        main = import_module(self._solution)
        inner = [one for name, one in sys.modules.items() if name.startswith(f"{self._solution}.")]
        return SimpleNamespace(**{k: v for one in (*inner, main) for k, v in vars(one).items()})

    @pytest.fixture
    def world(self) -> World:
        return as_written(self._subject.world())

    @pytest.fixture
    def universe(self) -> Universe:
        return self._subject.universe()


class _Plugin:
    """Takes each test as a step, and fills in its `marks`. They may be in the `teachers` file."""

    def __init__(self, steps: Steps, marks: dict[str, bool], teachers: Path | None = None) -> None:
        self._steps, self._marks, self._teachers = steps, marks, teachers
        self._check, self._passes = steps.result.step.check, set[bool]()
        self._points = steps.result.marks if teachers else None
        self._compared: tuple[str, ...] = ()

    def fail(self, name: str, finding: Finding, *sides: str) -> None:
        self._marks[name] = False
        self._steps.note(evolve(finding, message=f"{name}: {finding.message}"), *sides)

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        for item in items:  # so that each counts, even if it never ends
            is_hidden = bool(item.get_closest_marker("hidden"))
            self._steps.result.hidden += [self._name(item)] * is_hidden
            if self._points and self._name(item) not in self._marks:
                self._points.tests.append(Mark(self._name(item), self._worth(item), is_hidden))
            self._marks.setdefault(self._name(item), False)
        items[:] = [one for one in items if not self._steps.is_taken(self._check, self._name(one))]

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, object, object]:
        self._passes, self._compared = set(), ()  # of its subtests too
        with self._steps.taking(self._check, name := self._name(item)):
            yield
            self._marks[name] = self._passes == {True}
            if self._passes:  # and it was not skipped
                self._steps.judge(item.path, (item.location[1] or 0) + 1, self._marks[name])
            if self._points and self._marks[name]:
                self._points.change(name, earned=self._worth(item))
        return True

    def pytest_runtest_call(self) -> None:
        if self._teachers:
            close_modules(self._teachers.parent, self._steps.folders)

    pytest_fixture_setup = pytest_runtest_call  # which may run the student's code too

    def pytest_assertrepr_compare(self, op: str, left: object, right: object) -> None:
        self._compared = ()
        with suppress(Exception):  # a `repr` may fail too
            self._compared = (repr(right), repr(left)) if op in ("==", "is") else ()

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
            finding, sides = _explained(error, self._compared)
            self.fail(self._name(item), finding, *sides)
        if report.failed or (report.when == "call" and report.passed):
            self._passes.add(report.passed)
        return report

    def _name(self, item: pytest.Item) -> str:
        return item.nodeid.removeprefix(f"{self._teachers.name}::" if self._teachers else "")

    def _worth(self, item: pytest.Item) -> float:
        mark = item.get_closest_marker("points")
        match [*mark.args, *mark.kwargs.values()] if mark else [1]:
            case [int() | float() as points] if 0 <= points < math.inf:
                return points
        advice = "Give `points` one number, as in `@pytest.mark.points(2)`."
        self.fail(self._name(item), Finding("points", advice))
        return 0


def _explained(error: BaseException, compared: tuple[str, ...]) -> tuple[Finding, tuple[str, ...]]:
    """Return why a test failed, with what it expected and got if it `compared` two values."""
    match error:
        case AssertionError(args=[Finding() as finding]):  # from `check_class`
            sides = re.search(r"should return (.*), but returned (.*)\.$", finding.message)
            return finding, sides.groups() if sides else ()
    finding = Finding.of_error(error)
    is_reversed = finding.place and _VALUE_FIRST.match(finding.place.text)
    return finding, compared[:: -1 if is_reversed else 1] * isinstance(error, AssertionError)
