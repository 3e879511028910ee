"""Notes on the steps of the recipe: a purpose, an example, and one job for each method."""

import ast
import builtins
import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from fishy._review.notes import Note
from fishy._review.outline import CONSTRUCTORS, Class, Method, Outline, first_line, words_in

_WORD = re.compile(r"[^\W\d]\w*")
_SECONDS = {"setter", "deleter", "overload", "register", "validator", "default"}  # decorators


def missing_purposes(outline: Outline) -> Iterator[Note]:
    """Note each class and method that does not say what it is for. Once for a union will do."""
    why = "Without one, a reader cannot tell whether the code is right."
    stated, stating = set(), defaultdict(list)
    for one in outline.classes:
        for method in filter(_has_purpose, one.methods):
            stating[method.node.name].append(one)
    for one in outline.classes:
        if not _has_purpose(one):
            text = f"Give `{one.node.name}` a docstring that says what its data means. {why}"
            yield one.source.note(one.node, "purpose", text)
        above = {name for base in one.live.__mro__[1:] for name in vars(base)}
        for method in one.methods:
            kin = (_are_kin(one, other, outline) for other in stating[method.node.name])
            if method.node.name in above or _has_purpose(method) or any(kin):
                stated.add(method)
    for method in outline.methods:
        if not (method in stated or _is_understood(method) or _has_purpose(method)):
            text = f"Give `{method.name}` a docstring that states its purpose. {why}"
            yield method.source.note(method.node, "purpose", text)


def missing_examples(outline: Outline) -> Iterator[Note]:
    """Note each class that nothing makes, and each public method that no example or test calls."""
    tests = [one.node for source in outline.sources for one in source.methods if one.is_test]
    shown = words_in([*tests, *(source.tree for source in outline.tests)])
    beside = defaultdict[str, set[str]](set)  # the words in the docstrings of each name
    for test in outline.examples:
        words = set(_WORD.findall(" ".join(one.source + one.want for one in test.examples)))
        shown |= words - {name := test.name.rpartition(".")[2]}
        beside[name] |= words
    made = words_in(node for node in outline.nodes if isinstance(node, ast.Call | ast.Raise))
    for one in outline.classes:
        name = one.node.name
        if one.fields and all(name not in s for s in (made, shown, beside[name], outline.unions)):
            text = f"Add an example that makes a `{name}`, after `>>>` in a docstring."
            yield one.source.note(one.node, "example", f"{text} It shows what the fields mean.")
    shown |= {name for name in _behind_others(outline) if name not in beside[name]}
    for method in filter(_lacks_example, outline.methods):
        words = beside[name := method.node.name]  # another case's example may reach this one
        if not (name in shown or (name in words and method.owner in outline.leads_from(words))):
            text = (
                f"Add an example that calls `{method.name}`, after `>>>` in its docstring. It "
                "shows what the purpose means, and is a test too."
            )
            yield method.source.note(method.node, "example", text)


def several_jobs(outline: Outline) -> Iterator[Note]:
    """Note each long method that goes through one stage after another."""
    for method in outline.methods:
        stages = len({_stage(one) for one in method.body} - {None})
        length = sum(isinstance(node, ast.stmt) for node in method.nodes)
        is_exempt = method.is_shown or method.node.name in CONSTRUCTORS
        if not is_exempt and ((stages >= 3 and length >= 12) or len(method.body) >= 16):
            text = (
                f"Split `{method.name}` into helpers that do one job each. Its {length} "
                "statements do one thing after another, so no part can be tested by itself."
            )
            yield method.source.note(method.node, "several jobs", text)


def _behind_others(outline: Outline) -> set[str]:
    """Return the methods of a union that are shown through another, as a visitor's are."""
    counts = Counter(method.node.name for method in outline.methods)
    called = (words_in(method.body) - {method.node.name} for method in outline.methods)
    return {name for names in called for name in names if counts[name] > 1}


def _stage(statement: ast.stmt) -> object:
    """Return what tells a stage of a method from the others, or None if this is no stage."""
    match statement:
        case ast.For():
            return statement
        case ast.While():  # as in a merge, where the later loops only finish off the first
            return ast.While
        case ast.If(test, [*_, last]) if not isinstance(last, ast.Return | ast.Raise):
            return frozenset(words_in([test]))  # questions about one thing are one stage
    return None


def _are_kin(one: Class, other: Class, outline: Outline) -> bool:
    """Are two classes of one union? With no base or alias, one has all the other's methods."""
    public = ({m.node.name for m in each.methods if m.node.name[0] != "_"} for each in (one, other))
    fewer, more = sorted(public, key=len)
    return fewer <= more or any({one, other} <= {*cases} for cases in outline.unions.values())


def _has_purpose(one: Class | Method) -> bool:
    """Has it some words before its examples, or a comment just above or below its first line?"""
    node, lines = one.node, one.source.lines
    around = lines[max(first_line(node) - 2, 0) : node.body[0].lineno - 1]
    words = (ast.get_docstring(node) or "").partition(">>>")[0]
    return bool(words.strip()) or any(line.lstrip().startswith("#") for line in around)


def _is_understood(method: Method) -> bool:
    """Is its purpose given by Python, or by the method or the field that it belongs to?"""
    is_second = words_in(method.node.decorator_list) & _SECONDS
    return method.node.name.startswith("__") or method.name == "main" or bool(is_second)


def _lacks_example(method: Method) -> bool:
    """Does it need an example, and has its docstring none that uses more than Python itself?"""
    is_plain = method.is_abstract or method.is_constant  # an example could only repeat it
    if method.node.name[0] == "_" or is_plain or method.is_shown or _is_understood(method):
        return False
    code = re.findall(r"(?m)^\s*(?:>>>|\.\.\.)(.*)", ast.get_docstring(method.node) or "")
    return set(_WORD.findall(" ".join(code))) <= vars(builtins).keys() - {method.node.name}
