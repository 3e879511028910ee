"""Running the examples in a program's docstrings."""

import doctest
import textwrap
from collections.abc import Callable
from typing import Any

from attrs import evolve

from fishy._marking.checks.steps import Steps
from fishy._program.capture import Captured
from fishy._usercode.frames import Place
from fishy.testing.internal import Finding


def run_examples(tests: list[doctest.DocTest], steps: Steps) -> None:
    """Run each docstring as a step."""

    def tell(finding: Finding | None) -> None:
        steps.result.examples.append(finding is None)
        if finding:
            steps.note(finding)

    for test in tests:
        if not steps.is_taken("examples", name := test.name.removeprefix("__main__.")):
            with steps.taking("examples", name):
                _Runner(tell).run(test)


class _Runner(doctest.DocTestRunner):
    def __init__(self, tell: Callable[[Finding | None], None]) -> None:
        super().__init__(verbose=False, optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
        self._tell = tell

    def report_success(self, out: Any, test: Any, example: Any, got: str) -> None:
        self._tell(None)

    def report_failure(self, out: Any, test: Any, example: Any, got: str) -> None:
        message = f"An example expects {_short(example.want)}, but gets {_short(got)}."
        self._tell(Finding("example", message, _place_of(test, example)))

    def report_unexpected_exception(self, out: Any, test: Any, example: Any, exc_info: Any) -> None:
        if isinstance(error := exc_info[1], Captured):  # it shows how to open the window
            self._tell(None)
            return
        found = Finding.of_error(error)
        if found.place and not found.place.file.startswith("<"):  # below the example itself
            self._tell(evolve(found, call=example.source.strip()))
        else:
            self._tell(evolve(found, place=_place_of(test, example)))


def _place_of(test: doctest.DocTest, example: doctest.Example) -> Place | None:
    if test.filename is None or test.lineno is None:
        return None
    return Place(test.filename, test.lineno + example.lineno + 1)


def _short(printed: str) -> str:
    return textwrap.shorten(printed, 200, placeholder="...") or "nothing"
