"""Finding what students handed in where a program should be."""

import re
from collections.abc import Collection
from pathlib import Path

from fishy._marking.hand_ins.guessing import seems_code
from fishy._program.sources import is_python

_STUDENT = re.compile(r"[^_]+_(?:late_)?(\d+)_\d+_", re.IGNORECASE)  # as Canvas names a file
_ARCHIVES = (".7z", ".rar", ".tar", ".tgz")


def misfits_among(entries: Collection[Path], programs: Collection[str]) -> list[Path]:
    """Return the files that stand for a missing program, given the names of the entries that are.

    A picture, a report or a spare copy that came with a program is none of them.
    """
    students = set(map(_student_of, programs)) - {None}
    stems = {_stem_of(one.name) for one in entries if is_python(one) or one.name in programs}

    def is_misfit(file: Path) -> bool:
        if students and (student := _student_of(file.name)):
            return student not in students
        is_code = file.suffix.lower() in (".txt", ".rtf", ".ipynb") and seems_code(file)
        is_packed = len(programs) > 1 and file.name.lower().removesuffix(".gz").endswith(_ARCHIVES)
        return (is_code or is_packed) and _stem_of(file.name) not in (*stems, "readme")

    return [one for one in entries if one.is_file() and one.name not in programs and is_misfit(one)]


def advice_on(file: Path) -> str:
    """Return what to hand in instead of a file."""
    if file.suffix.lower() == ".ipynb":
        return "Hand in a .py file. This is a notebook, so export it as a Python script."
    if file.stem.lower().endswith(".py"):
        return f"Hand in a .py file. This one's name has {file.suffix} after the .py."
    return "Hand in a .py file, or a .zip with one in it. This is neither."


def _student_of(name: str) -> str | None:
    return found[1] if (found := _STUDENT.match(name)) else None


def _stem_of(name: str) -> str:
    return Path(name.lower()).stem.removesuffix(".py")
