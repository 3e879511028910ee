"""What the editor offers as a name is typed."""

import builtins
import inspect
import keyword
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from typing import Any

from fishy._studio.editing.names import MODULES, bound_in, homes, names_in
from fishy._usercode.signatures import signature
from fishy.image import Image
from fishy.universe import Rng, World

Option = dict[str, Any]  # as CodeMirror takes it

_STANDARD = ["__future__", *(name for name in sys.stdlib_module_names if name[0] != "_")]
_PYTHONS = [*keyword.kwlist, *(name for name in dir(builtins) if name[0] != "_")]


def completions(before: str, source: str) -> list[Option]:
    """Return the names that could follow the start of a line, in a project with some source.

    >>> [one["label"] for one in completions("from fishy.design import ", "")]
    ['Call', 'diagram', 'trace']
    """
    own = [{"label": name, "type": "variable", "boost": 1} for name in bound_in(source)]
    if found := re.search(r"from ([\w.]+) import [\w\s,(]*$", before):
        return _ours(names_in(found[1])) if found[1] in {*MODULES, *homes().values()} else own
    if re.fullmatch(r"\s+def +", before):
        return [one | {"apply": one["label"] + one["detail"]} for one in _members(World, "self")]
    if re.search(r"\b(class|def|as|for) +$", before):
        return []
    if re.fullmatch(r"\s*(>>> )?(import|from) +", before):
        return _plain([*MODULES, "attrs", "pytest", *_STANDARD])
    if (found := re.search(r"(\w+)\.$", before)) and found[1] in {*_STANDARD} & sys.modules.keys():
        return _plain(name for name in dir(sys.modules[found[1]]) if name[0] != "_")
    if before.endswith("."):
        return _unique([*own, *_members(Rng), *_members(Image)])
    pythons = [{"label": name, "type": "keyword", "boost": -1} for name in (*_PYTHONS, "self")]
    return _unique([*own, *_ours(homes()), *pythons])


def _plain(names: Iterable[str]) -> list[Option]:
    return [{"label": name} for name in names]


def _ours(names: Iterable[str]) -> list[Option]:
    return [_described(name) for name in names]


@cache
def _described(name: str) -> Option:
    option = _option(name, names_in(homes()[name])[name])
    return option | {"info": f"{option['info']}\n\nfrom {homes()[name]} import {name}"}


@cache
def _members(kind: type, first: str = "") -> list[Option]:
    """Return a class's methods and properties. Given a `first` parameter, only its methods."""
    members = {name: one for name, one in vars(kind).items() if name[0] != "_"}
    wanted = (
        inspect.isfunction if first else lambda one: inspect.isroutine(one) or type(one) is property
    )
    options = [_option(name, one) for name, one in members.items() if wanted(one)]
    return (
        options
        if first
        else [one | {"detail": re.sub("self(, )?", "", one["detail"])} for one in options]
    )


def _option(name: str, value: Any) -> Option:
    detail = ""
    with suppress(TypeError, ValueError):
        listed = signature(value).parameters.values()
        needed = [one for one in listed if one.default is one.empty]
        detail = f"({', '.join(str(one.replace(annotation=one.empty)) for one in needed)})"
    is_ours = homes().get(name, "fishy").startswith("fishy")
    purpose = (inspect.getdoc(value) or "").split("\n\n")[: 3 if is_ours else 1]
    kind = "class" if isinstance(value, type) else "function"
    return {"label": name, "detail": detail, "info": "\n\n".join(purpose), "type": kind}


def _unique(options: list[Option]) -> list[Option]:
    """Keep the first option of each name."""
    return list({one["label"]: one for one in reversed(options)}.values())
