"""Checking one program, in a process that may not live to the end.

So it writes down all that it knows at each stage. It starts in a scratch folder, which holds its
orders and a copy of the program's folder.
"""

from __future__ import annotations

import json
import math
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from attrs import asdict, evolve, frozen

from fishy._launch.internal import Playback
from fishy._marking.describing import Describer
from fishy._marking.film import shoot
from fishy._marking.limits import shut_in
from fishy._marking.loading import Loaded, check_names, load
from fishy._marking.results import DONE, FILM, Orders, Result
from fishy.files.internal import SERVER, read_replay
from fishy.image import Image, empty_scene
from fishy.testing import Party
from fishy.testing.internal import Finding, Patience, Report, search
from fishy.universe import Event, Tick, World
from fishy.universe.internal import Hub

_MOST_FAULTS = 40


def main() -> NoReturn:
    """Carry out the orders in this folder."""
    name, server, orders = json.loads(Path("orders.json").read_text())
    worker = _Worker(Path.cwd(), Orders(*orders))
    worker.check(name, server)
    worker.finish()


@frozen
class Listener(World):
    """A guest for a universe that was handed in with no world."""

    def to_draw(self) -> Image:
        return empty_scene(1, 1)


class _Worker:
    def __init__(self, scratch: Path, orders: Orders) -> None:
        self._scratch, self._copy, self._orders = scratch, scratch / "copy", orders
        self._result = Result("")
        self._log = (scratch / "results.jsonl").open("w")
        own = (str(self._copy), "<doctest")  # and not the teacher's tests, which may take long
        self._patience = Patience(max(3, orders.timeout / 6), lambda file: file.startswith(own))
        self._describer = Describer(self._copy, self._patience)
        # The contract may take as long again, and 3 seconds on an endless loop.
        self._budget = max(min(3, orders.timeout / 4), orders.timeout / 10)
        self._filmed: tuple[World | Party, list[Event] | None] | None = None

    def check(self, name: str, server: str | None) -> None:
        needed = set(sys.modules)
        examples = import_module("fishy._marking.examples")  # before a student's file can hide any
        fixtures = self._orders.tests and import_module("fishy._marking.fixtures")
        output = shut_in(self._orders.timeout, self._end_too_large)
        os.chdir(self._copy)
        sys.dont_write_bytecode = True
        loaded = None
        with self._patience:
            with self._stage("loading"):
                check_names(self._copy / name, needed)
                loaded = load(self._copy / name, self._copy / server if server else None)
            output.room = math.inf  # a handler that prints is played many thousands of times
            if loaded is None:
                return
            with self._stage("contract"):
                self._check_contract(loaded)
            with self._stage("examples"):
                examples.run_examples(loaded.modules, self._describer.finding, self._note_example)
            if self._orders.replay and (loaded.game or loaded.served):
                with self._stage("replay"):
                    self._play_recording(loaded, Path(self._orders.replay))
            if fixtures:
                with self._stage("tests"):
                    file = Path(self._orders.tests or "")
                    fixtures.run_tests(file, loaded, self._describer.finding, self._note_test)
            if self._orders.films and self._filmed:
                self._patience.seconds = 1
                with self._stage(FILM):
                    self._result.film_note = shoot(*self._filmed, self._scratch / "film.gif")

    def finish(self) -> NoReturn:
        self._result.stage = DONE
        self._write()
        os._exit(0)  # whatever threads the program has left running

    @contextmanager
    def _stage(self, name: str) -> Iterator[None]:
        self._result.stage = name
        self._write()
        try:
            try:
                self._patience.begin()
                yield
            finally:
                self._patience.end()
        except BaseException as error:
            if name != FILM:
                self._note(self._describer.finding(error))

    def _check_contract(self, loaded: Loaded) -> None:
        if loaded.problem:
            self._note(self._describer.finding(loaded.problem))
        if not (loaded.game or loaded.served):
            return
        world = loaded.world() if loaded.game else Listener()
        first: World | Party = world
        if loaded.served:
            first = Party(loaded.universe()).join("Ada", world).join("Ben", world)
        self._filmed = first if loaded.game else Hub.of(loaded.universe()), None
        self._result.account = self._search(first).summary

    def _play_recording(self, loaded: Loaded, path: Path) -> None:
        replay = read_replay(path)
        if not (game := loaded.served if replay.header.role == SERVER else loaded.game):
            raise LookupError("the program has nothing that this recording could be played on")
        first, events = Playback.of_input(replay, game).world, list(replay.events())
        self._filmed = first, events
        self._search(first, runs=0, opening=[1 if one == Tick() else one for one in events])

    def _search(self, first: World | Party, **options: Any) -> Report:
        usual, self._patience.seconds = self._patience.seconds, math.inf  # the contract has its own
        try:
            verdict = search(first, seconds=self._budget, **options)
        finally:
            self._patience.seconds = usual
        for finding in filter(None, [verdict.failure, *verdict.warnings]):
            self._note(finding)
        return verdict

    def _note_example(self, finding: Finding | None) -> None:
        self._result.examples.append(finding is None)
        if finding:
            self._note(finding)

    def _note_test(self, name: str, finding: Finding | None) -> None:
        self._result.tests[name] = finding is None
        if finding and finding.message:
            self._note(evolve(finding, message=f"{name}: {finding.message}"))
        self._write()

    def _note(self, finding: Finding) -> None:
        fault, faults = self._describer.fault(self._result.stage, finding), self._result.faults
        if len(faults) < _MOST_FAULTS and all(fault[1:4] != other[1:4] for other in faults):
            faults.append(fault)
            self._write()

    def _end_too_large(self) -> None:
        if self._result.stage != FILM:
            self._note(self._describer.too_large())
        self.finish()

    def _write(self) -> None:
        known = asdict(self._result, recurse=False, filter=lambda field, _: field.name != "film")
        print(json.dumps(known), file=self._log, flush=True)
