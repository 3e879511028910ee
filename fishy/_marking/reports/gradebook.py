"""Filling in one column of a gradebook, as Canvas or Moodle exports it."""

from __future__ import annotations

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

from attrs import frozen

from fishy._disk import FileError, error_at, explained
from fishy._marking.hand_ins.course_systems import number_in
from fishy._marking.marks import Score
from fishy._marking.reports.report import headings_of
from fishy._marking.results import Result, plain

_BOM = "\N{ZERO WIDTH NO-BREAK SPACE}"
_NUMBERS = {"Canvas": "ID", "Moodle": "Identifier"}  # each is the one in a download's file names
_NAMES = ("Student", "Full name", "First name", "FirstName", "Last name", "LastName", "Surname")
_LOGINS = ("SIS User ID", "SIS Login ID", "ID number", "Username", "Email address")
_AROUND_A_TITLE = re.compile(r"^Assignment: | \((\d+|Real)\)$")
_POSSIBLE, _MAXIMUM = "Points Possible", ("Maximum Grade", "Maximum grade")

Cells = dict[str, str]  # a row, by its headings


@frozen
class Gradebook:
    """The `text` of the file at a `path`, its `rows`, and the `column` that is the assignment's."""

    path: Path
    text: str
    delimiter: str
    rows: list[list[str]]
    column: int

    @classmethod
    def load(cls, path: Path, title: str) -> Gradebook:
        """Read it, or raise a FileError that says what to mend."""
        with explained("read", path):
            text = path.read_bytes().decode(errors="surrogateescape")  # which loses no byte
        delimiter = max(",;\t", key=text.partition("\n")[0].count)
        lines = io.StringIO(text.removeprefix(_BOM), newline="")
        reader = csv.reader(lines, delimiter=delimiter, strict=True)
        try:
            headings, *rows = list(reader) or [[]]
        except csv.Error as error:
            raise error_at(path, reader.line_num, f"export it again, as CSV ({error})") from None
        if not {*headings} & {*_NAMES, "Identifier"}:
            raise FileError(
                f"Export it as CSV, in English. The first row of {path} names no students."
            )
        for number, row in enumerate(rows, 2):
            if "".join(row).strip() and len(row) != len(headings):
                raise FileError(
                    f"Export it again. Row {number} of {path} does not fit its headings."
                )
        return cls(path, text, delimiter, [headings, *rows], _column_of(title, headings, path))

    def filled(self, results: Sequence[Result]) -> tuple[bytes, list[str]]:
        """Return a copy with the marks in it, and all that the teacher should know of that."""
        rows, remarks = [list(row) for row in self.rows], list[str]()
        cells = {at: dict(zip(rows[0], row, strict=False)) for at, row in enumerate(rows) if at}
        students = {at: one for at, one in cells.items() if _name_of(one) not in ("", _POSSIBLE)}
        found = [
            [at for at, student in students.items() if _is_by(student, result, name)]
            for result, (name, _) in zip(results, headings_of(results), strict=True)
        ]
        claims = Counter(at for places in found for at in places)
        possible = [rows[at][self.column] for at in cells if _name_of(cells[at]) == _POSSIBLE]
        for result, places in zip(results, found, strict=True):
            assert result.marks
            if len(places) == 1 and claims[places[0]] == 1:
                row, student = rows[places[0]], students.pop(places[0])
                most = "".join(possible[:1] or [student.get(one, "") for one in _MAXIMUM])
                remarks += self._enter(result.marks.total, row, student, most)
            else:
                why = "a name is used twice" if places else "it fits no student"
                remarks.append(f"Not entered, as {why}: {result.path}, {result.marks.total} points")
        remarks += (f"No hand-in matched row {at + 1}: {_name_of(students[at])}" for at in students)
        return self._file_of(rows), list(map(plain, dict.fromkeys(remarks)))

    def _enter(self, score: Score, row: list[str], student: Cells, most: str) -> Iterator[str]:
        """Put a score in a student's row, out of the gradebook's `most`, and yield any remarks."""
        old, name = row[self.column], _name_of(student)
        if re.search(r"[^\W\d]", old) or student.get("Grade can be changed") == "No":  # such as EX
            yield f"Left as {old or 'locked'}: {name}"
            return
        scale = _number(most) / score.out_of if score.out_of and _number(most) else 1
        if not _number(most):
            yield f"Entered out of {score.out_of:g} points, as the gradebook gives no maximum."
        elif scale != 1:
            yield f"Scaled from {score.out_of:g} points to the gradebook's {most}."
        point = "," if "," in most else "."
        new = row[self.column] = f"{score.earned * scale:.2f}".replace(".", point)
        if re.search(r"\d", old) and _number(old) != _number(new):
            yield f"Changed from {old} to {new}: {name}"

    def place_for(self, copy: bytes) -> Path:
        """Return a path beside the original. An earlier copy may have been finished by hand."""
        stems = (f"{self.path.stem}-marked{f'-{n}' * (n > 1)}" for n in count(1))
        paths = map(self.path.with_stem, stems)
        return next(p for p in paths if not p.exists() or (p.is_file() and p.read_bytes() == copy))

    def _file_of(self, rows: list[list[str]]) -> bytes:
        file, ending = io.StringIO(), "\r\n" if "\r\n" in self.text else "\n"
        csv.writer(file, delimiter=self.delimiter, lineterminator=ending).writerows(rows)
        return (_BOM * self.text.startswith(_BOM) + file.getvalue()).encode(
            errors="surrogateescape"
        )


def _column_of(title: str, headings: list[str], path: Path) -> int:
    """Moodle's grading worksheet is for one assignment, so its column has no title."""
    is_worksheet = "Identifier" in headings and any(one in headings for one in _MAXIMUM)
    titles = [_AROUND_A_TITLE.sub("", one) for one in headings]
    wanted = _folded("Grade" if is_worksheet else title)
    found = [at for at, one in enumerate(titles) if _folded(one) == wanted]
    if len(found) != 1:
        offered = ", ".join(f"`{one}`" for one in titles if one not in headings) or "none"
        raise FileError(
            f"Give the assignment and one column the same title. {path} has {len(found)} columns "
            f"for `{title}`. Its assignments are: {plain(offered)}."
        )
    return found[0]


def _is_by(student: Cells, result: Result, name: str) -> bool:
    """Go by the course system's number if both have it, or else by a whole name or login."""
    system, number = number_in(result.path, result.student)
    if system and _NUMBERS[system] in student:
        return student[_NUMBERS[system]].strip().removeprefix("Participant ") == number
    last, _, first = _name_of(student).partition(", ")
    known = [_name_of(student), f"{first} {last}", *(student.get(one, "") for one in _LOGINS)]
    return _folded(re.sub(r"\.(py|zip)$", "", name)) in filter(None, map(_folded, known))


def _name_of(student: Cells) -> str:
    name = " ".join(word for one in _NAMES for word in student.get(one, "").split())
    return name or student.get("Identifier", "")


def _folded(words: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", words).casefold().replace("_", " ").split())


def _number(cell: str) -> float:
    """Return the number in a cell, or 0 if it holds anything else."""
    digits = cell.strip().replace(",", ".")
    return float(digits) if re.fullmatch(r"\d+(\.\d+)?([eE][+-]?\d\d?)?", digits) else 0
