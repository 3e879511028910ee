"""The words in a diagram's boxes, which must be shorter than those in a line of code."""

from types import MethodType
from typing import Any

from fishy.design._parts import is_atom, items_of
from fishy.design._spelling import in_order, spell

_MOST_LETTERS = 36


def brief(atom: Any) -> str:
    """Return a short text for a value that is not opened.

    >>> brief("eel"), brief(1 / 3), brief(brief)
    ("'eel'", '0.33333…', 'brief')
    """
    exact = spell(atom.__func__ if type(atom) is MethodType else atom)
    if issubclass(type(atom), float) and len(exact) >= 10:
        near = float.__format__(atom, ".5g")
        return exact if "e" in near else f"{near}…"
    return shortened(exact)


def shortened(words: str) -> str:
    """Return some words, or as much of their start as fits."""
    return words if len(words) <= _MOST_LETTERS else f"{words[: _MOST_LETTERS - 1]}…"


def named_items(value: Any) -> list[tuple[str, object]]:
    """Return a collection's items, each with its index or key.

    >>> named_items(["a"]), named_items({"a": 1}), named_items({2, 1})
    ([('0', 'a')], [("'a'", 1)], [('', 1), ('', 2)])
    """
    if issubclass(type(value), dict):
        return [item for key, held in items_of(value) for item in _entry(key, held)]
    if issubclass(type(value), set | frozenset):
        return [("", item) for item in in_order(value)]
    return [(str(index), item) for index, item in enumerate(items_of(value))]


def _entry(key: Any, held: object) -> list[tuple[str, object]]:
    """Return a dictionary's entry as items. A key that is an object needs an arrow of its own."""
    if is_atom(type(key)) or (type(key) is tuple and all(is_atom(type(part)) for part in key)):
        return [(brief(key), held)]
    if is_atom(type(held)):
        return [(f"key of {brief(held)}", key)]
    return [("key", key), ("value", held)]
