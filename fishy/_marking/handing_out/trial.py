"""Trying a solution and its starter, before any student does."""

import re
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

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

# Run as a script, a starter may well stop at a method that is still to be written.
_MAIN = re.compile(rb"""(?m)^if __name__ == ["']__main__["']""")


def results_of(assignment: Assignment, *hand_ins: HandIn) -> list[Result]:
    """Mark some hand-ins, as `check` does."""
    with closing(check_all(hand_ins, ORDERS, assignment)) as coming:
        return [result for _, result in sorted(coming)]


def tried(assignment: Assignment, program: dict[Path, bytes]) -> tuple[Marks, Marks]:
    """Return the solution's marks, and a starter's in its own folder. Raise if either is amiss."""
    imported = {place: _MAIN.sub(b"if False", data) for place, data in program.items()}
    with TemporaryDirectory(ignore_cleanup_errors=True) as spare:
        write_all(folder := Path(spare, "starter").resolve(), imported | assignment.for_students())
        starter = HandIn.of(Path(folder.name), folder)
        solution = Marker(assignment, ORDERS, Path(spare)).solution
        best, least = results_of(assignment, solution, starter)
        [here] = results_of(Assignment.load(folder), starter)
    assert best.marks and here.marks  # noqa: PT018
    if (total := best.marks.total).earned < total.out_of:
        faults = [*best.marks.wrong_examples, *best.faults]
        why = told(faults[0]) if faults else "Give it examples: it has none that catch a fault."
        raise FileError(f"Mend {assignment.program}, which earns only {total} points. {why}")
    for fault in (one for one in here.faults if one.check in ("hand-in", LOADING)):
        raise FileError(
            'Call what is in `write` only in a function, or under `if __name__ == "__main__":`. '
            f"The starter does not load. {told(fault)}"
        )
    if all(least.tests.values()):
        raise FileError("Add a test of what is in `write`. The starter passes all of the tests.")
    return best.marks, here.marks
