"""Keeping one session of pytest open, so that its tests can be run again for each change."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import pytest

from fishy._program.pytest_session import run_pytest
from fishy._usercode.frames import Place

T = TypeVar("T")
Test = tuple[Place, Callable[[], set[Place]]]  # the parts of a `Trial`

_FLAGS = ("--assert=plain", "--no-summary", "-p", "no:warnings")  # only pass or fail matters


def with_tests(
    files: Sequence[Path], home: Path, use: Callable[[list[Test]], T], fixtures: object
) -> T:
    """Return what some `use` makes of the tests in some files, given a plugin of `fixtures`."""
    plugin = _Plugin(use)
    run_pytest(files, home, [plugin, fixtures], *_FLAGS)
    if plugin.error:
        raise plugin.error
    answer: T = plugin.answers[0] if plugin.answers else use([_broken(files[0])])
    return answer


def _broken(file: Path) -> Test:
    """Return a test that stands for a file which pytest could not load."""
    return (place := Place(str(file), 1)), lambda: {place}


class _Plugin:
    def __init__(self, use: Callable[[list[Test]], Any]) -> None:
        self.answers: list[Any] = []
        self.error: BaseException | None = None  # ours, which pytest would only print
        self._use, self._unloaded, self._has_failed = use, list[Test](), False

    def pytest_exception_interact(self, node: object) -> None:
        if isinstance(node, pytest.Collector):
            self._unloaded.append(_broken(node.path))

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self._has_failed |= report.failed

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        tests = self._unloaded.copy()
        for item in session.items:
            vars(item)["repr_failure"] = lambda error: ""  # which would take most of the time
            place = Place(str(item.path), (item.location[1] or 0) + 1)
            tests.append((place, partial(self._run, item, place)))
        try:
            self.answers.append(self._use(tests))
        except BaseException as error:
            self.error = error
        return True

    def _run(self, item: pytest.Item, place: Place) -> set[Place]:
        self._has_failed = False
        if getattr(item, "cls", None):  # a test in a class needs a new `self` each time
            vars(item).pop("_instance", None)
            vars(item)["_obj"] = None
        item.ihook.pytest_runtest_protocol(item=item, nextitem=None)
        return {place} if self._has_failed else set()
