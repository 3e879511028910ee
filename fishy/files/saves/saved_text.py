"""The data that a game saves, as text that a save file or a replay can hold."""

import json
import sys
from pathlib import Path
from typing import Any

from fishy._values import parts
from fishy.files.saves.json_data import (
    Classes,
    UnstorableError,
    from_json,
    is_storable,
    name_of,
    to_json,
)
from fishy.universe import Game, WorldError

LONGEST = 1_000_000  # characters


def as_text(data: object, game: Game) -> str:
    """Return a game's data as JSON, or raise a WorldError if it could not come back."""
    try:
        text = json.dumps(to_json(data, _classes_of(game)))
        if len(text) > LONGEST:
            raise UnstorableError(f"it is past the limit of {LONGEST:,} characters")
    except ValueError as cause:
        raise WorldError(
            "Save only numbers, strings, tuples and frozen classes of them. "
            f"What {game.name!r} saves cannot be stored: {cause}."
        ) from None
    if difference := misfit(data, game.saved):
        raise WorldError(
            "Save the same types that `saved=` has. "
            f"What {game.name!r} saves could not be loaded: {difference}."
        )
    return text


def from_text(text: str, game: Game) -> Any:
    """Return the data that `as_text` wrote, or raise ValueError if the game cannot take it."""
    try:
        return from_json(json.loads(text), _classes_of(game))
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


def misfit(data: object, default: object, where: str = "it") -> str:
    """Return how data is of another kind than the default that it would replace, if it is.

    >>> from fishy import Rng
    >>> misfit("3", 1), misfit(2.5, 1), misfit(Rng(3), None)
    ('it is of type str, not int', '', '')
    """
    kinds = type(data), type(default)
    if data is None or default is None or set(kinds) <= {bool, int, float}:
        return ""
    if kinds[0] is not kinds[1]:  # a union has several classes
        is_union = all(map(is_storable, kinds))
        return (
            "" if is_union else f"{where} is of type {kinds[0].__name__}, not {kinds[1].__name__}"
        )
    fields = zip(parts(data), parts(default), strict=True) if is_storable(kinds[0]) else ()
    found = (misfit(mine, usual, label.lstrip(".")) for (label, mine), (_, usual) in fields)
    return next(filter(None, found), "")


def _classes_of(game: Game) -> Classes:
    """Return the classes in the game's default data, and those that its program's files name."""
    kinds, pending = [], [game.saved]
    while pending:
        kinds.append(type(value := pending.pop()))
        pending += [part for _, part in parts(value)]

    start = getattr(game.start, "func", game.start)  # it may be a partial
    names = getattr(start, "__globals__", None) or _names_in(sys.modules.get(start.__module__))
    home = str(Path(names.get("__file__") or "\0").absolute().parent)
    beside = [one for one in map(_names_in, list(sys.modules.values())) if _is_in(one, home)]
    kinds += [value for module in (names, *beside) for value in module.values()]
    kinds = [kind for kind in kinds if is_storable(kind)]
    for kind in kinds:
        inner = (one for one in vars(kind).values() if is_storable(one) and one not in kinds)
        kinds += inner
    bare = {kind.__name__: kind for kind in reversed(kinds)}  # as format 1 named an inner class
    return bare | {name_of(kind): kind for kind in reversed(kinds)}


def _names_in(module: object) -> dict[str, Any]:
    return getattr(module, "__dict__", {})


def _is_in(module: dict[str, Any], folder: str) -> bool:
    file = str(module.get("__file__"))
    return file.startswith(folder) and "-packages" not in file.removeprefix(folder)
