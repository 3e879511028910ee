"""`python -m fishy copy NAME DIR`: copy the source of a game, or of the trees."""

import os
import sys
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from fishy._disk import FileError, explained, write_file
from fishy._launch.catalog import GAMES, source_of
from fishy._launch.shell import for_the_shell
from fishy.cli._flags import NewCommand


def declare(new_command: NewCommand) -> None:
    """Add the command."""
    command = new_command("copy", "Copy the source of a game or of the trees, to change it.")
    command.add_argument("name", choices=[*GAMES, "trees"])
    command.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")
    command.set_defaults(carry_out=_copy)


def _copy(args: Namespace) -> int:
    copy_source(args.name, args.folder)
    folder = for_the_shell(args.folder)
    if args.name in GAMES:
        print(f"Copied {args.name} to {args.folder}. Change it as it runs, and check its examples:")
        print(f"  python -m fishy run {folder} --watch")
    else:
        print(f"Copied tree.py to {args.folder}. Add your methods, and check their examples:")
    print(f"  python -m fishy check {folder}")
    return 0


def copy_source(name: str, folder: Path) -> None:
    """Copy a game or the trees into a folder that is new or empty."""
    with explained("copy to", folder):
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise FileError(f"Name a new folder. {folder} exists already, and stays as it is.")
        is_taken = folder.name in sys.modules or folder.name in sys.stdlib_module_names
        if is_taken and folder.resolve().parent == Path.cwd():
            raise FileError(
                f"Try my_{folder.name}. Here, a folder called {folder.name} would hide the Python "
                "module of that name."
            )
        _copy_all({file: folder / place for place, file in source_of(name).items()})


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
