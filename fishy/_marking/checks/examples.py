"""Checking the examples in a program's docstrings."""

import re
import textwrap
from doctest import DocTest

from attrs import evolve

from fishy._marking.checks.steps import Steps
from fishy._program.examples import Outcome, outcomes_of
from fishy.testing.internal import Finding, TypeWatch


def run_examples(tests: list[DocTest], steps: Steps) -> None:
    """Run each docstring as a step, and check the types of what it makes."""
    watch = TypeWatch()
    for test in tests:
        if not steps.is_taken("examples", name := test.name.removeprefix("__main__.")):
            with steps.taking("examples", name):
                _run(test, watch, steps)


def _run(test: DocTest, watch: TypeWatch, steps: Steps) -> None:
    # An example that expects an error may well give a wrong type on purpose.
    meant = [f"<doctest {test.name}[{at}]>" for at, one in enumerate(test.examples) if one.exc_msg]
    with watch.watching(but=meant):
        outcomes = outcomes_of(test)
    if watch.finding:
        steps.note(_placed(watch.finding, outcomes))
    for outcome in outcomes:
        steps.result.examples.append(outcome.passed)
        if outcome.place:
            steps.judge(outcome.place.file, outcome.place.line, outcome.passed)
        if not outcome.passed:
            sides = () if outcome.error else (outcome.example.want.strip(), outcome.got.strip())
            steps.note(_finding_of(outcome), *sides)


def _placed(finding: Finding, outcomes: list[Outcome]) -> Finding:
    """Return a finding with its line in the file, if it lies in an example itself."""
    example = finding.place and re.fullmatch(r"<doctest .*\[(\d+)\]>", finding.place.file)
    return evolve(finding, place=outcomes[int(example[1])].place) if example else finding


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
