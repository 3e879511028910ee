"""Handing a game what it saved last time, and keeping its best scores and its data now."""

import sys

from attrs import evolve

from fishy._engine import MISTAKES, Crash, Observer, Run
from fishy._usercode.own_code import OwnCode
from fishy.files.internal import BestScores, Programs, SaveFile, as_text, from_text, misfit
from fishy.universe import Game, Timeline, WorldError
from fishy.universe.internal import NO_DATA, Setup, data_of, picture_of


def inherit(setup: Setup, programs: Programs, may_write: bool) -> tuple[SaveFile, BestScores]:
    """Return a program's own save and best scores.

    Fishy once kept those by the game's name alone. The first program that they suit gets a copy.
    """
    game, owner = setup.game, programs.entry().id
    save, scores = SaveFile(game.name, owner), BestScores(f"own/{game.name}/{owner}")
    old_save, old_scores = SaveFile(game.name), BestScores(f"own/{game.name}")
    taken = {what for entry in programs.namesakes() for what in entry.inherited}
    if game.saved is not NO_DATA and "save" not in taken and not save.path.exists():
        try:
            text = old_save.read()
            data = text and as_text(_tried(setup, from_text(text, game)).saved, game)
        except (ValueError, WorldError) as cause:
            why = f"{old_save.path} may be another program's: {cause}".rstrip(".")
            print(f"Starting afresh, since {why}.", file=sys.stderr)
            return save, scores
        if data and may_write and SaveFile(game.name, owner).write(data):
            programs.register("save")
        elif data:
            save = old_save
    if may_write and old_scores.saved and "scores" not in taken:
        has_scores = "to_score" in OwnCode([game.start, setup.first_world()]).attributes
        if has_scores and scores.save(old_scores.saved):
            programs.register("scores")
    return save, scores


def with_saved_data(setup: Setup, file: SaveFile, fresh: bool, may_write: bool) -> Setup:
    """Return the setup with the game's saved data, if it has any that it can still start from."""
    why = "you asked to"
    try:
        if not fresh:
            text = file.read()
            return setup if text is None else _tried(setup, from_text(text, setup.game))
    except ValueError as cause:
        why = f"the save cannot be used: {cause}".rstrip(".")
        if not may_write:
            print(f"Starting afresh, since {why}.", file=sys.stderr)
    if may_write:
        file.set_aside(why)
    return setup


def with_data_of(old: Setup, setup: Setup) -> Setup:
    """Return a reloaded game's setup with the data that its run began with."""
    if old.saved is NO_DATA or setup.saved is NO_DATA:
        return setup
    try:
        data = from_text(as_text(old.saved, old.game), setup.game)
        if cause := misfit(data, setup.saved):
            raise ValueError(cause)
    except ValueError as error:
        raise WorldError(
            "Undo that change, or close the window and run the game again. "
            f"The save that this run began with no longer fits: {error}."
        ) from None
    return evolve(setup, saved=data)


def _tried(afresh: Setup, data: object) -> Setup:
    """Return the setup with the data, or raise ValueError if only the default would start."""
    if cause := misfit(data, afresh.saved):
        raise ValueError(cause)
    setup = evolve(afresh, saved=data)
    if (error := _failure(setup)) and not _failure(afresh):
        Crash(error).print()  # it may be a slip in the program that only this data brings out
        raise ValueError(Crash(error).message)
    return setup


def _failure(setup: Setup) -> Exception | None:
    try:
        picture_of(Timeline.start(setup.first_world()).world)
    except Exception as error:
        return error
    return None


class DataSaver(Observer):
    """Holds the last data that a world had to save, until it is time to write it."""

    def __init__(self, setup: Setup, file: SaveFile) -> None:
        self.game: Game = setup.game  # reloading makes another
        self._file = file
        self._written = as_text(setup.saved, setup.game)
        self._waiting: object = None

    def on_change(self, run: Run) -> None:
        try:
            data = None if self.game.saved is NO_DATA else data_of(run.whole.world)
        except MISTAKES as error:
            run.fail(Crash(error, run.whole, doing="Saving"))
        else:
            self._waiting = self._waiting if data is None else data

    def save(self, run: Run) -> None:
        """Write it, if it has changed."""
        if self._waiting is None:
            return
        try:
            text = as_text(self._waiting, self.game)
        except WorldError as error:
            self._waiting = None
            run.fail(Crash(error, run.whole, doing="Saving"))
            return
        # It waits until it is written, since the disk may be full or Ctrl-C may come now.
        if text == self._written or self._file.write(text):
            self._written, self._waiting = text, None
