"""Finding the game or the universe in a user's own file or package."""

from __future__ import annotations

import importlib
import inspect
import os
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any, cast

from fishy._disk import FileError, explained
from fishy._engine import MISTAKES, is_library
from fishy._launch._handing import Handed, as_game, as_served, is_loading
from fishy._launch._reads import is_written, tell_of_reads
from fishy.universe import Game, Universe, World

_Stamps = dict[Path, tuple[int, int, int]]

_HANDED = "<handed>"  # among a program's names, how it ended

_imported: set[str] = set()  # the last program's own modules, to forget before the next load


class Program:
    """A user's file or package, which can be loaded again and again."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.port: int | None = None  # that it asks `serve` for
        self.names: dict[str, Any] = {}  # all that it defined, when it last ran to its end
        self._source = path.resolve()
        self._siblings: set[Path] = set()  # the modules beside it, and the data that it has read
        self._loaded: _Stamps = {}
        self._seen: _Stamps = {}

    @property
    def modules(self) -> set[Path]:
        """The files of its own that it has imported."""
        return {file for file in self._siblings if file.suffix == ".py"}

    def watch_reads(self) -> None:
        """From now on, count the files that it reads as parts of it."""
        tell_of_reads(self._add)

    def is_saved_again(self) -> bool:
        """Has a file changed since the last load, and stood still since this was last asked?"""
        before, self._seen = self._seen, self._stamps()
        changed = {file for file, _ in self._loaded.items() ^ self._seen.items()}
        return self._seen == before and not all(map(is_written, changed))

    def load(self) -> Game:
        """Run the program afresh, and return its game.

        That is what it hands to `big_bang`, or else its `GAME`, or else its only kind of world.
        """
        names = self.names = self._run()
        if (handed := names.get(_HANDED)) and not handed.is_served:
            return cast("Game", handed.game)
        if game := game_among(names):
            return game
        if handed or "UNIVERSE" in names or _only_startable(Universe, names):
            raise FileError(
                'Add `GAME = Game("name", lambda seed: YourWorld(...))`, or name the world\'s own '
                f"file. {self.path} has a universe, but does not say which world is first."
            )
        raise FileError(
            f"End it with `big_bang(YourWorld())`. {self.path} does not say which world is first."
        )

    def load_universe(self) -> Game:
        """Run the program afresh, and return the game that its server plays.

        That is what it hands to `serve`, or else its `UNIVERSE`, or else its only kind of universe.
        """
        names = self.names = self._run()
        if (handed := names.get(_HANDED)) and handed.is_served:
            self.port = handed.port
            return cast("Game", handed.game)
        if "UNIVERSE" in names:
            return as_served(names["UNIVERSE"], self._source.stem)
        if kind := _only_startable(Universe, names):
            return as_served(kind(), kind.__name__)
        raise FileError(
            f"Add `UNIVERSE = YourUniverse()`. {self.path} does not say which universe is first."
        )

    def _run(self) -> dict[str, Any]:
        with self._fresh_imports():
            try:
                return self._run_package() if self._source.is_dir() else _run_script(self.path)
            except ImportError as error:
                if "relative import" in str(error) and (self.path.parent / "__init__.py").exists():
                    folder = self._source.parent.name
                    raise FileError(f"Run {folder}. {self.path} is part of a package.") from None
                raise

    def _stamps(self) -> _Stamps:
        """Look the program's files up by name each time, since many editors save by renaming."""
        own = self._source.rglob("*.py") if self._source.is_dir() else [self._source]
        return _stamps_of({*own, *self._siblings})

    def _add(self, name: Path) -> None:
        file = Path(os.path.abspath(name))  # noqa: PTH100  (resolving would follow links)
        if file not in self._siblings:
            self._siblings.add(file)
            self._loaded = _stamps_of({file}) | self._loaded

    def _run_package(self) -> dict[str, Any]:
        folder, name = self._source, self._source.name
        start, main = folder / "__init__.py", folder / "__main__.py"
        if not (start.is_file() or main.is_file()):
            raise FileError(
                f"Name a .py file in it. {self.path} has no __init__.py or __main__.py."
            )
        if not name.isidentifier() or name in sys.modules or not _is_found_in(name, folder):
            name = "_program"  # its own name would hide another module
        spec: Any = spec_from_file_location(name, start, submodule_search_locations=[str(folder)])
        package = sys.modules[name] = module_from_spec(spec)
        if start.is_file():
            _execute(start, vars(package))
        if main.is_file() and vars(package).keys().isdisjoint(("GAME", _HANDED)):
            return _run_script(main, package=name)
        return vars(package)

    @contextmanager
    def _fresh_imports(self) -> Iterator[None]:
        home = self._source.parent
        while _imported:
            sys.modules.pop(_imported.pop(), None)
        if str(home) not in sys.path:
            sys.path.insert(0, str(home))
        importlib.invalidate_caches()
        known, saved = set(sys.modules), (sys.argv, sys.dont_write_bytecode)
        # Cached bytecode would hide a second save within one second.
        sys.argv, sys.dont_write_bytecode = [str(self.path)], True
        token = is_loading.set(True)
        self._loaded = self._stamps()
        try:
            yield
        except MISTAKES as error:  # a module that failed to import is one to watch too
            names = [frame.filename for frame in traceback.extract_tb(error.__traceback__)]
            names += [error.filename or ""] if isinstance(error, SyntaxError) else []
            self._siblings.update(file for file in map(Path, names) if _is_own(file, home))
            raise
        finally:
            is_loading.reset(token)
            sys.argv, sys.dont_write_bytecode = saved
            for name in sys.modules.keys() - known:
                file = Path(getattr(sys.modules[name], "__file__", None) or "/")
                if _is_own(file, home):
                    _imported.add(name)
                    self._siblings.add(file)
            self._loaded = self._stamps() | self._loaded  # a save while it ran still counts


