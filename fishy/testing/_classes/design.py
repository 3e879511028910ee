"""A union as its author wrote it: its cases, their methods, and the types of what those take."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache, cached_property
from inspect import Parameter, getattr_static, isabstract
from types import FunctionType
from typing import Any, Union

import attrs

from fishy._usercode.own_code import names_in
from fishy._usercode.signatures import is_protocol
from fishy.testing._classes.hints import ANY, NONE, Hint, Hints
from fishy.testing._classes.members import (
    descendants,
    is_immutable,
    is_own,
    listing,
    listing_of,
    methods_of,
    names_around,
    parameters_of,
)

_OPERATORS = "add sub mul truediv neg abs lt le gt ge and or len iter contains getitem str"
_SPECIAL = {f"__{name}__" for name in _OPERATORS.split()}


class Design:
    """The `cases` of a class or a union, which has the type `hint`, and the `names` around them.

    The `callers` names, and the classes of its `examples`, may add cases to a package's union.
    """

    def __init__(self, union: Any, callers: Mapping[str, Any], examples: Iterable[object]) -> None:
        self.hints = Hints(callers)
        self.hint = self.hints.read(union, None, {})
        self.roots = [one.kind for one in self.hint.options if one != NONE]
        if not all(isinstance(one, type) and one is not Any and is_own(one) for one in self.roots):
            raise TypeError(f"check_class: expected a class of yours, or a union, given {union!r}")
        self.names = {name: one for root in self.roots for name, one in names_around(root).items()}
        self._named = {*map(id, callers.values()), *(id(type(one)) for one in examples)}
        self.cases_of = cache(self._cases_of)
        self.inputs = cache(self._inputs)
        self.is_recursive, self.is_mutable = cache(self._is_recursive), cache(self._is_mutable)
        self.guess, self.methods = cache(self._guess), cache(self._methods)
        cases = dict.fromkeys(case for root in self.roots for case in self.cases_of(root))
        self.cases: list[type] = list(cases)
        self.names |= {case.__name__: case for case in cases}

    def _methods(self, case: type) -> list[str]:
        """Return the names of a case's public methods, properties and operators."""
        return [name for name in methods_of(case) if name[0] != "_" or name in _SPECIAL]

    def owed(self, case: type) -> list[str]:
        """Return what a case must have. With no base to say, that is what the others all have."""
        others = [one for one in self.cases if one is not case]
        if is_protocol(self.hint.kind):
            return list(dict.fromkeys(self.methods(self.hint.kind) + self.methods(case)))
        if not others or any(self.methods(base) for one in self.cases for base in one.__mro__[1:]):
            return self.methods(case)
        simple = [one for one in others if not self.is_recursive(one)]
        shared = [
            name
            for one in simple[:1]
            for name in self.methods(one)
            if name[0] != "_" and all(isinstance(vars(o).get(name), FunctionType) for o in others)
        ]
        return list(dict.fromkeys(self.methods(case) + shared))

    def _is_recursive(self, case: type) -> bool:
        """Does a case hold more of the union?"""
        inputs = self.inputs(case, "")
        hints = [self.guess(case, one.name) if hint == ANY else hint for one, hint in inputs]
        for hint in hints:
            hints += (one for one in hint.args if isinstance(one, Hint))
        return any(hint.kind in one.__mro__ for hint in hints for one in (case, *self.cases))

    def _is_mutable(self, case: type) -> bool:
        """Might a case's methods be meant to change it?"""
        methods = [one for name, one in methods_of(case).items() if not name.endswith("init__")]
        text = " ".join(listing(one.__code__) for one in methods)
        changes = r"STORE_ATTR|(STORE|DELETE)_SUBSCR|:(pop|append|add|remove|extend)"
        is_told = ":print" not in text and re.search(r"CALL\S* POP_TOP", text)
        is_changed = re.search(changes, text) or (is_told and not self.is_recursive(case))
        return bool(is_changed) and not is_immutable(case)

    def _guess(self, case: type, name: str) -> Hint:
        """Return a type for what has no annotation, from what the methods ask of it."""
        text = listing_of([case, *self.cases])
        asked = set(re.findall(rf":_?{name} (?:LOAD_METHOD|\w+_ATTR):(\w+)", text))
        if not asked:
            calls = rf"NULL:None \S+:{name} |:{name} PUSH_NULL|METHOD:{name} "
            return Hint(Callable if re.search(calls, text) else int)
        others = [one for one in self.names.values() if isinstance(one, type) and is_own(one)]
        for kind in (*self.cases, *others, str, list, dict):
            if asked <= {*dir(kind), *(one.name for one in parameters_of(kind))}:
                return self.whole if kind in self.cases else Hint(kind)
        return self.whole

    @cached_property
    def whole(self) -> Hint:
        """The type of the whole union, even if only one case of it is to be checked."""
        bases = [base for base in self.roots[0].__mro__ if is_own(base)]
        return Hint(bases[-1]) if self.hint.kind is not Union else self.hint

    @cached_property
    def kin(self) -> list[type]:
        """The cases of the whole union."""
        return [case for one in self.whole.options for case in self.cases_of(one.kind)]

    def _cases_of(self, base: type) -> list[type]:
        """Return the classes that a value of some class may have."""
        package = base.__module__.partition(".")[0]
        is_loose = not names_around(base).get("__package__")  # a script, with others beside it
        family = [
            kind
            for kind in descendants(base)
            if is_loose or kind.__module__.partition(".")[0] == package or id(kind) in self._named
        ]
        if is_protocol(base):
            classes = (one for one in self.names.values() if isinstance(one, type) and is_own(one))
            family += (one for one in classes if vars(one).keys() & self.methods(base))
        family = [one for one in dict.fromkeys(family) if not is_protocol(one)]
        parents = {parent for kind in family for parent in kind.__mro__[1:]}
        return [kind for kind in family if kind not in parents or _stands_alone(kind)]

    def _inputs(self, case: type, method: str) -> list[tuple[Parameter, Hint]]:
        """Return the parameters of a method, or else of the constructor, each with its type."""
        if not method:
            fields = self.hints.of_fields(case)
            hints = {name.lstrip("_"): hint for name, hint in fields.items()} | fields
            if not attrs.has(case) and "__init__" in methods_of(case):
                hints |= self.hints.of_method(case, "__init__")
            return [(one, hints.get(one.name, ANY)) for one in parameters_of(case)]
        is_static = isinstance(getattr_static(case, method), staticmethod)
        hints = {}
        for kind in (*self.cases, case):  # it may be annotated only in another case
            hints |= self.hints.of_method(kind, method)
        parameters = parameters_of(methods_of(case)[method])[0 if is_static else 1 :]
        return [(one, hints.get(one.name, ANY)) for one in parameters]


def _is_stub(function: FunctionType) -> bool:
    """Does a method only say that a subclass should define it?"""
    text = listing(function.__code__)
    is_empty = not re.search(r"LOAD_(FAST|GLOBAL|DEREF|SMALL)|_CONST:(?!None)|BUILD", text)
    return is_empty or ("NotImplemented" in text and "RETURN" not in text)


def _stands_alone(parent: type) -> bool:
    """Is a class with subclasses a case too, as a Point is beside a ColourPoint?"""
    methods, own = methods_of(parent), parameters_of(parent)
    is_whole = any(name[0] != "_" for name in methods) and not any(map(_is_stub, methods.values()))
    left = {name for kind in descendants(parent) for name in dir(kind)} - {*dir(parent)}
    leans = any(left.intersection(names_in(one)) for one in methods.values())
    return is_whole and bool(own or "__init__" in methods) and not (leans or isabstract(parent))
