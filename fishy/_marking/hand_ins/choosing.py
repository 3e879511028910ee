"""Finding the one program in a student's folder. Where it could be either of two, none is run."""

import re
import sys
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from fishy._marking.assignments.blanks import stub_error
from fishy._marking.hand_ins.guessing import (
    has_design,
    has_universe,
    has_world,
    hides_code,
    is_broken,
    is_named_in,
    is_package,
    is_support,
    starts_itself,
    stem_of,
    uses_fishy,
)
from fishy._marking.hand_ins.zips import NOT_UNPACKED
from fishy._program.sources import (
    entries_of,
    imports_of,
    is_python,
    python_under,
    text_of,
    with_imports,
)


class Unusable(Exception):
    """A hand-in has no one program to check. The message says why."""


class Choice(NamedTuple):
    """A `program`, any `server` that goes with it, and the scripts that are `passed_over`."""

    program: Path
    server: Path | None = None
    passed_over: tuple[Path, ...] = ()


def program_in(folder: Path) -> Choice:
    """Return the places of a folder's files, from that folder."""
    for note in folder.rglob(f"*{NOT_UNPACKED}"):
        raise Unusable(note.read_text("utf-8"))
    files = list(_files_in(folder))
    code = [one for one in files if one.is_dir() or is_python(one)]
    hidden = [
        one for one in files if one not in code and hides_code(one) and not is_named_in(code, one)
    ]
    if not (roots := _without_copies(roots_of(code))):
        raise Unusable(_advice_on([*hidden, *(one for one in files if one not in code)]))
    if named := _worked_on(files, roots):
        others = tuple(one.relative_to(folder) for one in roots if one != named)
        return Choice(named.relative_to(folder), None, others)
    likely = _likely(roots)
    rivals = [one for one in hidden if stem_of(one) not in map(stem_of, code)]
    pair = world_and_server(likely)
    if rivals or not (pair or len(likely) == 1):
        *most, last = _shortest_names([*likely, *rivals])
        raise Unusable(
            "Hand in just one program, or name the one to check. "
            f"It could be {', '.join(most)} or {last}."
        )
    program, *server = (one.relative_to(folder) for one in pair or likely)
    passed_over = tuple(one.relative_to(folder) for one in roots if one not in likely)
    return Choice(program, next(iter(server), None), passed_over)


def roots_of(code: list[Path]) -> list[Path]:
    """Return those scripts and packages that are not another's helper or test."""
    code = [one for one in code if not is_support(one)]
    imports = {one: imports_of(one) for one in code}

    def is_helper(path: Path) -> bool:
        users = [one for one in code if one != path and path.stem in imports[one]]
        return any(map(starts_itself, users)) if starts_itself(path) else bool(users)

    return [one for one in code if not is_helper(one)] or code


def world_and_server(roots: list[Path]) -> list[Path]:
    """Return two files in that order, if they are the halves of one program."""
    worlds = [one for one in roots if has_world(one)]
    servers = [one for one in roots if has_universe(one) and one not in worlds]
    return worlds + servers if (len(worlds), len(servers), len(roots)) == (1, 1, 2) else []


def _files_in(folder: Path) -> Iterator[Path]:
    """Yield the files at any depth, but a package as a whole, and no folder of tests."""
    for entry in entries_of(folder):
        if entry.is_file() or is_package(entry):
            yield entry
        elif not is_support(entry):
            yield from _files_in(entry)


def _worked_on(files: list[Path], roots: list[Path]) -> Path | None:
    """Return a starter's own program, if the work has been begun there and nowhere else."""
    match [one for one in files if one.name == "assignment.toml"]:
        case [file] if not has_universe(file.parent):
            with suppress(ValueError, KeyError, TypeError, AttributeError):
                settings = tomllib.loads(text_of(file))
                program = file.parent / settings["starter"]
                if [one for one in roots if _has_begun(one, settings["write"])] == [program]:
                    return Path(program)
    return None


def _has_begun(program: Path, write: list[str]) -> bool:
    """Does it seem to have its own body for any of the methods to `write`? It may not parse."""
    text = "".join(map(text_of, python_under(program)))
    return any(
        re.search(rf"\bdef {re.escape(name.rpartition('.')[2])}\b", text)
        and stub_error(name) not in text
        for name in write
    )


def _likely(roots: list[Path]) -> list[Path]:
    """Leave out the scraps, such as a file of sums that was used to try something."""
    if games := [one for one in roots if has_world(one) or has_universe(one)]:
        names = {one.stem for one in games}
        likely = [
            one for one in roots if one in games or uses_fishy(one) or imports_of(one) & names
        ]
    else:
        likely = list(filter(has_design, roots)) or roots
    return [one for one in roots if one in likely or (is_broken(one) and not _is_stub(one))]


def _is_stub(file: Path) -> bool:
    """Is this an empty random.py, say? It is nobody's work, and the check tells of its name."""
    return file.stem in sys.stdlib_module_names and not file.stat().st_size


def _without_copies(roots: list[Path]) -> list[Path]:
    """Count a program once, though it is there both zipped and unzipped."""

    def source(root: Path) -> tuple[bytes, ...]:
        return tuple(
            file.read_bytes() for one in with_imports([root]) for file in python_under(one)
        )

    firsts: dict[tuple[bytes, ...], Path] = {}
    for root in roots:
        firsts.setdefault(source(root), root)
    return list(firsts.values())


def _shortest_names(paths: list[Path]) -> list[str]:
    """Return as much of the end of each path as it takes to tell them apart."""
    length = 1
    while len({path.parts[-length:] for path in paths}) < len(paths):
        length += 1
    return ["/".join(path.parts[-length:]) for path in paths]


def _advice_on(files: list[Path]) -> str:
    """Say what to hand in instead of the first of some files."""
    for file in files[:1]:
        if file.suffix.lower() == ".ipynb":
            return f"Hand in a .py file. {file.name} is a notebook, so export it as a script."
        if file.stem.lower().endswith(".py"):
            return f"Hand in a .py file. {file.name} has {file.suffix} after the .py."
    names = ", ".join([file.name for file in files[:3]] + ["..."] * (len(files) > 3))
    only = f", only {names}" if names else ""
    return f"Hand in a .py file, or a .zip with one in it. There is no Python program here{only}."
