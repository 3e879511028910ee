"""Examples and tests alike, as things that can be run again and again."""

from __future__ import annotations

import ast
from collections.abc import Callable, Sequence
from contextlib import suppress
from copy import copy
from doctest import DocTest, Example
from pathlib import Path
from typing import NamedTuple, TypeVar

from fishy._program.examples import outcomes_of
from fishy._review.strength.meter import NAMES, with_steps
from fishy._usercode.frames import Place

T = TypeVar("T")


class Trial(NamedTuple):
    """A test, or one docstring's examples, at some `place`. To `run` it gives those that fail."""

    place: Place
    run: Callable[[], set[Place]]

    @classmethod
    def of(cls, docstring: DocTest) -> Trial:
        """Return the trial of a docstring's examples."""
        place, test = Place(docstring.filename or "", (docstring.lineno or 0) + 1), copy(docstring)
        test.examples = [_metered(example) for example in docstring.examples]
        return cls(
            place,
            lambda: {one.place or place for one in outcomes_of(test, NAMES) if not one.passed},
        )


def with_trials(
    examples: Sequence[DocTest],
    tests: Sequence[Path],
    home: Path,
    use: Callable[[list[Trial]], T],
    fixtures: object = None,
) -> T:
    """Return what some `use` makes of examples and files of tests. A test runs only during it."""
    trials = [Trial.of(docstring) for docstring in examples]
    if not tests:
        return use(trials)
    from fishy._review.strength.pytest_trials import with_tests  # pytest is slow to load

    return with_tests(tests, home, lambda more: use([*trials, *map(Trial._make, more)]), fixtures)


def _metered(example: Example) -> Example:
    """Return an example whose own `while` counts as work too, since it may go round a cycle."""
    if "while" in example.source:
        with suppress(SyntaxError):
            with_steps(loop := ast.parse(example.source).body[0], "")
            example = copy(example)
            example.source = ast.unparse(loop) + "\n"
    return example
