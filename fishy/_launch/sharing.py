"""Making a web page of a game, of a user's program, or of a replay."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import ceil
from pathlib import Path

from attrs import evolve

from fishy._disk import FileError
from fishy._engine import Crash, View, printable
from fishy._launch.catalog import shared_pond
from fishy._launch.replays import Playback
from fishy._program.identity import identity_of
from fishy._program.keys import keys_of
from fishy._program.program import Program
from fishy._program.reads import tell_of_reads
from fishy._web import Plan
from fishy._web.internal import (
    Choice,
    Modules,
    Site,
    runtime_in,
    site_for,
    take_spelled,
)
from fishy.files.internal import CLIENT, Programs
from fishy.universe import Game, World, WorldError
from fishy.universe.internal import Setup, defines


class Sharing:
    """The making of one page. With no `path` to a user's program, it is for one of our games.

    The user's `files` that went into it, and any `warnings`, are known once it is made.
    """

    def __init__(
        self, path: Path | None, pyodide: Path | None = None, includes: Sequence[Path] = ()
    ) -> None:
        self.files: dict[str, Path] = {}
        self.warnings: list[str] = []
        self._path = path and path.resolve()
        self.program: Program | None = None
        self._runtime, self._includes = runtime_in(pyodide) if pyodide else {}, includes
        self._reads: dict[Path, None] = {}
        tell_of_reads(self._reads.setdefault)

    def load(self) -> Game:
        """Return the game in the user's program."""
        assert self._path
        with self._explaining_imports():
            self.program = self.program or Program.load(self._path)
        return self.program.require_game()

    def of_game(self, game: Game, plan: Plan) -> Site:
        """Return the page that plays a game, having tried its first world here."""
        world = Setup.of(game, plan.seed or 0, **plan.options).first_world()
        if defines(world, "on_receive") and not plan.joins:
            self.warnings.append("Use `serve` to share this. Its world needs a universe to join.")
        if self._path:
            plan = evolve(plan, owner=_owner(self._path, game))
        return self._site(evolve(plan, keys=_keys_for_pad(world)) if self._path else plan, world)

    def of_replay(self, file: Path) -> Site:
        """Return the page that plays a replay. It is verified here, before a friend finds out."""
        with self._explaining_imports():
            playback = Playback.open(file, self._path)
        playback.last(playback.timelines())
        self.warnings += playback.replay.warnings(playback.game)
        self.files[file.name] = file
        return self._site(Plan(playback.replay.header.game, replay=file.name), playback.world)

    def report(self) -> None:
        """Print any warnings, and which of the user's files the page gives away."""
        for warning in self.warnings:
            print(f"Warning: {printable(warning)}", file=sys.stderr)
        if self.files:
            print("Anyone who has the page can read these files:")
        for name, file in sorted(self.files.items()):
            print(f"{ceil(file.stat().st_size / 1000):7,} kB  {printable(name)}")

    def _site(self, plan: Plan, first: World) -> Site:
        title = View.of(first).title
        if self._path:
            self._choose_files(self._path)
            plan = evolve(plan, program=self._path.name)
        return site_for(plan, title, self.files, self._runtime)

    def _choose_files(self, path: Path) -> None:
        loaded = self.program.files[1:] if self.program else []
        modules, choice = Modules(path, loaded), Choice(path.parent)
        _refuse_misfits(modules)
        for file in [*modules.trees, *self._reads]:
            choice.take(file)
        for path in self._includes:
            choice.include(path)
        take_spelled(modules.trees, choice)
        self.files |= choice.files
        self.warnings += [f"{misfit} cannot work in a page." for misfit in modules.misfits]
        self.warnings += choice.warnings

    @contextmanager
    def _explaining_imports(self) -> Iterator[None]:
        """Let nobody install a missing package only to learn that a page cannot have it."""
        try:
            yield
        except ImportError:
            if self._path:
                _refuse_misfits(Modules(self._path))
            raise


def pages_for_guests(
    world: Path | None, is_pond: bool, pyodide: Path | None, running: Program | None = None
) -> dict[str, tuple[str, bytes]]:
    """Return the page that joins a server's universe, and its files, each with its content type.

    If the players' code cannot go into a page, there are none, and windows can still join.
    The `world` file is run only if it is not `running` already.
    """
    if not (world or is_pond):
        return {}
    sharing = Sharing(world, pyodide)
    sharing.program = running
    try:
        game = sharing.load() if world else shared_pond(CLIENT)
        site = sharing.of_game(game, Plan(game.name, joins=True))
    except Exception as error:
        why = error if isinstance(error, FileError | WorldError) else Crash(error).message
        print(f"Warning: nobody can join from a browser. {why}", file=sys.stderr)
        return {}
    if world:
        sharing.report()
    kinds = {name: "text/javascript" if name else "text/html; charset=utf-8" for name in site}
    return {name: (kinds[name], site[name]) for name in site}


def _refuse_misfits(modules: Modules) -> None:
    if fatal := [str(misfit) for misfit in modules.misfits if misfit.is_fatal]:
        raise FileError(
            f"Do without {', '.join(fatal)}, which cannot work in a page. "
            "A page has only Fishy, attrs and most of Python's own modules."
        )


def _owner(path: Path, game: Game) -> str:
    """Return what a program's pages keep its data under. Its namesakes here share one author."""
    programs = Programs(game.name, identity_of(path))
    entry = programs.register()
    return f"{[*programs.namesakes(), entry][0].page}/{entry.page}"


def _keys_for_pad(world: World) -> tuple[str, ...]:
    """Return the keys that a program compares with, or Space if it takes any key at all."""
    return keys_of(world) or (" ",) * (type(world).on_key is not World.on_key)
