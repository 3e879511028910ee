"""Telling a student in plain text how their work stands."""

from collections.abc import Iterator
from textwrap import fill, indent

from fishy._marking.assignments.assignment import Assignment
from fishy._marking.faults import Fault
from fishy._marking.marks import Marks, Score
from fishy._marking.results import Result, plain

_BLANK = "NotImplementedError"


def progress_of(result: Result, starter: Assignment) -> str:
    """Return each visible test's points, what is left to do, and what only marking can give."""
    assert result.marks
    marks, lines = result.marks, [starter.title, ""]
    for test in marks.tests:
        lines.append(f"{Score(test.earned, test.points)}  {plain(test.name)}")
        lines += [indent(told(test.failure), " " * 8)] if test.failure else []
    return "\n".join([*lines, "", *remarks_on(result), *outlook(marks, starter)])


def outlook(marks: Marks, starter: Assignment) -> Iterator[str]:
    """Yield the points so far, and those that only marking can give."""
    yield f"Points so far: {marks.behaviour}, from the tests here."
    later = {
        "for tests that are hidden or need the solution": starter.held_back,
        "for your examples and tests, which `review` has notes on": starter.examples,
        "for design, which `review` has notes on": starter.design,
    }
    if total := sum(later.values()):
        yield f"Another {total:g} can be earned only when your work is marked:"
        yield from (f"  {points:g} {reason}" for reason, points in later.items() if points)


def remarks_on(result: Result) -> Iterator[str]:
    """Yield the faults that none of the teacher's tests accounts for, and what is left to write."""
    yield from (f"{told(fault)}\n" for fault in own_faults(result))
    if result.marks and result.marks.unwritten:
        yield fill(f"Left to write: {', '.join(result.marks.unwritten)}.", 100) + "\n"


def own_faults(result: Result) -> Iterator[Fault]:
    """Yield the faults outside the teacher's tests, but none that only waits for a method."""
    waits = False  # the next example then lacks any name that this one was to set
    for fault in (one for one in result.faults if one.check != "tests"):
        waits = _BLANK in fault.code + fault.message or (waits and "NameError" in fault.message)
        if not waits:
            yield fault


def told(fault: Fault) -> str:
    """Return what went wrong, and where."""
    what = f"Expected {fault.expected}, but got {fault.got}." if fault.expected else fault.message
    where = ": ".join(filter(None, [fault.place, fault.code * (_BLANK not in fault.code)]))
    return "\n".join(map(plain, filter(None, [what, where, fault.script])))
