"""The games that come with Fishy."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from pathlib import Path
from types import ModuleType

from fishy._program.capture import as_served
from fishy.files.internal import SERVER
from fishy.universe import Game

_TREE = Path(__file__).parents[2] / "trees" / "tree.py"  # an import might find a user's own trees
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

    def folder(self, name: str) -> Path:
        """Return where a game's source is."""
        return Path(_package(name).__path__[0])


GAMES = _Games()


def source_of(name: str) -> dict[Path, Path]:
    """Return each file of a game or of the trees, by its place in a copy."""
    if name not in GAMES:
        return {Path(_TREE.name): _TREE}
    source = GAMES.folder(name)
    files = sorted([*source.rglob("*.py"), *source.rglob("*.txt")])
    shared = source / "shared"  # a game of its own
    return {file.relative_to(source): file for file in files if file.parent != shared}


def shared_pond(role: str) -> Game:
    """Return the game of a client or of the server."""
    from fishy.games.pond import shared  # solo play needs none of it

    return as_served(shared.start, shared.GAME.name) if role == SERVER else shared.GAME
