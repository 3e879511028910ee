"""Making up a value of any type, as the Python that makes it."""

import re
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from enum import Enum
from functools import cache
from inspect import Parameter, isabstract
from random import Random
from types import NoneType
from typing import Any, Literal, TypeVar, Union, get_args

import attrs

from fishy.image import Image
from fishy.testing._classes.design import Design
from fishy.testing._classes.examples import Examples
from fishy.testing._classes.hints import ANY, Hint
from fishy.testing._classes.members import is_own, listing_of
from fishy.testing._classes.states import is_record
from fishy.testing._classes.terms import Term, call, row, term_of

_INTS = [0, 1, 2, -1, 3, 4, -2, 5, -3, 7]
# The simplest come first. Halves add up exactly, so no law fails for rounding alone.
_ATOMS: dict[Any, list[Any]] = {
    NoneType: [None],
    bool: [False, True],
    int: _INTS,
    float: [*_INTS, 0.5, 2.5, -1.5],
    str: ["", "a", "b", "A", "ab", "red", "a b"],
    bytes: [b"", b"a"],
}
_PICTURES = ["square(2, 'solid', 'red')", "circle(5, 'solid', 'blue')"]
_BODIES: dict[tuple[type, ...], list[str]] = {  # by the types of the parameters, and the answer's
    (int, int): ["a + 1", "a * 2", "-a"],
    (int, bool): ["a > 1", "a % 2 == 0"],
    (int, str): ["str(a)"],
    (str, int): ["len(a)"],
    (str, str): ["a + '!'"],
    (str, bool): ["a < 'b'"],
    (int, int, int): ["a + b", "a - b"],
    (int, int, bool): ["a < b", "a > b"],
    (str, str, bool): ["a < b"],
    (str, str, str): ["a + b"],
}
_MISFITS = TypeError, AttributeError, ValueError, LookupError  # what a wrong guess may cause
_TOO_DEEP = -4  # a size, by which any value that can end has ended


class UninventableError(Exception):
    """No value of a type can be made up."""