def game_among(names: dict[str, Any]) -> Game | None:
    """Return a module's `GAME`, or else the game of its only kind of world, if it has either."""
    if isinstance(game := names.get("GAME"), Game):
        return game
    return as_game(kind()) if (kind := _only_startable(World, names)) else None


def _stamps_of(files: set[Path]) -> _Stamps:
    stamps = {}
    for file in files:
        with suppress(OSError, ValueError):
            status = file.stat()
            stamps[file] = (status.st_mtime_ns, status.st_size, status.st_ino)
    return stamps


def _is_own(file: Path, home: Path) -> bool:
    """Is this one of the user's files, and not part of a library that lies in the same folder?"""
    return file.is_relative_to(home) and not is_library(file)


def _run_script(path: Path, package: str | None = None) -> dict[str, Any]:
    names = {"__name__": "__main__", "__file__": str(path), "__package__": package}
    _execute(path, names)
    return names


def _execute(path: Path, names: dict[str, Any]) -> None:
    with explained("read", path):
        source = path.read_bytes()
    if b"\0" in source or path.suffix.lower() not in (".py", ".pyw", ""):
        raise FileError(f"Name a .py file, saved as UTF-8. {path} is not a Python program.")
    try:
        exec(compile(source, str(path.resolve()), "exec", dont_inherit=True), names)
    except Handed as handed:
        names[_HANDED] = handed.with_traceback(None)


def _is_found_in(name: str, folder: Path) -> bool:
    spec = find_spec(name)
    return spec is not None and str(folder) in (spec.submodule_search_locations or ())


def _only_startable(base: type, names: dict[str, Any]) -> Any:
    kinds = [kind for kind in names.values() if _is_startable(kind, base, names["__name__"])]
    return kinds[0] if len(kinds) == 1 else None


def _is_startable(kind: object, base: type, module: str) -> bool:
    """Is this a subclass of the program's own, which can be made with no arguments?"""
    if not (isinstance(kind, type) and issubclass(kind, base)):
        return False
    fields = inspect.signature(kind).parameters.values()
    is_own = kind.__module__.split(".")[0] == module
    return is_own and all(field.default is not field.empty for field in fields)
