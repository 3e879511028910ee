"""An assignment: a folder with an assignment.toml. Reading one runs none of its code."""

from __future__ import annotations

import json
import math
import tomllib
from collections.abc import Iterable
from difflib import get_close_matches
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from attrs import frozen

from fishy._disk import FileError, explained
from fishy._marking.assignments.blanks import Blanks, sources_of
from fishy._marking.assignments.visible import VISIBLE, visible_files
from fishy._program.sources import entries_of, python_under, with_imports

SETTINGS = "assignment.toml"

_FORMS = {  # each key, with a value of its kind
    "title": "Ternary trees",
    "solution": "tree.py",
    "write": ["Leaf.*", "Node.sum"],
    "tests": "marks.py",
    "examples": 4,
    "design": 2,
    "faulty": ["faulty.py"],
    "starter": "tree.py",
    "held_back": 12,
}


@frozen
class Assignment:
    """What a student is to `write`, as in "Node.sum", in the file or package called `program`.

    Points come from the `tests`, the student's own `examples` and the `design`. Each method in the
    `faulty` files that differs from the `solution`'s is one more faulty version.

    A starter's folder holds an assignment too, which has no `solution` and only visible tests. The
    points for the others are `held_back`.
    """

    folder: Path
    title: str
    program: str
    write: tuple[str, ...]
    tests: Path
    solution: Path | None = None
    examples: float = 0
    design: float = 0
    faulty: tuple[Path, ...] = ()
    held_back: float = 0

    @classmethod
    def load(cls, folder: Path) -> Assignment:
        """Read a teacher's folder or a starter's, or raise a FileError that says what to mend."""
        file = folder if folder.name == SETTINGS else folder / SETTINGS
        given = _read(file)
        tests, write = _found(file, given["tests"]), given["write"]
        solution = None if "starter" in given else _found(file, given["solution"])
        assignment = cls(
            file.parent.resolve(),
            given.get("title") or file.parent.resolve().name,
            solution.name if solution else given["starter"],
            _expanded(file, write, solution) if solution else tuple(write),
            tests,
            solution,
            given.get("examples", 0),
            given.get("design", 0),
            tuple(_found(file, name) for name in given.get("faulty", ())),
            given.get("held_back", 0),
        )
        sources_of(tests)  # which says if it is not Python
        for path in assignment.faulty if solution else ():
            if not assignment.blanks.versions_in(path):
                raise FileError(
                    f"Put a faulty version of a method from `write` in {path}, inside its class. "
                    "It has none that differs from the solution's."
                )
        return assignment

    @property
    def blanks(self) -> Blanks:
        """The parts of the solution that a starter leaves out."""
        assert self.solution
        return Blanks.of(self.solution, self.write, self.tests)

    @property
    def secrets(self) -> list[Path]:
        """The files and packages of which a student gets no copy as they are."""
        if not self.solution:
            return []
        files = [Path(one.source.file) for one in self.blanks.written]
        holders = [
            one
            for one in with_imports([self.solution])
            if any(file.is_relative_to(one) for file in files)
        ]
        return [self.solution, *holders, *self.faulty]

    def for_students(self) -> dict[Path, bytes]:
        """Return the files, by their places, that make a starter's folder an assignment.

        They are an assignment.toml and a folder of the tests that are not hidden and do without
        the solution. The starter's own source goes beside them, under the name `program`.
        """
        tests = f"{VISIBLE}/{self.tests.name}"
        settings = self.settings(starter=self.program, tests=tests, held_back=self.held_back)
        return {Path(SETTINGS): settings, **visible_files(self.tests, self.secrets)}

    def settings(self, **own: object) -> bytes:
        """Return the assignment.toml for a copy of this, which says where its `own` files are."""
        points = {"examples": self.examples, "design": self.design}
        settings = {"title": self.title, "write": self.write, **points, **own}
        lines = (
            f"{key} = {json.dumps(one, ensure_ascii=False)}\n" for key, one in settings.items()
        )
        return "".join(lines).encode()


def _read(file: Path) -> dict[str, Any]:
    """Return the settings, each of which is known and of the right kind."""
    try:
        with explained("read", file):
            given = tomllib.loads(file.read_text("utf-8-sig"))
    except UnicodeError:
        raise FileError(f"Save {file} as UTF-8. It is in another encoding.") from None
    except tomllib.TOMLDecodeError as error:
        raise FileError(f"Mend {file}. It is not TOML: {error}.") from None
    for key in (key for key in given if key not in _FORMS):
        raise FileError(f"{_advice(key, _FORMS)} {file} has the unknown key `{key}`.")
    for key in ("starter" if "starter" in given else "solution", "write", "tests"):
        if not given.get(key):
            raise FileError(f"Add a line like {key} = {json.dumps(_FORMS[key])} to {file}.")
    for key, value in given.items():
        if not _is_like(value, _FORMS[key]):
            raise FileError(
                f"Write it like {key} = {json.dumps(_FORMS[key])}. {file} has {value!r}."
            )
    return given


def _is_like(value: Any, form: object) -> bool:
    if isinstance(form, int):
        return type(value) in (int, float) and 0 <= value < math.inf
    if isinstance(form, list):
        return isinstance(value, list) and all(isinstance(one, str) for one in value)
    return isinstance(value, str)


def _found(file: Path, name: str) -> Path:
    """Return what a setting names. It is spelt as on the disk, so that any system finds it."""
    path = file.parent / name.replace("\\", "/")
    names = [one.name for one in entries_of(path.parent)]
    if path.name not in names:
        raise FileError(f"{_advice(path.name, names)} {file} names `{name}`, which is not there.")
    if not python_under(path):
        raise FileError(f"Name a .py file. {file} names `{name}`, which holds no Python.")
    return path.parent.resolve() / path.name


def _expanded(file: Path, patterns: list[str], solution: Path) -> tuple[str, ...]:
    """Return the methods that some patterns name. A * leaves out the like of `__repr__`."""
    methods = [one for source in sources_of(solution) for one in source.methods if not one.is_test]
    methods = [one for one in methods if not one.is_abstract]
    plain = [one.name for one in methods if one.node.name[0] != "_"]
    known, chosen = [one.name for one in methods], set()
    for pattern in patterns:
        names = {one for one in (plain if "*" in pattern else known) if fnmatchcase(one, pattern)}
        if not names:
            advice = _advice(pattern, known + [f"{one.owner}.*" for one in methods if one.owner])
            raise FileError(
                f"{advice} {file} has `{pattern}` in `write`, and {solution.name} has no such body."
            )
        chosen |= names
    return tuple(dict.fromkeys(name for name in known if name in chosen))


def _advice(word: str, known: Iterable[str]) -> str:
    spellings = {name.casefold(): name for name in known}
    nearest = get_close_matches(word.casefold(), spellings, 1, cutoff=0)
    return f"Did you mean `{spellings[nearest[0]]}`?" if nearest else "Check the name."
