"""Checking the examples in a program's docstrings."""

import textwrap
from doctest import DocTest

from attrs import evolve

from fishy._marking.checks.steps import Steps
from fishy._program.examples import Outcome, outcomes_of
from fishy.testing.internal import Finding


def run_examples(tests: list[DocTest], steps: Steps) -> None:
    """Run each docstring as a step."""
    for test in tests:
        if not steps.is_taken("examples", name := test.name.removeprefix("__main__.")):
            with steps.taking("examples", name):
                for outcome in outcomes_of(test):
                    steps.result.examples.append(outcome.passed)
                    if not outcome.passed:
                        steps.note(_finding_of(outcome))


def _finding_of(failure: Outcome) -> Finding:
    if failure.error is None:
        want, got = _short(failure.example.want), _short(failure.got)
        return Finding("example", f"An example expects {want}, but gets {got}.", failure.place)
    found = Finding.of_error(failure.error)
    if found.place and not found.place.file.startswith("<"):  # below the example itself
        return evolve(found, call=failure.example.source.strip())
    return evolve(found, place=failure.place)


def _short(printed: str) -> str:
    return textwrap.shorten(printed, 200, placeholder="...") or "nothing"
