"""Notes on unions: each case is a class that answers for itself, and the base has the rest."""

import ast
from collections import Counter, defaultdict
from collections.abc import Iterator

from fishy._review.notes import Note
from fishy._review.outline import Method, Outline, field_of, name_of, walk, words_in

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
    constants = {name: value for name, value in outline.constants.items() if name.isupper()}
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
    own = {one.node.name for one in outline.classes}
    for name, cases in outline.unions.items():
        if name not in own and any(own & words_in(case.node.bases) for case in cases):
            continue  # its cases are compared under their base
        copies: dict[tuple[str, ...], list[Method]] = defaultdict(list)
        for method in (one for case in cases for one in case.methods if not one.is_abstract):
            parameters = (one.arg for one in method.node.args.args)
            copies[method.node.name, *parameters, *map(ast.dump, method.body)].append(method)
        for first, *others in copies.values():
            # Two visitors may each give a number's value, but that is no rule of their union.
            is_rule = len(others) + 1 == len(cases) and any(map(field_of, first.nodes))
            is_owed = name in own or not first.node.name.startswith("__")
            if others and is_owed and (is_rule or len(first.body) >= 3):
                place = f"`{name}`" if name in own else "a base class"
                text = (
                    f"Move `{first.node.name}` up into {place}. It is the same in "
                    f"`{first.owner}` and `{others[0].owner}`, so a fix could miss one copy."
                )
                yield others[0].source.note(others[0].node, "same method", text)


def _cases_of(outline: Outline) -> set[str]:
    """Return the classes that share a base, a method or an `A | B` with another of the program."""
    methods = {(one.owner, one.node.name) for one in outline.methods if one.owner}
    methods = {(owner, name) for owner, name in methods if owner not in outline.unions}
    counts = Counter(name for _, name in methods if not name.startswith("_"))
    sharing = {owner for owner, name in methods if counts[name] > 1}
    return sharing | {case.node.name for cases in outline.unions.values() for case in cases}


def _classes_tested(node: ast.AST) -> set[str]:
    match node:
        case ast.Call(ast.Name("isinstance"), [_, kinds]) | ast.MatchClass(kinds):
            return words_in([kinds])
        case ast.Compare(ast.Call(ast.Name("type")) | ast.Attribute(attr="__class__"), _, [kinds]):
            return words_in([kinds])
    return set()


def _is_refusal(node: ast.AST) -> bool:
    """Is this only a check that an argument is allowed?"""
    is_guard = isinstance(node, ast.If) and isinstance(node.body[-1], ast.Raise) and not node.orelse
    return is_guard or isinstance(node, ast.Assert)


def _choices(node: ast.AST) -> Iterator[tuple[ast.expr, ast.expr]]:
    """Yield what a branch compares, each time with the value that it is compared with."""
    match node:
        case ast.Match(subject, cases):
            patterns = (one for case in cases for one in ast.walk(case.pattern))
            yield from ((subject, one.value) for one in patterns if isinstance(one, ast.MatchValue))
        case ast.If(_, [ast.Raise()]):
            return
        case ast.If(test) | ast.IfExp(test):  # `suit == "hearts" or suit == "diamonds"` is one
            asked = (one for one in walk(test, (ast.Compare,)) if isinstance(one, ast.Compare))
            same = {ast.dump(o.left): o for o in asked if isinstance(o.ops[0], ast.Eq | ast.NotEq)}
            yield from ((one.left, one.comparators[0]) for one in same.values())
