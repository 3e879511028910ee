"""Writing a value as the code that would make it, in a line.

A class's own `__repr__` is not asked. It may have an effect, fail on an object that is half made,
or have no end.
"""

import ast
import reprlib
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import suppress
from copy import deepcopy
from enum import Enum
from itertools import takewhile
from types import BuiltinFunctionType, CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from fishy._values import ATOMS, per_class
from fishy.design._diagram.reading import BRACKETS, collection_of, fields_of, is_atom
from fishy.design._trace.snapshot import raw_items
from fishy.design._trace.source import definition_of, name_of
from fishy.image import Image

NAMED = (type, FunctionType, BuiltinFunctionType, ModuleType)
"""The kinds of value that are written as their names."""

_WIDTH = 100
_SHORT = reprlib.Repr()
_SHORT.maxstring = _SHORT.maxother = _SHORT.maxlong = 60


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


def _spell(value: Any, levels: int, path: tuple[int, ...]) -> str:
    kind, base = type(value), collection_of(type(value))
    if is_atom(kind) or issubclass(kind, BaseException):
        return _spell_whole(value)
    if id(value) in path:
        return "..."
    parts = _items(value) if base else _arguments(value)
    words: list[str] = []
    for label, part in parts:
        is_flat = type(part) in ATOMS
        if not (levels or is_flat):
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


def _spell_whole(value: Any) -> str:
    kind = type(value)
    if kind is FunctionType and value.__name__ == "<lambda>":
        around = {}
        for name, cell in zip(value.__code__.co_freevars, value.__closure__ or (), strict=True):
            with suppress(ValueError):  # it has no value yet
                around[name] = cell.cell_contents
        return spell_function(value.__code__, around)
    if kind is MethodType:
        return f"{spell(value.__self__)}.{value.__name__}"
    if issubclass(kind, NAMED):
        return str(value.__name__)
    if issubclass(kind, Enum):
        return f"{kind.__name__}.{value.name}"
    if issubclass(kind, Image):
        return f"<picture {value.width} by {value.height}>"
    if kind is int and value.bit_length() > 10_000:  # Python refuses to write it
        return f"<int of {value.bit_length()} bits>"
    base: Any = next((one for one in (bool, int, float, str) if issubclass(kind, one)), kind)
    text = _SHORT.repr(value) if base is kind else base.__repr__(value)
    return f"<{kind.__name__}>" if text[:1] == "<" else " ".join(text.split("\n"))


def _items(value: Any) -> Iterator[tuple[str, object]]:
    if issubclass(type(value), dict):
        return ((f"{_spell(key, 1, ())}: ", item) for key, item in raw_items(value))
    items = raw_items(value)
    if type(value) in (set, frozenset) and len(value) < _WIDTH:
        items = sorted(items, key=spell)  # their own order differs from run to run
    return (("", item) for item in items)


def _arguments(value: Any) -> Iterator[tuple[str, object]]:
    """Yield a record's fields as its class takes them, less those that have their defaults."""
    hidden, parameters, defaults = _signature(type(value))
    shown = (pair for pair in fields_of(value) if pair[0] not in hidden)
    fields = {name.rpartition("__")[2].lstrip("_"): part for name, part in shown}
    for name in fields.keys() & defaults.keys():
        part, usual = fields[name], defaults[name]
        if part is usual or (type(part) is type(usual) in ATOMS and part == usual):
            del fields[name]
    yield from [("", fields.pop(name)) for name in takewhile(fields.__contains__, parameters)]
    yield from ((f"{name}=", part) for name, part in fields.items())


@per_class
def _signature(kind: Any) -> tuple[list[str], list[str], dict[str, object]]:
    """Return the fields that a class does not print, its parameters, and their defaults."""
    listed = (
        getattr(kind, "__attrs_attrs__", None) or getattr(kind, "__dataclass_fields__", {}).values()
    )
    hidden = [one.name for one in listed if not one.repr]
    if not isinstance(init := kind.__init__, FunctionType):
        return hidden, list(getattr(kind, "_fields", ())), {}
    names = init.__code__.co_varnames[1 : init.__code__.co_argcount]
    defaults = dict(zip(names[::-1], (init.__defaults__ or ())[::-1], strict=False))
    return hidden, list(names), defaults | (init.__kwdefaults__ or {})
