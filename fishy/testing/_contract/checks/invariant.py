"""Asking a user's invariant, and refusing one that could never fail."""

import re
from collections.abc import Callable
from dis import get_instructions
from inspect import isgenerator
from typing import Any

from fishy._program.program import Program
from fishy._usercode.frames import Place
from fishy._usercode.own_code import bodies_of, names_in, scope_of
from fishy.testing._contract.findings import ContractError
from fishy.testing._contract.large_values import sketch

_NO_RETURN = "Add its `return`. The invariant returned None, so it would pass whatever happened."
_NO_ANSWER = "Return True or False: call the method, or use `all(...)`. The invariant returned {}."
# These read bytecode, since a function that was typed at a prompt has no source.
_RETURNS_FALSE = r"RETURN_CONST:False|LOAD_CONST:False RETURN_VALUE"
_RAISES = r"RAISE_VARARGS|(GLOBAL|ATTR|METHOD):'(assert|fail')"  # or has a test library do so
_DROPS_A_TEST = r"(COMPARE|CONTAINS|IS)_OP:\S+ POP_TOP"


class Invariant:
    """A `function` that must hold of each state, from the `first` on."""

    def __init__(self, function: Callable[[Any], object], first: object) -> None:
        self._function = function
        own = Program.of(type(function).__call__, function).code.functions[:1]
        code = own[0].__code__ if own else None
        self._place = code and Place(code.co_filename, code.co_firstlineno, code.co_name)
        self._may_return_none = may_return_none(function, first)

    def check(self, state: object) -> None:
        """Raise unless it holds."""
        answer = self._function(state)
        if answer is None and not self._may_return_none:
            raise ContractError(_NO_RETURN, self._place)
        if callable(answer) or isgenerator(answer):
            raise ContractError(_NO_ANSWER.format(f"a {type(answer).__name__}"), self._place)
        if answer is not None and not answer:
            raise ContractError(f"The invariant does not hold for {sketch(state)}.")


def may_return_none(test: Callable[..., object], subject: object) -> bool:
    """Has a test of some subject a way to fail, even if it returns None?"""
    own = Program.of(type(test).__call__, test).code.functions[:1]
    return not own or _fails_otherwise(own[0], Program.of(test, subject))


def _fails_otherwise(function: Any, program: Program) -> bool:
    """Does a function use each test that it makes, and `return False`, or `assert`, or `raise`?"""
    called = [function]
    for caller in called:
        names, scope = names_in(caller), scope_of(caller)
        named = {id(scope.get(name)) for name in names}
        others = (one for one in program.code.functions if one not in called)
        called += (one for one in others if one.__name__ in names or id(one) in named)
    own, *inner = (
        " ".join(f"{one.opname}:{one.argval!r}" for one in get_instructions(body))
        for caller in called
        for body in bodies_of(caller)
    )
    can_fail = re.search(_RETURNS_FALSE, own) or re.search(_RAISES, " ".join([own, *inner]))
    return bool(can_fail) and not re.search(_DROPS_A_TEST, own)
