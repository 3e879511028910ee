"""Reading annotations, however they are written, and telling whether a value fits one."""

from __future__ import annotations

import ast
import builtins
import inspect
import typing
from collections import ChainMap, defaultdict, deque
from collections.abc import Callable, Mapping
from dataclasses import InitVar
from functools import cache
from itertools import islice
from numbers import Number
from types import FunctionType, NoneType, UnionType
from typing import Any, Literal, NamedTuple, TypeVar, Union, get_args, get_origin

from fishy._usercode.own_code import function_of, syntax_of
from fishy._usercode.signatures import annotations_of
from fishy.testing._classes.members import (
    is_own,
    methods_of,
    names_around,
    parameters_of,
)

_DEEPEST = 10  # an alias may name itself
_MOST_ITEMS = 50  # the rest of a long row is more of the same


class Hint(NamedTuple):
    """A type. Its `kind` is a class, a type variable, `Union`, `Literal` or `Any`.

    The `args` are hints too, except those of a `Literal`, and the `...` of a tuple.
    """

    kind: Any
    args: tuple[Any, ...] = ()

    @property
    def options(self) -> tuple[Hint, ...]:
        """The members of a union, or else just this."""
        return sum((one.options for one in self.args), ()) if self.kind is Union else (self,)

    def fits(self, value: Any) -> bool:
        """Is a value of this type? Any number will do for a float.

        >>> row = Hint(list, (Hint(float),))
        >>> row.fits([1, 2.5]), row.fits([1, None])
        (True, False)
        """
        kind, args = self
        if type(value) is not kind:
            if kind is Union:
                return any(one.fits(value) for one in args)
            if kind is Literal:
                return value in args
            if not _is_instance(value, kind):
                return False
        if not args or not isinstance(value, tuple | list | set | frozenset | deque | dict):
            return True
        if kind is tuple and len(args) > 1 and args[1] is not ...:
            return len(value) == len(args) and all(map(Hint.fits, args, value))
        values = value.values() if isinstance(value, dict) and len(args) == 2 else ()
        return is_own(kind) or all(
            all(map(hint.fits, islice(items, _MOST_ITEMS)))
            for hint, items in zip(args, (value, values), strict=False)
            if items
        )

    def given(self, types: Mapping[Any, Hint]) -> Hint:
        """Return this with some type variables filled in."""
        args = (one.given(types) if isinstance(one, Hint) else one for one in self.args)
        return types.get(self.kind) or Hint(self.kind, tuple(args))

    def __repr__(self) -> str:
        if self.kind is Union:
            return " | ".join(map(repr, self.args))
        name = "None" if self.kind is NoneType else self.kind.__name__
        return name + str(list(self.args)).replace("Ellipsis", "...") * bool(self.args)


ANY, NONE = Hint(Any), Hint(NoneType)


class Hints:
    """Reads annotations. It looks among some `names` for what their own files do not define."""

    def __init__(self, names: Mapping[str, Any]) -> None:
        self._names = names
        self.of_fields: Callable[[type], dict[str, Hint]] = cache(self._of_fields)
        self.of_method = cache(self._of_method)
        self._around = cache(names_around)

    def read(self, annotation: Any, owner: type | None, names: Mapping[str, Any]) -> Hint:
        """Return what an annotation means, in some class. What cannot be known is `ANY`."""
        variables = {one.__name__: one for one in getattr(owner, "__type_params__", ())}
        around = self._around(owner) if owner else {}
        scopes: Any = (
            variables,
            around,
            names,
            vars(builtins),
            self._names,
            defaultdict(lambda: Any),
        )
        return _read(annotation, owner, ChainMap(*scopes), _DEEPEST)

    def of_function(self, function: FunctionType, owner: type | None = None) -> dict[str, Hint]:
        """Return the types that a function declares, with its answer's under "return"."""
        written = annotations_of(function).items()
        return {name: self.read(one, owner, function.__globals__) for name, one in written}

    def _of_method(self, kind: type, name: str) -> dict[str, Hint]:
        """Return the types that a method declares, or that its own bases declare for it."""
        hints: dict[str, Hint] = {}
        for base in filter(is_own, kind.__mro__[::-1]):
            if function := function_of(vars(base).get(name)):
                hints |= self.of_function(function, base)
        return hints

    def _of_fields(self, kind: type) -> dict[str, Hint]:
        """Return the declared type of each field. One that starts as None may be None."""
        hints: dict[str, Hint] = {}
        for base in filter(is_own, kind.__mro__[::-1]):
            written = _assigned(base) | annotations_of(base)
            hints |= {name: self.read(one, base, {}) for name, one in written.items()}
        return {
            name: Hint(Union, (hint, NONE)) if _is_none(kind, name) > hint.fits(None) else hint
            for name, hint in hints.items()
        }


