"""Values as the Python that makes them, and the ways to make that smaller."""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from enum import Enum
from typing import Any, NamedTuple

from fishy import image
from fishy._values import ATOMS
from fishy.testing._classes.hints import ANY, Hint
from fishy.testing._classes.members import parameters_of
from fishy.testing._classes.states import agree, is_record, state_of

BUILDERS = {"deque": deque, **{name: getattr(image, name) for name in image.__all__}}
"""What a term may name, besides classes."""

_BRACKETS: dict[type, str] = {
    list: "[{}]", tuple: "({})", set: "{{{}}}", dict: "{{{}}}",
    frozenset: "frozenset([{}])", deque: "deque([{}])",
}  # fmt: skip


class Term(NamedTuple):
    """An expression, with `parts` in place of the `{}` of its `form`, for a place of some `hint`.

    A row has any number of parts in one `{}`. `simpler` ones would do in the same place.
    One that is a guess, or unlike the examples, `excuses` some errors.

    >>> print(Term("Leaf({})", (Term("3"),)))
    Leaf(3)
    """

    form: str
    parts: tuple[Term, ...] = ()
    hint: Hint = ANY
    row: type | None = None
    simpler: tuple[Term, ...] = ()
    excuses: tuple[type[BaseException], ...] = ()

    def __str__(self) -> str:
        if not self.row:
            return self.form.format(*self.parts) if self.parts else self.form
        if self.row is set and not self.parts:
            return "set()"
        is_single = self.row is tuple and len(self.parts) == 1
        return _BRACKETS[self.row].format(", ".join(map(str, self.parts)) + "," * is_single)

    def walk(self) -> Iterator[Term]:
        """Yield this and every term inside it."""
        yield self
        for part in self.parts:
            yield from part.walk()

    def smaller(self) -> Iterator[Term]:
        """Yield terms that could stand in its place, the boldest cuts first."""
        yield from self.simpler
        for inner in list(self.walk())[1:]:
            if inner.hint == self.hint != ANY:
                yield inner
        for index in range(len(self.parts)) if self.row and self.form else ():
            yield self._replace(parts=self.parts[:index] + self.parts[index + 1 :])
        for index, part in enumerate(self.parts):
            for other in part.smaller():
                yield self._replace(parts=(*self.parts[:index], other, *self.parts[index + 1 :]))

    def smaller_together(self) -> Iterator[Term]:
        """Yield this with all copies of a plain value made simpler at once, as for `3 <= 3`."""
        for old in {one.form: one for one in self.walk() if one.hint.kind in ATOMS}.values():
            yield from (self._with(old, new) for new in old.simpler)

    def _with(self, old: Term, new: Term) -> Term:
        parts = tuple(one._with(old, new) for one in self.parts)
        return new if (self.form, self.hint) == (old.form, old.hint) else self._replace(parts=parts)


def row(kind: type, parts: Iterable[Term], is_fixed: bool = False) -> Term:
    """Return the term for a container. Only one that `is_fixed` cannot lose a part."""
    return Term("" if is_fixed else "...", tuple(parts), row=kind)


def call(name: str, arguments: Iterable[tuple[str, Term]]) -> Term:
    """Return the term for a call. Each argument comes with its keyword, or with none."""
    pairs = list(arguments)
    slots = ", ".join(f"{keyword}={{}}" if keyword else "{}" for keyword, _ in pairs)
    return Term(f"{name}({slots})", tuple(term for _, term in pairs))


def term_of(value: Any, names: dict[str, Any]) -> Term:
    """Return the Python that makes a value, and add to the `names` that it needs.

    It raises ValueError if a value is more than what its constructor was given.

    >>> print(term_of({"a": (1,)}, {}))
    {'a': (1,)}
    """
    with suppress(Exception):  # whatever goes wrong, that is not how to make it
        term = _written(value, names)
        if agree(state_of(eval(str(term), BUILDERS | names)), state_of(value)):
            return term
    raise ValueError(f"no expression makes this {type(value).__name__}")


def _written(value: Any, names: dict[str, Any]) -> Term:
    kind = type(value)
    if kind is float and not math.isfinite(value):
        return Term(f"float('{value}')")
    if kind in ATOMS:
        simpler = [Term(str(one)) for one in (0, 1, -1) if kind is int and abs(one) < abs(value)]
        return Term(repr(value), hint=Hint(kind), simpler=tuple(simpler))
    if kind is dict:
        pairs = ((_written(key, names), _written(one, names)) for key, one in value.items())
        return row(dict, (Term("{}: {}", pair) for pair in pairs))
    if kind in _BRACKETS:
        items = [_written(one, names) for one in value]
        return row(kind, sorted(items, key=str) if kind in (set, frozenset) else items, True)
    if isinstance(value, image.Image):
        return Term(repr(value))
    names.setdefault(kind.__name__, kind)
    if isinstance(value, Enum):
        return Term(f"{kind.__name__}.{value.name}", hint=Hint(kind))
    term = _constructed(value, names) if is_record(kind) else Term(repr(value))
    return term._replace(hint=Hint(kind))


def _constructed(value: object, names: dict[str, Any]) -> Term:
    arguments, is_named = [], False
    for one in parameters_of(type(value)):
        part = getattr(value, one.name, getattr(value, f"_{one.name}", one.default))
        is_named |= part is one.default or one.kind is one.KEYWORD_ONLY
        if part is not one.default:
            arguments.append((one.name * is_named, _written(part, names)))
    return call(type(value).__name__, arguments)
