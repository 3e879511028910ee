"""The game uses no list, no indexing and no recursion, as its syntax tree shows."""

import ast
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

from fishy.games import dot

SOURCES = sorted(Path(dot.__file__).parent.rglob("*.py"))
LIST_WORDS = {"list", "sorted", "split", "deque", "index", "getitem", "itemgetter", "__getitem__"}


def running_nodes(node):
    """Yield a tree's nodes, leaving out types: annotations, and names for a `tuple[...]`."""
    if isinstance(node, ast.Subscript) and getattr(node.value, "id", None) == "tuple":
        return
    yield node
    types = getattr(node, "annotation", None), getattr(node, "returns", None)
    for child in ast.iter_child_nodes(node):
        if child not in types:
            yield from running_nodes(child)


def names_in(node):
    return {getattr(part, "id", None) or getattr(part, "attr", None) for part in ast.walk(node)}


def uses_lists_or_indexing(source):
    tree = ast.parse(source)
    banned = ast.List | ast.ListComp | ast.Subscript
    return any(isinstance(node, banned) for node in running_nodes(tree)) or bool(
        names_in(tree) & LIST_WORDS
    )


def recurses(*sources):
    """Can a function lead back to itself? Functions that share a name count as one."""
    calls = {}
    for source in sources:
        for function in ast.walk(ast.parse(source)):
            if isinstance(function, ast.FunctionDef):
                used = calls.setdefault(function.name, set())
                for node in ast.walk(function):
                    if isinstance(node, ast.Call):
                        used |= names_in(node.func)
                    elif isinstance(node, ast.Attribute):  # it may be a property
                        used.add(node.attr)
    try:
        TopologicalSorter(calls).prepare()
    except CycleError:
        return True
    return False


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: path.name)
def test_there_is_no_list_and_no_indexing(path):
    assert not uses_lists_or_indexing(path.read_text(encoding="utf-8"))


def test_there_is_no_recursion():
    assert {"dot_game.py", "scenes.py"} <= {path.name for path in SOURCES}
    assert not recurses(*(path.read_text(encoding="utf-8") for path in SOURCES))


@pytest.mark.parametrize(
    "source", ["[]", "[c for c in x]", "list(x)", "x[0]", "y: int = x[1:]", "tuple()[0]"]
)
def test_the_check_finds_lists_and_indexing(source):
    assert uses_lists_or_indexing(source)


def test_the_check_finds_direct_and_mutual_recursion():
    assert recurses("def f(): f()")
    assert recurses("def f(self): self.g()", "def g(self): return self.f")
    assert not recurses("def f(): g()", "def g(): pass")
