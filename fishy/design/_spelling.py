"""Writing a value as the code that would make it, in a line.

A class's own `__repr__` is not asked. It may have an effect, fail on an object that is half made,
or have no end.
"""

import ast
import reprlib
from collections import deque
from collections.abc import Iterable, Mapping
from copy import deepcopy
from enum import Enum
from itertools import takewhile
from types import BuiltinFunctionType, CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from fishy._usercode.definitions import definition_of, name_of
from fishy._usercode.own_code import scope_of
from fishy._values import ATOMS, per_class
from fishy.design._parts import (
    BRACKETS,
    collection_of,
    declared_fields,
    fields_of,
    is_atom,
    items_of,
)
from fishy.image import Image

NAMED = (type, FunctionType, BuiltinFunctionType, ModuleType)
"""The kinds of value that are written as their names."""

_WIDTH = 100
_SHORT = reprlib.Repr()
_SHORT.maxstring = _SHORT.maxother = _SHORT.maxlong = 76
_LITERALS: list[Any] = [bool, int, float, complex, str, bytes, bytearray, range, slice]
_LITERALS += map(type, (None, NotImplemented, ...))
_PRINTABLE = {"datetime", "decimal", "fractions", "pathlib", "re"}  # whose values hold no objects


def spell(value: object) -> str:
    """Return a value as code, to as many levels as fit in a line.

    >>> from fishy import PlayerFish
    >>> spell([PlayerFish(size=32), abs])
    '[PlayerFish(size=32), abs]'
    """
    text = _spell(value, 1, ())
    for levels in range(2, _WIDTH):
        if "..." not in text or len(deeper := _spell(value, levels, ())) > _WIDTH or deeper == text:
            break
        text = deeper
    return text


def spell_function(code: CodeType, around: Mapping[str, object]) -> str:
    """Return a function's name, or the whole of a lambda with the plain values `around` it."""
    node = code.co_name == "<lambda>" and deepcopy(definition_of(code))
    if not node:
        return name_of(code)
    for name in (one for one in ast.walk(node) if isinstance(one, ast.Name)):
        if name.id in code.co_freevars and type(around.get(name.id, ...)) in ATOMS:
            text = spell(around[name.id])
            name.id = f"({text})" if text[0] == "-" else text
    return ast.unparse(node)


def spell_error(error: BaseException) -> str:
    """Return what the last line of a traceback says."""
    return ": ".join(filter(None, (type(error).__name__, " ".join(str(error).split()))))


def in_order(members: object) -> list[Any]:
    """Return the members of a set, whose own order differs from run to run."""
    return sorted(items_of(members), key=_rank)


def _rank(value: Any, levels: int = 3) -> tuple[float, str, list[Any]]:
    if type(value) in (int, float):
        return value, "", []
    parts = [*fields_of(value).values()] if levels and not is_atom(type(value)) else []
    parts += value if type(value) in (tuple, frozenset) and levels else ()
    return 0, _spell_atom(value), [_rank(part, levels - 1) for part in parts]


def _spell(value: Any, levels: int, path: tuple[int, ...]) -> str:
    """Write so many levels of a value. The `path` has the identities of those that it is inside."""
    kind, base = type(value), collection_of(type(value))
    if kind is MethodType:
        owner = _spell(value.__self__, 0 if path else levels, ())  # which may hold this method
        return f"{owner}.{_spell_atom(value.__func__)}"
    if is_atom(kind) and not issubclass(kind, BaseException):
        return _spell_atom(value)
    if id(value) in path:
        return "..."
    words: list[str] = []
    for label, part in _items(value, levels) if base else _arguments(value):
        if not (levels or type(part) in ATOMS):
            words = ["..."]
            break
        if len(", ".join(words)) > (_WIDTH * 0.8 if levels else _WIDTH * 0.2):
            words.append("...")
            break
        words.append(label + _spell(part, levels - 1, (*path, id(value))))
    inside = ", ".join(words)
    if not base or not (words or kind in (list, tuple, dict)):
        return f"{kind.__name__}({inside})"
    listed = BRACKETS[base].format(inside + "," * (base is tuple and len(value) == 1))
    return listed if kind in (list, tuple, dict, set, deque) else f"{kind.__name__}({listed})"


def _spell_atom(value: Any) -> str:
    kind = type(value)
    if kind is FunctionType and value.__name__ == "<lambda>":
        return spell_function(value.__code__, scope_of(value))
    if issubclass(kind, NAMED):
        return str(value.__name__)
    if issubclass(kind, Enum):
        return f"{kind.__name__}.{value._name_}"
    if issubclass(kind, Image):
        return f"<picture {value.width} by {value.height}>"
    if issubclass(kind, int) and int.bit_length(value) > 10_000:  # Python refuses to write it
        return f"<int of {int.bit_length(value):,} bits>"
    if kind in _LITERALS or kind.__module__.partition(".")[0] in _PRINTABLE:
        return _SHORT.repr(value)
    base = next((one for one in _LITERALS if issubclass(kind, one)), None)
    return base.__repr__(value) if base else f"<{kind.__name__}>"


def _items(value: Any, levels: int) -> Iterable[tuple[str, object]]:
    if issubclass(type(value), dict):
        return ((f"{_spell(key, min(levels, 1), ())}: ", item) for key, item in items_of(value))
    is_small_set = type(value) in (set, frozenset) and len(value) < _WIDTH
    return (("", item) for item in (in_order(value) if is_small_set else items_of(value)))


def _arguments(value: Any) -> Iterable[tuple[str, object]]:
    """Return an object's fields as its class takes them, less those that have their defaults."""
    if issubclass(type(value), BaseException):
        return [("", one) for one in value.args]
    hidden, parameters, defaults = _signature(type(value))
    shown = (pair for pair in fields_of(value).items() if pair[0] not in hidden)
    fields = {name.rpartition("__")[2].lstrip("_"): part for name, part in shown}
    for name in fields.keys() & defaults.keys():
        part, usual = fields[name], defaults[name]
        if part is usual or (type(part) is type(usual) in ATOMS and part == usual):
            del fields[name]
    unnamed = [("", fields.pop(name)) for name in takewhile(fields.__contains__, parameters)]
    return unnamed + [(f"{name}=", part) for name, part in fields.items()]


@per_class
def _signature(kind: Any) -> tuple[list[str], list[str], dict[str, object]]:
    """Return the fields that a class does not print, its parameters, and their defaults."""
    hidden = [name for name, field in declared_fields(kind).items() if not field.repr]
    if not isinstance(init := kind.__init__, FunctionType):
        return hidden, list(getattr(kind, "_fields", ())), {}
    names = init.__code__.co_varnames[1 : init.__code__.co_argcount]
    defaults = dict(zip(names[::-1], (init.__defaults__ or ())[::-1], strict=False))
    return hidden, list(names), defaults | (init.__kwdefaults__ or {})