def _read(annotation: Any, owner: type | None, names: Mapping[str, Any], depth: int) -> Hint:
    def read(inner: Any) -> Hint:
        return _read(inner, owner, names, depth - 1) if depth else ANY

    kind, args = get_origin(annotation) or annotation, get_args(annotation)
    if isinstance(annotation, str | typing.ForwardRef):
        try:
            text = annotation if isinstance(annotation, str) else annotation.__forward_arg__
            return read(eval(text, {}, names))
        except Exception:  # an annotation may be any words at all
            return ANY
    if type(kind).__name__ == "TypeAliasType":
        types = dict(zip(kind.__type_params__, map(read, args), strict=False))
        return read(kind.__value__).given(types)
    if isinstance(annotation, InitVar | typing.NewType):
        return read(getattr(annotation, "type", None) or vars(annotation)["__supertype__"])
    if kind in (typing.Annotated, typing.Final) and args:
        return read(args[0])
    if kind is Literal:
        return Hint(Literal, args)
    if kind is Callable and args:
        args = (*args[0], args[1]) if isinstance(args[0], list) else ()
    kind = owner or Any if kind is typing.Self else NoneType if kind is None else kind
    if kind in (Union, UnionType):
        return Hint(Union, tuple(map(read, args)))
    if isinstance(kind, type | TypeVar) and kind not in (object, inspect.Parameter.empty):
        return Hint(kind, tuple(one if one is ... else read(one) for one in args))
    return ANY


def _is_instance(value: object, kind: Any) -> bool:
    if kind is Any or not isinstance(kind, type):
        return True
    try:
        if isinstance(value, Number if kind in (float, complex) else kind):
            return True
    except TypeError:  # a protocol, or a TypedDict
        return value is not None
    # A file that has run twice has made each of its classes twice.
    return any(base.__name__ == kind.__name__ for base in type(value).__mro__)


def _assigned(kind: type) -> dict[str, Any]:
    """Return the annotations that a plain class's `__init__` gives to its fields."""
    found: dict[str, Any] = {}
    if "__init__" not in vars(kind) or not (init := methods_of(kind).get("__init__")):
        return found
    given = annotations_of(init)
    for node in syntax_of(init):
        match node:
            case ast.AnnAssign(ast.Attribute(ast.Name("self"), name), annotation, value):
                is_none = isinstance(value, ast.Constant) and value.value is None
                found[name] = ast.unparse(annotation) + " | None" * is_none
            case ast.Assign([ast.Attribute(ast.Name("self"), name)], ast.Name(source)):
                if source in given and source not in _rebound(init):
                    found.setdefault(name, given[source])
    return found


def _rebound(function: FunctionType) -> set[str]:
    names = (node for node in syntax_of(function) if isinstance(node, ast.Name))
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}


def _is_none(kind: type, field: str) -> bool:
    """Is None the default of a field?"""
    defaults = {one.name: one.default for one in getattr(kind, "__attrs_attrs__", ())}
    defaults |= {one.name: one.default for one in parameters_of(kind)}
    default = defaults.get(field, defaults.get(field.lstrip("_"), getattr(kind, field, ...)))
    return default is None
