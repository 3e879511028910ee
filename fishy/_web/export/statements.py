"""A module taken apart into statements that can each be kept or left out, and put back."""

from __future__ import annotations

import ast
import io
import re
import symtable
import tokenize
from collections.abc import Collection, Iterator
from copy import copy
from functools import cached_property
from importlib.util import decode_source
from itertools import accumulate
from pathlib import Path
from typing import Any

from attrs import frozen


@frozen(eq=False)
class Statement:
    """Some `code` that stands for one `place` in a `file`. A method has its class as `owner`."""

    file: Path
    code: ast.stmt
    place: Any
    owner: Statement | None = None

    @property
    def name(self) -> str:
        """What it is called, if it is a `def` or a `class`."""
        return getattr(self.code, "name", "")

    @cached_property
    def nodes(self) -> list[Any]:
        """All of its code."""
        return list(ast.walk(self.code))

    @cached_property
    def binds(self) -> set[str]:
        """The globals that it gives a value to."""
        names = {one.get_name() for one in self._scopes[0].get_symbols() if one.is_local()}
        return set() if self.owner else names - self._passing

    @cached_property
    def uses(self) -> set[str]:
        """The globals that it names, even in a field's quoted type."""
        types = [ast.unparse(one.annotation) for one in self.nodes if type(one) is ast.AnnAssign]
        names = {one.get_name() for one in self._symbols if one.is_global() and one.is_referenced()}
        return names.union(re.findall(r"\w+", " ".join(types))) - self._passing

    @cached_property
    def rebinds(self) -> set[str]:
        """The names in its `global` statements."""
        return {name for one in self.nodes if type(one) is ast.Global for name in one.names}

    @cached_property
    def changes(self) -> set[str]:
        """The globals that it may change, as in `a[0] = 1`, `a.append(1)` and `shuffle(a)`."""
        found: list[ast.expr] = []
        for node in self.nodes:
            if isinstance(node, ast.Attribute | ast.Subscript) and type(node.ctx) is not ast.Load:
                found.append(node)
            elif type(node) is ast.Expr and type(call := node.value) is ast.Call:
                found += [] if last_name(call.func) == "print" else [call.func, *call.args]
        chains = (re.match(r"[\w.]*", ast.unparse(one)) for one in found)
        names = [chain[0].split(".") for chain in chains if chain]
        return {name for chain in names if chain[0] in self.uses for name in chain}

    @cached_property
    def words(self) -> set[str]:
        """Whatever in it could be the name of a method."""
        texts = (one.value for one in self.nodes if type(one) is ast.Constant)
        return {*map(last_name, self.nodes), *(one for one in texts if isinstance(one, str))}

    @cached_property
    def _scopes(self) -> list[symtable.SymbolTable]:
        scopes = [symtable.symtable(ast.unparse(self.code), self.file.name, "exec")]
        for scope in scopes:
            scopes += scope.get_children()
        return scopes

    @property
    def _symbols(self) -> list[symtable.Symbol]:
        return [symbol for scope in self._scopes for symbol in scope.get_symbols()]

    @property
    def _passing(self) -> set[str]:
        """The variables of its loops and `with`s, which other statements use for other things."""
        targets = [one.target for one in self.nodes if type(one) in (ast.For, ast.comprehension)]
        targets += [one.optional_vars for one in self.nodes if type(one) is ast.withitem]
        names = {last_name(one) for target in targets if target for one in ast.walk(target)}
        return set() if self.name else names

    def __str__(self) -> str:
        return f"{self.file.name}, line {self.place.lineno}"


def last_name(node: ast.AST) -> str:
    """Return the `b` of `b` or of `a.b`, or else nothing."""
    return getattr(node, "id", "") or getattr(node, "attr", "")


def statements_in(
    file: Path, body: list[ast.stmt], methods: Collection[ast.stmt]
) -> Iterator[Statement]:
    """Yield a module's statements. Each name of `a, b = 1, 2` or of an import is one by itself.

    So is each of some `methods`. Any other stays with its class.
    """
    for node in body:
        match node:
            case ast.If(test) if ast.unparse(test) == "__name__ == '__main__'":
                yield from statements_in(file, node.body + node.orelse, methods)
            case ast.Import(names) | ast.ImportFrom(names=names):
                yield from (Statement(file, _with(node, names=[one]), node) for one in names)
            case ast.Assign([ast.Tuple(names)], ast.Tuple(values)) if _are_pairs(names, values):
                for name, value in zip(names, values, strict=True):
                    yield Statement(file, _with(node, targets=[name], value=value), value)
            case ast.ClassDef(body=inside):
                apart = [one for one in inside if one in methods]
                rest = [one for one in inside if one not in apart] or [ast.Pass()]
                yield (owner := Statement(file, _with(node, body=rest), node))
                yield from (Statement(file, one, one, owner) for one in apart)
            case _:
                yield Statement(file, node, node)


def source_without(file: Path, places: Collection[Any], kept: Collection[Statement]) -> bytes:
    """Return a file less its comments and what is at some places. Every line keeps its number.

    Of an import at such a place, the names that are `kept` stay.
    """
    text = decode_source(file.read_bytes())
    lines = text.split("\n")
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        if token.type == tokenize.COMMENT:
            lines[token.start[0] - 1] = lines[token.start[0] - 1][: token.start[1]]
    source = "\n".join(lines).encode()
    starts = [0, 0, *accumulate(len(line.encode()) + 1 for line in lines)]
    result, done = b"", 0
    for place in sorted(places, key=lambda one: (lines_of(one).start, one.col_offset)):
        if (start := starts[lines_of(place).start] + place.col_offset) >= done:
            gap = "\n" * (len(lines_of(place)) - 1)
            rest = "; ".join(ast.unparse(one.code) for one in kept if one.place is place)
            result += source[done:start] + (rest + gap if rest else f'"""{gap}"""').encode()
            done = starts[place.end_lineno] + place.end_col_offset
    return result + source[done:]


def lines_of(node: Any) -> range:
    """Return the numbers of a node's lines, from its first decorator on."""
    return range([*getattr(node, "decorator_list", ()), node][0].lineno, node.end_lineno + 1)


def _are_pairs(names: list[ast.expr], values: list[ast.expr]) -> bool:
    return len(names) == len(values) and ast.Starred not in map(type, names + values)


def _with(node: ast.stmt, **fields: object) -> ast.stmt:
    vars(other := copy(node)).update(fields)
    return other
