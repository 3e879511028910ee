"""A project's files in a folder, and the program among them."""

import re
from collections.abc import Iterator, Mapping
from itertools import product
from pathlib import Path

from fishy._disk import FileError
from fishy._engine import Crash
from fishy._marking.assignments.assignment import SETTINGS, Assignment
from fishy._marking.checks.describing import fault_of
from fishy._marking.faults import Fault
from fishy._marking.hand_ins.choosing import Unusable, program_in, roots_of
from fishy._marking.hand_ins.guessing import is_package
from fishy._program.program import Program
from fishy._program.sources import (
    entries_of,
    is_python,
    name_of,
    python_under,
    tests_of,
    text_of,
    with_imports,
)
from fishy._studio.editing.advice import lacks_self
from fishy._studio.editing.files import NAME, bytes_of
from fishy._studio.entries import Entry, entry_for
from fishy._usercode.chance import new_seed
from fishy.testing.internal import Finding


class Workspace:
    """The files in a `folder`, of which one is `shown` in the editor.

    Each load of the program starts `random` from the same `seed`.
    """

    def __init__(self, folder: Path) -> None:
        self.folder, self.shown, self.seed = folder, folder, new_seed()
        self._loaded: Program | None = None

    def write(self, changes: Mapping[str, str | bytes | bool]) -> None:
        """Write some files, and remove those that are False."""
        for name, contents in changes.items():
            if not re.fullmatch(NAME, name):
                raise FileError(f"Rename {name}. A file cannot be called that.")
            if isinstance(contents, bool):
                (self.folder / name).unlink(missing_ok=True)
            else:
                (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
                (self.folder / name).write_bytes(bytes_of(name, contents))
            self._loaded = None

    @property
    def source(self) -> str:
        """All of its Python."""
        return "\n".join(map(text_of, python_under(self.folder)))

    @property
    def assignment(self) -> Assignment | None:
        """The assignment that it is the starter of, if it is."""
        is_one = "starter" in text_of(self.folder / SETTINGS)
        return Assignment.load(self.folder) if is_one else None

    @property
    def path(self) -> Path:
        """The program that the file on show belongs to, or else the one that `check` would take."""
        code = [one for one in entries_of(self.folder) if is_python(one) or is_package(one)]
        for root in roots_of(code):
            parts = [*with_imports([root]), *tests_of(root, self.folder)]
            if any(map(self.shown.is_relative_to, parts)):
                return root
        if not python_under(self.folder):
            raise FileError("Add a file whose name ends in .py. This project has none.")
        try:
            return self.folder / program_in(self.folder).program
        except Unusable:
            raise FileError("Show the file that you mean. There is more than one.") from None

    def program(self, path: Path) -> Program:
        """Return a program, which is run again only if a file has changed."""
        if not (self._loaded and self._loaded.path == path):
            self._loaded = None
            self._loaded = Program.load(path, self.folder, self.seed)
        return self._loaded

    def entry_for(self, fault: Fault) -> Entry:
        """Return the log's entry for a fault. If no line that ran is to blame, it may name one."""
        source = self.source
        if not fault.file or "big_bang(" in fault.code or lacks_self(fault.message, source):
            for file, line in self._places_named_in(fault.message):
                return entry_for(fault._replace(file=file, line=line), source)
        return entry_for(fault, source)

    def _places_named_in(self, message: str) -> Iterator[tuple[str, int]]:
        """Yield where the example is that a message quotes, and each method that it names."""
        methods = re.findall(r"\b([A-Z]\w*)\.(\w+)", message)
        patterns = [
            rf"(?s)class {owner}\b(?:(?!\nclass ).)*?def {name}\(" for owner, name in methods
        ]
        patterns[:0] = map(re.escape, re.findall(r": ['\"]\s*(>>>.*)['\"]$", message))
        for pattern, file in product(patterns, python_under(self.folder)):
            if found := re.search(pattern, text := text_of(file)):
                yield name_of(file, [self.folder]), text.count("\n", 0, found.end()) + 1

    def explained(self, crash: Crash) -> Entry:
        """Return the log's entry for an error in the program."""
        finding = Finding.of_error(crash.error)
        entry = self.entry_for(fault_of(finding, "", [self.folder]))
        occasion = [crash.occasion] * bool(crash.timeline)
        traceback = crash.traceback.replace(f"{self.folder}/", "")
        more = traceback * bool(finding.place and traceback.count('  File "') > 1)
        return entry._replace(detail="\n".join([entry.detail, *occasion]).strip(), more=more)
