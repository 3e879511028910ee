"""What the studio's buttons do, in a Python that has one project."""

import ast
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from fishy._disk import FileError
from fishy._engine import MISTAKES, Crash
from fishy._launch.sharing import Sharing
from fishy._program.capture import Captured, is_loading
from fishy._studio.entries import Entry, Log
from fishy._studio.repl import Repl, without_prompts
from fishy._studio.stage import Act, Playing, Steps
from fishy._studio.workspace import Workspace
from fishy._usercode.quiet import quietly
from fishy._web import Plan
from fishy._web.internal import PAGE
from fishy.design.internal import Stepper, steps_of
from fishy.universe import World

_SERVED = "Download this, and try it with `python -m fishy party`. A universe needs a desktop."


class Session:
    """Runs the program in a `workspace`, and tells a log. It may have an `act` for the stage."""

    def __init__(self, workspace: Workspace, log: Log) -> None:
        self.workspace, self._log = workspace, log
        self.act: Act | None = None
        self._repl = Repl(log)

    def edit(self, changes: Mapping[str, str | bytes | bool]) -> None:
        """Take changes to the files. A line that is half typed leaves the game as it is."""
        with self._explaining():
            self.workspace.write(changes)
            if self.act and all(_is_sound(name, one) for name, one in changes.items()):
                self.act.follow_edits()

    def run(self) -> None:
        """Run the program, and then its game if it has one."""
        with self._explaining():
            program = self.workspace.program(self.workspace.path)
            if program.game:
                self.act = Playing(program.game, program.path, self.workspace, self._log)
            elif program.served:
                self._log(Entry("info", _SERVED))
            else:
                if any(issubclass(kind, World) for kind in program.classes):
                    program.require_game()
                self._log(Entry("info", f"Ran {program.path.name}. Try its names in the REPL."))

    def evaluate(self, source: str) -> None:
        """Run a line of the REPL. If that calls `big_bang`, the stage shows its game."""
        self._follow_program()
        token = is_loading.set(True)
        try:
            with self._explaining():
                self._repl.evaluate(source)
        except Captured as captured:
            if captured.is_served:
                self._log(Entry("info", _SERVED))
            else:
                self.act = Playing(captured.game, None, self.workspace, self._log)
        finally:
            is_loading.reset(token)

    def step_line(self, source: str) -> None:
        """Step through a line of the REPL."""
        self._follow_program()
        with self._explaining():
            self.act = Steps(Stepper(steps_of(without_prompts(source), self._repl.names)))

    def step_example(self, file: str, line: int) -> None:
        """Step through the example that starts on a line, after running those above it."""
        with self._explaining():
            self.workspace.shown = path = self.workspace.folder / file
            program = self.workspace.program(self.workspace.path)
            if path not in program.files:
                program = self.workspace.program(path)
            for test in (one for one in program.examples if Path(one.filename or "") == path):
                lines = [(test.lineno or 0) + one.lineno + 1 for one in test.examples]
                if line in lines:
                    *earlier, source = (
                        one.source for one in test.examples[: lines.index(line) + 1]
                    )
                    for one in earlier:
                        with suppress(Exception), quietly():  # it may be meant to fail
                            exec(one, test.globs)
                    self.act = Steps(Stepper(steps_of(source, test.globs)))
                    return
            raise FileError("Put the example in a docstring, first in its method, class or file.")

    def share(self) -> bytes | None:
        """Return the game as a page of its own."""
        with self._explaining():
            sharing = Sharing(self.workspace.path)
            game = sharing.load()
            site = sharing.of_game(game, Plan(game.name))
            sharing.report()
            return site[PAGE]
        return None

    def _follow_program(self) -> None:
        """Even if the program does not load, the REPL goes on with the names that it had."""
        with self._explaining():
            playing = self.act.path if self.act else None
            path = playing if playing and playing.exists() else self.workspace.path
            self._repl.follow(self.workspace.program(path))

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except SystemExit as end:
            self._log(Entry("info", end.code if isinstance(end.code, str) else "It has exited."))
        except MISTAKES as error:
            self._log(self.workspace.explained(Crash(error)))


def _is_sound(name: str, contents: str | bytes | bool) -> bool:
    with suppress(SyntaxError, ValueError):
        return not name.endswith(".py") or isinstance(contents, bool) or bool(ast.parse(contents))
    return False
