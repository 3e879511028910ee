"""The values that a class's own examples show. No method is run to find them."""

import ast
import doctest
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from fishy.testing._classes.design import Design
from fishy.testing._classes.members import is_own, methods_of
from fishy.testing._classes.states import fields_of, inside, is_record
from fishy.testing._classes.terms import Term, term_of

_LONGEST = 200  # characters, of an example that other values are built from


class Examples:
    """The `values` of each class, and the `arguments` of each function by position or keyword.

    They come from docstrings, from the constants beside a design, and from those that are `given`.
    """

    def __init__(self, design: Design, given: Sequence[object], names: dict[str, Any]) -> None:
        self.values: dict[str, list[Term]] = defaultdict(list)
        self.arguments: dict[tuple[str, int | str], list[Term]] = defaultdict(list)
        self._design, self._names = design, names
        self.given = [
            (value, self._add(value) or self._whole(value, index))
            for index, value in enumerate(given)
        ]
        for value in design.names.values():
            if type(value) in design.cases and not design.is_mutable(value.__class__):
                self._add(value)
        for docstring in _docstrings(design):
            self._read(docstring, dict(design.names))

    def _add(self, value: object) -> Term | None:
        """Return a value's term if it has one. Note the value and its parts, if they are small."""
        try:
            term = self._widened(term_of(value, self._names))
        except (ValueError, RecursionError):
            return None
        if len(str(term)) < _LONGEST:
            kind = type(value)
            if is_record(kind) and term not in self.values[kind.__name__]:
                self.values[kind.__name__].append(term)
                for name, part in fields_of(value).items():
                    _note(self.arguments[kind.__name__, name], self._add(part))
            elif not is_record(kind):
                for part in inside(value):
                    self._add(part)
        return term

    def _whole(self, value: object, index: int) -> Term:
        """Return a term for an example that no constructor makes, such as a deque after a push."""
        term = Term(f"deepcopy(examples[{index}])")
        self.values[type(value).__name__].append(term)
        return term

    def _widened(self, term: Term) -> Term:
        """Return a term in which any case of the union could take the place of another."""
        hint = self._design.whole if term.hint.kind in self._design.kin else term.hint
        return term._replace(hint=hint, parts=tuple(map(self._widened, term.parts)))

    def _read(self, docstring: str, scope: dict[str, Any]) -> None:
        with suppress(ValueError, SyntaxError):  # `check` reports a broken example
            for example in doctest.DocTestParser().get_examples(docstring):
                if not example.exc_msg:
                    self._read_example(ast.parse(example.source), scope)

    def _read_example(self, source: ast.Module, scope: dict[str, Any]) -> None:
        for node in ast.walk(source):
            if isinstance(node, ast.Call):
                self._term(node, scope)
                name = ast.unparse(node.func).rpartition(".")[2]
                places = [*enumerate(node.args), *((one.arg, one.value) for one in node.keywords)]
                for place, argument in places:
                    _note(self.arguments[name, place or 0], self._term(argument, scope))
        for statement in source.body:
            if isinstance(statement, ast.Assign | ast.ImportFrom) and _is_data(statement, scope):
                with suppress(Exception):
                    exec(ast.unparse(statement), scope)

    def _term(self, node: ast.expr, scope: dict[str, Any]) -> Term | None:
        with suppress(Exception):
            if isinstance(node, ast.Lambda):
                function = eval(text := ast.unparse(node), {})
                return None if scope.keys() & function.__code__.co_names else Term(text)
            if _is_data(node, scope):
                return self._add(eval(ast.unparse(node), scope))
        return None


def _docstrings(design: Design) -> Iterator[str]:
    classes = dict.fromkeys(base for case in design.cases for base in case.__mro__ if is_own(base))
    yield design.names.get("__doc__") or ""
    for kind in classes:
        yield kind.__doc__ or ""
        yield from (
            one.__doc__ or "" for name, one in methods_of(kind).items() if name in vars(kind)
        )


def _is_data(node: ast.AST, scope: dict[str, Any]) -> bool:
    """Does some code call nothing but classes, and import no script that has yet to run?"""
    if isinstance(node, ast.ImportFrom):
        return bool(node.level) or node.module in sys.modules
    calls = (one for one in ast.walk(node) if isinstance(one, ast.Call))
    return all(isinstance(scope.get(ast.unparse(one.func)), type) for one in calls)


def _note(terms: list[Term], term: Term | None) -> None:
    if term and term not in terms:
        terms.append(term)
