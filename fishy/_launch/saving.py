"""Handing a game what it saved last time, and keeping what it saves now."""

import sys
from math import inf
from time import monotonic

from attrs import evolve

from fishy._engine import MISTAKES, Crash, Observer, Run
from fishy.files.internal import SaveFile, as_text, from_text, misfit
from fishy.universe import Game, Timeline, WorldError
from fishy.universe.internal import NO_DATA, Setup, data_of, picture_of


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
    """Writes the last data that a world had to save, once a second if it has changed."""

    def __init__(self, setup: Setup, file: SaveFile) -> None:
        self.game: Game = setup.game  # reloading makes another
        self._file = file
        self._written = as_text(setup.saved, setup.game)
        self._waiting: object = None
        self._saved_at = -inf

    def on_change(self, run: Run) -> None:
        try:
            data = None if self.game.saved is NO_DATA else data_of(run.whole.world)
        except MISTAKES as error:
            run.fail(Crash(error, run.whole, doing="Saving"))
        else:
            self._waiting = self._waiting if data is None else data

    def on_frame(self, run: Run) -> None:
        if monotonic() - self._saved_at > 1:
            self.save(run)

    def save(self, run: Run) -> None:
        """Write it now."""
        if self._waiting is None:
            return
        data, self._waiting, self._saved_at = self._waiting, None, monotonic()
        try:
            text = as_text(data, self.game)
        except WorldError as error:
            run.fail(Crash(error, run.whole, doing="Saving"))
            return
        if text == self._written or self._file.write(text):
            self._written = text
        else:
            self._waiting = data  # try again in a second
