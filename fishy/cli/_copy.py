"""`python -m fishy copy GAME DIR`: copy a game's source."""

import os
import sys
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from fishy._disk import FileError, explained, write_file
from fishy._launch.internal import GAMES, for_the_shell
from fishy.cli._flags import NewCommand


def declare(new_command: NewCommand) -> None:
    """Add the command."""
    command = new_command("copy", "Copy a game's source, to change it.")
    command.add_argument("game", choices=GAMES)
    command.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")
    command.set_defaults(carry_out=_copy)


def _copy(args: Namespace) -> int:
    copy_game(args.game, args.folder)
    folder = for_the_shell(args.folder)
    print(f"Copied {args.game} to {args.folder}. Change it as it runs, and check its examples:")
    print(f"  python -m fishy run {folder} --watch")
    print(f"  python -m pytest --doctest-modules {folder}")
    return 0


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
        source = GAMES.folder(name)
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
