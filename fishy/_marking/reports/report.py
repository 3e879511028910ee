"""The class's results as one page, with what went wrong most often."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from fishy._marking.reports.pages import page_of
from fishy._marking.results import LOADING, Orders, Result

_END_OF_NAME = re.compile(r"(?<=.)(?:_\d{3,}_|[/\\])")  # a course system adds numbers to a name


def report_of(results: Sequence[Result], orders: Orders, title: str = "") -> bytes:
    """Return the file. A program that never ran does not count against each test."""
    ran = [
        one for one in results if one.is_tested or not {LOADING, "hand-in"} & _failed_checks(one)
    ]
    marked = [one.marks for one in ran if one.marks]
    tests = Counter(name for one in ran for name, passed in one.tests.items() if not passed)
    return page_of(
        "report.html",
        orders,
        title=title,
        results=results,
        headings=headings_of(results),
        folder=_shared_folder([result.path for result in results]),
        tests=tests,
        checks=Counter(check for one in results for check in sorted(_failed_checks(one))),
        notes=Counter(kind for one in marked for kind in sorted({note.kind for note in one.notes})),
        samples={note.kind: note.text for one in marked for note in one.notes},
        unnoticed=Counter(method for one in marked for method in one.unnoticed),
    )


def headings_of(results: Sequence[Result]) -> list[tuple[str, str]]:
    """Return whose each result is, and what to write under that."""
    paths = [result.path for result in results]
    return [
        (result.student, Path(result.path).name) if result.student else heading
        for result, heading in zip(results, _headings(paths, _shared_folder(paths)), strict=True)
    ]


def is_ours(data: bytes) -> bool:
    """Did `report_of` write this?"""
    return bool(re.search(rb"<title>\d+ of \d+ programs? passed</title>", data))


def _failed_checks(result: Result) -> set[str]:
    return {fault.check for fault in result.faults}


def _headings(paths: list[str], shared: str) -> Iterator[tuple[str, str]]:
    """Yield the first name in each path that no other has, and what to write under that.

    >>> list(_headings(["Ada_4101_file/a.py", "b.py"], ""))
    [('Ada', '4101_file/a.py'), ('b.py', '')]
    """
    for path in paths:
        common = max((_shared_folder([path, one]) for one in paths if one != path), default=shared)
        name = _END_OF_NAME.split(path.removeprefix(common))[0]
        yield name, path.removeprefix(shared).removeprefix(name).lstrip("_/\\")


def _shared_folder(paths: list[str]) -> str:
    start = os.path.commonprefix(paths)  # noqa: RUF071  (they may be absolute or not)
    return start[: start.rfind(os.sep) + 1]
