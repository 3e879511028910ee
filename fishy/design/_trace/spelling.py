"""Writing a value as the code that would make it, in a line.

A class's own `__repr__` is not asked. It may have an effect, fail on an object that is half made,
or have no end.
"""

import ast
import reprlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from copy import deepcopy
from enum import Enum
from itertools import takewhile
from types import BuiltinFunctionType, CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from fishy._values import ATOMS, per_class
from fishy.design._trace.snapshot import collection_of, fields_of, is_record, items_of
from fishy.design._trace.source import definition_of, name_of
from fishy.image import Image

NAMED = (type, FunctionType, BuiltinFunctionType, ModuleType)
"""The kinds of value that are written as their names."""

_WIDTH = 100
_BRACKETS = {list: "[{}]", tuple: "({})", dict: "{{{}}}", set: "{{{}}}"}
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
    if not (base or is_record(kind)):
        return _spell_whole(value)
    if id(value) in path:
        return "..."
    is_listed = base and not hasattr(kind, "_fields")
    parts = _items(value) if is_listed else _arguments(value)
    words: list[str] = []
    for label, part in parts:
        is_flat = type(part) in ATOMS
        if not (levels or is_flat):
            words = ["..."]
            break
        if len(", ".join(words)) > (_WIDTH * 0.6 if levels else _WIDTH * 0.2):
            words.append("...")
            break
        words.append(label + _spell(part, levels - 1, (*path, id(value))))
    inside = ", ".join(words)
    if not is_listed or not (words or kind in (list, tuple, dict)):
        return f"{kind.__name__}({inside})"
    brackets = _BRACKETS.get(base) or _BRACKETS[set if base is frozenset else list]
    listed = brackets.format(inside + "," * (base is tuple and len(value) == 1))
    return listed if kind in _BRACKETS else f"{kind.__name__}({listed})"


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
    if collection_of(type(value)) is dict:
        return ((f"{_spell(key, 1, ())}: ", item) for key, item in items_of(value))
    items = items_of(value)
    if type(value) in (set, frozenset) and len(value) < _WIDTH:
        items = sorted(items, key=spell)  # their own order differs from run to run
    return (("", item) for item in items)


def _arguments(value: Any) -> Iterator[tuple[str, object]]:
    """Yield a record's fields as its class takes them, less those that have their defaults."""
    if collection_of(type(value)):
        yield from (("", item) for item in items_of(value))
        return
    declared, parameters, defaults = _signature(type(value))
    fields = fields_of(value)
    fields = {
        name.rpartition("__")[2].lstrip("_"): fields[name]
        for name in declared or fields
        if name in fields
    }
    for name in fields.keys() & defaults.keys():
        part, usual = fields[name], defaults[name]
        if part is usual or (type(part) is type(usual) in ATOMS and part == usual):
            del fields[name]
    yield from [("", fields.pop(name)) for name in takewhile(fields.__contains__, parameters)]
    yield from ((f"{name}=", part) for name, part in fields.items())


@per_class
def _signature(kind: Any) -> tuple[list[str], list[str], dict[str, object]]:
    """Return a class's fields if it lists them, its parameters, and their defaults."""
    listed = (
        getattr(kind, "__attrs_attrs__", None) or getattr(kind, "__dataclass_fields__", {}).values()
    )
    declared = [one.name for one in listed if one.repr]
    if not isinstance(init := kind.__init__, FunctionType):
        return declared, [], {}
    names = init.__code__.co_varnames[1 : init.__code__.co_argcount]
    defaults = dict(zip(names[::-1], (init.__defaults__ or ())[::-1], strict=False))
    return declared, list(names), defaults | (init.__kwdefaults__ or {})
