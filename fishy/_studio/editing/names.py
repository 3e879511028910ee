"""The names that a student may want: Fishy's, and those that their own source binds."""

import re
from functools import cache
from importlib import import_module
from typing import Any

MODULES = ("fishy", "fishy.image", "fishy.universe", "fishy.testing", "fishy.design")

_BORROWED = {"attrs": ("define", "evolve", "field", "frozen"), "abc": ("ABC", "abstractmethod")}
_BOUND = re.compile(r"\b(?:class|def|for|as) +([^\W\d]\w*)|\b([^\W\d]\w*)(?:: \w| ?=(?!=))")
_NOT_CODE = re.compile(r'(?s)""".*?"""|#[^\n]*')


@cache
def names_in(module: str) -> dict[str, Any]:
    """Return what one of our modules offers. An assignment's page may lack the pond."""
    found: dict[str, Any] = {}
    for name in _BORROWED.get(module) or import_module(module).__all__:
        try:
            found[name] = getattr(import_module(module), name)
        except ImportError:
            continue
    return found


@cache
def homes() -> dict[str, str]:
    """Return the module to import each name from.

    >>> homes()["World"], homes()["evolve"]
    ('fishy', 'attrs')
    """
    return {name: module for module in (*MODULES, *_BORROWED)[::-1] for name in names_in(module)}


def bound_in(source: str) -> list[str]:
    """Return the classes, functions, fields and variables of some source, even if it is broken.

    >>> bound_in("class Apple:\\n    x: int\\n    def fall(self, by=1")
    ['Apple', 'x', 'fall', 'by']
    """
    return list(dict.fromkeys(map("".join, _BOUND.findall(_NOT_CODE.sub("", source)))))
