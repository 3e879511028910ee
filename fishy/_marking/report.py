"""The results as one page of HTML, which needs no other file and runs no script."""

import html
import os
import re
from base64 import b64encode
from collections.abc import Iterator, Sequence
from pathlib import Path

from fishy._marking.results import Fault, Orders, Result, plain

_TOUR = "Enter, Space, the arrows, W A S D and three clicks"
_END_OF_NAME = re.compile(r"(?<=.)(?:_\d{3,}_|[/\\])")  # a course system adds numbers to a name
_CHECKS = {"tests": "Teacher’s test", "examples": "Example"}
_PAGE = """<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>{title}</title>
<style>{style}</style>
<header>
  <h1>{title}</h1>
  <p>{about}Each film plays {played}.</p>
  <nav aria-label="Programs">{squares}</nav>
  <form>
    <label><input type="radio" name="show" checked>All {count}</label>
    <label><input type="radio" name="show" id="fail">Failed {failed}</label>
    <label><input type="radio" name="show" id="pass">Passed {passed}</label>
    <label><input type="checkbox" id="films">Films only</label>
  </form>
</header>
<main>
{cards}
</main>
</html>
"""


def report_of(results: Sequence[Result], orders: Orders) -> bytes:
    """Return the file."""
    passed = sum(not result.faults for result in results)
    paths = [result.path for result in results]
    shared = _shared_folder(paths)
    squares = (
        f'<a href="#p{number}" class="{one.verdict}" title="{_text(one.path)}"></a>'
        for number, one in enumerate(results)
    )
    tests = f"Tested with <b>{_text(Path(orders.tests).name)}</b>. " if orders.tests else ""
    return _PAGE.format(
        title=f"{passed} of {len(results)} program{'s' * (len(results) != 1)} passed",
        style=Path(__file__).with_name("report.css").read_text("utf-8"),
        about=(f"In <b>{_text(shared)}</b>. " if shared else "") + tests,
        played=f"<b>{_text(Path(orders.replay).name)}</b>" if orders.replay else _TOUR,
        squares="".join(squares),
        count=len(results),
        failed=len(results) - passed,
        passed=passed,
        cards="\n".join(map(_card, range(len(results)), results, _headings(paths, shared))),
    ).encode()


def _card(number: int, result: Result, heading: tuple[str, str]) -> str:
    name, rest = map(_text, heading)
    film = "<span>No picture</span>"
    if result.film:
        source = f"data:image/gif;base64,{b64encode(result.film).decode()}"
        film = f'<img src="{source}" alt="A film of {name}">'
    note = f"<figcaption>{_text(result.film_note)}</figcaption>" * bool(result.film_note)
    counts = "".join(
        f'<li class="{"pass" if all(marks) else "fail"}">{sum(marks)} of {len(marks)} {what}</li>'
        for what, marks in (("examples", result.examples), ("tests", [*result.tests.values()]))
        if marks
    )
    first, more = ("".join(map(_fault, part)) for part in (result.faults[:1], result.faults[1:]))
    return f"""<article id="p{number}" class="{result.verdict}">
  <figure>{film}{note}</figure>
  <h2 title="{_text(result.path)}"><span>{name}<small>{rest}</small></span>
    <strong>{result.verdict}</strong></h2>
  <div>{f"<ul>{counts}</ul>" * bool(counts)}{first}
    {_folded(f"{len(result.faults) - 1} more", more)}
    {_folded("What the contract covered", _text(result.account))}</div>
</article>"""


def _fault(fault: Fault) -> str:
    message = re.sub("`([^`]+)`", r"<code>\1</code>", _text(fault.message))
    shown = (
        f"<h4>{_text(label)}</h4><pre>{_text(code)}</pre>"
        for label, code in ((fault.place, fault.code), ("To see it", fault.script))
        if code
    )
    check = _text(_CHECKS.get(fault.check, fault.check))
    return f"<section><h3>{check}</h3><p>{message}</p>{''.join(shown)}</section>"


def _folded(summary: str, inside: str) -> str:
    return f"<details><summary>{summary}</summary>{inside}</details>" * bool(inside)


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


def _text(words: str) -> str:
    return html.escape(plain(words))
