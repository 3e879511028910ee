"""Telling what a file is for by its text, which may not even be Python."""

import ast
import re
import sys
from contextlib import suppress
from pathlib import Path

SCRATCH = "fishy-check-"  # how the names of our own temporary folders start

_JUNK = ("._", SCRATCH, "__MACOSX", "__pycache__", "node_modules", "site-packages")
_LONGEST = 1_000_000  # bytes
_IMPORT = re.compile(r"^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+([\w \t,.]*)", re.MULTILINE)
_INERT = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef, ast.Assign, ast.AnnAssign)


def entries_of(folder: Path) -> list[Path]:
    """Return the files and folders that a person put in a folder, by name."""
    with suppress(OSError):
        entries = (one for one in folder.iterdir() if one.name[0] != "." and not is_junk(one))
        return sorted(filter(_is_plain, entries), key=lambda one: (one.name.casefold(), one.name))
    return []


def is_junk(path: Path) -> bool:
    """Was this left here by a system or a tool?"""
    return path.name.startswith(_JUNK)


def is_python(path: Path) -> bool:
    """Is this a file of Python?"""
    return path.suffix.lower() in (".py", ".pyw") and path.is_file()


def is_test(path: Path) -> bool:
    """Is this a test, or a file that only sets things up?"""
    return bool(re.fullmatch(r"(?i)tests?|test_.*|.*_tests?|conftest|setup|__init__", path.stem))


def has_world(path: Path) -> bool:
    """Does a file seem to define or start a world?"""
    return _says(path, r"\bbig_bang\s*\(|^class .*\bWorld\b|\bGAME\b")


def has_universe(path: Path) -> bool:
    """Does a file seem to define or serve a universe?"""
    return _says(path, r"^\s*(fishy\.)?serve\(|^class .*\bUniverse\b|\bUNIVERSE\b")


def starts_itself(path: Path) -> bool:
    """Does a file hand a world to `big_bang`?"""
    return _says(path, r"\bbig_bang\s*\(")


def seems_code(path: Path) -> bool:
    """Does a file that is not Python, such as a notebook, seem to hold a program?"""
    return path.stem.lower().endswith(".py") or _says(path, r"\bclass \w+\(\S*(World|Universe)\)")


def is_inert(path: Path) -> bool:
    """Does a file only define things?"""
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError):
        return all(
            isinstance(one, _INERT) or isinstance(getattr(one, "value", None), ast.Constant)
            for one in compile(_text_of(path), "", "exec", ast.PyCF_ONLY_AST).body  # type: ignore[attr-defined]
        )
    return False


def imports_of(path: Path) -> set[str]:
    """Return the names that a file or a package imports, less those of Python's own modules."""
    if path.is_dir():
        return set().union(*map(imports_of, filter(is_python, entries_of(path))))
    names = (
        name.strip().partition(".")[0].partition(" ")[0]
        for module, plain in _IMPORT.findall(_text_of(path))
        for name in (module or plain).split(",")
    )
    return set(names) - {*sys.stdlib_module_names, "fishy", "attrs", path.stem}


def _is_plain(path: Path) -> bool:
    """Is this a file, or a folder that is neither a link nor an installation of Python?"""
    with suppress(OSError):
        is_folder = path.is_dir() and not path.is_symlink()
        return path.is_file() or (is_folder and not (path / "pyvenv.cfg").exists())
    return False


def _says(path: Path, pattern: str) -> bool:
    return bool(re.search(pattern, _text_of(path), re.MULTILINE))


def _text_of(path: Path) -> str:
    with suppress(OSError), path.open(encoding="utf-8-sig", errors="replace") as file:
        return file.read(_LONGEST)
    return ""
