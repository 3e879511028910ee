"""Loading a student's program in a worker."""

from __future__ import annotations

import sys
from collections.abc import Collection
from pathlib import Path
from types import ModuleType
from typing import Any, cast

from attrs import frozen

from fishy._disk import FileError
from fishy._launch.internal import Program
from fishy._marking.sources import entries_of, has_universe, is_python
from fishy.testing.internal import ContractError
from fishy.universe import Game, Universe, World
from fishy.universe.internal import Hub, Setup

_FOR_A_WINDOW = ("fishy", "attr", "attrs", "PIL", "pyglet", "glob", "pickle", "queue", "wave")


@frozen
class Loaded:
    """A program's own `modules`, its main one first, with its `game` and its server's if any.

    If it has neither, or defines one that cannot be started, the `problem` says so.
    """

    modules: list[ModuleType]
    game: Game | None
    served: Game | None
    problem: FileError | None

    def world(self) -> World:
        """Return the first world, from the seed 1."""
        if self.game is None:
            raise LookupError("the program does not say which world is first")
        return Setup.of(self.game, 1).first_world()

    def universe(self) -> Universe:
        """Return the first universe, from the seed 1."""
        if self.served is None:
            raise LookupError("the program does not say which universe is first")
        return cast("Hub", self.served.start(1)).universe


def check_names(path: Path, needed: Collection[str]) -> None:
    """Raise if a file beside a script hides a `needed` module. Let it hide any other."""
    for file in filter(is_python, entries_of(path.parent) if path.is_file() else ()):
        is_needed = file.stem in needed and file.stem in sys.stdlib_module_names
        if is_needed or file.stem in _FOR_A_WINDOW:
            raise ContractError(
                f"Rename {file.name}, say to my_{file.name}. It hides the module `{file.stem}`, "
                "which Fishy needs."
            )
        if file.stem != "__main__":
            sys.modules.pop(file.stem, None)


def load(path: Path, server: Path | None) -> Loaded:
    """Run a program as far as its `big_bang`."""
    served = Program(server).load_universe() if server else None
    program = Program(path)
    game, problem = _game_of(program)
    unserved = None
    if not served and _may_serve(program, path):
        try:
            served = program.load_universe()
        except FileError as refusal:
            unserved = refusal if _own(Universe, program) or "UNIVERSE" in program.names else None
        game, problem = _game_of(program)  # so that its names are those of the world's classes

    main = ModuleType(program.names["__name__"])
    vars(main).update(program.names)
    others = [one for one in list(sys.modules.values()) if _is_under(one, path.parent)]
    if main.__name__ == "__main__":
        sys.modules["__main__"] = main
        sys.modules.setdefault(path.stem, main)  # or a test that imports it would run it again
        others.insert(0, main)
    others.sort(key=lambda one: one.__name__ != main.__name__)
    if served and all(kind.on_receive is World.on_receive for kind in _own(World, program)):
        problem = None  # a server needs no world of its own
    return Loaded(others, game, served, unserved or problem)


def _game_of(program: Program) -> tuple[Game | None, FileError | None]:
    try:
        return program.load(), None
    except FileError as problem:
        if not program.names:  # it did not even run
            raise
        return None, problem


def _may_serve(program: Program, path: Path) -> bool:
    kinds = (one for one in program.names.values() if isinstance(one, type))
    is_named = has_universe(path / "__init__.py" if path.is_dir() else path)
    return is_named or any(issubclass(kind, Universe) and kind is not Universe for kind in kinds)


def _own(base: type, program: Program) -> list[Any]:
    """Return the subclasses that a program defines, and does not merely import."""
    homes = (program.names["__name__"], program.names.get("__package__"))
    kinds = (one for one in program.names.values() if isinstance(one, type))
    return [one for one in kinds if issubclass(one, base) and one.__module__.split(".")[0] in homes]


def _is_under(module: Any, folder: Path) -> bool:
    return str(getattr(module, "__dict__", {}).get("__file__")).startswith(str(folder))
