"""A student's examples and tests: which are their own work, and which must pass on the solution."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from doctest import DocTest, DocTestParser
from functools import partial
from pathlib import Path
from typing import NamedTuple

from fishy._marking.assignments.blanks import Blanks
from fishy._marking.assignments.graft import Graft
from fishy._marking.assignments.visible import names_set_by
from fishy._program.program import Program
from fishy._program.sources import is_test, python_under, tests_of, with_imports
from fishy._review import Source, Trial, first_line
from fishy._usercode.frames import Place


class _Case(NamedTuple):
    """One example or test: the place of its `trial`, its `text`, and the `words` that it needs."""

    trial: Place
    text: str
    words: set[str]


class OwnExamples:
    """The `docstrings` and files of `tests` of the program at a path, set to run on a solution.

    All of the `methods` are to be metered.
    """

    def __init__(
        self, path: Path, home: Path, solution: Program, blanks: Blanks, teachers: Source
    ) -> None:
        files = [file for one in with_imports([path]) for file in python_under(one)]
        sources = [Source.read(one) for one in files if one == path or not is_test(one)]
        self.tests = tests_of(path, home)
        self._apart = [Source.read(one) for one in self.tests if one != path and is_test(one)]
        self.methods = [one for by in blanks.sources + sources + self._apart for one in by.methods]
        for module in solution.modules:  # its tests are not the student's
            for name in [name for name in vars(module) if name.lower().startswith("test")]:
                delattr(module, name)
        self._graft = Graft(solution, blanks, path, sources)
        self.docstrings = []
        for source, module in self._graft.modules.items():
            if Path(source.file) in self.tests:  # pytest will take the module for that file's
                module.__file__ = source.file
            for docstring in _docstrings_in([source]):
                docstring.globs = vars(module)
                self.docstrings.append(docstring)

        left_out = {one.name for one in (*blanks.written, *blanks.helpers)}
        kept = [one for one in _docstrings_in(blanks.sources) if one.name not in left_out]
        handed_out = [teachers, *(one for one in blanks.sources if not is_test(Path(one.file)))]
        given = {case.text for _, case in _cases_in(kept, handed_out)}
        helpers = {one.node.name for one in blanks.helpers}  # a student could only guess at these
        self._cases = dict(_cases_in(self.docstrings, sources + self._apart))
        self._idle = {
            at for at, one in self._cases.items() if one.text in given or one.words & helpers
        }
        self._private = self._graft.disputed | _members_of(sources) - _members_of(blanks.sources)

    def own(self, trials: Sequence[Trial]) -> list[Trial]:
        """Return some trials, less the examples and tests that the student was given."""
        busy = {case.trial for place, case in self._cases.items() if place not in self._idle}
        idle = {case.trial for case in self._cases.values()} - busy
        return [
            Trial(one.place, partial(self._run, one)) for one in trials if one.place not in idle
        ]

    def must_pass(self, place: Place) -> bool:
        """Is a failure the student's fault? Not if it turns on their own helpers or fields."""
        return place not in self._cases or not self._cases[place].words & self._private

    def _run(self, trial: Trial) -> set[Place]:
        self._graft.remake(self._apart)
        return trial.run() - self._idle


def _docstrings_in(sources: list[Source]) -> Iterator[DocTest]:
    """Yield each docstring that has examples, named as "Node.sum" is."""
    for source in sources:
        parts: list[tuple[str, ast.Module | ast.ClassDef | ast.FunctionDef]] = [("", source.tree)]
        parts += [(one.name, one) for one in source.tree.body if isinstance(one, ast.ClassDef)]
        for name, node in parts + [(one.name, one.node) for one in source.methods]:
            if ">>>" in (text := ast.get_docstring(node, clean=False) or ""):
                with suppress(ValueError):  # the first process has reported it
                    line = node.body[0].lineno - 1
                    yield DocTestParser().get_doctest(text, {}, name, source.file, line)


def _cases_in(docstrings: list[DocTest], sources: list[Source]) -> Iterator[tuple[Place, _Case]]:
    """Yield each example and test with its place. An example needs the steps that set it up."""
    for docstring in docstrings:
        trial, setup = Place(docstring.filename or "", (docstring.lineno or 0) + 1), ""
        for one in docstring.examples:
            case = _Case(
                trial,
                f"{docstring.name} {one.source}{one.want}",
                _words_in(setup + one.source + one.want),
            )
            yield trial._replace(line=trial.line + one.lineno), case
            setup += "" if one.want else one.source
    for source in sources:
        for method in (one for one in source.methods if one.is_test):
            place, text = Place(source.file, first_line(method.node)), ast.unparse(method.node)
            yield place, _Case(place, text, _words_in(text))


def _members_of(sources: list[Source]) -> set[str]:
    """Return the names of all the classes, functions and fields that some files define."""
    found = set[str]()
    for node in (node for source in sources for node in ast.walk(source.tree)):
        match node:
            case ast.ClassDef(name):
                found = found.union({name}, *map(names_set_by, node.body))
            case ast.FunctionDef(name) | ast.Attribute(_, name, ast.Store()):
                found.add(name)
    return {name for name in found if not name.lower().startswith("test")}


def _words_in(text: str) -> set[str]:
    return set(re.findall(r"\w+", text))
