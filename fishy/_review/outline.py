"""A program as it is written: the syntax of its files, classes and methods."""

from __future__ import annotations

import ast
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from doctest import DocTest
from functools import cached_property
from importlib.util import decode_source
from pathlib import Path

from attrs import frozen

from fishy._program.program import Program
from fishy._review.notes import Note

CONSTRUCTORS = ("__init__", "__post_init__", "__attrs_post_init__")


@frozen(eq=False)
class Source:
    """A `file` of Python, as `lines` and as a `tree`."""

    file: str
    lines: list[str]
    tree: ast.Module

    @classmethod
    def read(cls, file: Path) -> Source:
        """Return what a file says. One that is not yet Python says nothing."""
        try:
            return cls.of(str(file), decode_source(file.read_bytes()))
        except (SyntaxError, ValueError):
            return cls.of(str(file), "")

    @classmethod
    def of(cls, file: str, text: str) -> Source:
        """Return the same, given the file's text."""
        try:
            with warnings.catch_warnings(action="ignore"):  # Python gives them when it runs
                return cls(file, text.split("\n"), ast.parse(text))
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return cls(file, [], ast.Module([], []))

    def note(self, at: ast.expr | ast.stmt, kind: str, text: str) -> Note:
        """Return a note `at` the first line of some of its syntax."""
        return Note(self.file, at.lineno, kind, text)

    @cached_property
    def methods(self) -> list[Method]:
        """Its functions, and the methods of its classes."""
        scopes = [("", self.tree.body)]
        scopes += [(one.name, one.body) for one in self.tree.body if isinstance(one, ast.ClassDef)]
        return [
            Method(self, node, owner)
            for owner, body in scopes
            for node in body
            if isinstance(node, ast.FunctionDef)
        ]


@frozen(eq=False)
class Method:
    """A method of the class called `owner`, or else a function."""

    source: Source
    node: ast.FunctionDef
    owner: str

    @property
    def name(self) -> str:
        """Such as "Node.sum"."""
        return f"{self.owner}.{self.node.name}".lstrip(".")

    @property
    def called(self) -> str:
        """The word by which it is called. A constructor's is its class."""
        return self.owner if self.node.name in CONSTRUCTORS else self.node.name

    @property
    def body(self) -> list[ast.stmt]:
        """Its statements, less any docstring, `...` or `pass`."""
        return [one for one in self.node.body if not is_blank(one)]

    @cached_property
    def nodes(self) -> list[ast.AST]:
        """All the syntax of its body."""
        return [node for statement in self.body for node in ast.walk(statement)]

    @property
    def is_abstract(self) -> bool:
        """Does it leave all the work to the subclasses?"""
        body = self.body
        return not body or (isinstance(body[0], ast.Raise) and "NotImpl" in ast.unparse(body[0]))

    @property
    def is_constant(self) -> bool:
        """Does it only return a number, say?"""
        first = self.body[0] if self.body else None
        return isinstance(first, ast.Return) and isinstance(first.value, ast.Constant | None)

    @property
    def code_lines(self) -> list[str]:
        """Its body as text, in a standard layout."""
        return "\n".join(map(ast.unparse, self.body)).splitlines()

    @property
    def is_shown(self) -> bool:
        """Does it draw a picture or start the program? Those are judged by eye."""
        draws = self.node.returns and words_in([self.node.returns]) == {"Image"}
        return bool(draws) or self.name == "main" or self.node.name in ("draw", "to_draw")

    @property
    def is_test(self) -> bool:
        """Is it a test, or there for one?"""
        is_fixture = "fixture" in words_in(self.node.decorator_list)
        return is_fixture or self.node.name.startswith("test_") or self.owner.startswith("Test")


@frozen(eq=False)
class Class:
    """A class as it is written, with the `live` one that Python made of that."""

    source: Source
    node: ast.ClassDef
    live: type
    methods: list[Method]

    @cached_property
    def fields(self) -> dict[str, ast.stmt]:
        """The statement that declares each field, in the class or else in its constructor."""
        found: dict[str, ast.stmt] = {}
        for one in self.node.body:
            if isinstance(one, ast.AnnAssign) and "ClassVar" not in ast.unparse(one.annotation):
                found[ast.unparse(one.target)] = one
        for one in (one for m in self.methods if m.node.name in CONSTRUCTORS for one in m.body):
            for node in ast.walk(one):
                if isinstance(getattr(node, "ctx", 0), ast.Store) and (name := field_of(node)):
                    found.setdefault(name, one)
        return found


