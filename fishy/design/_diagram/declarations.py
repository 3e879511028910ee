"""What a class declares: its fields and its methods. It needs no source."""

import ast
import dis
import inspect
import re
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from types import FunctionType
from typing import get_args, get_origin

from fishy._usercode.own_code import function_of, syntax_of
from fishy._usercode.signatures import annotations_of, signature
from fishy.design._parts import is_pythons


def fields_in(kind: type) -> dict[str, object]:
    """Return each field that a class adds to its bases', with its annotation or else "".

    >>> class Dog:
    ...     def __init__(self, name: "str"):
    ...         self.name, self.tricks = name, []
    >>> fields_in(Dog)
    {'name': 'str', 'tricks': ''}
    """
    declared = annotations_of(kind)
    names = [one.name for one in vars(kind).get("__attrs_attrs__", ()) if not one.inherited]
    names += [name for name in declared if "ClassVar" not in written(declared[name])]
    names += vars(kind).get("_fields", ())
    names += [name for name, one in vars(kind).items() if inspect.ismemberdescriptor(one)]
    is_declared = {"__attrs_attrs__", "__dataclass_fields__"} & vars(kind).keys()
    if not is_declared and isinstance(maker := vars(kind).get("__init__"), FunctionType):
        inherited = {name for base in kind.__mro__[1:] for name in fields_in(base)}
        names += [name for name in _assigned(maker) if name not in inherited]
        declared = annotations_of(maker) | _annotated_inside(maker) | declared
    names = [name for name in names if not name.startswith("__")]
    return {name: declared.get(name, declared.get(name.lstrip("_"), "")) for name in names}


def methods_in(kind: object) -> Iterator[tuple[str, object, bool]]:
    """Yield a class's own public methods: how each is called, its result, and if it is abstract."""
    for name, member in vars(kind).items() if isinstance(kind, type) else ():
        is_constant = not (callable(member) or is_pythons(type(member))) or isinstance(member, type)
        if name.startswith("_") or is_constant or not (function := function_of(member)):
            continue
        parameters = signature(function).parameters.values()
        names = [str(one.replace(annotation=one.empty, default=one.empty)) for one in parameters]
        given = ", ".join(names if isinstance(member, staticmethod) else names[1:])
        call = name if isinstance(member, property | cached_property) else f"{name}({given})"
        result = annotations_of(function).get("return", "")
        yield call, result, getattr(member, "__isabstractmethod__", False)


def written(annotation: object) -> str:
    """Return an annotation as a person would write it.

    >>> written(list[ast.AST] | None), written("'Tree'")
    ('list[AST] | None', 'Tree')
    """
    source = annotation if isinstance(annotation, str) else repr(annotation)
    source = annotation.__name__ if isinstance(annotation, type) else source
    source = re.sub(r"ForwardRef\('(.*?)'.*?\)(?=[],| ]|$)", r"\1", source)
    source = re.sub(r"(?:(?:\w+|<locals>)\.)+(?=\w)|~", "", source).replace("NoneType", "None")
    return source if "Literal" in source else re.sub("['\"]", "", source)


def classes_in(annotation: object) -> Iterator[type]:
    """Yield the classes in an annotation, but for those that it only names."""
    if isinstance(annotation, type):
        yield annotation
    elif origin := get_origin(annotation):
        yield from classes_in(origin)
    for part in annotation if isinstance(annotation, list) else get_args(annotation):
        yield from classes_in(part)


def _annotated_inside(method: FunctionType) -> dict[str, str]:
    """Return the annotations of the form `self.name: hint`, which only the source keeps."""
    hints = (node for node in syntax_of(method) if isinstance(node, ast.AnnAssign))
    return {getattr(one.target, "attr", ""): ast.unparse(one.annotation) for one in hints}


def _assigned(method: FunctionType) -> Iterator[str]:
    """Yield each `name` that a method sets as `self.name`."""
    own = method.__code__.co_varnames[:1]
    for load, store in pairwise(dis.get_instructions(method)):
        loaded = load.argval[-1:] if isinstance(load.argval, tuple) else (load.argval,)
        if store.opname == "STORE_ATTR" and loaded == own:
            yield store.argval
