"""Having the solution stand in for a student's program, so that their examples run on it."""

import __future__

import ast
import builtins
import sys
from contextlib import suppress
from copy import copy
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from fishy._marking.assignments.blanks import Blanks
from fishy._marking.assignments.visible import names_set_by
from fishy._program.program import Program
from fishy._review import Source, words_in

_LOOKS = ("__repr__", "__str__")


class Graft:
    """A `solution` under the names of a student's modules, with whatever only those define.

    It goes by the student's sources, so their own methods need not work. Each source has one of
    the `modules`. Where both define a name the solution's stays. A constant may so be `disputed`.
    """

    def __init__(
        self, solution: Program, blanks: Blanks, path: Path, sources: list[Source]
    ) -> None:
        self._solution, self._write = solution, {one.name for one in blanks.written}
        self._same = {ast.dump(one) for source in blanks.sources for one in source.tree.body}
        self.modules = {one: self._module_for(Path(one.file), path) for one in sources}
        for source, module in self.modules.items():
            if (
                file := Path(source.file)
            ).name == "__init__.py":  # the student's tests may be in it
                module.__path__ = [str(file.parent), *getattr(module, "__path__", ())]
        self.disputed = set[str]()
        self._taken = {one: {*vars(one), *vars(builtins)} for one in self.modules.values()}
        self._makers: list[tuple[ast.stmt, Source]] = []
        pending = [(one, source) for source in reversed(sources) for one in source.tree.body]
        while (left := [part for part in pending if not self._add(*part)]) != pending:
            pending = left  # one file may need another's names

    def remake(self, tests: list[Source]) -> None:
        """Make the student's constants again if a fault could change them, also in some tests."""
        by_file = {vars(one).get("__file__"): one for one in list(sys.modules.values()) if one}
        parts = [(*part, self.modules[part[1]]) for part in self._makers]
        for source in (one for one in tests if one.file in by_file):
            parts += [(one, source, by_file[source.file]) for one in _makers_in(source)]
        methods = {name.rpartition(".")[2] for name in self._write}
        if words_in(statement for statement, _, _ in parts) & methods:
            for statement, source, module in parts:
                self._keep(_run(statement, source, module), module)

    def _module_for(self, file: Path, path: Path) -> ModuleType:
        """Return the solution's module that stands for a student's file, and give it that name."""
        ours, module = self._solution.path, self._solution.modules[0]
        name = file.relative_to(path.parent).with_suffix("").parts
        name = name[:-1] if name[-1] == "__init__" else name
        twin = ours.parent.joinpath(*((ours.name, *name[1:]) if path in file.parents else name))
        is_main = file == path or twin.name == "__main__"
        if not is_main and (twin.is_dir() or twin.with_suffix(".py").is_file()):
            module = import_module(".".join(twin.relative_to(ours.parent).parts))
        sys.modules[".".join(name)] = module
        return module

    def _add(self, statement: ast.stmt, source: Source) -> bool:
        """Run a statement if it defines something new. Return whether it is done with."""
        module, names = self.modules[source], names_set_by(statement)
        if isinstance(statement, ast.ClassDef) and statement.name in self._taken[module]:
            self._add_methods(statement, source, module)
        elif names - self._taken[module] and not isinstance(statement, ast.If):
            if (made := _run(statement, source, module)) is None:
                return False
            self._keep(made, module)
            self._makers += [(statement, source)] * (statement in _makers_in(source))
        elif isinstance(statement, ast.Assign | ast.AnnAssign):
            self.disputed |= set() if ast.dump(statement) in self._same else names
        return True

    def _add_methods(self, node: ast.ClassDef, source: Source, module: ModuleType) -> None:
        """Give a class the student's helpers, and their way of printing unless that is the task."""
        kind, bare = getattr(module, node.name, object), copy(node)
        looks = {name for name in _LOOKS if f"{node.name}.{name}" not in self._write}
        methods = (one for one in node.body if isinstance(one, ast.FunctionDef))
        own = [one for one in methods if one.name in looks or not hasattr(kind, one.name)]
        bare.bases, bare.keywords, bare.decorator_list, bare.body = [], [], [], [*own]
        if made := _run(bare, source, module):
            for one in own:
                with suppress(TypeError):  # the class is one of Python's
                    setattr(kind, one.name, vars(made[node.name])[one.name])

    def _keep(self, made: dict[str, Any] | None, module: ModuleType) -> None:
        taken = self._taken.get(module, ())
        vars(module).update({name: one for name, one in (made or {}).items() if name not in taken})


def _makers_in(source: Source) -> list[ast.stmt]:
    kinds = ast.FunctionDef | ast.ClassDef | ast.If
    return [one for one in source.tree.body if not isinstance(one, kinds)]


def _run(statement: ast.stmt, source: Source, module: ModuleType) -> dict[str, Any] | None:
    """Return what a statement would define in a module, or None if it fails."""
    made: dict[str, Any] = {}
    with suppress(BaseException):
        tree, flags = ast.Module([statement], []), __future__.annotations.compiler_flag
        exec(compile(tree, source.file, "exec", flags), vars(module), made)
        return made
    return None
