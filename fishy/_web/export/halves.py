"""Telling a world's code from its universe's, so that a guest's page holds only the world's."""

import ast
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any

from attrs import frozen

from fishy._disk import FileError
from fishy._web.export.statements import (
    Statement,
    last_name,
    lines_of,
    source_without,
    statements_in,
)
from fishy.universe import World

_Global = tuple[Path, str]
_IMPORTS = (ast.Import, ast.ImportFrom)
_PLAIN_BASES = {"World", "MutableWorld", "Universe", "ABC", "Enum", "NamedTuple", "object"}
_SETTINGS = ("from __future__", "sys.path", "sys.setrecursionlimit", "os.chdir")


@frozen
class Half:
    """The `statements` that a world or a universe needs, and the globals that they `use`."""

    statements: set[Statement]
    use: set[_Global]

    @property
    def trees(self) -> dict[Path, ast.Module]:
        """Its code in each file."""
        trees: dict[Path, ast.Module] = {}
        for one in sorted(self.statements, key=lambda one: (one.file, one.place.lineno)):
            trees.setdefault(one.file, ast.Module([], [])).body.append(one.code)
        return trees

    def has(self, file: Path, line: int) -> bool:
        """Is a line of a file one of its own?"""
        return any(one.file == file and line in lines_of(one.place) for one in self.statements)


class Halves:
    """The `world` and the `universe` in some modules. What both need is in both.

    The world is what the global `first` leads to in its `trees`, or else the call of `big_bang`.
    So is all that is in the `public` files. Only the server runs the `others`.
    """

    def __init__(
        self,
        trees: Mapping[Path, ast.Module],
        others: Mapping[Path, ast.Module],
        first: _Global | None,
        public: Collection[Path],
    ) -> None:
        own, trees = trees.keys(), {**others, **trees}
        self._trees, self._public = trees, public
        nodes = [node for tree in trees.values() for node in ast.walk(tree)]
        self._aliases = {one.asname: one.name for one in nodes if type(one) is ast.alias}
        classes = [one for one in nodes if type(one) is ast.ClassDef]
        methods = _optional_methods(
            classes, {one.attr for one in nodes if type(one) is ast.Attribute}
        )
        self._serving = [one for file in trees if file not in public for one in self._serves(file)]
        self._all = [
            one for file in trees for one in statements_in(file, trees[file].body, methods)
        ]
        self._stars = {one for one in self._all if _is_star(one)}
        self._calls = {one: self._called_by(one) for one in self._all}
        worlds = {one for one in self._all if one.file in own}
        starts = {one for one in worlds if one.file in public or _is_setting(one)}
        starts |= {one for one in worlds & self._stars if not self._modules_in(one)}
        if not first:
            starts |= {
                one for one in worlds if any("big_bang" in call.words for call in self._calls[one])
            }
        self.world = self._half(worlds, starts, {first} if first else set())
        universes = _heirs({"Universe"}, classes)
        self._universes = {one for one in self._all if one.place in universes}
        handlers = [one for one in self._all if one.owner in self._universes]
        roots = {*self._universes, *handlers, *self._serving}
        self.universe = self._half({*self._all}, roots, {(file, "UNIVERSE") for file in trees})

    def sources(self) -> dict[Path, bytes]:
        """Return each file as a guest gets it, or raise an error if the halves do not part."""
        self._check_parted()
        kept = self.world.statements
        has_docs = any("__doc__" in one.words for one in kept)
        sources = {}
        for file in self._trees.keys() - self._public:
            gone = {
                one.place
                for one in self._all + self._serving
                if one.file == file and one not in kept
            }
            docs = set(filter(_is_docstring, ast.walk(self._trees[file])))
            sources[file] = source_without(file, gone - docs if has_docs else gone | docs, kept)
        return sources

    @property
    def shared(self) -> list[str]:
        """The names of the data that both halves use."""
        both = self.world.statements & self.universe.statements
        data = (one for one in both if not (one.name or type(one.code) in _IMPORTS))
        return sorted({name for one in data for name in one.binds})

    def _check_parted(self) -> None:
        private = [one for one in self._all if one.file not in self._public]
        kept = [one for one in private if one in self.world.statements]
        nodes = [node for one in kept for node in one.nodes]
        counted = [one.args[0] for one in nodes if _is_call(one, "len") and one.args]
        read = {last_name(one) for one in nodes if one not in counted and _is_load(one)}
        secrets = self.universe.use - self.world.use
        for one in kept:
            if one in self._universes:
                raise FileError(
                    f"Move what the world needs out of {min(one.binds)} ({one}). "
                    "The world uses that class, so guests could read all of it."
                )
            if any(map(self._looks_up_names, one.nodes)):
                raise FileError(
                    f"Have the world spell out the names that it needs ({one}). "
                    "It looks them up as it runs, and they could be the universe's."
                )
            if mixed := self._binds(one) & secrets:
                raise FileError(
                    f"Give {min(mixed)[1]} its value in a statement of its own. "
                    f"The world needs {one}, so guests could read it."
                )
            if names := (one.binds & {*self.shared} & {*map(last_name, counted)}) - read:
                raise FileError(
                    f"Give the world a number in place of len({min(names)}). "
                    f"To count them, guests would get them all ({one})."
                )

    def _looks_up_names(self, node: Any) -> bool:
        if _is_call(node, "getattr", "vars") and node.args and (name := last_name(node.args[0])):
            return bool(self._files(self._aliases.get(name, name)))
        return _is_call(node, "globals", "import_module", "__import__")

    def _half(self, among: set[Statement], new: set[Statement], use: set[_Global]) -> Half:
        """Return some statements and globals, with all that they lead to."""
        half, words, changeable = Half(set(), use), set(), set()
        while True:
            half.statements.update(new)
            for one in new:
                use.update(self._uses(one))
                words |= one.words
                changeable |= one.binds if _is_changeable(one) else set()
            files = {one.file for one in half.statements}
            for file, name in list(use):
                use.update((other, name) for other in self._starred(file))
            new = {
                one
                for one in among - half.statements
                if self._binds(one) & use
                or any(call.changes & changeable for call in self._calls[one])
                or (one.owner in half.statements and one.name in words)
                or ("__subclasses__" in words and _bases(one.code) & changeable)
                or files.intersection(self._modules_in(one))
            }
            if not new:
                return half

    def _uses(self, one: Statement) -> Iterator[_Global]:
        yield from ((one.file, name) for name in one.uses)
        for node in one.nodes:
            if type(node) is ast.ImportFrom:
                files = self._imported_from(node, one.file)
                yield from ((file, alias.name) for file in files for alias in node.names)
            elif type(node) is ast.Attribute and (name := last_name(node.value)):
                yield from (
                    (file, node.attr) for file in self._files(self._aliases.get(name, name))
                )

    def _binds(self, one: Statement) -> set[_Global]:
        names = {(call.file, name) for call in self._calls[one] for name in call.rebinds}
        return names | {(one.file, name) for name in one.binds}

    def _called_by(self, one: Statement) -> list[Statement]:
        """Return what runs when a statement does: itself, and the functions that it leads to."""
        functions = [other for other in self._all if type(other.code) is ast.FunctionDef]
        decorators = getattr(one.code, "decorator_list", ())
        names = {last_name(node) for decorator in decorators for node in ast.walk(decorator)}
        calls = [other for other in functions if other.name in names] if one.name else [one]
        for call in calls:
            names = {last_name(node.func) for node in call.nodes if type(node) is ast.Call}
            calls += [other for other in functions if other.name in names and other not in calls]
        return calls

    def _modules_in(self, one: Statement) -> list[Path]:
        """Return the files that a statement imports whole, or with a `*`."""
        if not isinstance(one.code, _IMPORTS):
            return []
        name = one.code.names[0].name
        return self._imported_from(one.code, one.file) if name == "*" else self._files(name)

    def _starred(self, file: Path) -> list[Path]:
        """Return a file, and all whose names it gets from `import *`."""
        files = [file]
        for file in files:
            stars = (one for one in self._stars if one.file == file)
            files += {other for one in stars for other in self._modules_in(one)} - {*files}
        return files

    def _imported_from(self, node: ast.stmt, file: Path) -> list[Path]:
        level = min(getattr(node, "level", 0), len(file.parents))
        return self._files(getattr(node, "module", None) or file.parents[level - 1].name)

    def _files(self, module: str) -> list[Path]:
        name = module.rpartition(".")[2]
        ends = ((f"{name}.py",), (name, "__init__.py"))
        return [file for file in self._trees if file.parts[-1:] in ends or file.parts[-2:] in ends]

    def _serves(self, file: Path) -> Iterator[Statement]:
        """Take each call of `serve` out of a file's tree, however deep it lies, and yield it."""
        nodes = list(ast.walk(self._trees[file]))
        if any(type(one) is ast.alias and one.name in ("serve", "fishy", "*") for one in nodes):
            for node in nodes:
                if type(node) is ast.Expr and ast.unparse(node).startswith(
                    ("serve(", "fishy.serve(")
                ):
                    yield Statement(file, ast.Expr(node.value), node)
                    node.value = ast.Constant(None)


