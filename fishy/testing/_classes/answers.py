"""Telling an answer of the wrong type, and a `return` that has been forgotten."""

import ast
import re
from types import CodeType, FunctionType

from fishy._usercode.frames import Place
from fishy._usercode.own_code import syntax_of
from fishy.testing._classes.hints import Hint
from fishy.testing._classes.members import is_immutable, listing, methods_of, place_of
from fishy.testing._contract.findings import Finding
from fishy.testing._contract.large_values import sketch

_RETURNS_NONE = r"(RETURN_CONST:None|LOAD_CONST:None RETURN_VALUE)"
_RETURNS_BOOL = r"RETURN_CONST:(True|False)|LOAD_CONST:(True|False) RETURN_VALUE"
_RETURNS_MORE = r"(?<!LOAD_CONST:None) RETURN_VALUE|RETURN_CONST:(?!None)"


def wrong_answer(code: CodeType, hint: Hint, answer: object, place: Place | None) -> Finding | None:
    """Return a finding, unless a function's answer is of the type that it declares."""
    if answer is NotImplemented or hint.fits(answer):
        return None
    if answer is None and re.search(_RETURNS_NONE, listing(code)):
        return no_return(code, f", but is declared to return {hint}")
    message = (
        "Return a value of its type, or change the type. "
        f"{_name(code)} is declared to return {hint}, but returned {sketch(answer)}."
    )
    return Finding("type", message, place)


def no_return(code: CodeType, more: str = "") -> Finding:
    """Return the finding that a function has forgotten its `return`."""
    return Finding("return", f"Add a `return`. {_name(code)} returned None{more}.", place_of(code))


def forgets_to_return(method: FunctionType, cases: list[type], changes_nothing: bool) -> bool:
    """Is None a slip, from a method that declares no type? It may be a command, or a search."""
    text = listing(method.__code__)
    if re.search(rf"(_OP|LOAD_ATTR):\S+ POP_TOP:None {_RETURNS_NONE}", text):
        return True
    if not changes_nothing or ":print" in text or not re.search(_RETURNS_NONE, text):
        return False
    versions = filter(None, (methods_of(case).get(method.__name__) for case in cases))
    others = " ".join(listing(one.__code__) for one in versions)
    is_query = bool(re.search(_RETURNS_MORE, others))
    if re.search(rf"CALL\S* POP_TOP:None {_RETURNS_NONE}", text):
        makers = {"evolve", "replace", *(case.__name__ for case in cases)}
        makes = all(map(is_immutable, cases)) and not makers.isdisjoint(method.__code__.co_names)
        return is_query or makes
    nodes = syntax_of(method)  # bytecode is the same with `return None` as without
    returns = [ast.unparse(one) for one in nodes if isinstance(one, ast.Return)]
    is_silent = bool(nodes) and {"return", "return None"}.isdisjoint(returns)
    return is_silent and (bool(re.search(_RETURNS_BOOL, others)) if returns else is_query)


def _name(code: CodeType) -> str:
    return code.co_qualname.rpartition("<locals>.")[2]