class Inventor:
    """Makes up terms for a `design`, like its `examples`, and adds to the `names` that they need.

    A `size` is about how many objects a term may make.
    """

    def __init__(self, design: Design, examples: Examples, names: dict[str, Any]) -> None:
        self.chance = Random(0)
        self._design, self._examples, self._names = design, examples, names
        self._cases, self._holds = cache(self._cases_of), cache(self._weight_of)
        self._atoms, self._least = cache(self._atoms_for), cache(self._simplest)
        text = listing_of(design.cases)
        limits = map(int, re.findall(r"(?:CONST|SMALL_INT):(-?\d{1,4}) COMPARE_OP", text))
        self._edges = sorted({one + step for one in limits for step in (-1, 0, 1)} - {*_INTS})

    @contextmanager
    def seeded(self, seed: str) -> Iterator[None]:
        """Have what is made up meanwhile depend on nothing before, and change nothing after."""
        usual, self.chance = self.chance, Random(seed)
        try:
            yield
        finally:
            self.chance = usual

    def value(self, hint: Hint, size: int) -> Term:
        """Return a term of some type."""
        if size < _TOO_DEEP:
            raise UninventableError(hint)
        options = self.chance.sample(self._cases(hint), len(self._cases(hint)))
        if size <= 0 or self.chance.random() < 0.7:  # most go on until the size is used up
            options.sort(key=self._holds, reverse=size > 0)
        for option in options:
            with suppress(UninventableError):
                term = self._of_kind(option, size)
                least = self._least(hint) if size > 0 and len(options) > 1 else ()
                return term._replace(hint=hint, simpler=least + term.simpler)
        raise UninventableError(hint)

    def instance(self, hint: Hint, size: int) -> Term:
        """Return a term of just this class: one of its examples, or a call of its constructor."""
        case = hint.kind
        if issubclass(case, Enum):
            return self._of_kind(hint, size)
        self._names.setdefault(case.__name__, case)
        shown = self._examples.values[case.__name__]
        if shown and size > 0 and self.chance.random() < 0.25:
            return self.chance.choice(shown)
        try:
            return call(case.__name__, self.arguments(hint, "", size - 1))
        except UninventableError:
            if shown:
                return self.chance.choice(shown)
            raise

    def arguments(self, owner: Hint, method: str, size: int) -> Iterator[tuple[str, Term]]:
        """Yield the arguments for a method or else the constructor, each with any keyword."""
        case = owner.kind
        types = dict(zip(getattr(case, "__parameters__", ()), owner.args, strict=False))
        inputs, known = self._design.inputs(case, method), self._examples.arguments
        name, is_named = method or case.__name__, False
        is_state = not method and self._design.is_mutable(case)
        shares = max(1, sum(self._holds(hint) == 2 or hint == ANY for _, hint in inputs))
        for index, (parameter, hint) in enumerate(inputs):
            shown = known[name, index] + known[name, parameter.name]
            term = None
            if self._is_wanted(parameter, hint, shown, is_state):
                share = min(size, self.chance.randint(0, 2 * abs(size)) // shares + (shares == 1))
                try:
                    term = self._argument(case, parameter, hint.given(types), shown, share)
                except UninventableError:
                    if not shown and parameter.default is parameter.empty:
                        raise
                    term = self.chance.choice(shown) if shown else None
            is_named |= not term or parameter.kind is parameter.KEYWORD_ONLY
            if term:
                yield parameter.name * is_named, term

    def _is_wanted(self, one: Parameter, hint: Hint, shown: list[Term], is_state: bool) -> bool:
        """Should a parameter get an argument? A mutable object's defaults are its empty state."""
        if one.default is one.empty:
            return one.kind is not one.VAR_KEYWORD
        is_known = bool(shown) or hint != ANY
        return is_known and not is_state and self.chance.random() < 0.6

    def _argument(
        self, case: type, one: Parameter, hint: Hint, shown: list[Term], size: int
    ) -> Term:
        """Return an argument. With no annotation, its type is that of an example, or a guess."""
        is_guess = hint == ANY and not shown
        if hint == ANY:
            hint = self.chance.choice(shown).hint if shown else self._design.guess(case, one.name)
        if hint.kind in _ATOMS:
            is_size = type(one.default) in (int, float) and one.default > 0
            term = self.chance.choice(self._atoms(hint.kind, tuple(shown), is_size, is_guess))
        elif shown and (hint == ANY or (size > 0 and self.chance.random() < 0.15)):
            term = self.chance.choice(shown)
        else:
            term = self.value(hint, size)
        return term._replace(excuses=term.excuses + _MISFITS) if is_guess else term

    def _atoms_for(
        self, kind: type, shown: Sequence[Term] = (), is_size: bool = False, is_guess: bool = False
    ) -> list[Term]:
        """Return the plain values for one place, each of which knows the simpler ones.

        Unless the examples have such, a negative number or a new word may be out of bounds.
        """
        known = [
            str(one) for one in shown if one.hint.kind in (kind, int if kind is float else kind)
        ]
        edges = list(map(str, self._edges)) if kind in (int, float) else []
        doubted = ("'", "-")[: 1 if any(one[0] == "-" for one in known) else 2] * bool(known)
        terms: list[Term] = []
        for form in dict.fromkeys([*map(repr, _ATOMS[kind]), *known, *edges]):
            is_odd = form in edges or form.startswith(doubted or ("-",) * is_guess)
            if form in known or not (is_size and float(form) <= 0):
                excuses = (BaseException,) * (is_odd and form not in known)
                terms.append(Term(form, hint=Hint(kind), simpler=tuple(terms), excuses=excuses))
        return terms

    def _simplest(self, hint: Hint) -> tuple[Term, ...]:
        with self.seeded(""):
            return (self.value(hint, 0),)

    def _cases_of(self, hint: Hint) -> list[Hint]:
        """Return a hint for each class that a value of some type may have."""
        if hint.kind is Union:
            return [case for option in hint.options for case in self._cases(option)]
        if not (isinstance(hint.kind, type) and is_record(hint.kind)):
            return [hint]
        cases = self._design.cases_of(hint.kind)
        return [Hint(one, hint.args) for one in cases if not isabstract(one) and _suits(one, hint)]

    def _weight_of(self, hint: Hint) -> int:
        """Return 0 if a type has no objects in it, 2 if it may have more of itself, and else 1."""
        kinds = [one.kind for one in self._cases(hint) if one.kind not in _ATOMS]
        own = [kind for kind in kinds if isinstance(kind, type) and is_record(kind)]
        return bool(kinds) + any(map(self._design.is_recursive, own))

    def _of_kind(self, hint: Hint, size: int) -> Term:
        kind, args = hint
        if isinstance(kind, TypeVar) or kind is Any:
            limits = [*getattr(kind, "__constraints__", ()), getattr(kind, "__bound__", None)]
            limit = self._design.hints.read(limits[0] or int, None, self._design.names)
            return self.value(Hint(int) if limit.fits(0) else limit, size)
        if kind in _ATOMS:
            return self.chance.choice(self._atoms(kind))
        if kind is Literal or issubclass(kind, Enum):
            first, other = (options := list(args or kind))[0], self.chance.choice(options)
            return term_of(other, self._names)._replace(simpler=(term_of(first, self._names),))
        if kind is Callable:
            return self._function(args, size)
        if issubclass(kind, Image):
            return Term(self.chance.choice(_PICTURES))
        if is_own(kind) or (attrs.has(kind) and not args):
            return self.instance(hint, size)
        return self._container(kind, args, size)

    def _container(self, kind: type, args: tuple[Any, ...], size: int) -> Term:
        if kind is tuple and args and args[-1] is not ...:
            return row(tuple, [self.value(one, size - 1) for one in args], is_fixed=True)
        fitting = (
            one for one in (list, tuple, set, frozenset, dict, deque) if issubclass(one, kind)
        )
        if not (made := next(fitting, None)):
            raise UninventableError(kind)
        count = self.chance.randint(0, max(0, min(size + 1, 4)))
        hints = [*args, ANY, ANY][: 2 if made is dict else 1]
        items = [[self.value(one, (size - 1) // count) for one in hints] for _ in range(count)]
        terms = (Term("{}: {}", tuple(item)) if made is dict else item[0] for item in items)
        return row(made, terms)._replace(excuses=_MISFITS if count and not args else ())

    def _function(self, hints: tuple[Hint, ...], size: int) -> Term:
        if not hints:
            return Term("lambda a, *others: a", excuses=_MISFITS)
        kinds = [
            int if one.kind is float or not isinstance(one.kind, type) else one.kind
            for one in hints
        ]
        start = f"lambda {', '.join('abcdefgh'[: len(hints) - 1])}".strip()
        bodies = _BODIES.get(tuple(int if one is Any else one for one in kinds))
        if bodies or (hints[0] == hints[-1] and len(hints) > 1):
            return Term(f"{start}: {self.chance.choice(bodies or ['a'])}")
        return Term(f"{start}: {{}}", (self.value(hints[-1], min(size, 1)),))


def _suits(case: type, wanted: Hint) -> bool:
    """Could a class be of a generic type? A `Visitor[str]` is no `Visitor[int]`."""
    bases = getattr(case, "__orig_bases__", ())
    pairs = (pair for base in bases for pair in zip(get_args(base), wanted.args, strict=False))
    return all(
        own is hint.kind
        or isinstance(own, TypeVar)
        or isinstance(hint.kind, TypeVar)
        or hint == ANY
        for own, hint in pairs
    )
