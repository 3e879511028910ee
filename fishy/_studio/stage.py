"""What plays beside the code: the program's game, or the stepper."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import ClassVar

from fishy._engine import Crash, LiveRun, Observer
from fishy._launch.in_page import replay_of
from fishy._launch.play import Play
from fishy._launch.sharing import keys_for_pad
from fishy._launch.watch import Reloader
from fishy._studio.entries import Log
from fishy._studio.workspace import Workspace
from fishy._web import Host, Page, Storage
from fishy.design.internal import Stepper
from fishy.files.internal import Identity
from fishy.universe import Game
from fishy.universe.internal import Setup


class Act(ABC):
    """Something for the stage to show."""

    title: ClassVar[str]
    path: Path | None = None
    """The program that it follows, as that is edited."""

    @abstractmethod
    def page(self, host: Host, storage: Storage, is_fresh: bool) -> Page:
        """Begin, and return what the stage's JavaScript calls."""

    @abstractmethod
    def follow_edits(self) -> None:
        """Take note that the project has changed."""


class Steps(Act):
    """A stepper."""

    title = "Steps"

    def __init__(self, stepper: Stepper) -> None:
        self._stepper = stepper

    def page(self, host: Host, storage: Storage, is_fresh: bool) -> Page:
        steps = "".join(f"{step}\n" for step in self._stepper.steps).encode()
        return Page(host, LiveRun(self._stepper), (), lambda: None, lambda: ("steps.txt", steps))

    def follow_edits(self) -> None:
        """Do nothing, since its run is over."""


class Playing(Act, Observer):
    """A `game`. If it is that of the program at a `path`, each edit plays its moves again."""

    title = "Game"

    def __init__(self, game: Game, path: Path | None, workspace: Workspace, log: Log) -> None:
        self.path, self._game, self._workspace, self._log = path, game, workspace, log
        self._reload: Callable[[], None] = lambda: None

    def page(self, host: Host, storage: Storage, is_fresh: bool) -> Page:
        workspace, path = self._workspace, self.path
        setup = Setup.of(self._game, workspace.seed)
        play = Play(setup, program=path and Path(path.name), fresh=is_fresh, reporter=self)
        place = str(workspace.folder)  # so that its data outlasts a file's name
        play.identity = Identity((place,), place, place, lambda old: False)
        with storage.up_to_date():
            run = play.for_player()
        if path:
            reloader = Reloader(lambda: workspace.program(path), play)
            self._reload = lambda: reloader.reload(run)

        def save() -> None:
            with storage.up_to_date():
                play.save()

        name, keys = f"{(path or workspace.folder).stem}.jsonl", keys_for_pad(run.now.world)
        return Page(host, run, keys, save, lambda: replay_of(play, run, name))

    def follow_edits(self) -> None:
        self._reload()

    def on_crash(self, crash: Crash) -> None:
        self._log(self._workspace.explained(crash))
