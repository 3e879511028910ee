"""Reviewing a program in a process of its own, which starts in the folder that holds its copy."""

import math
import os
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any

from fishy._program.file_names import as_on_a_laptop
from fishy._program.program import Program
from fishy._program.sources import folders_of, tests_of
from fishy._review import review
from fishy._runner import shut_in
from fishy._usercode.timeout import Timeout
from fishy.testing.internal import Finding

_TO_LOAD, _IN_ALL = 10, 3600  # seconds of work


def review_copy(report: Callable[[Any], None], home: str, file: str, fatal: list[int]) -> None:
    """Report the number of each change before it is tried, and then the review or an error."""

    def is_fatal(number: int) -> bool:
        report({"trying": number})
        return number in fatal

    folder, path = Path(home), Path(home, file)
    if tests_of(path, folder):  # before a student's file can hide what pytest needs
        import_module("fishy._review.strength.pytest_trials")
    shut_in(_IN_ALL, [], when_too_large=lambda: None).room = math.inf
    os.chdir(path.parent)
    report({})
    with as_on_a_laptop(folders_of(path, folder)):
        try:
            with Timeout(_TO_LOAD):
                program = Program.load(path, folder)
        except BaseException as error:
            return report({"error": str(Finding.of_error(error))})
        return report({"review": review(program, is_fatal)})
