"""The files that a student is given."""

import re
from io import BytesIO
from pathlib import Path
from tokenize import detect_encoding

from fishy._disk import explained
from fishy._marking.assignments.assignment import SETTINGS, Assignment
from fishy._marking.assignments.blanks import names_in_tests
from fishy._marking.handing_out.cutting import cut
from fishy._marking.handing_out.leftovers import leftovers, quoted_in
from fishy._marking.teachers_files import needed_by, with_conftest
from fishy._program.sources import entries_of, imports_in, text_of

_TASK = re.compile(r"(?i)(readme|task)(\.(md|txt|rst|html|pdf))?")
_LINK = re.compile(r"""(?:\]\(|(?:src|href)=["'])(?:\./)?([^\s"')#]+)""")
_CODE = re.compile(r"(?i)\.(py[cdiow]?|ipynb|zip)\b")  # also as in tree.py~ and tree.py.orig
_USUAL_TASK = """\
# {title}

Write these in `{program}`, each with its examples:

{methods}

Run `python -m fishy check` in this folder to see your points so far. Hand in the whole folder.
"""


def starter_of(assignment: Assignment) -> dict[Path, bytes]:
    """Return each file of the program and of its task, by its place in the starter's folder."""
    assert assignment.solution
    home, task = assignment.solution.parent, _task_of(assignment)
    teachers = [*with_conftest(assignment.tests), *assignment.faulty, assignment.folder / SETTINGS]
    tops = needed_by(
        assignment.solution, lambda one: text_of(one) * (one not in teachers), teachers
    )
    files = [one for top in tops for one in files_in(top)]
    assets = [one for one in files if one not in teachers and not _CODE.search(one.name)]
    texts = _texts_of(
        assignment, quoted_in(" ".join(one.decode("latin-1") for one in task.values()))
    )
    with explained("read", assignment.solution):
        program = {one: _encoded(texts[one], one) for one in _imported(texts, assignment.solution)}
        program |= {one: one.read_bytes() for one in assets}
    return {one.relative_to(home): data for one, data in program.items()} | task


def files_in(path: Path) -> list[Path]:
    """Return the files that a person put in a folder, at any depth, or else the file itself."""
    return [path] if path.is_file() else [one for top in entries_of(path) for one in files_in(top)]


def _texts_of(assignment: Assignment, in_task: set[str]) -> dict[Path, str]:
    """Return each file of the solution as it is after cutting."""
    blanks, (asked, compared) = assignment.blanks, names_in_tests(assignment.tests)
    gone = leftovers(blanks, asked | in_task, compared)
    return {Path(one.file): cut(one, blanks.written, gone) for one in blanks.sources}


def _imported(texts: dict[Path, str], program: Path) -> list[Path]:
    """Return the files that a program leads to. Any other is a helper, a test or an old copy."""
    names, found = {program.stem, "__init__", "__main__"}, list[Path]()
    paths = {one: {*one.relative_to(program.parent).with_suffix("").parts} for one in texts}
    while new := [one for one in texts if one not in found and paths[one] <= names]:
        found += new
        names = names.union(*(imports_in(texts[one]) for one in new))
    return found


def _encoded(text: str, like: Path) -> bytes:
    return text.encode(detect_encoding(BytesIO(like.read_bytes()).readline)[0])


def _task_of(assignment: Assignment) -> dict[Path, bytes]:
    """Return the task's text and the pictures or papers that it links to, or else a short one."""
    folder = assignment.folder
    texts = [one for one in entries_of(folder) if one.is_file() and _TASK.fullmatch(one.name)]
    if not texts:
        methods = "\n".join(f"- `{name}`" for name in assignment.write)
        text = _USUAL_TASK.format(
            title=assignment.title, program=assignment.program, methods=methods
        )
        return {Path("README.md"): text.encode()}
    links = {folder / link for one in texts for link in _LINK.findall(text_of(one))}
    linked = [one for one in files_in(folder) if one in links and not _CODE.search(one.name)]
    with explained("read", folder):
        return {one.relative_to(folder): one.read_bytes() for one in texts + linked}
