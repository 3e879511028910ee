"""Having a student's examples and tests run on the solution, as if it were their own program."""

from __future__ import annotations
import __future__

import ast
import builtins
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import copy
from doctest import DocTest, DocTestParser
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from fishy._marking.assignments.blanks import Blanks
from fishy._marking.assignments.visible import names_set_by
from fishy._program.program import Program
from fishy._program.sources import is_test, python_under, tests_of, with_imports
from fishy._review import Source, Trial, first_line
from fishy._usercode.frames import Place

_Definition = ast.Module | ast.ClassDef | ast.FunctionDef
_OWN_LOOKS = ("__repr__", "__str__")


class Graft:
    """Adds to a `solution` the constants and helpers that only the student's program has.

    The student's `examples` and `tests` then find it under their own modules' names. These are
    read from the source, so the student's own methods need not work. All of the `methods` are
    to be metered.
    """

    def __init__(
        self, solution: Program, blanks: Blanks, path: Path, home: Path, teachers: Source
    ) -> None:
        self._solution, self._path, self.tests = solution, path, tests_of(path, home)
        files = [file for one in with_imports([path]) for file in python_under(one)]
        sources = [Source.read(one) for one in files if one == path or not is_test(one)]
        tests = [Source.read(one) for one in self.tests if one not in files or is_test(one)]
        self.methods = [one for each in (*blanks.sources, *sources, *tests) for one in each.methods]
        self._write = {one.name for one in blanks.written}
        self._helpers = {one.node.name for one in blanks.helpers}
        self._private = self._helpers | _members_of(sources) - _members_of(blanks.sources)
        self._same = {ast.dump(one) for source in blanks.sources for one in source.tree.body}

        modules = {source: self._module_for(Path(source.file)) for source in sources}
        for source, module in [*reversed(modules.items())] * 2:  # one may need another's first
            for statement in source.tree.body:
                self._add(statement, source, module)
        self.examples = [one for each in sources for one in _examples_in(each, vars(modules[each]))]
        self._texts = dict(_texts_of(self.examples, sources + tests))
        self._given = {text for _, text in _texts_of([], [teachers, *blanks.sources])}
        left_out = self._write | {one.name for one in blanks.helpers}
        kept = [one for each in blanks.sources for one in _examples_in(each, {})]
        self._given |= {
            text for _, text in _texts_of([one for one in kept if one.name not in left_out], [])
        }

    def own(self, trials: Sequence[Trial]) -> list[Trial]:
        """Return some trials, less the examples and tests that the student was given."""
        idle = {
            place
            for place, text in self._texts.items()
            if text in self._given or _words_in(text) & self._helpers
        }
        busy = {
            (one.filename, (one.lineno or 0) + 1) for one in self.examples if _places(one) - idle
        }
        docstrings = {(one.filename, (one.lineno or 0) + 1) for one in self.examples}
        return [
            Trial(one.place, lambda run=one.run: run() - idle)  # type: ignore[misc]
            for one in trials
            if one.place[:2] in busy or not (one.place[:2] in docstrings or one.place in idle)
        ]

    def is_fair(self, place: Place) -> bool:
        """Should a failure count? Not if it depends on a helper or a field of the student's own."""
        before = [one for test in self.examples if place in _places(test) for one in _places(test)]
        steps = [one for one in before if one < place and not self._texts[one].endswith("\n\n")]
        text = " ".join(self._texts.get(one, "") for one in (place, *steps))
        return not _words_in(text) & self._private

    def _module_for(self, file: Path) -> ModuleType:
        """Return the solution's module that stands for a student's file, and give it that name."""
        theirs, ours, module = self._path, self._solution.path, self._solution.modules[0]
        inner = file.relative_to(theirs.parent).with_suffix("").parts
        inner = inner[:-1] if inner[-1] == "__init__" else inner
        twin = (ours.name, *inner[1:]) if theirs in file.parents else inner
        is_there = ours.parent.joinpath(*twin)
        if file != theirs and (is_there.is_dir() or is_there.with_suffix(".py").is_file()):
            module = module if twin[-1] == "__main__" else import_module(".".join(twin))
        sys.modules[".".join(inner)] = module
        if file.name == "__init__.py":
            module.__path__ = [*getattr(module, "__path__", ()), str(file.parent)]
        if file in self.tests:  # pytest will find the student's tests there, and not the solution's
            module.__file__ = str(file)
            for name in [name for name in vars(module) if name.lower().startswith("test")]:
                delattr(module, name)
        return module

    def _add(self, statement: ast.stmt, source: Source, module: ModuleType) -> None:
        """Run one of the student's statements, if it defines what the solution does not."""
        scope, names = vars(module), names_set_by(statement)
        added = scope.setdefault("__grafted__", {})
        if isinstance(statement, ast.If) or added.get(statement):
            return
        if isinstance(statement, ast.ClassDef) and statement.name in scope.keys() - added.keys():
            added[statement] = self._add_methods(statement, source, scope)
        elif (new := names - scope.keys() - vars(builtins).keys()) or names & added.keys():
            made = _run(statement, source, scope)
            added |= dict.fromkeys(new & made.keys()) | {statement: new <= made.keys()}
            scope |= {
                name: one
                for name, one in made.items()
                if name in added or ("*" in names and name not in scope)
            }
        elif isinstance(statement, ast.Assign | ast.AnnAssign):
            self._private |= names if ast.dump(statement) not in self._same else set()

    def _add_methods(self, node: ast.ClassDef, source: Source, scope: dict[str, Any]) -> bool:
        """Give a class the student's helpers, and their way of printing unless that is the task."""
        kind, bare = scope[node.name], copy(node)
        looks = [name for name in _OWN_LOOKS if f"{node.name}.{name}" not in self._write]
        bare.bases, bare.keywords, bare.decorator_list = [], [], []
        bare.body = [
            one
            for one in node.body
            if isinstance(one, ast.FunctionDef)
            and (one.name in looks or not hasattr(kind, one.name))
        ]
        if bare.body and (made := _run(bare, source, scope).get(node.name)):
            for name in set().union(*map(names_set_by, bare.body)):
                setattr(kind, name, vars(made)[name])
        return True


