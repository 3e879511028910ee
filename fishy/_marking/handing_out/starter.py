"""The files that a student is given."""

import re
import tokenize
from pathlib import Path

from fishy._marking.assignments.assignment import SETTINGS, Assignment
from fishy._marking.assignments.blanks import names_in_tests
from fishy._marking.handing_out.cutting import cut
from fishy._marking.handing_out.leftovers import leftovers
from fishy._marking.handing_out.out_folder import files_in
from fishy._marking.teachers_files import needed_by, with_conftest
from fishy._program.sources import entries_of, imports_in, text_of

TASK = re.compile(r"(?i)(readme|task)(\.(md|txt|rst|html|pdf))?")
_LINK = re.compile(r"""(?:\]\(|(?:src|href)=["'])([^\s"')#]+)""")
_CODE = re.compile(r"(?i)\.(py[cdiow]?|ipynb|zip)\b")  # also as in tree.py~ and tree.py.orig


def starter_of(assignment: Assignment) -> dict[Path, bytes]:
    """Return each file of the program and of its task, by its place in the starter's folder."""
    solution, folder, blanks = assignment.solution, assignment.folder, assignment.blanks
    assert solution
    tasks = [one for one in entries_of(folder) if one.is_file() and TASK.fullmatch(one.name)]
    task = "\n".join(map(text_of, tasks))
    asked, compared = names_in_tests(assignment.tests)
    asked.update(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", task))))
    gone = leftovers(blanks, asked, compared)
    texts = {Path(one.file): cut(one, blanks.written, gone) for one in blanks.sources}
    files = {one: _encoded(texts[one], like=one) for one in _imported(texts, solution)}

    own = [*with_conftest(assignment.tests), *assignment.faulty, folder / SETTINGS]
    tops = needed_by(solution, lambda file: "" if file in own else text_of(file), own)
    assets = [one for top in tops for one in files_in(top) if one not in own]
    files |= {one: one.read_bytes() for one in assets if not _CODE.search(one.name)}
    links = {folder / link for link in _LINK.findall(task) if not _CODE.search(link)}
    tasks += [one for one in files_in(folder) if one in links]
    program = {one.relative_to(solution.parent): data for one, data in files.items()}
    return program | {one.relative_to(folder): one.read_bytes() for one in tasks}


def _imported(texts: dict[Path, str], program: Path) -> list[Path]:
    """Return the files that a program leads to. Any other is a helper, a test or an old copy."""
    names, found = {program.stem, "__init__", "__main__"}, list[Path]()
    paths = {one: {*one.relative_to(program.parent).with_suffix("").parts} for one in texts}
    while new := [one for one in texts if one not in found and paths[one] <= names]:
        found += new
        names.update(*(imports_in(texts[one]) for one in new))
    return found


def _encoded(text: str, like: Path) -> bytes:
    with tokenize.open(like) as file:
        return text.encode(file.encoding)
