"""Finding the code that runs as a program loads.

A constant is not made again for each change, so we cannot tell what its examples would notice.
"""

import ast

from fishy._review.outline import Method, Outline, name_of, walk


def makers_of_constants(outline: Outline) -> set[Method]:
    """Return the methods that may help to make a constant, as in `TREE = Empty().insert(1)`."""
    names = []
    for one in (one for source in outline.sources + outline.tests for one in source.tree.body):
        match one:
            case ast.If() | ast.Assert() | ast.Expr(ast.Call(ast.Name("print" | "main"))):
                continue  # it only shows the program at work
        parts = walk(one, but=(ast.FunctionDef, ast.Lambda))
        names += [name_of(node.func) for node in parts if isinstance(node, ast.Call)]
    used = outline.leads_from(names)
    return {method for method in outline.methods if method.called in used}
