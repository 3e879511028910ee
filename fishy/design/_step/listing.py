"""A function's source, and which part of it each instruction carries out."""

import ast
import dis
from collections.abc import Iterator
from textwrap import dedent
from types import CodeType
from typing import Any

from fishy._usercode.definitions import holds, lines_of, span_of, spans_of

SCOPES = (ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
"""The expressions that have variables of their own, and parts that may run many times."""

_INSTRUCTIONS = {
    ast.Name: ("LOAD_FAST", "LOAD_DEREF", "LOAD_GLOBAL", "LOAD_NAME"),
    ast.Attribute: ("LOAD_ATTR", "LOAD_METHOD", "LOAD_SUPER_ATTR"),
    ast.Call: ("CALL", "PRECALL"),
    ast.Subscript: ("BINARY",),
    ast.BinOp: ("BINARY",),
    ast.UnaryOp: ("UNARY", "CALL_INTRINSIC"),
    ast.Compare: ("COMPARE",),
}
_SUBJECTS = ("value", "test", "iter", "subject", "exc")


class Listing:
    """The numbered `lines` of a function, less its docstring.

    By an instruction's offset, it has the `statements` that they belong to, and the `operations`
    that they perform. The body of a lambda counts as a statement.
    """

    def __init__(self, code: CodeType, definition: Any) -> None:
        is_expression = isinstance(definition.body, ast.expr)
        body = [definition.body] if is_expression else definition.body
        has_doc = not is_expression and ast.get_docstring(definition) is not None
        doc = rows_of(body[0]) if has_doc and len(body) > 1 else range(0)
        first = code.co_firstlineno
        texts = dedent("".join(lines_of(code)[first - 1 : body[-1].end_lineno])).split("\n")
        numbered = enumerate(texts, first)
        self.lines = [(at, text) for at, text in numbered if text.strip() and at not in doc]
        self.only_stores = code.co_name == "__init__" and all(map(_is_store, body[has_doc:]))
        self.statements: dict[int, ast.AST] = {}
        self.operations: dict[int, ast.AST] = {}

        nodes = (node for top in body for node in ast.walk(top))
        kinds = ast.stmt | ast.ExceptHandler
        statements = body if is_expression else [one for one in nodes if isinstance(one, kinds)]
        endings: dict[object, list[ast.AST]] = {}
        for node in (one for top in statements for one in parts_of(subject_of(top))):
            if type(node) in _INSTRUCTIONS:
                endings.setdefault(span_of(node)[1], []).append(node)
        spans, name = spans_of(code), ""
        for instruction in list(dis.get_instructions(code))[::-1]:
            offset, span = instruction.offset, spans[instruction.offset // 2]
            if instruction.opname != "EXTENDED_ARG":  # which counts as the instruction after it
                name = instruction.opname
            if not span:
                continue
            for statement in statements:  # the inner come later
                if holds(span_of(statement), span):
                    self.statements[offset] = statement
            for node in endings.get(span[1], ()):
                # Python may start a method's span at its name, and a comparison's at a `not`.
                fits = (
                    isinstance(node, ast.Call | ast.Attribute | ast.Compare)
                    or span_of(node) == span
                )
                if fits and name.startswith(_INSTRUCTIONS[type(node)]):
                    self.operations[offset] = node


def subject_of(statement: ast.AST | None) -> ast.expr | None:
    """Return the expression that a statement works out first."""
    if isinstance(statement, ast.expr):
        return statement
    return next(filter(None, (getattr(statement, name, None) for name in _SUBJECTS)), None)


def parts_of(node: ast.AST | None) -> Iterator[ast.AST]:
    """Yield the parts of an expression that run at most once each, outermost first."""
    if node is None or isinstance(getattr(node, "ctx", None), ast.Store):
        return
    yield node
    if not isinstance(node, SCOPES):
        for child in ast.iter_child_nodes(node):
            yield from parts_of(child)
    elif not isinstance(node, ast.Lambda):
        yield from parts_of(node.generators[0].iter)


def rows_of(statement: Any) -> range:
    """Return the numbers of a statement's lines, less those of any statements inside it."""
    is_compound = isinstance(getattr(statement, "body", None), list) or hasattr(statement, "cases")
    last: Any = subject_of(statement) if is_compound else statement
    return range(statement.lineno, (last.end_lineno if last else statement.lineno) + 1)


def _is_store(statement: ast.stmt) -> bool:
    """Is this no more than `self.left = left` or `self.items = []`?"""
    is_assignment = isinstance(statement, ast.Assign | ast.AnnAssign)
    plain = ast.Name | ast.Constant | ast.List | ast.Dict | ast.Tuple | ast.Load
    return is_assignment and all(isinstance(one, plain) for one in parts_of(subject_of(statement)))
