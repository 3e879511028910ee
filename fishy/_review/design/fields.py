"""Notes on fields: a class uses all of its own, and leaves those of others alone."""

import ast
import re
from collections.abc import Iterator

from fishy._review.notes import Note
from fishy._review.outline import CONSTRUCTORS, Class, Outline, field_of, name_of

_READ_EVERY_FIELD = {"asdict", "astuple", "vars", "fields", "__dict__"}


def reaching_through(outline: Outline) -> Iterator[Note]:
    """Note each method that goes on from a field's field, or takes a field that only a case has."""
    fields = {name for one in outline.classes for name in one.fields}
    members = fields | {method.node.name for method in outline.methods if method.owner}
    fixed = fields - _links(outline)
    private_to_cases = {name: _unshared(cases) for name, cases in outline.unions.items()}
    classes = {method: one for one in outline.classes for method in one.methods}
    for method in outline.methods:
        for node in method.nodes:
            match node:
                case ast.Attribute(ast.Attribute(ast.Attribute() as near, middle), last):
                    is_far = near.attr in fields and middle in fixed and last in members
                case ast.Attribute(near, last) if method.owner and field_of(near) in fixed:
                    declared = _type_of(classes[method], field_of(near)).partition("[")[0]
                    is_far = last in private_to_cases.get(declared, ())
                case _:
                    continue
            if is_far:
                text = (
                    f"Ask `{ast.unparse(near)}` with a method of its own, instead of reaching "
                    f"through to `{ast.unparse(node)}`. That breaks when its fields change."
                )
                yield method.source.note(node, "reaching through", text)
                break


def unused_fields(outline: Outline) -> Iterator[Note]:
    """Note each field that nothing reads, in a class that is more than a record."""
    code = " ".join(one.source for test in outline.examples for one in test.examples)
    read = set(re.findall(r"\.(\w+)", code))
    whole = {name for one in outline.classes for name in _compared_by(one)}
    for node in outline.nodes:
        match node:
            case ast.Attribute(_, name, ast.Load()) | ast.Constant(str(name)):  # as for `getattr`
                read.add(name)
            case ast.Name(name) if name in _READ_EVERY_FIELD:
                return
            case ast.MatchClass(kind, by_position, by_name):
                read.update(by_name)
                whole.update([name_of(kind)] * len(by_position))
    for one in outline.classes if not read & _READ_EVERY_FIELD else ():
        is_record = all(method.node.name in CONSTRUCTORS for method in one.methods)
        is_read_whole = one.live.__lt__ is not object.__lt__ or one.node.name in whole  # type: ignore[operator]
        for name, declaration in one.fields.items() if not (is_record or is_read_whole) else ():
            is_inherited = any(hasattr(base, name) for base in one.live.__bases__)
            if not (name in read or name == "_" or is_inherited):
                text = (
                    f"Use the field `{name}`, or take it out of `{one.node.name}`. Nothing reads "
                    "it, so either a method has forgotten it or it is clutter."
                )
                yield one.source.note(declaration, "unused field", text)


def _compared_by(one: Class) -> Iterator[str]:
    """Yield the types of the fields that a class compares, since `==` reads all of theirs."""
    for node in (node for method in one.methods for node in method.nodes):
        if isinstance(node, ast.Compare):
            for side in (node.left, *node.comparators):
                own = one.node.name if name_of(side) == "self" else _type_of(one, field_of(side))
                yield from re.findall(r"\w+", own)


def _links(outline: Outline) -> set[str]:
    """Return the fields that are set from outside, as a deque's are. Its nodes work as one."""
    stores = (node for node in outline.nodes if isinstance(getattr(node, "ctx", None), ast.Store))
    return {node.attr for node in stores if isinstance(node, ast.Attribute) and not field_of(node)}


def _unshared(cases: list[Class]) -> set[str]:
    """Return the fields that some of a union's cases have, and others lack."""
    fields = {name for case in cases for name in case.fields}
    return fields - fields.intersection(*({*case.fields, *dir(case.live)} for case in cases))


def _type_of(one: Class, field: str) -> str:
    """Return the type that is declared for a field, or for the constructor's parameter."""
    parameters = [arg for m in one.methods if m.node.name == "__init__" for arg in m.node.args.args]
    for declaration in (one.fields.get(field), *(arg for arg in parameters if arg.arg == field)):
        if annotation := getattr(declaration, "annotation", None):
            return ast.unparse(annotation).strip("'")
    return ""
