"""Finding the programs in folders, as students and course systems lay them out."""

from __future__ import annotations

import zipfile
import zlib
from collections.abc import Iterable
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from fishy._disk import FileError
from fishy._marking.hand_ins.guessing import (
    has_design,
    has_universe,
    has_world,
    is_inert,
    starts_itself,
)
from fishy._marking.hand_ins.misfits import advice_on, misfits_among
from fishy._program.sources import (
    entries_of,
    imports_of,
    is_junk,
    is_python,
    is_test,
    python_under,
    text_of,
)

_LARGEST_ZIP = 2_000_000_000  # bytes, once unpacked
_DEEPEST = 12


class Submission(NamedTuple):
    """A file or package, the `name` that the teacher knows it by, and any `server` beside it.

    If there is nothing to run, its `problem` says why.
    """

    name: Path
    path: Path
    server: Path | None = None
    problem: str = ""


def submissions_in(paths: Iterable[Path], spare: Path) -> list[Submission]:
    """Return each program at or under some paths, once. Zips are unpacked in a spare folder."""
    found: dict[Path, Submission] = {}
    for path in (one for one in paths if not is_junk(one)):  # as a * may bring in
        if not path.exists():
            raise FileError(f"Cannot check {path}: there is no such file or folder.")
        if path.is_dir() or _is_zip(path):
            inside = _under(path, path.resolve(), spare, 0) or [_nothing_in(path, path.resolve())]
        else:
            inside = [Submission(path, path.parent.resolve() / path.name)]
        found |= {one.path: one for one in inside if one.path not in found}
    return list(found.values())


def _under(name: Path, folder: Path, spare: Path, depth: int) -> list[Submission]:
    if _is_zip(folder):
        try:
            folder = _unpacked(folder, spare)
        except (OSError, RuntimeError, ValueError, EOFError, zipfile.BadZipFile, zlib.error) as why:
            return [Submission(name, folder, problem=f"Cannot unpack it: {why}.")]
    if _is_program(folder):
        return [Submission(name, folder)]

    entries = entries_of(folder) if depth < _DEEPEST else []
    scripts = [one for one in entries if is_python(one)]
    scripts = [one for one in scripts if not _is_support(one) or starts_itself(one)]
    imported = set().union(*map(imports_of, scripts))
    roots = [one for one in scripts if one.stem not in imported or starts_itself(one)] or scripts
    folders = [one for one in entries if one.is_dir() or (_is_zip(one) and _is_packed(one))]
    below = {
        one: _under(name / one.name, one, spare, depth + 1)
        for one in folders
        if one.name not in imported and not (roots and is_test(one))
    }
    hopeful = [one for one, inside in below.items() if any(map(_is_hopeful, inside))]
    has_work = [one for one, inside in below.items() if any(has_design(s.path) for s in inside)]

    if (own := _only_program(name, roots)) and not hopeful:  # so this is one student's folder
        strays = [one for one in roots if one not in own and not depth and not is_inert(one)]
        found = [own, *(Submission(name / one.name, one) for one in strays)]
    else:
        found = [Submission(name / one.name, one) for one in roots]
        for one, inside in below.items():
            is_missing = not inside and not roots and len({*hopeful, *has_work}) > 1
            found += [_nothing_in(name / one.name, one)] if is_missing else inside
    if depth and len(found) < 2:  # what lies beside one student's program is their own affair
        return found
    misfits = misfits_among(entries, {one.name.relative_to(name).parts[0] for one in found})
    return found + [Submission(name / one.name, one, problem=advice_on(one)) for one in misfits]


def _only_program(name: Path, files: list[Path]) -> Submission | None:
    """Return the one program among some files, which may be a world and its server."""
    worlds = [one for one in files if has_world(one)]
    servers = [one for one in files if has_universe(one) and one not in worlds]
    if len(worlds) > 1 or len(servers) > 1 or not (both := worlds + servers):
        return None
    return Submission(name / both[0].name, both[0], both[1] if worlds and servers else None)


def _is_program(folder: Path) -> bool:
    start = folder / "__init__.py"
    if is_python(folder / "__main__.py") or has_world(start) or has_universe(start):
        return True
    is_package = start.is_file() and not is_test(folder) and bool(text_of(start).strip())
    return is_package and not any(
        has_world(one) or has_universe(one) for one in python_under(folder)
    )


def _is_support(file: Path) -> bool:
    return is_test(file) or file.stem.lower() in ("conftest", "setup", "__init__")


def _is_hopeful(submission: Submission) -> bool:
    path = submission.path
    return not submission.problem and (path.is_dir() or has_world(path) or has_universe(path))


def _nothing_in(name: Path, folder: Path) -> Submission:
    return Submission(name, folder, problem="Hand in a .py file. There is no Python program here.")


def _is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file()


def _is_packed(archive: Path) -> bool:
    return not archive.with_suffix("").is_dir()


def _unpacked(archive: Path, spare: Path) -> Path:
    folder = Path(mkdtemp(dir=spare), "unpacked")
    with zipfile.ZipFile(archive) as packed:
        if sum(one.file_size for one in packed.infolist()) > _LARGEST_ZIP:
            raise ValueError("it holds over 2 GB")
        for one in packed.infolist():
            one.filename = _name_of(one)
            packed.extract(one, folder)
    return folder


def _name_of(member: zipfile.ZipInfo) -> str:
    """Return a member's name, which a Mac writes in UTF-8 without saying so."""
    name = member.filename.replace("\\", "/")
    try:
        return name if member.flag_bits & 0x800 else name.encode("cp437").decode()
    except UnicodeError:
        return name
