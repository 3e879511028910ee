"""Finding the imports, constants and classes that only the bodies which were taken out used."""

import ast
import re
from collections.abc import Iterator, Set
from pathlib import Path

from fishy._marking.assignments.blanks import Blanks, words_of
from fishy._marking.assignments.visible import names_set_by
from fishy._review import Source, words_in


def leftovers(blanks: Blanks, named: set[str], compared: set[str]) -> set[ast.AST]:
    """Return all that a starter does without, but for the written methods' own bodies.

    What is `named`, as by a test, stays. What tests only take from the solution, to be `compared`
    with a student's answers, is like a helper.
    """
    tests = {one.node for source in blanks.sources for one in source.methods if one.is_test}
    gone: set[ast.AST] = {*tests, *(one.node for one in blanks.helpers)}
    bodies = {statement for one in blanks.written for statement in one.node.body}
    named = named | {one.name.partition(".")[0] for one in blanks.written}
    named |= {Path(one.source.file).stem for one in blanks.written}
    spare = {one: names_set_by(one) for one in _definitions(blanks.sources) if one not in gone}

    def reached(words: set[str]) -> set[ast.stmt]:
        found: set[ast.stmt] = set()
        while new := {one for one in spare.keys() - found if spare[one] & words}:
            found |= new
            words = words.union(*(words_of(one, {*gone, *bodies, *spare} - {one}) for one in new))
        return found

    doubtful = reached(compared | words_in((gone - tests) | bodies))
    doubtful |= {one for one in reached(words_in(tests)) if isinstance(one, ast.Assign)}
    given = (words_of(one.tree, gone | bodies | doubtful) for one in blanks.sources)
    gone |= doubtful - reached(named.union(*given, *map(_passed_on, blanks.sources)))
    return gone.union(*(_idle_imports(one, gone | bodies, named) for one in blanks.sources))


def _definitions(sources: list[Source]) -> Iterator[ast.stmt]:
    """Yield each constant, function and class. A world, or a case of a union, is no helper."""
    statements = [one for source in sources for one in source.tree.body]
    classes = [one for one in statements if isinstance(one, ast.ClassDef)]
    data = {"World", "MutableWorld", "Universe", *(one.name for one in classes)}
    yield from (one for one in classes if not words_in(one.bases) & data)
    yield from (one for one in statements if isinstance(one, ast.Assign | ast.AnnAssign))
    yield from (one for one in statements if isinstance(one, ast.FunctionDef))
    plain = (one for one in classes if not re.search("Enum|Flag", str(words_in(one.bases))))
    members = (member for one in plain for member in one.body)
    shared = (one for one in members if type(one) is ast.Assign or "ClassVar" in words_in([one]))
    yield from (one for one in shared if all(map(str.isupper, names_set_by(one))))


def _passed_on(source: Source) -> set[str]:
    """Return the names that a package offers its users, or that a file renames or quotes."""
    nodes, is_door = list(ast.walk(source.tree)), source.file.endswith("__init__.py")
    names = {one.name for one in nodes if isinstance(one, ast.alias) and (one.asname or is_door)}
    return names | {str(one.value) for one in nodes if isinstance(one, ast.Constant)}


def _idle_imports(source: Source, gone: Set[ast.AST], named: set[str]) -> set[ast.alias]:
    """Return the imports that a file used, and no longer does."""
    idle = words_of(source.tree, ()) - words_of(source.tree, gone) - named
    aliases = (one for one in ast.walk(source.tree) if isinstance(one, ast.alias))
    return {one for one in aliases if (one.asname or one.name).partition(".")[0] in idle}
