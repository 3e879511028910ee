"""Finding what a program only prints, draws or writes to. A file named there is none to pack."""

import ast
from collections.abc import Iterable, Iterator
from typing import Any

from fishy._web.export.statements import last_name

_SHOWING = {"print", "input", "write", "text", "debug", "info", "warning", "error", "exit"}
_WRITING = {"save", "remove", "unlink", "write_text", "write_bytes", "FileHandler", "basicConfig"}
_PIECES = (
    ast.Constant, ast.JoinedStr, ast.FormattedValue, ast.BinOp, ast.Tuple, ast.Name, ast.Attribute,
    ast.keyword,
)  # fmt: skip


def outputs_in(trees: Iterable[ast.Module]) -> set[ast.AST]:
    """Return the expressions whose values go only outwards, even by way of a name or a function.

    >>> tree = ast.parse('LOG = "a.csv"; open(LOG, "w"); print("b.csv", open("c.csv"))')
    >>> sorted(one.value for one in outputs_in([tree]) if type(one) is ast.Constant)
    ['a.csv', 'b.csv', 'w']
    """
    nodes: list[Any] = [node for tree in trees for node in ast.walk(tree)]
    functions = {one.name: one for one in nodes if type(one) is ast.FunctionDef}
    loads = [one for one in nodes if last_name(one) and type(one.ctx) is ast.Load]
    found: set[ast.AST] = set()
    while True:
        names = {last_name(one) for one in loads if one in found}
        names -= {last_name(one) for one in loads if one not in found}
        sent = (one for node in nodes for one in _sent_out(node, names, functions))
        if not (new := {inner for one in sent for inner in _text_in(one)} - found):
            return found
        found |= new


def _sent_out(node: Any, names: set[str], functions: dict[str, ast.FunctionDef]) -> list[ast.AST]:
    match node:
        case ast.Assign([name], value) | ast.AnnAssign(name, value=ast.expr() as value):
            return [value] * (last_name(name) in names)
        case ast.Call(func, given) if own := functions.get(last_name(func)):
            takes = [one.arg for one in own.args.args if one.arg not in ("self", "cls")]
            return [one for name, one in zip(takes, given, strict=False) if name in names]
        case ast.Call(func, given) if _is_writing(node):
            return [func, *given, *node.keywords]
        case ast.Call(func, given) if last_name(func) in _SHOWING:
            return [*given[:1]] if last_name(func) == "text" else [*given]
        case ast.Raise(ast.Call(args=given)):
            return [*given]
    return []


def _is_writing(call: ast.Call) -> bool:
    given = [*call.args, *(one.value for one in call.keywords)]
    modes = {str(one.value).strip("bt") for one in given if type(one) is ast.Constant}
    name = last_name(call.func)
    return name in _WRITING or (name == "open" and bool(modes & {"w", "a", "x", "w+"}))


def _text_in(node: ast.AST) -> Iterator[ast.AST]:
    """Yield the pieces that a name or some words are joined from, and none that are looked up."""
    is_joined = type(node) is ast.Call and last_name(node.func) in ("Path", "join", "format", "str")
    if is_joined or isinstance(node, _PIECES):
        yield node
        for inner in ast.iter_child_nodes(node):
            yield from _text_in(inner)
