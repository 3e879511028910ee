"""What any value holds, found without running its code: no property, `__repr__` or `__iter__`."""

import sys
from collections import OrderedDict, deque
from contextlib import suppress
from enum import Enum
from types import (
    BuiltinFunctionType,
    FunctionType,
    MemberDescriptorType,
    MethodType,
    SimpleNamespace,
)
from typing import Any

from fishy._usercode.frames import is_users
from fishy._values import per_class
from fishy.image import Image

BRACKETS = {list: "[{}]", tuple: "({})", deque: "deque([{}])"}
BRACKETS |= dict.fromkeys([set, frozenset, OrderedDict, dict], "{{{}}}")
_LITERALS: list[Any] = [bool, int, str, bytes, complex, range, type(None)]
_PRINTABLE = {"datetime", "decimal", "fractions", "pathlib"}
_WRITTEN_IN_C = 1 << 8  # among a class's flags
_MOST_LETTERS = 36


@per_class
def is_pythons(kind: type) -> bool:
    """Does this class come with Python?"""
    module = kind.__module__  # which is "builtins" for a class that `exec` made with no name
    is_standard = module.partition(".")[0] in sys.stdlib_module_names and module != "builtins"
    file = getattr(sys.modules.get(module), "__file__", None)
    is_users_own = (file and is_users(file)) or _declared(kind)
    return bool(kind.__flags__ & _WRITTEN_IN_C or (is_standard and not is_users_own))


@per_class
def collection_of(kind: type) -> Any:
    """Return which of Python's collections a class is a kind of, if any. A named tuple is none."""
    bases = (base for base in BRACKETS if issubclass(kind, base))
    return None if hasattr(kind, "_fields") else next(bases, None)


@per_class
def is_atom(kind: type) -> bool:
    """Are this class's values written out in place, and never opened?"""
    is_opaque = is_pythons(kind) and not collection_of(kind) and kind is not SimpleNamespace
    return is_opaque or issubclass(kind, Enum | Image | type | int | float | str)


def fields_of(value: Any) -> list[tuple[str, object]]:
    """Return the name and the value of each field that is set.

    >>> fields_of(SimpleNamespace(x=3, y=4))
    [('x', 3), ('y', 4)]
    """
    kind: Any = type(value)
    found = {}
    if issubclass(kind, tuple) and not collection_of(kind):
        found = dict(zip(kind._fields, tuple.__iter__(value), strict=False))
    for name, slot in _slots(kind).items():
        with suppress(AttributeError):
            found[name] = slot.__get__(value)
    if kind.__dictoffset__:
        found |= object.__getattribute__(value, "__dict__")
    declared = _declared(kind)
    hidden = "_" if declared else "__"  # beside declared fields, a private one is bookkeeping
    names = [*declared, *(name for name in found if not str(name).startswith(hidden))]
    return [(str(name), found[name]) for name in dict.fromkeys(names) if name in found]


def items_of(value: Any) -> list[tuple[str, object]]:
    """Return a collection's items, each with its index or key.

    >>> items_of(["a"]), items_of({"a": 1}), items_of({2, 1})
    ([('0', 'a')], [("'a'", 1)], [('', 1), ('', 2)])
    """
    base = collection_of(type(value))
    if base in (dict, OrderedDict):
        return [item for key, held in base.items(value) for item in _entry(key, held)]
    if base in (set, frozenset):  # whose own order changes from run to run
        return [("", item) for item in sorted(base.__iter__(value), key=_order)]
    return [(str(index), item) for index, item in enumerate(base.__iter__(value))] if base else []


def spelled(atom: Any) -> str:
    """Return a short text for a value that is not opened.

    >>> spelled("eel"), spelled(1 / 3), spelled(spelled)
    ("'eel'", '0.33333…', 'spelled')
    """
    kind = type(atom)
    if issubclass(kind, Enum):
        return f"{kind.__name__}.{atom._name_}"
    if issubclass(kind, type | FunctionType | MethodType | BuiltinFunctionType):
        return str(getattr(atom, "__name__", "<method>"))
    if issubclass(kind, int) and int.bit_length(atom) > 10_000:  # too long for `repr`
        return f"<int of {int.bit_length(atom):,} bits>"
    if issubclass(kind, float):
        exact, near = float.__repr__(atom), float.__format__(atom, ".5g")
        return exact if len(exact) < 10 or "e" in near else f"{near}…"
    if base := next((one for one in _LITERALS if issubclass(kind, one)), None):
        return shortened(base.__repr__(atom))
    is_printable = kind.__module__.partition(".")[0] in _PRINTABLE
    return shortened(repr(atom)) if is_printable else f"<{kind.__name__}>"


def shortened(words: str, most: int = _MOST_LETTERS) -> str:
    """Return some words, or as much of their start as fits."""
    return words if len(words) <= most else f"{words[: most - 1]}…"


def _entry(key: Any, held: object) -> list[tuple[str, object]]:
    """Return a dictionary's entry as items. A key that is an object needs an arrow of its own."""
    if is_atom(type(key)):
        return [(spelled(key), held)]
    if type(key) is tuple and all(is_atom(type(part)) for part in key):
        return [(shortened(f"({', '.join(map(spelled, key))})"), held)]
    if is_atom(type(held)):
        return [(f"key of {spelled(held)}", key)]
    return [("key", key), ("value", held)]


def _order(item: Any) -> list[tuple[float, str]]:
    parts: list[Any] = [item] if is_atom(type(item)) else [part for _, part in fields_of(item)]
    parts += item if type(item) is tuple else []
    return [(one, "") if type(one) in (int, float) else (0, spelled(one)) for one in parts]


@per_class
def _declared(kind: type) -> list[str]:
    of_attrs = [field.name for field in getattr(kind, "__attrs_attrs__", ())]
    return of_attrs or list(getattr(kind, "__dataclass_fields__", ()))


@per_class
def _slots(kind: type) -> dict[str, MemberDescriptorType]:
    own = [vars(base) for base in reversed(kind.__mro__) if "__slots__" in vars(base)]
    return {
        name: one
        for names in own
        for name, one in names.items()
        if type(one) is MemberDescriptorType
    }
