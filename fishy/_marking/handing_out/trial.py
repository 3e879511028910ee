"""Trying a solution and its starter, before any student does."""

import re
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from attrs import evolve

from fishy._disk import FileError
from fishy._marking.assignments.assignment import Assignment
from fishy._marking.assignments.marker import Marker
from fishy._marking.batch import check_all
from fishy._marking.hand_ins.hand_in import HandIn
from fishy._marking.handing_out.out_folder import write_all
from fishy._marking.handing_out.progress import told
from fishy._marking.marks import Marks
from fishy._marking.results import LOADING, Orders, Result

ORDERS = Orders(timeout=30)

_MAIN = re.compile(rb"""(?m)^if __name__ == ["']__main__["']""")


def result_of(assignment: Assignment, hand_in: HandIn) -> Result:
    """Mark one hand-in, as `check` does."""
    with closing(check_all([hand_in], ORDERS, assignment)) as coming:
        return next(coming)[1]


def full_marks(assignment: Assignment) -> Marks:
    """Return the solution's marks, or raise unless they are full."""
    with TemporaryDirectory() as spare:
        result = result_of(assignment, Marker(assignment, ORDERS, Path(spare)).solution)
    assert result.marks
    if (total := result.marks.total).earned < total.out_of:
        faults = [*result.marks.wrong_examples, *result.faults]
        why = told(faults[0]) if faults else "Give it examples: it has none that catch a fault."
        raise FileError(f"Mend {assignment.program}, which earns only {total} points. {why}")
    return result.marks


def visible_points(assignment: Assignment, program: dict[Path, bytes]) -> float:
    """Return what can be earned in a starter's folder. Raise unless it loads, and fails a test.

    Run as a script, it may well stop at a method that is still to be written.
    """
    imported = {place: _MAIN.sub(b"if False", data) for place, data in program.items()}
    with TemporaryDirectory(ignore_cleanup_errors=True) as spare:
        write_all(folder := Path(spare, "starter").resolve(), imported | assignment.for_students())
        starter = HandIn.of(Path(folder.name), folder)
        here = result_of(Assignment.load(folder), starter)
        marked = result_of(evolve(assignment, examples=0), starter)  # which is much quicker
    for fault in (one for one in here.faults if one.check in ("hand-in", LOADING)):
        raise FileError(
            'Call what is in `write` only in a function, or under `if __name__ == "__main__":`. '
            f"The starter does not load. {told(fault)}"
        )
    if all(marked.tests.values()):
        raise FileError(
            f"Add a test of what is in `write`. The starter passes all of {assignment.tests.name}."
        )
    return here.marks.behaviour.out_of if here.marks else 0