def _run(statement: ast.stmt, source: Source, scope: dict[str, Any]) -> dict[str, Any]:
    """Return what a statement defines, if it works. The scope gains nothing."""
    made: dict[str, Any] = {}
    with suppress(BaseException):
        tree, flags = ast.Module([statement], []), __future__.annotations.compiler_flag
        exec(compile(tree, source.file, "exec", flags), scope, made)
    return made


def _examples_in(source: Source, names: dict[str, Any]) -> Iterator[DocTest]:
    """Yield each docstring that has examples, named as "Node.sum" is."""
    classes = [one for one in source.tree.body if isinstance(one, ast.ClassDef)]
    parts: list[tuple[str, _Definition]] = [
        ("", source.tree),
        *((one.name, one) for one in classes),
    ]
    for name, node in parts + [(one.name, one.node) for one in source.methods]:
        if ">>>" in (text := ast.get_docstring(node, clean=False) or ""):
            with suppress(ValueError):  # the first process has reported it
                line = node.body[0].lineno - 1
                yield DocTestParser().get_doctest(text, names, name, source.file, line)


def _places(test: DocTest) -> set[Place]:
    return {
        Place(test.filename or "", (test.lineno or 0) + one.lineno + 1) for one in test.examples
    }


def _texts_of(examples: list[DocTest], sources: list[Source]) -> Iterator[tuple[Place, str]]:
    """Yield the place and text of each example and test. One that shows a value ends in a gap."""
    for test in examples:
        for place, one in zip(sorted(_places(test)), test.examples, strict=True):
            yield (
                place,
                f"{test.name.replace('.', '_')}_: {one.source}{one.want and one.want + chr(10)}",
            )
    for source in sources:
        for method in source.methods:
            if method.is_test:
                yield Place(source.file, first_line(method.node)), ast.unparse(method.node)


def _members_of(sources: list[Source]) -> set[str]:
    """Return the names of all the classes, functions and fields that some files define."""
    nodes = [node for source in sources for node in ast.walk(source.tree)]
    found = {one.name for one in nodes if isinstance(one, ast.ClassDef | ast.FunctionDef)}
    found |= {
        one.attr for one in nodes if isinstance(one, ast.Attribute) and type(one.ctx) is ast.Store
    }
    bodies = (one for node in nodes if isinstance(node, ast.ClassDef) for one in node.body)
    found = found.union(*map(names_set_by, bodies))
    return {name for name in found if not name.lower().startswith("test")}


def _words_in(text: str) -> set[str]:
    return set(re.findall(r"\w+", text))
