"""A user's program. Whatever plays, shares or checks one gets it from here."""

from __future__ import annotations

import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

from attrs import field, frozen

from fishy._disk import FileError
from fishy._program.capture import Captured, as_game, as_served
from fishy._program.loading import run_afresh
from fishy._program.sources import home_of, tests_of
from fishy._usercode.own_code import OwnCode
from fishy._usercode.signatures import signature
from fishy.universe import Game, Universe, World

if TYPE_CHECKING:
    from doctest import DocTest


@frozen(eq=False)
class Program:
    """The file or package at a `path`, as it stands once it has run.

    Its `modules` are its own, the main one first. If it ended in `big_bang` or `serve`, what it
    gave them was `captured`. Its tests and helpers may lie in the folders above it, `up_to` one.

    >>> import fishy.games.dot
    >>> dot = Program.running(fishy.games.dot)
    >>> dot.game.name, dot.served
    ('dot', None)
    """

    path: Path
    modules: tuple[ModuleType, ...]
    captured: Captured | None = None
    up_to: Path | None = None
    _code: OwnCode | None = field(default=None, kw_only=True, repr=False)

    @classmethod
    def load(cls, path: Path, up_to: Path | None = None, seed: int | None = None) -> Program:
        """Run a program afresh, as `python` would, to its end or as far as its window.

        Given a `seed`, `random` starts from it, so that the first world can be made again.
        """
        if seed is not None:
            random.seed(seed)
        return cls(path, *run_afresh(path, up_to or home_of(path.resolve())), up_to)

    @classmethod
    def running(cls, main: ModuleType) -> Program:
        """Return the program of a module that is running already."""
        return cls(Path(main.__file__ or ""), (main,))

    @classmethod
    def of(cls, *values: object) -> Program:
        """Return the program that some values come from. Its `code` is just what they lead to.

        >>> from fishy import Pond
        >>> Program.of(Pond.start(1)).path.name
        'pond.py'
        """
        code = OwnCode(values)
        scopes = {id(one.__globals__): one.__globals__ for one in code.functions}
        modules = tuple(map(_module_of, scopes.values()))
        return cls(
            Path(code.functions[0].__code__.co_filename if modules else ""), modules, code=code
        )

    @cached_property
    def code(self) -> OwnCode:
        """The user's classes and functions, and all that they hold and name."""
        return self._code or OwnCode(
            one for module in self.modules for one in vars(module).values()
        )

    @property
    def home(self) -> Path:
        """The folder that holds all of it."""
        return self.up_to or home_of(self.path.resolve())

    @property
    def files(self) -> list[Path]:
        """The source of each of its modules."""
        return [Path(module.__file__).resolve() for module in self.modules if module.__file__]

    @property
    def names(self) -> dict[str, Any]:
        """All that it defines or imports, in whichever of its files. The main one comes first."""
        return {name: one for module in self.modules[::-1] for name, one in vars(module).items()}

    @property
    def classes(self) -> list[type]:
        """The classes that it defines, and does not merely import."""
        names = dict.fromkeys(module.__name__ for module in self.modules)
        return [kind for name in names for kind in self.code.classes if kind.__module__ == name]

    @property
    def examples(self) -> list[DocTest]:
        """Each docstring that has examples, in the order of its file."""
        from doctest import DocTestFinder  # which is slow to load

        with self.importable():
            found = [DocTestFinder().find(module) for module in self.modules]
        in_order = (sorted(tests, key=lambda test: test.lineno or 0) for tests in found)
        return [test for tests in in_order for test in tests if test.examples]

    @property
    def tests(self) -> list[Path]:
        """Its files for pytest."""
        return tests_of(self.path.resolve(), self.home)

    @cached_property
    def game(self) -> Game | None:
        """What it gives to `big_bang`, or else its `GAME`, or else its only kind of world."""
        if self.captured and not self.captured.is_served:
            return self.captured.game
        if isinstance(game := vars(self.modules[0]).get("GAME"), Game):
            return game
        return as_game(kind()) if (kind := self._only_startable(World)) else None

    @cached_property
    def served(self) -> Game | None:
        """What it gives to `serve`, or else its `UNIVERSE`, or else its only kind of universe."""
        if self.captured and self.captured.is_served:
            return self.captured.game
        if "UNIVERSE" in (names := vars(self.modules[0])):
            return as_served(names["UNIVERSE"], self.path.resolve().stem)
        kind = self._only_startable(Universe)
        return as_served(kind(), kind.__name__) if kind else None

    def require_game(self) -> Game:
        """Return its game, or raise an error that says how to give it one."""
        if self.game:
            return self.game
        if self.served:
            raise FileError(
                'Add `GAME = Game("name", lambda seed: YourWorld(...))`, or name the world\'s own '
                f"file. {self.path} has a universe, but does not say which world is first."
            )
        raise FileError(
            f"End it with `big_bang(YourWorld())`. {self.path} does not say which world is first."
        )

    def require_served(self) -> Game:
        """Return the game that its server plays, or raise an error that says how to give it one."""
        if self.served:
            return self.served
        raise FileError(
            f"Add `UNIVERSE = YourUniverse()`. {self.path} does not say which universe is first."
        )

    @contextmanager
    def importable(self) -> Iterator[None]:
        """Have a test that imports a script get this run of it, and not start another."""
        main = self.modules[0]
        names = {"__main__", self.path.stem} if self.path.is_file() else {main.__name__}
        usual = {name: sys.modules[name] for name in names & sys.modules.keys()}
        sys.modules.update(dict.fromkeys(names, main))
        try:
            yield
        finally:
            for name in names:
                sys.modules.pop(name, None)
            sys.modules.update(usual)

    def _only_startable(self, base: type) -> Any:
        """Return the main module's one subclass that can be made with no arguments, if one is."""
        main = self.modules[0]
        kinds = [
            kind
            for kind in vars(main).values()
            if isinstance(kind, type) and issubclass(kind, base)
            if kind.__module__.partition(".")[0] == main.__name__ and _needs_no_arguments(kind)
        ]
        return kinds[0] if len(kinds) == 1 else None


def _module_of(names: dict[str, Any]) -> ModuleType:
    """Return the module with these globals, or a copy. A loaded script is not in `sys.modules`."""
    copy = ModuleType("__main__")
    vars(copy).update(names, __file__=names.get("__file__"))
    module = sys.modules.get(copy.__name__, copy)
    return module if vars(module) is names else copy


def _needs_no_arguments(kind: type) -> bool:
    return all(one.default is not one.empty for one in signature(kind).parameters.values())
