"""Telling whose each file is in a download from Canvas, Blackboard, Moodle or Gradescope."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from fishy._disk import FileError
from fishy._marking.hand_ins.hand_in import HandIn, Part
from fishy._marking.hand_ins.zips import NOT_UNPACKED, is_zip
from fishy._program.sources import entries_of, is_python, text_of

GRADESCOPE_NAMES = "submission_metadata.yml"

_CANVAS = re.compile(
    r"(?!(?:ex|hw|lab|test)_)"  # hw_1_2_trees.py is a name that a student may choose
    r"(?P<name>anon(?=_(?:late_)?[a-z\d]+_)|.+?(?=_(?:late_)?\d+_))_(?:late_)?(?P<id>[a-z\d]+)_"
    r"(?:(?P<upload>\d+)_(?P<file>.+)|(?:text|link)\.html)",
    re.IGNORECASE,
)
_SENT_AGAIN = re.compile(r"-\d+(?=\.\w+$)")
_BLACKBOARD = re.compile(r"(?P<id>.+)_attempt_(?P<date>[\d-]{10,19})(?:_(?P<file>.+)|\.txt)")
_MOODLE = re.compile(r"(?P<name>.+)_(?P<id>\d+)_assignsubmission_[a-z]+(?:_(?P<file>.*))?")


class Student(NamedTuple):
    """A `name`, and the entries of a folder that are theirs, by the names that they gave them."""

    name: str
    files: dict[str, Path]


Matches = dict[Path, re.Match[str]]


def students_in(name: Path, folder: Path) -> tuple[list[HandIn], set[Path]]:
    """Return a hand-in for each student that a course system names, and all that it wrote."""
    entries = entries_of(folder)
    students, claimed = _gradescope(folder, entries)
    for pattern, student_of in _SYSTEMS:
        groups: dict[str, Matches] = defaultdict(dict)
        for entry in entries:
            if entry not in claimed and (match := pattern.fullmatch(entry.name)):
                groups[match["id"]][entry] = match
        matched = {entry for group in groups.values() for entry in group}
        # A student's own tile_1_2_a.png looks like Canvas's doing.
        if pattern != _CANVAS or any(map(_is_work, matched)) or not any(map(is_python, entries)):
            students += map(student_of, groups.values())
            claimed |= matched
    around = tuple(entry for entry in entries if entry not in claimed)
    return [_hand_in(name, student, around) for student in students], claimed


def number_in(path: str, student: str) -> tuple[str, str]:
    """Return the system that named a student's file, and its number for them, if it has one.

    >>> number_in("all.zip/lovelaceada_LATE_41_907_tree.py", "lovelaceada")
    ('Canvas', '41')
    """
    for part in Path(path).parts:
        for system, pattern in (("Moodle", _MOODLE), ("Canvas", _CANVAS)):
            if (match := pattern.fullmatch(part)) and match["name"] == student:
                return system, match["id"]
    return "", ""


def _hand_in(name: Path, student: Student, around: tuple[Path, ...]) -> HandIn:
    parts = tuple(Part(name / path.name, path, own) for own, path in student.files.items())
    return HandIn(parts, student.name, around=around)


def _is_work(entry: Path) -> bool:
    return is_python(entry) or is_zip(entry) or entry.suffix in (NOT_UNPACKED, ".docx", ".html")


def _canvas(group: Matches) -> Student:
    """Canvas adds -1 to a file that is sent again, but ship-1.png may be a picture's real name."""
    files: dict[str, Path] = {}
    by_time = sorted(group, key=lambda entry: int(group[entry]["upload"] or 0))
    sent = {group[entry]["file"] or entry.name: entry for entry in by_time}
    for own, entry in sent.items():
        first = _SENT_AGAIN.sub("", own)
        is_one_of_several = (
            sum(_SENT_AGAIN.sub("", one) == first for one in sent.keys() - {first}) > 1
        )
        if is_python(entry) or is_zip(entry):
            files[own if is_one_of_several and first not in sent else first] = entry
        else:
            files[own] = entry
            files.setdefault(first, entry)
    match = group[by_time[0]]
    is_anonymous = match["name"] == "anon"
    return Student(f"anon_{match['id']}" if is_anonymous else match["name"], files)


def _blackboard(group: Matches) -> Student:
    """The last attempt counts. Its receipt is no part of it, but has the student's name."""
    last = max(match["date"] for match in group.values())
    files = {match["file"]: entry for entry, match in group.items() if match["date"] == last}
    user = next(iter(group.values()))["id"].rpartition("_")[2]
    if receipt := files.pop(None, None):
        name = re.match(r"\w+: (.+)", text_of(receipt))
        return Student(name[1] if name else user, files or {"receipt": receipt})
    return Student(user, files)


def _moodle(group: Matches) -> Student:
    files = {match["file"] or entry.name: entry for entry, match in group.items()}
    return Student(next(iter(group.values()))["name"], files)


_SYSTEMS: list[tuple[re.Pattern[str], Callable[[Matches], Student]]] = [
    (_MOODLE, _moodle),
    (_BLACKBOARD, _blackboard),
    (_CANVAS, _canvas),
]


def _gradescope(folder: Path, entries: list[Path]) -> tuple[list[Student], set[Path]]:
    if (file := folder / GRADESCOPE_NAMES) not in entries:
        return [], set()
    students = [Student(who, {own: folder / own}) for own, who in _submitters(file)]
    return students, {file, *(path for student in students for path in student.files.values())}


def _submitters(file: Path) -> Iterator[tuple[str, str]]:
    """Yield the name of each submission's folder, and the names of those who handed it in."""
    import yaml

    try:
        for own, facts in yaml.load(file.read_bytes(), yaml.BaseLoader).items():
            yield Path(own).name, ", ".join(one[":name"] for one in facts[":submitters"])
    except (yaml.YAMLError, AttributeError, KeyError, TypeError):
        raise FileError(
            f"Download it again. {file.name} does not list the students as Gradescope does."
        ) from None
