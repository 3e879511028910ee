"""The games that come with Fishy."""

import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from types import ModuleType

from fishy._launch._handing import as_served
from fishy.files.internal import SERVER, FileError, explained
from fishy.image.internal import write_file
from fishy.universe import Game

_PACKAGES = {"fishy": "pond", "dot": "dot", "simon": "simon", "wormy": "wormy"}


def _package(name: str) -> ModuleType:
    return import_module(f"fishy.games.{_PACKAGES[name]}")


class _Games(Mapping[str, Game]):
    """Our games by name. Each is loaded when it is asked for, so that the others start sooner."""

    def __getitem__(self, name: str) -> Game:
        game: Game = _package(name).GAME
        return game

    def __contains__(self, name: object) -> bool:
        return name in _PACKAGES

    def __iter__(self) -> Iterator[str]:
        return iter(_PACKAGES)

    def __len__(self) -> int:
        return len(_PACKAGES)


GAMES = _Games()


def shared_pond(role: str) -> Game:
    """Return the game of a client or of the server."""
    from fishy.games.pond import shared  # solo play needs none of it

    return as_served(shared.start, shared.GAME.name) if role == SERVER else shared.GAME


def copy_game(name: str, folder: Path) -> None:
    """Copy a game's source and notes into a folder that is new or empty."""
    with explained("copy to", folder):
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise FileError(f"Name a new folder. {folder} exists already, and stays as it is.")
        is_taken = folder.name in sys.modules or folder.name in sys.stdlib_module_names
        if is_taken and folder.resolve().parent == Path.cwd():
            raise FileError(
                f"Try my_{folder.name}. Here, a folder called {folder.name} would hide the Python "
                "module of that name."
            )
        source = Path(_package(name).__path__[0])
        files = [*source.rglob("*.py"), *source.rglob("*.txt")]
        files = [file for file in files if file.parent != source / "shared"]  # a game of its own
        _copy_all({file: folder / file.relative_to(source) for file in files})


def _copy_all(targets: dict[Path, Path]) -> None:
    """Copy files to new places, all or none: half a copy would be in the way of the next try."""
    places = {place for target in targets.values() for place in (target, *target.parents)}
    new = [place for place in places if not os.path.lexists(place)]
    try:
        for file, target in targets.items():
            target.parent.mkdir(parents=True, exist_ok=True)
            write_file(target, file.read_bytes())  # not its permissions: they may be read-only
    except BaseException:
        for place in sorted(new, reverse=True):
            with suppress(OSError):
                place.rmdir() if place.is_dir() else place.unlink()
        raise
