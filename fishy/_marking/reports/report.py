"""The results as one page of HTML, which needs no other file and runs no script."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from fishy._marking.results import Orders, Result, plain

_END_OF_NAME = re.compile(r"(?<=.)(?:_\d{3,}_|[/\\])")  # a course system adds numbers to a name
_CHECK_NAMES = {"tests": "Teacher’s test", "own tests": "Own test", "examples": "Example"}


def report_of(results: Sequence[Result], orders: Orders) -> bytes:
    """Return the file."""
    from jinja2 import Environment, PackageLoader  # which is slow to load

    pages = Environment(
        loader=PackageLoader(__name__, "."),
        autoescape=True,
        finalize=lambda value: plain(value) if type(value) is str else value,
    )
    folder = _shared_folder(paths := [result.path for result in results])
    page = pages.get_template("report.html").render(
        results=results,
        headings=[
            (result.student, Path(result.path).name) if result.student else heading
            for result, heading in zip(results, _headings(paths, folder), strict=True)
        ],
        check_names=_CHECK_NAMES,
        folder=folder,
        tests=Path(orders.tests or "").name,
        replay=Path(orders.replay or "").name,
    )
    return page.encode()


def is_ours(data: bytes) -> bool:
    """Did `report_of` write this?"""
    return bool(re.search(rb"<title>\d+ of \d+ programs? passed</title>", data))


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
