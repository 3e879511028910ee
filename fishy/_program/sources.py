"""The files that belong to a program, as far as their names and imports tell. None is run."""

import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

SCRATCH = "fishy-check-"  # how the names of our own temporary folders start
SOURCE = "src"  # a folder that holds only the code of a program

_JUNK = ("._", SCRATCH, "__MACOSX", "__pycache__", "node_modules", "site-packages")
_LONGEST = 1_000_000  # bytes
# Not `ast`, since a file with a slip in it still belongs to its program.
_IMPORT = re.compile(r"(?m)^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import\b(\s*\([^)]*|[\w \t,.*]*)")
_TEST = re.compile(r"(?m)^def test_\w*\(\)|^class .*\bTestCase\)")
_NOT_OWN = {*sys.stdlib_module_names, "attr", "attrs", "fishy", "pytest"}


def entries_of(folder: Path) -> list[Path]:
    """Return the files and folders that a person put in a folder, by name."""
    with suppress(OSError):
        entries = (one for one in folder.iterdir() if one.name[0] != "." and not is_junk(one))
        return sorted(filter(_is_plain, entries), key=lambda one: (one.name.casefold(), one.name))
    return []


def python_under(path: Path) -> list[Path]:
    """Return every file of Python in a folder, at any depth, or else the file itself."""
    if path.is_dir():
        return [file for entry in entries_of(path) for file in python_under(entry)]
    return [path] if is_python(path) else []


def is_junk(path: Path) -> bool:
    """Was this left here by a system or a tool?"""
    return path.name.startswith(_JUNK)


def is_python(path: Path) -> bool:
    """Is this a file of Python?"""
    return path.suffix.lower() in (".py", ".pyw") and path.is_file()


def is_module(path: Path) -> bool:
    """Is this a file of Python, or a package?"""
    return is_python(path) or (path / "__init__.py").is_file()


def is_test(path: Path) -> bool:
    """Is this named as a test is, or as a folder of them?"""
    return bool(re.fullmatch(r"(?i:tests?|test_.*|.*_tests?)|[Tt]est[A-Z].*|.*Tests?", path.stem))


def home_of(program: Path) -> Path:
    """Return the folder that holds all of a program, which for src/game.py is the one above."""
    return program.parent.parent if program.parent.name == SOURCE else program.parent


def folders_of(program: Path, home: Path) -> list[Path]:
    """Return the folders that a program could be run from: its own, and those up to its home."""
    return [folder for folder in program.parents if folder.is_relative_to(home)]


def name_of(file: Path, folders: Sequence[Path]) -> str:
    """Return a file's name from the first of some folders that holds it, or else its own name."""
    inside = (file.relative_to(one) for one in folders if file.is_relative_to(one))
    return next(inside, Path(file.name)).as_posix()


def tests_of(program: Path, home: Path) -> list[Path]:
    """Return the files of a program that have tests, and the tests beside or above it.

    Beside hw1.py and hw2.py, a test that imports only `hw1` is none of hw2's.
    """
    beside = [one for folder in folders_of(program, home) for one in entries_of(folder)]
    beside = [one for one in beside if one.is_dir() or is_python(one)]
    own = with_imports([program])
    own_names = {one.stem for one in own}
    others = {one.stem for one in beside if not is_test(one)} - own_names

    def is_own(test: Path) -> bool:
        names = imports_of(test)
        return bool(names & own_names) or (program.is_file() and not names & others)

    near = [file for one in filter(is_test, beside) for file in python_under(one) if is_own(file)]
    code = [file for one in own for file in python_under(one)]
    found = [one for one in (*python_under(program), *near) if is_test(one) and one != program]
    return list(dict.fromkeys(found + [one for one in code if _TEST.search(text_of(one))]))


def texts_of(program: Path, home: Path) -> dict[str, str]:
    """Return the source of a program and of its tests, by the names that its faults give."""
    code = [file for one in with_imports([program]) for file in python_under(one)]
    folders = folders_of(program, home)
    return {name_of(file, folders): text_of(file) for file in (*code, *tests_of(program, home))}


def with_imports(paths: list[Path]) -> list[Path]:
    """Return some files or packages, and all those beside them that they lead to."""
    found = list(paths)
    beside = [one for one in entries_of(paths[0].parent) if one.is_dir() or is_python(one)]
    for path in found:
        names = imports_of(path)
        found += [one for one in beside if one.stem in names and one not in found]
    return found


def imports_of(path: Path) -> set[str]:
    """Return each name in a file's or a package's imports that could be a module of its own."""
    return {name for file in python_under(path) for name in imports_in(text_of(file))} - {path.stem}


def imports_in(text: str) -> set[str]:
    """Return the same for some source."""
    dotted = (
        f"{module}.{name.split()[0]}" if module else name.split()[0]
        for module, names in _IMPORT.findall(text)
        for name in filter(str.strip, names.strip().lstrip("(").split(","))
    )
    own = (one.split(".") for one in dotted if one.partition(".")[0] not in _NOT_OWN)
    return {name for names in own for name in names} - {"", "*"}


def text_of(path: Path) -> str:
    """Return the start of any file as text, or "" if it cannot be read."""
    with suppress(OSError), path.open(encoding="utf-8-sig", errors="replace") as file:
        return file.read(_LONGEST)
    return ""


def _is_plain(path: Path) -> bool:
    """Is this a file, or a folder that is neither a link nor an installation of Python?"""
    with suppress(OSError):
        is_folder = path.is_dir() and not path.is_symlink()
        return path.is_file() or (is_folder and not (path / "pyvenv.cfg").exists())
    return False
