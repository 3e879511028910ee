"""Finding the code that runs as a program loads.

A constant is not made again for each change, so we cannot tell what its examples would notice.
"""

import ast
from collections import defaultdict

from fishy._review.outline import CONSTRUCTORS, Method, Outline, name_of, walk, words_in


def makers_of_constants(outline: Outline) -> set[Method]:
    """Return the methods that may help to make a constant, as in `TREE = Empty().insert(1)`."""
    named = defaultdict(list)
    for method in outline.methods:
        named[method.owner if method.node.name in CONSTRUCTORS else method.node.name].append(method)
    for kind in outline.classes:  # making one runs the constructors of its bases too
        named[kind.node.name] += [m for base in kind.live.__mro__[1:] for m in named[base.__name__]]
    names, found = [], set()
    for one in (one for source in outline.sources + outline.tests for one in source.tree.body):
        match one:
            case ast.If() | ast.Assert() | ast.Expr(ast.Call(ast.Name("print" | "main"))):
                continue  # it only shows the program at work
        parts = walk(one, but=(ast.FunctionDef, ast.Lambda))
        names += [name_of(node.func) for node in parts if isinstance(node, ast.Call)]
    for name in names:
        for method in named.pop(name, ()):
            found.add(method)
            names += words_in(method.body)
    return found
