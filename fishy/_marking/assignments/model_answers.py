"""Keeping a student from Fishy's own trees or games, if an assignment asks for a part of one."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path

from fishy._marking.assignments.assignment import Assignment
from fishy._marking.teachers_files import needed_by
from fishy._program.sources import python_under, text_of

_ROOT = Path(__file__).parents[3]
_POND, _PONDS_NAMES = "fishy.games.pond", ("BackgroundFish", "PlayerFish", "Pond", "Snack")


def model_answers_to(assignment: Assignment) -> list[str]:
    """Return our packages that have a method to be written, unless the teacher imports them."""
    if not assignment.solution:
        return []
    teachers = _text_of([*needed_by(assignment.solution), *needed_by(assignment.tests)])
    imports = " ".join(re.findall(r"(?m)^\s*(?:from \S+ )?import (?:\([^)]*|.*)", teachers))
    imports += f" {_POND}" * bool(
        re.search(rf"fishy import [^.]*?({'|'.join(_PONDS_NAMES)})", imports)
    )
    methods = [name.split(".") for name in assignment.write if "." in name]
    found = []
    for folder in (_ROOT / "trees", *sorted((_ROOT / "fishy" / "games").glob("[a-z]*"))):
        name, text = ".".join(folder.relative_to(_ROOT).parts), _text_of([folder])
        has_one = any(f"class {owner}(" in text and f"def {one}(" in text for owner, one in methods)
        found += [name] * (has_one and not re.search(rf" {re.escape(name)}\b", imports))
    return found


def bar(packages: Iterable[str]) -> list[Path]:
    """Have this process do without some of our packages, and return their folders."""
    for name in packages:
        sys.modules[name] = None  # type: ignore[assignment]
        if name == _POND:  # `from fishy import *` must still work
            names = sys.modules["fishy"].__all__
            names[:] = [one for one in names if one not in _PONDS_NAMES]
    return [_ROOT.joinpath(*name.split(".")) for name in packages]


def _text_of(paths: Iterable[Path]) -> str:
    return "\n".join(text_of(file) for path in paths for file in python_under(path))