@frozen(eq=False)
class Outline:
    """The `sources` of a program's design, and those that hold only its `tests`."""

    sources: list[Source]
    tests: list[Source]
    classes: list[Class]
    methods: list[Method]
    examples: Sequence[DocTest]

    @classmethod
    def of(cls, program: Program) -> Outline:
        """Read the files of a program."""
        names = {Path(one.__file__).resolve(): vars(one) for one in program.modules if one.__file__}
        sources = [Source.read(file) for file in names if file.is_file()]
        methods = [one for source in sources for one in source.methods if not one.is_test]
        owned = defaultdict(list)
        for method in methods:
            owned[method.source, method.owner].append(method)
        classes = [
            Class(source, node, live, owned[source, node.name])
            for source in sources
            for node in source.tree.body
            if isinstance(node, ast.ClassDef) and "TestCase" not in words_in(node.bases)
            if isinstance(live := names[Path(source.file)].get(node.name), type)
            if not node.name.startswith("Test")
        ]
        kept = [one for one in methods if not one.owner] + [m for c in classes for m in c.methods]
        tests = [Source.read(file) for file in program.tests if file not in names]
        return cls(sources, tests, classes, kept, program.examples)

    @cached_property
    def unions(self) -> dict[str, list[Class]]:
        """The cases of each base, and of each `A | B`, by its name or else as it is written."""
        own, found = {one.live: one for one in self.classes}, defaultdict(list)
        for case in self.classes:
            for base in filter(None, map(own.get, case.live.__bases__)):
                found[base.node.name].append(case)
        named = {one.node.name: one for one in self.classes}
        aliases = {value: name for name, value in self.constants.items()}
        for source in self.sources:
            for node in filter(_is_either, walk(source.tree, but=(ast.BinOp,))):
                if len(cases := sorted(words_in([node]) & named.keys())) > 1:
                    found[aliases.get(node) or ast.unparse(node)] = [named[one] for one in cases]
        return dict(found)

    @cached_property
    def constants(self) -> dict[str, ast.AST]:
        """What is assigned to each name at the top of a file."""
        return {
            name_of(next(ast.iter_child_nodes(one))): value
            for source in self.sources
            for one in source.tree.body
            if (value := getattr(one, "value", None)) and not isinstance(one, ast.Expr)
        }

    @cached_property
    def nodes(self) -> list[ast.AST]:
        """All the syntax of its sources and its tests."""
        return [node for source in self.sources + self.tests for node in ast.walk(source.tree)]

    def leads_from(self, names: Iterable[str]) -> set[str]:
        """Return some names, with all that their definitions name, and so on."""
        found, pending = set(), list(names)
        for name in pending:
            if name not in found:
                found.add(name)
                pending += self._named_by[name]
        return found

    @cached_property
    def _named_by(self) -> dict[str, set[str]]:
        found: dict[str, set[str]] = defaultdict(set)
        for method in self.methods:
            found[method.called] |= words_in(method.body)
        for kind in self.classes:  # making one runs the constructors of its bases too
            found[kind.node.name] |= words_in(kind.node.bases)
        for name, value in self.constants.items():
            found[name] |= set() if _is_either(value) else words_in([value])
        return found


def first_line(node: ast.FunctionDef | ast.ClassDef) -> int:
    """Return the line of a definition's first decorator, or else its own."""
    return min(one.lineno for one in (node, *node.decorator_list))


def _is_either(node: ast.AST) -> bool:
    is_bar = isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitOr)
    return is_bar or (isinstance(node, ast.Subscript) and name_of(node.value) == "Union")


def is_blank(statement: ast.stmt) -> bool:
    """Is this a docstring, a `...` or a `pass`?"""
    is_constant = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return is_constant or isinstance(statement, ast.Pass)


def field_of(node: ast.AST) -> str:
    """Return the "x" of `self.x`, or "" for any other syntax."""
    is_own = isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "self"
    return name_of(node) if is_own else ""


def name_of(node: ast.AST) -> str:
    """Return the "x" of `x` or of `some.x`, or "" for any other syntax."""
    return getattr(node, "id", "") or getattr(node, "attr", "")


def words_in(trees: Iterable[ast.AST]) -> set[str]:
    """Return all the variables and attributes that some syntax names."""
    return {name_of(node) for tree in trees for node in ast.walk(tree)} - {""}


def walk(node: ast.AST, but: tuple[type, ...]) -> Iterator[ast.AST]:
    """Yield some syntax and all its parts, in order, `but` for what is inside some kinds."""
    yield node
    for child in () if isinstance(node, but) else ast.iter_child_nodes(node):
        yield from walk(child, but)
