"""Running the examples of a docstring. Every command does it here, so they all agree."""

import doctest
import re
from collections.abc import Mapping
from copy import copy
from typing import Any, NamedTuple

from fishy._program.capture import Captured
from fishy._usercode.frames import Place

_OPTIONS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
_MODULE = re.compile(r"^(\w+\.)+(?=\w)")


class Outcome(NamedTuple):
    """Whether an `example` at some `place` `passed`. If not, what it `got` or its `error`."""

    example: doctest.Example
    place: Place | None
    passed: bool
    got: str = ""
    error: BaseException | None = None


def outcomes_of(test: doctest.DocTest, names: Mapping[str, object] = {}) -> list[Outcome]:
    """Run a docstring's examples, with some more `names`. They can be run again."""
    runner, fresh = _Runner(_Checker(test)), copy(test)
    fresh.globs = {**test.globs, **names}
    runner.run(fresh)
    return runner.outcomes


class _Checker(doctest.OutputChecker):
    """Takes `Empty` and `deque.Empty` for one error, since that depends on how a file is run."""

    def __init__(self, test: doctest.DocTest) -> None:
        self._errors = {example.exc_msg for example in test.examples}

    def check_output(self, want: str, got: str, optionflags: int) -> bool:
        check = super().check_output
        return check(want, got, optionflags) or (
            want in self._errors and check(_MODULE.sub("", want), _MODULE.sub("", got), optionflags)
        )


class _Runner(doctest.DocTestRunner):
    def __init__(self, checker: _Checker) -> None:
        super().__init__(checker, verbose=False, optionflags=_OPTIONS)
        self.outcomes: list[Outcome] = []

    def report_success(self, out: Any, test: Any, example: Any, got: str) -> None:
        self.outcomes.append(Outcome(example, _place_of(test, example), True))

    def report_failure(self, out: Any, test: Any, example: Any, got: str) -> None:
        self.outcomes.append(Outcome(example, _place_of(test, example), False, got))

    def report_unexpected_exception(self, out: Any, test: Any, example: Any, exc_info: Any) -> None:
        passed = isinstance(error := exc_info[1], Captured)  # it shows how to open the window
        self.outcomes.append(Outcome(example, _place_of(test, example), passed, error=error))


def _place_of(test: doctest.DocTest, example: doctest.Example) -> Place | None:
    if test.filename is None or test.lineno is None:
        return None
    return Place(test.filename, test.lineno + example.lineno + 1)
