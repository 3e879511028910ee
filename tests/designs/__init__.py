"""Small designs as students write them. Those in `correct/` are right, and each slip spoils one.

Some have their examples in `their_tests/`, which is handed in with them.
"""

import sys
from pathlib import Path
from types import ModuleType

from tests.desktop import ROOT
from tests.marking.hand_ins import hand_in

_HERE = Path(__file__).parent
_UNIONS = {  # what to give `check_class`
    "bare": "Tree",
    "books": "Book",
    "cards": "Hand",
    "deques": "Deque",
    "expressions": "Expr",
    "folders": "Entry",
    "gradebooks": "Gradebook",
    "lights": "Light",
    "lists": "List",
    "mobiles": "Mobile",
    "queues": "Queue",
    "ranges": "Range",
    "ratios": "Ratio",
    "rings": "Link",
    "shapes": "Shape",
    "sorted_lists": "Numbers",
    "stacks": "Stack",
    "tree": "TernaryTree",
    "visitors": "Expr",
}
_FILES = [*sorted(_HERE.glob("correct/*.py")), ROOT / "trees" / "tree.py"]
CORRECT = {one.stem: one.read_text("utf-8") + f"UNION = {_UNIONS[one.stem]}\n" for one in _FILES}


def load(source, path=None):
    """Run a design as a script is run, from a file or else as if it were typed at a prompt."""
    module, usual = ModuleType("__main__"), sys.modules["__main__"]
    if path:
        path.write_text(source, "utf-8")
    sys.modules["__main__"] = module
    try:
        exec(compile(source, str(path or "<stdin>"), "exec"), vars(module))
    finally:
        sys.modules["__main__"] = usual
    return module


def handed_in(folder, design, source):
    """Return the path of some version of a design, with any tests beside it."""
    files, tests = {"mine.py": source}, _HERE / "their_tests" / f"test_{design}.py"
    if tests.exists():
        files["test_mine.py"] = tests.read_text("utf-8")
    return hand_in(folder, files) / "mine.py"
