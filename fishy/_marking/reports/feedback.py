"""A page for each student, which is given only what that student may see."""

import os
import re
from collections import Counter
from collections.abc import Sequence
from hashlib import sha256
from itertools import count
from pathlib import Path

from attrs import evolve

from fishy._disk import explained, write_file
from fishy._marking.hand_ins.course_systems import number_in
from fishy._marking.reports.pages import page_of
from fishy._marking.reports.report import headings_of
from fishy._marking.results import Fault, Orders, Result
from fishy._program.sources import imports_in, is_test


def write_pages(folder: Path, results: Sequence[Result], orders: Orders, title: str = "") -> None:
    """Write the pages. If a namesake or the teacher has a page's name, it takes another."""
    taken, copies = set[str](), Counter(file for one in results for file in one.sources.items())
    with explained("write", folder):
        folder.mkdir(parents=True, exist_ok=True)
        for result, (name, _) in zip(results, headings_of(results), strict=True):
            words = re.findall(r"[^\W_]+", name.removesuffix(".py")[:50])
            stem = "-".join(filter(None, [*words, number_in(result.path, result.student)[1]]))
            paths = (folder / f"{stem}-feedback{f'-{n}' * (n > 1)}.html" for n in count(1))
            path = next(one for one in paths if one.name.casefold() not in taken and _is_free(one))
            taken.add(path.name.casefold())
            shown = _censored(evolve(result, sources=_own(result.sources, copies)))
            page = page_of("feedback.html", orders, title=title, name=name, one=shown)
            write_file(path, page + _seal_of(page))


def _own(sources: dict[str, str], copies: Counter[tuple[str, str]]) -> dict[str, str]:
    """A test that lies loose in the class's folder is run with everyone, and may be anyone's."""
    modules = {Path(part).stem for file in sources for part in Path(file).parts}
    return {
        file: text
        for file, text in sources.items()
        if copies[file, text] == 1 or not is_test(Path(file)) or modules & imports_in(text)
    }


def _censored(result: Result) -> Result:
    """Return a result without the teacher's secrets. An assignment's faults have none already."""
    if result.marks:
        return evolve(result, marks=result.marks.for_student())
    faults = []
    for fault in result.faults:
        if fault.message.startswith(tuple(f"{name}: " for name in result.hidden)):
            faults.append(Fault(fault.check, "A hidden test fails."))
        elif fault.code in result.sources.get(fault.file, ""):
            faults.append(fault)
        else:
            faults.append(fault._replace(place="", code="", file="", line=0))
    return evolve(result, faults=faults)


def _is_free(path: Path) -> bool:
    """Is there nothing here, or else a page just as we wrote it?"""
    if not path.is_file():
        return not os.path.lexists(path)
    data = path.read_bytes()
    return data.endswith(_seal_of(data.rpartition(b"\n")[0]))


def _seal_of(page: bytes) -> bytes:
    return f"\n<!-- Fishy's feedback {sha256(page).hexdigest()} -->".encode()