def _optional_methods(classes: list[ast.ClassDef], called: set[str]) -> set[ast.stmt]:
    """Return the methods that only the program calls. Python or a library may call any other."""
    foreign = {name for one in classes for name in _bases(one)} - {one.name for one in classes}
    overriding = _heirs(foreign - _PLAIN_BASES, classes)
    names = {name for name in called - {*dir(World)} if not name.startswith("__")}
    inside = (node for one in classes if one not in overriding for node in one.body)
    return {one for one in inside if type(one) is ast.FunctionDef and one.name in names}


def _heirs(names: set[str], classes: list[ast.ClassDef]) -> set[ast.ClassDef]:
    found = {one for one in classes if _bases(one) & names}
    more = {one.name for one in found} - names
    return _heirs(names | more, classes) if more else found


def _bases(node: ast.stmt) -> set[str]:
    return {last_name(base) for base in getattr(node, "bases", ())}


def _is_changeable(one: Statement) -> bool:
    is_constant = type(getattr(one.code, "value", None)) is ast.Constant
    return not (is_constant or type(one.code) in (*_IMPORTS, ast.FunctionDef))


def _is_setting(one: Statement) -> bool:
    return not one.name and ast.unparse(one.code).startswith(_SETTINGS)


def _is_star(one: Statement) -> bool:
    return type(one.code) is ast.ImportFrom and one.code.names[0].name == "*"


def _is_call(node: ast.AST, *names: str) -> bool:
    return type(node) is ast.Call and last_name(node.func) in names


def _is_load(node: ast.AST) -> bool:
    return type(getattr(node, "ctx", None)) is ast.Load


def _is_docstring(node: ast.AST) -> bool:
    return type(node) is ast.Expr and type(getattr(node.value, "value", None)) is str
