"""The parts of a solution that students write for themselves."""

from __future__ import annotations

import ast
import re
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import NamedTuple

from fishy._disk import explained
from fishy._marking.teachers_files import with_conftest
from fishy._program.sources import python_under, with_imports
from fishy._review import Method, Source, words_in
from fishy.universe import Universe, World


class Blanks(NamedTuple):
    """In a solution's `sources`, the methods to be `written` and the `helpers` that only they use.

    Each helper comes with the name of a written method that leads to it. A starter leaves the
    helpers out, and has `raise NotImplementedError` for each written body, which marking looks for.
    """

    sources: list[Source]
    written: list[Method]
    helpers: dict[Method, str]

    @classmethod
    def of(cls, solution: Path, write: Collection[str], tests: Path) -> Blanks:
        """Read a solution. What its tests name or a base class declares is no helper."""
        sources = sources_of(solution)
        methods = [one for source in sources for one in source.methods]
        written = [one for one in methods if one.name in write]
        needed = {one.node.name for one in methods if one in written or one.is_abstract}
        needed |= {*dir(World), *dir(Universe), *names_in_tests(tests)[0]}
        while True:
            helpers = _reached(written, [one for one in methods if one.node.name not in needed])
            gone = {one.node for one in methods if one in written or one in helpers or one.is_test}
            given = set().union(*(words_of(source.tree, gone) for source in sources))
            if not (kept := given & {one.node.name for one in helpers}):
                return cls(sources, written, helpers)
            needed |= kept

    def versions_in(self, file: Path) -> list[tuple[Method, Method]]:
        """Return each of these methods that a file has in another version, with that version."""
        return [
            (method, other)
            for other in sources_of(file)[0].methods
            for method in (*self.written, *self.helpers)
            if method.name == other.name and method.code_lines != other.code_lines
        ]


def stub_error(name: str) -> str:
    """Return the source of what a starter raises, in place of a method's body."""
    return f'NotImplementedError("Write {name}")'


def sources_of(path: Path) -> list[Source]:
    """Read a file or a package and the modules that it imports. Raise if one is not Python."""
    files = [file for module in with_imports([path]) for file in python_under(module)]
    for file in files:
        with explained("read", file):
            compile(file.read_bytes(), file, "exec", dont_inherit=True)
    return list(map(Source.read, files))


def names_in_tests(tests: Path) -> tuple[set[str], set[str]]:
    """Return the names that tests may ask a program for, and those that they ask the solution."""
    asked, compared = set[str](), set[str]()
    for node in (
        node for file in with_conftest(tests) for node in ast.walk(Source.read(file).tree)
    ):
        match node:
            case ast.Attribute(ast.Name("solution"), name) | ast.alias(name):
                compared.add(name)
            case ast.Attribute(_, name) | ast.Constant(str(name)):
                asked.add(name)
    return asked, compared


def unwritten_in(
    sources: dict[str, str], write: Iterable[str], constants_too: bool = False
) -> list[str]:
    """Return those methods that some files, given their texts, neither define nor inherit."""
    parsed = [Source.of(file, text) for file, text in sources.items()]
    done = {
        one.name
        for source in parsed
        for one in source.methods
        if not (one.is_abstract or (constants_too and one.is_constant))
    }
    classes = [
        one for source in parsed for one in source.tree.body if isinstance(one, ast.ClassDef)
    ]
    stated = {one.name for source in parsed for one in source.methods}

    def is_done(name: str, seen: frozenset[str] = frozenset()) -> bool:
        owner, _, method = name.partition(".")
        bases = words_in(base for one in classes if one.name == owner for base in one.bases) - seen
        if name in stated:
            return name in done
        return any(is_done(f"{base}.{method}", seen | bases) for base in bases)

    return [name for name in write if not is_done(name)]


def _reached(written: Iterable[Method], others: list[Method]) -> dict[Method, str]:
    found = {}
    for method, name in (pending := [(one, one.name) for one in written]):
        words = words_in(method.body)
        for other in others:
            if other not in found and other.node.name in words and other.node.name[-2:] != "__":
                found[other] = name
                pending.append((other, name))
    return found


def words_of(node: ast.AST, but: Collection[ast.AST]) -> set[str]:
    """Return the names that some code and its examples use, `but` for some parts of it."""
    match node:
        case _ if node in but:
            return set()
        case ast.Constant(str(text)):
            return set(re.findall(r"\w+", " ".join(re.findall(r"(?:>>>|\.\.\.) .*", text))))
    own = {getattr(node, "id", ""), getattr(node, "attr", "")}
    return own.union(*(words_of(child, but) for child in ast.iter_child_nodes(node)))
