"""Telling what a file is for by its name and text, which may not even be Python."""

import ast
import re
from collections.abc import Iterable
from pathlib import Path

from fishy._marking.hand_ins.zips import NOT_UNPACKED
from fishy._program.sources import is_python, is_test, python_under, text_of

_ARCHIVES = (".7z", ".rar", ".tar", ".tgz", ".gz", ".bz2", ".xz", NOT_UNPACKED)
_PHOTOGRAPHS = (".heic", ".jpeg", ".jpg", ".png")
_DOCUMENTS = (".doc", ".docx", ".odt", ".pages", ".pdf", ".rtf", ".ipynb")


def has_world(path: Path) -> bool:
    """Does a file or a package seem to define or start a world?"""
    return _says(path, r"\bbig_bang\s*\(|^class .*\b(Mutable)?World\b|\bGAME\b")


def has_universe(path: Path) -> bool:
    """Does it seem to define or serve a universe?"""
    return _says(path, r"^\s*(fishy\.)?serve\(|^class .*\bUniverse\b|\bUNIVERSE\b")


def has_design(path: Path) -> bool:
    """Does it seem to define a class, or to have an example?"""
    return _says(path, r"^class \w|^\s*>>> ")


def has_code(path: Path) -> bool:
    """Does it seem to import or define anything, even if it was saved as text?"""
    is_text = path.suffix.lower() in (".py", ".txt") and stem_of(path) != "readme"
    return is_text and _says(path, r"^(from \S+ )?import |^(class|def) \w+[(:]")


def uses_fishy(path: Path) -> bool:
    """Does it seem to import anything of ours?"""
    return _says(path, r"(?i)^\s*(from|import)\s+fishy")


def starts_itself(path: Path) -> bool:
    """Does a file hand a world to `big_bang`?"""
    return path.is_file() and _says(path, r"\bbig_bang\s*\(")


def is_broken(path: Path) -> bool:
    """Is this file empty, or not Python at all? It could then have been meant as anything."""
    try:
        return path.is_file() and not ast.parse(path.read_bytes()).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return True


def is_support(path: Path) -> bool:
    """Does this file or folder only test or install a program?"""
    is_named_so = is_test(path) or path.stem.lower() in ("conftest", "setup", "__init__")
    if is_named_so and path.is_dir() and path.name.lower() not in ("test", "tests"):
        work = (one for one in python_under(path) if has_design(one) and not is_support(one))
        return not any(work) and not any(map(is_document, path.iterdir()))  # it may be Ada_Test's
    return is_named_so and not any(map(starts_itself, python_under(path)))


def is_package(folder: Path) -> bool:
    """Is this folder itself a program, and not just the home of one?"""
    start = folder / "__init__.py"
    if is_python(folder / "__main__.py") or has_world(start) or has_universe(start):
        return True
    return has_code(start) and not (has_world(folder) or has_universe(folder))


def hides_code(file: Path) -> bool:
    """May this hold a program that we cannot run, as a notebook or a .rar may?"""
    if file.suffix.lower() in _ARCHIVES or file.stem.lower().endswith(".py"):
        return True
    is_text = file.suffix.lower() in ("", ".txt", ".rtf", ".ipynb") and stem_of(file) != "readme"
    return is_text and _says(file, r"\bclass \w+\(\S*(World|Universe)\)")


def is_document(file: Path) -> bool:
    """Is this a piece of writing, which a student may have pasted a program into?"""
    return file.suffix.lower() in _DOCUMENTS


def is_stray_picture(code: list[Path], file: Path) -> bool:
    """Is this a picture that no code could use, such as a photograph of a student's screen?"""
    if file.suffix.lower() not in _PHOTOGRAPHS or is_named_in(code, file):
        return False
    return not any(_says(one, rf"""(?i)["'}}*]{re.escape(file.suffix)}["']""") for one in code)


def is_named_in(code: Iterable[Path], entry: Path) -> bool:
    """Does a string in some code name a file or a folder?"""
    return any(_says(file, rf"""(?i)["'/\\]{re.escape(entry.name)}["'/\\]""") for file in code)


def stem_of(path: Path) -> str:
    """Return what the forms of one piece of work have in common.

    >>> {stem_of(Path(name)) for name in ("Ada.py", "ada.zip", "ada.py.txt", "ada.tar.gz")}
    {'ada'}
    """
    name = path.name.removesuffix(NOT_UNPACKED).casefold()
    return name if path.is_dir() else re.sub(r"(\.py|\.tar)?\.\w+$", "", name)


def _says(path: Path, pattern: str) -> bool:
    files = python_under(path) if path.is_dir() else [path]
    return any(re.search(pattern, text_of(file), re.MULTILINE) for file in files)
