"""Reading a variable, a field or an item, where that can run none of the user's code."""

import ast
import inspect
from collections import namedtuple
from collections.abc import Mapping
from contextlib import suppress
from types import FrameType, FunctionType, MemberDescriptorType, ModuleType
from typing import Any

from fishy._usercode.definitions import name_of
from fishy._values import ATOMS

UNKNOWN: Any = object()
"""The value of what cannot be known without running it."""

_TUPLE_FIELD = type(namedtuple("Sample", "field").field)  # type: ignore[attr-defined]
_HARMLESS = (FunctionType, MemberDescriptorType, _TUPLE_FIELD, classmethod, staticmethod)


def read(node: ast.AST, frame: FrameType, known: Mapping[ast.AST, object]) -> Any:
    """Return the value that a node has in a frame, given those that are `known`."""
    if node in known:
        return known[node]
    match node:
        case ast.Constant(value):
            return value
        case ast.UnaryOp(ast.USub(), ast.Constant(int(number))):
            return -number
        case ast.Name(name):
            code = frame.f_code
            is_local = name in code.co_varnames + code.co_cellvars + code.co_freevars
            scopes = [frame.f_locals] if is_local else [frame.f_globals, frame.f_builtins]
            return next((scope[name] for scope in scopes if name in scope), UNKNOWN)
        case ast.Attribute(owner, name):
            if name.startswith("__") and not name.endswith("__"):
                name = f"_{name_of(frame.f_code).partition('.')[0].lstrip('_')}{name}"
            return _attribute(read(owner, frame, known), name)
        case ast.Subscript(owner, index):
            whole, key = read(owner, frame, known), read(index, frame, known)
            if type(whole) in (list, tuple, str, dict) and type(key) in ATOMS:
                with suppress(LookupError, TypeError):
                    return whole[key]
    return UNKNOWN


def _attribute(owner: Any, name: str) -> Any:
    kind = type(owner)
    if owner is UNKNOWN or type(kind.__getattribute__) is FunctionType:
        return UNKNOWN
    found = inspect.getattr_static(owner, name, UNKNOWN)
    is_class = issubclass(kind, type)
    is_own = not is_class and found is not inspect.getattr_static(kind, name, UNKNOWN)
    if is_own or kind is ModuleType or not hasattr(type(found), "__get__"):
        return found
    if type(found) in _HARMLESS:
        with suppress(AttributeError, TypeError):
            return found.__get__(None, owner) if is_class else found.__get__(owner, kind)
    return UNKNOWN
