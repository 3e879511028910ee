"""The games that come with Fishy."""

import shutil
import sys
from pathlib import Path

from fishy.files.internal import FileError, explained
from fishy.games import dot, pond, simon, wormy
from fishy.universe import Game

_PACKAGES = {package.GAME.name: package for package in (pond, dot, simon, wormy)}

GAMES: dict[str, Game] = {name: package.GAME for name, package in _PACKAGES.items()}


def copy_game(name: str, folder: Path) -> None:
    """Copy a game's source into a folder that is new or empty."""
    with explained("copy to", folder):
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise FileError(f"{folder} exists already, and stays as it is. Name a new folder.")
        is_taken = folder.name in sys.modules or folder.name in sys.stdlib_module_names
        if is_taken and folder.resolve().parent == Path.cwd():
            raise FileError(
                f"Here, a folder called {folder.name} would hide the Python module of that name. "
                f"Try my_{folder.name}."
            )
        source = Path(_PACKAGES[name].__path__[0])
        for file in source.rglob("*.py"):
            target = folder / file.relative_to(source)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, target)  # not its permissions: an install may be read-only
