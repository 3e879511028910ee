"""Finding the files that a program's source names. It may not ask for one until late in a game."""

import ast
import os
import posixpath
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TypeGuard
from unicodedata import normalize

from fishy._disk import respelled
from fishy._web.export.bundle import MEDIA
from fishy._web.export.file_choice import Choice
from fishy._web.export.outputs import outputs_in

_BLANK = re.compile(r"\{\w*(?::[^{}]*)?\}|%\d*[ds]")
_ENDING = re.compile(r"\.[A-Za-z]\w{0,7}$")
_LONGEST, _MOST_JOINS = 260, 20


def take_spelled(trees: Mapping[Path, ast.Module], choice: Choice) -> dict[Path, str]:
    """Take the files that some modules name. Return those that they only might, with the reason."""
    outputs = outputs_in(trees.values())
    places = {
        text: f"{file.name}, line {line}"
        for file, tree in trees.items()
        for text, line in _spellings(tree, outputs)
    }
    homes = list(dict.fromkeys([*choice.folders, *(file.parent for file in trees), Path()]))
    below = _named_folders(homes, set(places), choice)
    doubts: dict[Path, str] = {}
    for text in (one for one in places if _ENDING.search(one) or re.search(r"\w/\*$", one)):
        if Path(text).anchor:
            if os.path.isfile(text):
                fix = f"Move {text} beside the program, and name it from there ({places[text]})."
                choice.warn(f"{fix} A page cannot reach your disk.")
            continue
        found = [file for folder in below for file in _fits(folder, text)]
        # "*.png" would take all the photographs on a desktop, so it counts only further in.
        is_vague = not re.search(r"[^\W_]", _ENDING.sub("", text))
        is_narrow = bool(found) or not is_vague
        if not (is_vague and found):
            found += [file for folder in homes for file in _fits(folder, text)]
        own = [file for file in found if choice.is_inside(file) or choice.is_included(file)]
        is_art = is_narrow and all(file.suffix.lower() in MEDIA for file in own)
        for file in own:
            if is_art or _is_spelled(file, text) or choice.is_included(file):
                choice.take(file)
        taken = set(choice.files.values())
        left = {Path(os.path.abspath(file)) for file in own or found if not choice.is_private(file)}
        if left.isdisjoint(taken):
            doubts |= dict.fromkeys(sorted(left), f"it fits {text} ({places[text]})")
        elif left - taken:
            names = ", ".join(sorted(map(choice.name_of, left - taken)))
            choice.warn(f"Use --include if the game needs {names}, for {text} ({places[text]}).")
    for path in below:
        files = [*choice.files.values(), *doubts]
        if not any(file.is_relative_to(os.path.abspath(path)) for file in files):
            name = choice.name_of(path)
            choice.warn(f"Use --include if the game needs what is in the folder {name}.")
    return doubts


def _named_folders(homes: list[Path], texts: set[str], choice: Choice) -> list[Path]:
    """Return the folders below those that the texts name, as in `HERE / "art" / "tiles"`."""
    steps = {posixpath.dirname(text) if "*" in text else text.rstrip("/") for text in texts}
    steps = {step for step in steps if step.strip("./ ") and not Path(step).anchor}
    folders, seen = list(homes), {path.resolve() for path in homes}
    for path in folders:
        for inner in (respelled(path / step) for step in sorted(steps)):
            if os.path.isdir(inner) and not (inner.resolve() in seen or choice.is_private(inner)):
                seen.add(inner.resolve())
                folders.append(inner)
    return folders[len(homes) :]


def _fits(folder: Path, text: str) -> list[Path]:
    """Return the files that a name or a pattern would find on Windows or a Mac."""
    found = {respelled(folder / text)}
    for form in ("NFC", "NFD") * ("*" in text):
        with suppress(OSError, ValueError):  # most strings are no pattern at all
            found |= set(folder.glob("".join(map(_either_case, normalize(form, text)))))
    return sorted(
        one for one in found if os.path.isfile(one) and not ("*" in text and one.name[0] == ".")
    )


def _either_case(letter: str) -> str:
    return f"[{letter.lower()}{letter.upper()}]" if letter.isalpha() else letter


def _is_spelled(file: Path, text: str) -> bool:
    """Does a text give all of a file's name, but for numbers?

    >>> [_is_spelled(Path(name), "level*.txt") for name in ("Level12.txt", "level_marks.txt")]
    [True, False]
    """
    pattern = re.escape(normalize("NFC", text).rpartition("../")[2].removeprefix("./"))
    name = normalize("NFC", file.as_posix())
    return "*" not in text or bool(
        re.search(rf"(?i)(^|/){pattern}$".replace(r"\*", r"[\d_-]+"), name)
    )


def _spellings(node: ast.AST, skipped: Collection[ast.AST] = ()) -> Iterator[tuple[str, int]]:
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
            text = re.sub(r"\*+(?![*/])", "*", _spelling(node).replace("\\", "/"))
            if (
                text != "*"
                and node not in skipped
                and 0 < len(text) < _LONGEST
                and text.isprintable()
            ):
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
