"""What a class is made of: its subclasses, its methods, and the names around it."""

import inspect
import linecache
import re
import sys
from collections.abc import Callable, Iterable
from dis import get_instructions
from types import CodeType, FunctionType
from typing import Any

from fishy._usercode.frames import Place, is_generated, is_users
from fishy._usercode.own_code import bodies_of, function_of
from fishy._usercode.signatures import signature
from fishy._values import is_frozen, per_class


def methods_of(kind: type) -> dict[str, FunctionType]:
    """Return the methods and properties that a class's author wrote, in it or in its bases."""
    members = {name: one for base in kind.__mro__[::-1] for name, one in vars(base).items()}
    return {
        name: function
        for name, member in members.items()
        if not isinstance(member, type) and (function := function_of(member))
        if not is_generated(function.__code__)
        if is_users(function.__code__.co_filename) or function.__module__ == kind.__module__
    }


def descendants(kind: type) -> list[type]:
    """Return a class and all under it. Of two with one name, the later has replaced the other."""
    direct: list[type] = type.__subclasses__(kind)
    children = {(one.__module__, one.__qualname__): one for one in direct}
    return list(dict.fromkeys([kind, *(one for c in children.values() for one in descendants(c))]))


@per_class
def is_own(kind: type) -> bool:
    """Is this a class that a user might have written, and not one of Python's or of our engine?"""
    file = getattr(sys.modules.get(kind.__module__), "__file__", None)
    package = kind.__module__.partition(".")[0]
    if package in ("__main__", "trees"):
        return True
    return is_users(file) if file else package not in sys.stdlib_module_names


def names_around(kind: type) -> dict[str, Any]:
    """Return the globals of a class's file, with its relatives, which may be local or elsewhere."""
    own = [one for one in methods_of(kind).values() if one.__module__ == kind.__module__]
    module = getattr(sys.modules.get(kind.__module__), "__dict__", {})
    names = own[0].__globals__ if own else module  # a loaded script is not in `sys.modules`
    family = [one for base in filter(is_own, kind.__mro__) for one in descendants(base)]
    near = {one.__name__: one for one in family if one.__module__ == kind.__module__}
    return {one.__name__: one for one in family[::-1]} | names | near | {kind.__name__: kind}


@per_class
def is_immutable(kind: type) -> bool:
    """Is this a frozen attrs class or dataclass, or a named tuple?"""
    options = getattr(kind, "__dataclass_params__", None)
    return is_frozen(kind) or issubclass(kind, tuple) or bool(options and options.frozen)


def parameters_of(function: Callable[..., Any]) -> list[inspect.Parameter]:
    """Return what a function or a class takes."""
    try:
        return list(signature(function).parameters.values())
    except ValueError:  # it is built on one of Python's own
        return []


def place_of(owner: type | FunctionType | CodeType) -> Place | None:
    """Return the line at which a function or a class starts, if that is known."""
    if isinstance(owner, type):
        methods = [one for name, one in methods_of(owner).items() if name in vars(owner)]
        module = sys.modules.get(owner.__module__)
        file = methods[0].__code__.co_filename if methods else getattr(module, "__file__", "")
        return _line_of(f"class {owner.__name__}", Place(file or "", 1))
    code = owner if isinstance(owner, CodeType) else owner.__code__
    start = Place(code.co_filename, code.co_firstlineno, code.co_name)
    return _line_of(f"def {code.co_name}", start) or start


def listing(code: CodeType) -> str:
    """Return bytecode as text to search, since a function typed at a prompt has no source.

    >>> "LOAD_ATTR:rest" in listing((lambda cons: cons.rest).__code__)
    True
    """
    return " ".join(f"{one.opname}:{_last(one.argval)}" for one in get_instructions(code))


def listing_of(kinds: Iterable[type]) -> str:
    """Return the same for all the methods of some classes."""
    methods = (one for kind in kinds for one in methods_of(kind).values())
    return " ".join(listing(body) for one in methods for body in bodies_of(one))


def _last(argument: object) -> object:
    """Return the later of two loads that are one instruction."""
    return argument[-1] if isinstance(argument, tuple) and argument else argument


def _line_of(words: str, start: Place) -> Place | None:
    for number, line in enumerate(linecache.getlines(start.file)[start.line - 1 :], start.line):
        if re.match(rf"\s*{re.escape(words)}\b", line):
            return start._replace(line=number)
    return None
