"""Telling what a file is for by its text, which may not even be Python."""

import ast
import re
from contextlib import suppress
from pathlib import Path

from fishy._program.sources import text_of

_INERT = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef, ast.Assign, ast.AnnAssign)


def has_world(path: Path) -> bool:
    """Does a file seem to define or start a world?"""
    return _says(path, r"\bbig_bang\s*\(|^class .*\bWorld\b|\bGAME\b")


def has_universe(path: Path) -> bool:
    """Does a file seem to define or serve a universe?"""
    return _says(path, r"^\s*(fishy\.)?serve\(|^class .*\bUniverse\b|\bUNIVERSE\b")


def has_design(path: Path) -> bool:
    """Does a file seem to define a class, or to have an example?"""
    return _says(path, r"^class \w|^\s*>>> ")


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
            for one in ast.parse(text_of(path)).body
        )
    return False


def _says(path: Path, pattern: str) -> bool:
    return bool(re.search(pattern, text_of(path), re.MULTILINE))
