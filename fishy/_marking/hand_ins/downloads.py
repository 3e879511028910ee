"""Splitting what a teacher names into hand-ins: one for each student, and no student left out."""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from tempfile import mkdtemp

from fishy._disk import FileError
from fishy._marking.hand_ins.choosing import Choice, roots_of, world_and_server
from fishy._marking.hand_ins.course_systems import students_in
from fishy._marking.hand_ins.guessing import (
    has_world,
    hides_code,
    is_document,
    is_named_in,
    is_package,
    is_support,
    stem_of,
)
from fishy._marking.hand_ins.hand_in import HandIn, Part
from fishy._marking.hand_ins.zips import is_zip, unpack
from fishy._program.sources import (
    SOURCE,
    entries_of,
    home_of,
    imports_of,
    is_junk,
    is_python,
    python_under,
    with_imports,
)

# What a program's own folders and papers are usually called, and a student never is.
_USUAL_FOLDER = re.compile(
    r"(asset|audio|data|doc|font|graphic|image|img|level|lib|media|music|picture|res|resource"
    r"|screenshot|script|sound|sprite|static|tool)s?"
)
_USUAL_PAPER = re.compile(
    r"(answers?|assignment|design|handout|homework|hw|instructions|notes?|readme|reflection"
    r"|report|rubric|spec|write.?up|[\d_ -])+"
)


def hand_ins_in(paths: Iterable[Path], spare: Path, tests: Path | None = None) -> list[HandIn]:
    """Return each hand-in at or under some paths, once. The teacher's file of `tests` is none.

    Zips are unpacked in a `spare` folder.
    """
    found: dict[object, HandIn] = {}
    systems: dict[Path, tuple[list[HandIn], set[Path]]] = {}
    for name in (one for one in paths if not is_junk(one)):  # as a * may bring in
        if not name.exists():
            raise FileError(f"Cannot check {name}: there is no such file or folder.")
        path = name.resolve() if name.is_dir() else name.parent.resolve() / name.name
        if path == tests:
            continue
        if path.parent not in systems:
            systems[path.parent] = students_in(name.parent, path.parent)
        students, claimed = systems[path.parent]
        if path in claimed:
            inside = [one for one in students if any(part.path == path for part in one.parts)]
        elif is_python(path):
            inside = [_script(name, [path])]
        else:
            inside = _split(name, path, spare, tests)
        for one in inside:
            found.setdefault((one.parts[0].path, one.chosen), one)
    return list(found.values())


def _split(name: Path, path: Path, spare: Path, tests: Path | None) -> list[HandIn]:
    """Return the hand-ins in a class's folder or zip, or else the whole of it as one."""
    if is_zip(path):
        unpack(archive := path, path := Path(mkdtemp(dir=spare), archive.name))
    whole = [HandIn.of(name, path)]
    if not path.is_dir() or is_package(path) or python_under(path / SOURCE):
        return whole
    found = _in_folder(name, path, tests)
    if len(found) == 1 and len(found[0].parts) == 1 and not (found[0].student or found[0].chosen):
        found = _split(found[0].name, found[0].parts[0].path, spare, tests)  # if only wrapped
        return found if len(found) > 1 or found[0].student else whole
    return found or whole


def _in_folder(name: Path, folder: Path, tests: Path | None) -> list[HandIn]:
    students, claimed = students_in(name, folder)
    entries = [one for one in entries_of(folder) if one not in claimed]
    code = [one for one in entries_of(folder) if is_python(one) and one != tests]
    imported = set().union(*map(imports_of, code))
    roots = [one for one in roots_of(code) if one not in claimed]
    scripts = [pair] if (pair := world_and_server(roots)) else [[root] for root in roots]

    groups: dict[str, list[Path]] = defaultdict(list)
    for entry in entries:
        if entry.name not in imported and _may_be_work(entry, code):
            groups[stem_of(entry)].append(entry)
    for script in scripts:
        others = groups.pop(stem_of(script[0]), [])
        if any(is_zip(one) or python_under(one) for one in others):  # which of them is it?
            groups[stem_of(script[0])] = [*with_imports(script), *others]
        else:
            students.append(_script(name / script[0].name, script))
    programs = sum(not all(map(is_document, group)) for group in groups.values()) + len(students)
    for stem, group in groups.items():
        is_paper = stem == "readme" or (programs == 1 and _USUAL_PAPER.fullmatch(stem))
        if not (is_paper and all(map(is_document, group))):
            students.append(HandIn(tuple(Part(name / one.name, one, one.name) for one in group)))
    return sorted(students, key=lambda one: one.name.name.casefold())


def _may_be_work(entry: Path, code: list[Path]) -> bool:
    """Could this stand for a student, and not just go with the `code` beside it?"""
    if entry.is_file():
        is_work = is_zip(entry) or is_document(entry) or hides_code(entry)
        return is_work and not is_python(entry) and not is_named_in(code, entry)
    if is_support(entry) or (_USUAL_FOLDER.fullmatch(stem_of(entry)) and not has_world(entry)):
        return False
    has_work = python_under(entry) or any(
        is_document(one) or hides_code(one) for one in entries_of(entry)
    )
    return bool(has_work) or not is_named_in(code, entry)


def _script(name: Path, files: list[Path]) -> HandIn:
    """Return the hand-in of a script, and of its server, which lie among other things."""
    home = home_of(files[0])
    program, *server = (file.relative_to(home) for file in files)
    parts = [Part(name.with_name(one.name), one, one.name) for one in with_imports(files)]
    if home != files[0].parent:
        parts = [Part(name.parent, files[0].parent, SOURCE)]
    chosen = Choice(program, next(iter(server), None))
    return HandIn(tuple(parts), chosen=chosen, around=tuple(entries_of(home)))
