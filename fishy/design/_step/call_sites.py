"""How a call is written, and whether its answer is the value of a part of an expression."""

from __future__ import annotations

import ast
import inspect
import re
from collections.abc import Mapping
from functools import cached_property
from types import CodeType, FrameType, FunctionType, MethodType
from typing import Any

from fishy.design._spelling import spell_function
from fishy.design._step.lookup import UNKNOWN
from fishy.design._step.rewriting import TIGHT, bracketed

_PASSING_ON = ("trees._depth", "functools")  # their wrappers return just what they were given
_ASKED_BY = {"__len__": len, "__abs__": abs, "__str__": str, "__next__": next}
_OPERATOR = re.compile(
    "__r?(add|sub|mul|matmul|truediv|floordiv|mod|pow|and|or|xor|[lr]shift|neg|pos|invert)__"
)
_INSIDE = {
    MethodType: "__func__",
    classmethod: "__func__",
    property: "fget",
    cached_property: "func",
}
_COMPARISONS = {
    ast.Eq: ("eq",), ast.NotEq: ("ne",), ast.Lt: ("lt", "gt"), ast.Gt: ("lt", "gt"),
    ast.LtE: ("le", "ge"), ast.GtE: ("le", "ge"),
}  # fmt: skip


def caller_of(frame: Any) -> FrameType:
    """Return the frame that takes a call's answer as it is."""
    while (frame := frame.f_back).f_globals.get("__name__") in _PASSING_ON:
        pass
    return frame  # type: ignore[no-any-return]


def is_answer_to(
    node: ast.AST | None, values: Mapping[ast.AST, object], frame: FrameType, given: tuple[Any, ...]
) -> bool:
    """Is this the very call that a node asks for, and not one that Python makes along the way?"""
    code, first = frame.f_code, given[0] if given else None
    name = code.co_name
    if code.co_flags & inspect.CO_GENERATOR:
        return False
    match node:
        case ast.Attribute(attr=attribute):
            return name in (attribute, "__getattr__")
        case ast.Subscript():
            return name == "__getitem__"
        case ast.BinOp() | ast.UnaryOp():
            return bool(_OPERATOR.fullmatch(name))
        case ast.Compare(left, [sign], [right]):  # tuples ask their items, so who was asked?
            is_operand = any(
                values.get(one) is first or values.get(getattr(one, "func", one)) is type(first)
                for one in (left, right)
            )
            return is_operand and name.strip("_") in _COMPARISONS.get(type(sign), ())
        case ast.Call(func):
            function = values.get(func, UNKNOWN)
            if function is UNKNOWN:
                return isinstance(func, ast.Lambda) or name == getattr(func, "attr", None)
            if name in _ASKED_BY and function is _ASKED_BY[name]:
                return True
            asked = {"__init__": type(first), "__call__": first}.get(name, UNKNOWN)
            return function is asked or _runs(function, code)
    return False


def is_constructor(frame: FrameType, given: tuple[object, ...]) -> bool:
    """Is this the `__init__` that a new object's own class has?"""
    return frame.f_code.co_name == "__init__" and _runs(_member(frame, given), frame.f_code)


def heading_of(frame: FrameType, given: tuple[object, ...], texts: list[str]) -> str:
    """Return a call as it would be written, given its arguments and their texts."""
    code, member = frame.f_code, _member(frame, given)
    others = ", ".join(texts[1:])
    if is_constructor(frame, given):
        return f"{type(given[0]).__name__}({others})"
    if _runs(member, code):
        call = f"{bracketed(texts[0], TIGHT)}.{code.co_name}"
        call += "" if isinstance(member, property | cached_property) else f"({others})"
    else:  # it is a function, or a method that the object's own class overrides
        call = f"{bracketed(spell_function(code, frame.f_locals), TIGHT)}({', '.join(texts)})"
    return f"next({call})" if code.co_flags & inspect.CO_GENERATOR else call


def _member(frame: FrameType, given: tuple[object, ...]) -> object:
    """Return what the first argument's class has under a frame's name."""
    if not given:
        return None
    is_class = issubclass(type(given[0]), type)
    owner = given[0] if is_class else type(given[0])
    member = inspect.getattr_static(owner, frame.f_code.co_name, None)
    takes_it = isinstance(member, classmethod) == is_class and not isinstance(member, staticmethod)
    return member if takes_it else None


def _runs(function: Any, code: CodeType) -> bool:
    """Is this the code of a function, or of one that it wraps?"""
    if type(function) in _INSIDE:
        return _runs(getattr(function, _INSIDE[type(function)]), code)
    if type(function) is FunctionType and function.__code__ is code:
        return True
    wrapped = inspect.getattr_static(function, "__wrapped__", None)
    return wrapped is not None and _runs(wrapped, code)
