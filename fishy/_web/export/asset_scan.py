"""Finding the files that a program's source names. It may not ask for one until late in a game."""

import ast
import os
import posixpath
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TypeGuard

from fishy._web.export.file_choice import Choice

_BLANK = re.compile(r"\{\w*(?::[^{}]*)?\}|%\d*[ds]")
_ENDING = re.compile(r"\.[A-Za-z]\w{0,7}$")
_LONGEST, _MOST_JOINS = 260, 20

_Named = tuple[str, Path]
"""What a file or a folder is called in the page, and where it is here."""


def take_spelled(trees: Mapping[Path, ast.Module], choice: Choice) -> None:
    """Take the files that some modules name, in any folder where they might be looked for."""
    places = {
        text: f"{file.name}, line {line}"
        for file, tree in trees.items()
        for text, line in _spellings(tree)
    }
    folders = dict.fromkeys(file.parent for file in trees)
    homes = [("", Path.cwd()), *((choice.name_of(folder), folder) for folder in folders)]
    below = _named_folders(homes, set(places), choice)
    for text in (one for one in places if _ENDING.search(one) or re.search(r"\w/\*$", one)):
        if Path(text).anchor:
            if os.path.isfile(text):
                fix = f"Move {text} beside the program, and name it from there ({places[text]})."
                choice.warn(f"{fix} A page cannot reach your disk.")
            continue
        # "*.png" would take all the photographs on a desktop, so it counts only further in.
        is_vague = not re.search(r"[^\W_]", _ENDING.sub("", text))
        found = _matches(below if is_vague else homes + below, text)
        for name, path in found:
            choice.take(path, name)
        if is_vague and not found and _matches(homes, text):
            choice.warn(f"Use --include for each {text} that the game needs ({places[text]}).")
    for name, path in below:
        if not any(file.is_relative_to(path) for file in choice.files.values()):
            choice.warn(f"Use --include if the game needs what is in the folder {name}.")


def _named_folders(homes: list[_Named], texts: set[str], choice: Choice) -> list[_Named]:
    """Return the folders below those that the texts name, as in `HERE / "art" / "tiles"`."""
    steps = {posixpath.dirname(text) if "*" in text else text.rstrip("/") for text in texts}
    steps = {step for step in steps if step.strip("./\\ ") and not Path(step).anchor}
    folders, seen = list(homes), {path.resolve() for _, path in homes}
    for name, path in folders:
        for step in sorted(steps):
            inner = path / step
            if os.path.isdir(inner) and not (inner.resolve() in seen or choice.is_private(inner)):
                seen.add(inner.resolve())
                folders.append((posixpath.join(name, step), inner))
    return folders[len(homes) :]


def _matches(folders: list[_Named], text: str) -> list[_Named]:
    if "*" not in text:
        return [(posixpath.join(name, text), path / text) for name, path in folders]
    found = []
    for name, path in folders:
        with suppress(OSError, ValueError):  # most strings are no pattern at all
            files = sorted(file for file in path.glob(text) if not file.name.startswith("."))
            found += [(posixpath.join(name, *file.relative_to(path).parts), file) for file in files]
    return found


def _spellings(node: ast.AST) -> Iterator[tuple[str, int]]:
    """Yield each string with its line, but for docstrings. What is filled in later is a `*`.

    >>> source = 'a = "x.png"; b = f"level{n}.txt"; c = "sounds/" + name; "a docstring"'
    >>> sorted(text for text, line in _spellings(ast.parse(source)))
    ['level*.txt', 'sounds/', 'sounds/*', 'x.png']
    """
    pending = [(node, False)]
    while pending:
        node, is_in_sum = pending.pop()
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            continue
        if isinstance(node, ast.Constant | ast.JoinedStr) or (_is_sum(node) and not is_in_sum):
            text = re.sub(r"\*+(?![*/])", "*", _spelling(node))
            if text != "*" and 0 < len(text) < _LONGEST and text.isprintable():
                yield text, node.lineno
        for inner in ast.iter_child_nodes(node):
            if not (isinstance(node, ast.JoinedStr) and isinstance(inner, ast.Constant)):
                pending.append((inner, _is_sum(node)))


def _is_sum(node: ast.AST) -> TypeGuard[ast.BinOp]:
    return isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add)


def _spelling(node: ast.AST, depth: int = 0) -> str:
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return _BLANK.sub("*", node.value)
    if isinstance(node, ast.JoinedStr):
        return "".join(map(_spelling, node.values))
    if _is_sum(node) and depth < _MOST_JOINS:
        return _spelling(node.left, depth + 1) + _spelling(node.right, depth + 1)
    return "*"
