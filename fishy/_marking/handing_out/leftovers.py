"""Finding the imports, constants and classes that only the bodies which were taken out used."""

import ast
import re
from collections.abc import Iterator, Set
from pathlib import Path
from typing import NamedTuple

from fishy._marking.assignments.blanks import Blanks, words_of
from fishy._marking.assignments.visible import names_set_by
from fishy._review import Source, words_in

_DEFINITION = ast.Assign | ast.AnnAssign | ast.FunctionDef | ast.ClassDef


class _Part(NamedTuple):
    """A `node` of a `source`, the `names` that it defines, and the `words` that it uses."""

    source: Source
    node: ast.AST
    names: Set[str]
    words: Set[str]

    def uses(self, other: "_Part") -> bool:
        """An import serves its own file, and any that imports the same name from there."""
        if isinstance(other.node, ast.alias) and other.source is not self.source:
            return any(f"{Path(other.source.file).stem}.{one}" in self.words for one in other.names)
        return not other.names.isdisjoint(self.words)


def leftovers(blanks: Blanks, named: Set[str], compared: Set[str]) -> set[ast.AST]:
    """Return all that a starter does without, but for the written methods' own bodies.

    What is `named`, as by a test, stays. What tests take from the solution, to be `compared` with
    a student's answers, is like a helper.
    """
    methods = [one for source in blanks.sources for one in source.methods]
    removed = [*blanks.helpers, *(one for one in methods if one.is_test)]
    gone: set[ast.AST] = {one.node for one in removed}
    bodies = {statement for one in blanks.written for statement in one.node.body}
    named = set(named).union(*(_names_for(one.name, one.source) for one in blanks.written))
    parts = [part for one in blanks.sources for part in _parts_of(one, gone | bodies)]
    classes = {one.node.name for one in parts if isinstance(one.node, ast.ClassDef)}
    spare = [one for one in parts if not (one.names & named or _is_a_case(one.node, classes))]

    starts = [_Part(one.source, one.node, set(), words_in(one.body)) for one in blanks.written]
    starts += [_Part(one.source, one.node, set(), words_in([one.node])) for one in removed]
    starts += [_Part(one, one.tree, set(), compared) for one in blanks.sources]
    doubtful = _reached(starts, spare)
    needed = _reached([one for one in parts if one not in doubtful], doubtful)
    return gone | {one.node for one in doubtful if one not in needed}


def _reached(starts: list[_Part], others: list[_Part]) -> list[_Part]:
    """Return those `others` that some parts use, directly or through each other."""
    found, left = list(starts), others
    for part in found:
        found += filter(part.uses, left)
        left = [one for one in left if not part.uses(one)]
    return found[len(starts) :]


def _parts_of(source: Source, gone: Set[ast.AST]) -> Iterator[_Part]:
    """Yield each thing that a file could do without, and then the rest of it as one part."""
    found = dict(_definitions_in(source.tree, is_door=source.file.endswith("__init__.py")))
    for node, (names, words) in (found | {source.tree: (set(), set())}).items():
        if node not in gone:
            yield _Part(source, node, names, words | words_of(node, {*gone, *found} - {node}))
    docs = (ast.get_docstring(one.node) or "" for one in source.methods if one.node not in gone)
    yield _Part(source, source.tree, set(), quoted_in(" ".join(docs)))


def _definitions_in(
    scope: ast.Module | ast.If, is_door: bool
) -> Iterator[tuple[ast.AST, tuple[set[str], set[str]]]]:
    """Yield each with its names, and any that it takes from elsewhere. A door's imports stay."""
    for one in scope.body:
        if isinstance(one, ast.Import | ast.ImportFrom):
            module = (getattr(one, "module", "") or "").rpartition(".")[2]
            for alias in one.names:
                names = set() if is_door else {(alias.asname or alias.name).partition(".")[0]}
                yield alias, (names, {alias.name, f"{module}.{alias.name}"})
        elif isinstance(one, ast.If) and "TYPE_CHECKING" in words_in([one.test]):
            yield from _definitions_in(one, is_door)
        elif isinstance(one, _DEFINITION):
            exported = re.findall(r"\w+", ast.unparse(one)) * ("__all__" in names_set_by(one))
            yield one, (names_set_by(one), set(exported))
        if isinstance(one, ast.ClassDef) and not re.search("Enum|Flag", str(words_in(one.bases))):
            for constant in filter(_is_constant, one.body):
                yield constant, (names_set_by(constant), set())


def _is_constant(member: ast.stmt) -> bool:
    """Is this statement of a class a constant, and not a field or a method?"""
    is_shared = isinstance(member, ast.Assign) or "ClassVar" in words_in([member])
    return is_shared and all(map(str.isupper, names_set_by(member)))


def _is_a_case(node: ast.AST, classes: Set[str]) -> bool:
    """Is this a world, or a case of one of the program's unions? Those are data, not helpers."""
    bases = words_in(node.bases) if isinstance(node, ast.ClassDef) else set()
    return bool(bases & {*classes, "World", "MutableWorld", "Universe"})


def _names_for(method: str, source: Source) -> set[str]:
    """Return the names that lead to a method: its file's, and its class's or else its own."""
    return {Path(source.file).stem, method.partition(".")[0]}


def quoted_in(text: str) -> set[str]:
    """Return the names that some prose has in backticks.

    >>> sorted(quoted_in("Use `clamp(x)`, and never go past `WIDTH`."))
    ['WIDTH', 'clamp', 'x']
    """
    return set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", text))))
