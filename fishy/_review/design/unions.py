"""Notes on unions: each case is a class that answers for itself, and the base has the rest."""

import ast
from collections import Counter, defaultdict
from collections.abc import Iterator

from fishy._review.notes import Note
from fishy._review.outline import Method, Outline, name_of, walk, words_in

_GIVEN_ANYTHING = ("__eq__", "__ne__", "on_message", "on_receive")  # so these have to ask
_ARROWS = {"left", "right", "up", "down"}  # the names of keys, which are strings already


def type_tests(outline: Outline) -> Iterator[Note]:
    """Note each method that asks which case of the program's own union a value is."""
    own = {one.node.name for one in outline.classes if not issubclass(one.live, BaseException)}
    cases = _cases_of(outline) & own
    for method in outline.methods:
        if method.node.name in _GIVEN_ANYTHING or "NotImplemented" in words_in(method.body):
            continue
        excused = {node for one in method.nodes if _is_refusal(one) for node in ast.walk(one)}
        asked = [
            (node.lineno, case)
            for node in method.nodes
            if isinstance(node, ast.expr | ast.pattern) and node not in excused
            for case in _classes_tested(node) & own
        ]
        if (named := {case for _, case in asked}) & cases or len(named) > 1:
            line, case = min(asked)
            text = (
                f"Give each case its own method, and call that, instead of testing the type for "
                f"`{case}`. Then a new case is a new class, and `{method.name}` need not change."
            )
            yield Note(method.source.file, line, "type test", text)


def mode_strings(outline: Outline) -> Iterator[Note]:
    """Note each field that is compared with fixed words again and again, to choose what to do."""
    constants = {
        name_of(one.targets[0]): one.value
        for source in outline.sources
        for one in source.tree.body
        if isinstance(one, ast.Assign) and name_of(one.targets[0]).isupper()
    }
    fields = {name for one in outline.classes for name in one.fields}
    choices = defaultdict(list)
    for method in outline.methods:
        for subject, value in (pair for node in method.nodes for pair in _choices(node)):
            word = getattr(constants.get(name_of(value), value), "value", None)
            is_mode = isinstance(word, str) and word.strip() and word not in _ARROWS
            if is_mode and isinstance(subject, ast.Attribute) and subject.attr in fields:
                choices[method.source, method.owner, subject.attr].append((subject.lineno, word))
    for (source, _, field), found in choices.items():
        if len(found) > 1:
            line, word = min(found)
            text = (
                f"Make a class for each mode, such as {word!r}, instead of comparing the string "
                f"`{field}`. A misspelt or forgotten mode now goes wrong in silence."
            )
            yield Note(source.file, line, "mode string", text)


def same_in_siblings(outline: Outline) -> Iterator[Note]:
    """Note each method that is the same in all of a union's cases, or is long and so in two."""
    for base, cases in outline.unions.items():
        copies: dict[tuple[str, ...], list[Method]] = defaultdict(list)
        for method in (one for case in cases for one in case.methods if not one.is_abstract):
            parameters = (one.arg for one in method.node.args.args)
            copies[method.node.name, *parameters, *map(ast.dump, method.body)].append(method)
        for first, *others in copies.values():
            if others and (len(others) + 1 == len(cases) or len(first.body) >= 3):
                yield others[0].note(
                    "same method",
                    f"Move `{first.node.name}` up into `{base.node.name}`. It is the same in "
                    f"`{first.owner}` and `{others[0].owner}`, so a fix could miss one copy.",
                )


def _cases_of(outline: Outline) -> set[str]:
    """Return the classes that share a base, a method or an `A | B` with another of the program."""
    own = {one.node.name for one in outline.classes}
    found = {case.node.name for cases in outline.unions.values() for case in cases}
    roots = [one for one in outline.classes if one not in outline.unions]
    methods = {(m.owner, m.node.name) for one in roots for m in one.methods}
    counts = Counter(name for _, name in methods if not name.startswith("_"))
    found |= {owner for owner, name in methods if counts[name] > 1}
    for node in outline.nodes:
        is_either = isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitOr)
        is_union = isinstance(node, ast.Subscript) and name_of(node.value) == "Union"
        if (is_either or is_union) and len(named := words_in([node]) & own) > 1:
            found |= named
    return found


def _classes_tested(node: ast.AST) -> set[str]:
    match node:
        case ast.Call(ast.Name("isinstance"), [_, kinds]) | ast.MatchClass(kinds):
            return words_in([kinds])
        case ast.Compare(ast.Call(ast.Name("type")) | ast.Attribute(attr="__class__"), _, [kinds]):
            return words_in([kinds])
    return set()


def _is_refusal(node: ast.AST) -> bool:
    """Is this only a check that an argument is allowed?"""
    match node:
        case ast.Assert() | ast.If(_, [*_, ast.Raise()], []):
            return True
    return False


def _choices(node: ast.AST) -> Iterator[tuple[ast.expr, ast.expr]]:
    """Yield what a branch compares, each time with the value that it is compared with."""
    match node:
        case ast.Match(subject, cases):
            patterns = (one for case in cases for one in ast.walk(case.pattern))
            yield from ((subject, one.value) for one in patterns if isinstance(one, ast.MatchValue))
        case ast.If(_, [ast.Raise()]):
            return
        case ast.If(test) | ast.IfExp(test):
            for one in walk(test, but=(ast.Compare,)):
                if isinstance(one, ast.Compare) and isinstance(one.ops[0], ast.Eq | ast.NotEq):
                    yield one.left, one.comparators[0]
