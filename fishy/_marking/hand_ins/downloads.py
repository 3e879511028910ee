"""Splitting what a teacher names into hand-ins: one for each student, and no student left out."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import mkdtemp

from attrs import evolve

from fishy._disk import FileError
from fishy._marking.assignments.visible import VISIBLE
from fishy._marking.hand_ins.choosing import Choice, roots_of, world_and_server
from fishy._marking.hand_ins.course_systems import GRADESCOPE_NAMES, students_in
from fishy._marking.hand_ins.guessing import (
    has_code,
    has_world,
    hides_code,
    is_document,
    is_named_in,
    is_package,
    is_stray_picture,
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

_MOST_DRAFTS = 3  # that one student hands in
# What a program's own folders and papers are usually called, and a student never is.
_USUAL_FOLDER = re.compile(
    r"(asset|audio|data|doc|font|graphic|image|img|level|lib|media|music|pic|picture|res"
    r"|resource|screenshot|script|sound|sprite|static|tool)s?"
)
_USUAL_PAPER = re.compile(
    r"(answers?|assignment|design|handout|homework|hw|instructions|notes?|readme|reflection"
    r"|report|rubric|spec|write.?up|[\d_ -])+"
)


def hand_ins_in(paths: Iterable[Path], spare: Path, tests: Path | None = None) -> list[HandIn]:
    """Return each hand-in at or under some paths, once. The teacher's file of `tests` is none.

    Zips are unpacked in a `spare` folder.
    """
    named: dict[Path, dict[Path, Path]] = defaultdict(dict)  # names, by folder and path
    for name in paths:
        if not name.exists():
            raise FileError(f"Cannot check {name}: there is no such file or folder.")
        path = name.resolve() if name.is_dir() else name.parent.resolve() / name.name
        if path != tests and not is_junk(path):  # as a * may bring in
            named[path.parent].setdefault(path, name)
    found: dict[object, HandIn] = {}
    for folder, names in named.items():
        for one in _opened(_named(folder, names), spare, tests):
            found.setdefault((one.parts[0].path, one.chosen), one)
    return list(found.values())


def _named(folder: Path, names: dict[Path, Path]) -> list[HandIn]:
    """Return the hand-ins that a teacher names in a folder. A script named alone is the program."""
    found, (path, *others) = _among(folder, names), names
    if is_python(path) and not others:
        own = [Path(part.own_name) for one in found for part in one.parts if part.path == path]
        if own and found[0].student:
            return [evolve(found[0], chosen=Choice(own[0]))]
        return [_script(names[path], [path])]
    return found or [HandIn.of(name, path) for path, name in names.items()]


def _opened(found: list[HandIn], spare: Path, tests: Path | None) -> Iterator[HandIn]:
    """Yield the hand-ins that were named, but for any that is a whole class, those inside it.

    Beside a folder with one program, a folder with two is a student's who left the starter in.
    """
    insides = [_split(one, spare, tests) for one in found]
    counts = [sum(one.may_have_code for one in inside) for inside in insides]
    for one, inside, count in zip(found, insides, counts, strict=True):
        is_class = len(found) == 1 or min(counts) > 1 or count > _MOST_DRAFTS or inside[0].student
        yield from inside if is_class else [one]


def _split(whole: HandIn, spare: Path, tests: Path | None) -> list[HandIn]:
    """Return the hand-ins in a class's folder or zip, or else the whole of it as one."""
    (name, path, _), *others = whole.parts
    if others or whole.student or whole.chosen:
        return [whole]
    if is_zip(path):
        unpack(archive := path, path := Path(mkdtemp(dir=spare), archive.name))
    is_starter = (path / VISIBLE).is_dir()
    if not path.is_dir() or is_package(path) or is_starter or python_under(path / SOURCE):
        return [HandIn.of(name, path)]
    found = _among(path, {one: name / one.name for one in entries_of(path) if one != tests})
    if len(found) == 1 and not found[0].chosen:
        found = _split(found[0], spare, tests)  # if only wrapped
        return found if len(found) > 1 or found[0].student else [HandIn.of(name, path)]
    return found or [HandIn.of(name, path)]


def _among(folder: Path, names: dict[Path, Path]) -> list[HandIn]:
    """Return the hand-ins that some of a folder's entries make up, given the name of each."""
    students, claimed = students_in(next(iter(names.values()), folder).parent, folder)
    if folder / GRADESCOPE_NAMES not in names:  # which also lists those who handed in nothing
        students = [one for one in students if any(part.path in names for part in one.parts)]
    entries = [one for one in names if one not in claimed]
    code = list(filter(is_python, names))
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
            groups[stem_of(script[0])] = [*filter(names.get, with_imports(script)), *others]
        else:
            students.append(_script(names[script[0]], script))
    programs = sum(not all(map(is_document, group)) for group in groups.values()) + len(students)
    for entry in entries if programs > 1 else ():
        if is_stray_picture(code, entry) and stem_of(entry) not in map(stem_of, code):
            groups.setdefault(stem_of(entry), [entry])
    for stem, group in groups.items():
        is_paper = stem == "readme" or (programs == 1 and _USUAL_PAPER.fullmatch(stem))
        if not (is_paper and all(map(is_document, group))):
            students.append(HandIn(tuple(Part(names[one], one, one.name) for one in group)))
    order = {path: place for place, path in enumerate(names)}
    return sorted(students, key=lambda one: order.get(one.parts[0].path, len(order)))


def _may_be_work(entry: Path, code: list[Path]) -> bool:
    """Could this stand for a student, and not just go with the `code` beside it?"""
    if entry.is_file():
        is_work = is_zip(entry) or is_document(entry) or hides_code(entry) or has_code(entry)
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
