"""Making a web page of a game, of a user's program, or of a replay."""

import ast
import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from math import ceil
from pathlib import Path

from attrs import evolve

from fishy._disk import FileError
from fishy._engine import Crash, View, printable
from fishy._launch.catalog import shared_pond
from fishy._launch.replays import Playback
from fishy._launch.shell import for_the_shell
from fishy._program.file_names import as_on_a_laptop
from fishy._program.identity import identity_of
from fishy._program.keys import keys_of
from fishy._program.program import Program
from fishy._program.reads import asking_lines, tell_of_reads
from fishy._program.sources import folders_of, home_of
from fishy._web import Plan
from fishy._web.internal import (
    MEDIA,
    Choice,
    Half,
    Halves,
    Modules,
    Site,
    path_from,
    runtime_in,
    site_for,
    take_spelled,
)
from fishy.files.internal import CLIENT, SERVER, Programs, read_replay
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
        self._folders = folders_of(self._path, home_of(self._path)) if self._path else []
        self.server: Path | None = None  # the code of the universe that the page will join
        self._sources: dict[Path, bytes] = {}
        self._shared: list[str] = []
        self._reads: dict[tuple[Path, tuple[tuple[Path, int], ...]], None] = {}
        tell_of_reads(lambda file: self._reads.setdefault((file, asking_lines())))

    def load(self) -> Game:
        """Return the game in the user's program."""
        return self.loaded().require_game()

    def of_game(self, game: Game, plan: Plan) -> Site:
        """Return the page that plays a game, having tried its first world here."""
        with self._running():
            world = Setup.of(game, plan.seed or 0, **plan.options).first_world()
            title = View.of(world).title
        if defines(world, "on_receive") and not plan.joins:
            self.warnings.append("Use `serve` to share this. Its world needs a universe to join.")
        if self._path:
            plan = evolve(plan, keys=keys_for_pad(world), owner=_owner(self._path, game))
        return self.site(plan, title, is_guest=plan.joins or defines(world, "on_receive"))

    def of_replay(self, file: Path) -> Site:
        """Return the page that plays a replay. It is verified here, before a friend finds out."""
        header, game = read_replay(file).header, None
        if self._path:
            game = self.loaded().require_served() if header.role == SERVER else self.load()
        with self._running():
            playback = Playback.open(file, game)
            playback.last(playback.timelines())
            title = View.of(playback.world).title
        self.warnings += playback.replay.warnings(playback.game)
        self.files[file.name] = file
        return self.site(Plan(header.game, replay=file.name), title, header.role == CLIENT)

    def report(self) -> None:
        """Print any warnings, and which of the user's files the page gives away."""
        for warning in self.warnings:
            print(f"Warning: {printable(warning)}", file=sys.stderr)
        if self.files:
            print("Anyone who has the page can read these files:")
        for name, file in sorted(self.files.items()):
            print(f"{ceil(file.stat().st_size / 1000):7,} kB  {printable(name)}")
        if self._shared:
            print(f"The world uses some of the universe's data: {', '.join(self._shared)}.")

    def loaded(self) -> Program:
        """Return the user's program, which is run only once."""
        assert self._path
        with self._running():
            self.program = self.program or Program.load(self._path)
        return self.program

    def site(self, plan: Plan, title: str, is_guest: bool = False) -> Site:
        """Return the page that carries out any plan."""
        if self._path:
            self._choose_files(self._path, is_guest)
            plan = evolve(plan, program=path_from(self._folders[-1], self._path))
        return site_for(plan, title, self.files, self._runtime, self._sources)

    def _choose_files(self, path: Path, is_guest: bool) -> None:
        read = [file for file, _ in self._reads if file.suffix == ".py" and file.is_file()]
        own = [one.__file__ for one in self.loaded().modules[1:] if one.__file__]
        loaded = {Path(os.path.abspath(file)) for file in read + own}  # noqa: PTH100  (keeps links)
        modules, halves = Modules(path, self._folders, loaded), None
        if is_guest:
            halves = self._halves(modules.trees)
            self._sources, self._shared = halves.sources(), halves.shared
            modules = Modules(path, self._folders, loaded & {*halves.world.trees}, self._sources)
        _refuse_misfits(modules)
        choice, doubts = self._choice(modules.trees, halves.world if halves else None)
        if halves:
            theirs, might = self._choice(halves.universe.trees, halves.universe)
            for file in {*theirs.files.values(), *might} & {*choice.files.values()}:
                if not (file.suffix.lower() in {*MEDIA, ".py"} or choice.is_included(file)):
                    choice.withheld[file] = "the universe uses it as well as the world"
        if withheld := choice.withheld | ({} if self._includes else doubts):
            raise FileError(_advice_on(withheld))
        self.files |= choice.files
        self.warnings += [f"{misfit} cannot work in a page." for misfit in modules.misfits]
        self.warnings += choice.warnings
        self.warnings += [
            f"{choice.name_of(one)} is left out, though {doubts[one]}." for one in doubts
        ]

    def _choice(
        self, trees: Mapping[Path, ast.Module], half: Half | None
    ) -> tuple[Choice, dict[Path, str]]:
        """Return the files that some code has read or names, and those that it only might."""
        choice = Choice(self._folders, self._includes)
        for file in trees:
            choice.take(file)
        for file, lines in self._reads:
            if not half or (file.suffix != ".py" and all(half.has(*line) for line in lines)):
                choice.take(file)
        for path in self._includes:
            choice.include(path)
        return choice, take_spelled(trees, choice)

    def _halves(self, trees: Mapping[Path, ast.Module]) -> Halves:
        program, public = self.loaded(), [path.resolve() for path in self._includes]
        server, first = self.server and self.server.resolve(), None
        others = Modules(server, folders_of(server, home_of(server))).trees if server else {}
        if not program.captured or program.captured.is_served:
            game = program.require_game()
            is_named = vars(program.modules[0]).get("GAME") is game
            first = program.files[0], "GAME" if is_named else game.name
        return Halves(trees, others, first, public)

    @contextmanager
    def _running(self) -> Iterator[None]:
        """Run the user's code as the page will."""
        try:
            with as_on_a_laptop(self._folders):
                yield
        except ImportError:  # let nobody install a package only to learn that a page lacks it
            if self._path:
                _refuse_misfits(Modules(self._path, self._folders))
            raise


def pages_for_guests(sharing: Sharing, is_pond: bool) -> dict[str, tuple[str, bytes]]:
    """Return the page that joins a server's universe, and its files, each with its content type.

    If the players' code cannot go into a page, there are none, and windows can still join.
    """
    try:
        game = shared_pond(CLIENT) if is_pond else sharing.load()
        site = sharing.of_game(game, Plan(game.name, joins=True))
    except Exception as error:
        why = error if isinstance(error, FileError | WorldError) else Crash(error).message
        print(f"Warning: nobody can join from a browser. {why}", file=sys.stderr)
        return {}
    sharing.report()
    kinds = {name: "text/javascript" if name else "text/html; charset=utf-8" for name in site}
    return {name: (kinds[name], site[name]) for name in site}


def _advice_on(withheld: Mapping[Path, str]) -> str:
    lines = [
        f"  {for_the_shell('--include', path_from(Path.cwd(), file))}   ({reason})"
        for file, reason in sorted(withheld.items())
    ]
    fix = "Say which of these files the page may give to anyone, or have the game do without them:"
    return "\n".join([fix, *map(printable, lines)])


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


def keys_for_pad(world: World) -> tuple[str, ...]:
    """Return the keys that a program compares with, or Space if it takes any key at all."""
    return keys_of(world) or (" ",) * (type(world).on_key is not World.on_key)
