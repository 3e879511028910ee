"""Submissions that go wrong before the contract can see them, or that only seem to."""

from fishy._marking.batch import check_all
from fishy._marking.hand_ins.downloads import hand_ins_in
from fishy._marking.results import Orders
from tests.testing.bank import CORRECT

LIFT = CORRECT["lift"].read_text("utf-8")
GUARD = 'if __name__ == "__main__":\n    '

# Each has its source, and words of the reason for which it fails.
UNRULY = {
    "loops": (f"while True:\n    pass\n{LIFT}", "endless loop"),
    "exits": (f"import sys\nsys.exit(0)\n{LIFT}", "exits"),
    "dies": (f"import os\nos._exit(0)\n{LIFT}", "exited before its check was done"),
    "asks": (f"name = input('Name? ')\n{LIFT}", "asks for input"),
    "floods": (f"while True:\n    print('x' * 999)\n{LIFT}", "printed over a megabyte"),
    "hoards": (f"x = []\nwhile True:\n    x.append(b'x' * 10**7)\n{LIFT}", "500 MB"),
    "empty": ("", "nothing was checked"),
    "no_colon": (LIFT.replace("match key:", "match key"), "SyntaxError"),
    "no_module": (f"import numpie\n{LIFT}", "No module named 'numpie'"),
    "wrong_example": (LIFT.replace("Lift(floor=1)", "Lift(floor=2)"), "expects Lift(floor=2)"),
}
HARMLESS = {
    "no_guard": LIFT.replace(GUARD, ""),
    "from_notepad": "\N{ZERO WIDTH NO-BREAK SPACE}" + LIFT.replace("\n", "\r\n"),
    "chatty": LIFT.replace("        shaft =", "        print('x' * 9999)\n        shaft ="),
    "leaves_a_thread": (
        f"import threading\nthreading.Thread(target=threading.Event().wait).start()\n{LIFT}"
    ),
}


def results_of(folder, tests=None, timeout=30):
    """Check a class's folder, with each program in a process of its own."""
    found = hand_ins_in([folder], folder.parent, tests)
    return [result for _, result in sorted(check_all(found, Orders(timeout, tests and str(tests))))]


def hand_in(folder, files):
    """Write files, given their sources by path, and return the folder."""
    for name, source in files.items():
        (path := folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(source if isinstance(source, bytes) else source.encode())
    return folder
