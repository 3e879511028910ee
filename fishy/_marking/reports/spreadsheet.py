"""The results as a CSV file, with a row for each program."""

import csv
import io
import re
from collections.abc import Sequence

from fishy._marking.results import Fault, Result, plain

_HEADINGS = ("path", "result", "reason", "place", "code", "script", "faults")
_WHO_AND_WHAT = ("student", "checked")
_POINTS = ("points", "out_of")
# Each count has a column of its own, since 3/4 would be a date.
_COUNTS = ("examples passed", "examples", "tests passed", "tests", "own tests passed", "own tests")


def csv_of(results: Sequence[Result]) -> bytes:
    """Return the file. Each of the teacher's tests has a column, with 1 for a pass."""
    tests = list(dict.fromkeys(name for result in results for name in result.tests))
    points = _POINTS * any(result.marks for result in results)
    text = io.StringIO()
    rows = csv.writer(text)
    rows.writerow([*_HEADINGS, *_COUNTS, *_WHO_AND_WHAT, *points, *map(_as_text, tests)])
    for result in results:
        first = result.faults[0] if result.faults else Fault("", "")
        words = map(_as_text, (result.path, result.verdict, *first[1:5]))
        marks = [int(result.tests.get(name, False)) for name in tests]
        counted = (result.examples, marks, result.own_tests.values())
        counts = [count for some in counted for count in (sum(some), len(some))]
        total = [f"{one:g}" for one in result.marks.total] if result.marks else []
        about = _as_text(result.student), result.checked
        rows.writerow([*words, len(result.faults), *counts, *about, *total, *marks])
    return text.getvalue().encode("utf-8-sig")  # without that mark, Excel garbles accents


def is_ours(data: bytes) -> bool:
    """Did `csv_of` write this? Once it has a column of the teacher's own, it is theirs."""
    headings = next(csv.reader(data.decode("utf-8-sig", "replace").splitlines()[:1]), [])
    known = (*_HEADINGS, *_COUNTS, *_WHO_AND_WHAT, *_POINTS)
    has_others = any(
        one not in known and not re.search(r"^[Tt]est\S|\.py$", one) for one in headings
    )
    return tuple(headings[: len(_HEADINGS)]) == _HEADINGS and not has_others


def _as_text(words: str) -> str:
    """Keep a spreadsheet from taking words for a formula.

    >>> _as_text("=1+1.py"), _as_text("ada.py")
    ("'=1+1.py", 'ada.py')
    """
    line = plain(words)
    return f"'{line}" if line.lstrip()[:1] in tuple("=+-@") else line
