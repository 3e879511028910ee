"""What any value holds, found without running its code: no property, `__repr__` or `__iter__`."""

import sys
from collections import OrderedDict, deque
from collections.abc import Iterable, Iterator
from enum import Enum
from types import SimpleNamespace
from typing import Any

from fishy._usercode.frames import is_users
from fishy._values import attributes_of, per_class
from fishy.image import Image

BRACKETS = {list: "[{}]", tuple: "({})", deque: "deque([{}])"}
BRACKETS |= dict.fromkeys([set, frozenset, OrderedDict, dict], "{{{}}}")
_WRITTEN_IN_C = 1 << 8  # among a class's flags


@per_class
def is_pythons(kind: type) -> bool:
    """Does this class come with Python?"""
    module = kind.__module__  # which is "builtins" for a class that `exec` made with no name
    is_standard = module.partition(".")[0] in sys.stdlib_module_names and module != "builtins"
    file = getattr(sys.modules.get(module), "__file__", None)
    is_users_own = (file and is_users(file)) or declared_fields(kind)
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


def fields_of(value: Any) -> dict[str, object]:
    """Return the fields that are set, the declared ones first.

    >>> fields_of(SimpleNamespace(x=3, y=4))
    {'x': 3, 'y': 4}
    """
    kind: Any = type(value)
    if collection_of(kind) and is_pythons(kind):
        return {}
    found, declared = attributes_of(kind)(value), declared_fields(kind)
    if issubclass(kind, tuple) and not collection_of(kind):
        found = dict(zip(kind._fields, tuple.__iter__(value), strict=False)) | found
    hidden = "_" if declared else "__"  # beside declared fields, a private one is bookkeeping
    names = [*declared, *(name for name in found if not str(name).startswith(hidden))]
    return {str(name): found[name] for name in names if name in found}


def items_of(value: Any) -> Iterator[Any]:
    """Return a collection's items, or a dictionary's pairs. Any other value has none."""
    if not (base := collection_of(type(value))):
        return iter(())
    items: Iterable[Any] = base.items(value) if issubclass(base, dict) else base.__iter__(value)
    return iter(items)


@per_class
def declared_fields(kind: type) -> dict[str, Any]:
    """Return what attrs or `dataclass` knows of each field of a class."""
    of_attrs = {field.name: field for field in getattr(kind, "__attrs_attrs__", ())}
    return of_attrs or getattr(kind, "__dataclass_fields__", {})
