"""Taking bodies and definitions out of a file, and leaving the rest as it was written."""

import ast
import re
from collections.abc import Collection, Iterator, Set
from copy import copy
from itertools import groupby, pairwise, takewhile

from fishy._marking.assignments.blanks import stub_error
from fishy._review import Method, Source, first_line

_EXAMPLE = re.compile(r"(?m)(\A|\n\s*)[ \t]*>>>.*(\n[ \t]*\S.*)*")
_Edit = tuple[int, int, list[str]]  # the lines from one index up to another, and their stand-ins


def cut(source: Source, written: Collection[Method], gone: Set[ast.AST]) -> str:
    """Return a file without what is `gone`, and with the `written` methods still to write."""
    edits = [_blanked(one) for one in written if one.source is source]
    lines: list[list[str]] = [[line] for line in source.lines]
    for start, stop, new in (*edits, *_removals(source.lines, source.tree.body, gone)):
        lines[start:stop] = [new] + [[]] * (stop - start - 1)
    return "\n".join(line for some in lines for line in some).strip("\n") + "\n"


def _blanked(method: Method) -> _Edit:
    """Put a purpose and a `raise` in place of all that follows a signature."""
    lines, node, first = method.source.lines, method.node, method.node.body[0]
    start = _start_of(first)
    signature = lines[start].encode()[: first.col_offset].decode().rstrip()  # if on the same line
    margin = _margin(lines[node.lineno - 1]) + "    " if signature else _margin(lines[start])
    while not signature and _is_blank_or_comment(lines[start - 1]):
        start -= 1
    body = [_purpose_of(method, margin), f"raise {stub_error(method.name)}"]
    new = [signature] * bool(signature) + [margin + one for one in body if one]
    return start, _end_of(node, lines), new


def _purpose_of(method: Method, margin: str) -> str:
    """Return a method's docstring as source, less its examples."""
    text = ast.get_docstring(method.node, clean=False) or ""
    if ">>>" not in text:
        file = "\n".join(method.source.lines)
        return (text and ast.get_source_segment(file, method.node.body[0])) or ""
    text = re.sub(r'\\|"(?=""|\Z)', r"\\\g<0>", _EXAMPLE.sub("", text).rstrip())
    ending = f"\n{margin}" * ("\n" in text)
    return text and f'"""{text}{ending}"""'


def _removals(lines: list[str], body: list[ast.stmt], gone: Set[ast.AST]) -> Iterator[_Edit]:
    """Take out what is gone from a block, with its comments. A class's block is never empty."""
    rest = {one: _rest_of(one, gone) for one in body}
    for constant, text in pairwise(body):  # a constant may have a docstring under it
        if isinstance(text, ast.Expr) and type(text.value) is ast.Constant and not rest[constant]:
            rest[text] = None
    for _, neighbours in groupby(body, key=lambda one: one.lineno):  # as in `a = 1; b = 2`
        row = list(neighbours)
        first, start, stop = row[0], _start_of(row[0]), _end_of(row[-1], lines)
        margin = _margin(lines[start])
        if all(rest[one] is one for one in row):
            if isinstance(first, ast.ClassDef | ast.If):
                yield from _removals(lines, first.body, gone)
            continue
        is_import = isinstance(first, ast.Import | ast.ImportFrom)
        while start and not (is_import or rest[first]) and lines[start - 1].lstrip()[:1] == "#":
            start -= 1
        if kept := [ast.unparse(left) for one in row if (left := rest[one])]:
            yield start, stop, [margin + "; ".join(kept)]
        else:
            is_all = bool(margin) and first is body[0] and not any(rest.values())
            yield *_with_gap(lines, start, stop), [f"{margin}pass"] * is_all


def _rest_of(statement: ast.stmt, gone: Set[ast.AST]) -> ast.stmt | None:
    """Return a statement, or what is left of an import, or None."""
    if isinstance(statement, ast.Import | ast.ImportFrom) and gone & {*statement.names}:
        statement = copy(statement)
        statement.names = [one for one in statement.names if one not in gone]
        return statement if statement.names else None
    if isinstance(statement, ast.If) and not any(_rest_of(one, gone) for one in statement.body):
        return statement if statement.orelse else None
    return None if statement in gone else statement


def _with_gap(lines: list[str], start: int, stop: int) -> tuple[int, int]:
    """Widen some lines by the blank ones above, if they are a paragraph of their own."""
    while start and not lines[start - 1].strip() and not "".join(lines[stop : stop + 1]).strip():
        start -= 1
    return start, stop


def _start_of(statement: ast.stmt) -> int:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return first_line(statement) - 1
    return statement.lineno - 1


def _end_of(statement: ast.stmt, lines: list[str]) -> int:
    """Return where a statement stops, with any comments that trail its block."""
    stop = statement.end_lineno or 0
    if not isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return stop
    gap = list(takewhile(_is_blank_or_comment, lines[stop:]))
    margins = [len(_margin(line)) if line.strip() else -1 for line in gap]
    indented = [at for at, one in enumerate(margins, 1) if one > statement.col_offset]
    touching = margins.index(-1) if -1 in margins else 0  # an editor may put its # at the far left
    return stop + max([touching, *indented])


def _is_blank_or_comment(line: str) -> bool:
    return line.lstrip()[:1] in ("", "#")


def _margin(line: str) -> str:
    return line.removesuffix(line.lstrip())
