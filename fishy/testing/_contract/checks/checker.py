"""Checking one step of a world, and one moment of it."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from time import perf_counter

from fishy._program.own_code import OwnCode
from fishy._usercode.frames import Place
from fishy._values import same
from fishy._values.internal import Digester
from fishy.files.internal import samples_of
from fishy.testing._contract.checks.effects import Effects
from fishy.testing._contract.checks.global_state import GlobalState
from fishy.testing._contract.checks.rolls import Rolls
from fishy.testing._contract.checks.set_order import order_warning, sets_met, watching_sets
from fishy.testing._contract.checks.source import rate_warning
from fishy.testing._contract.findings import PURITY, ContractError, Finding
from fishy.testing._contract.large_values import top_parts
from fishy.universe import Event, Press, Universe, World
from fishy.universe.internal import (
    Hub,
    Outcome,
    check_world,
    data_of,
    outcome,
    picture_of,
    scores_of,
    sounds_of,
)

EVOLVE = "Return a new world with `evolve`."

_SLOW_PICTURE = 0.002  # seconds
_QUESTIONS: dict[str, Callable[[World], object]] = {
    "to_play": lambda world: [samples_of(sound) for sound in sounds_of(world)],
    "to_save": data_of,
    "to_score": scores_of,
    "stop_when": lambda world: world.stop_when(),
}


class Checker:
    """Raises at a failure, and adds to `warnings`. Its `place` is the method that it last called."""

    def __init__(self, code: OwnCode, firsts: tuple[World, ...]) -> None:
        self.warnings: list[Finding] = []
        self.place: Place | None = None
        self.sizes: dict[type, tuple[int, int]] = {}  # of each kind of world that it has drawn
        self.events = self.pictures = 0
        self.pressed: set[str] = set()
        self.rolls = Rolls(self.warnings.append)
        self._effects = Effects(code, self.warnings.append)
        self._globals = GlobalState(code)
        self._code, self._firsts, self._digester = code, firsts, Digester()
        self._rates: set[tuple[type, float]] = set()
        self._began, self._drawing = perf_counter(), 0.0

    @contextmanager
    def installed(self) -> Iterator[None]:
        """Watch the program's rolls and sets."""
        with self.rolls.installed(), watching_sets(self._code):
            yield

    def start_over(self) -> None:
        """Begin another script."""
        self.warnings.clear()
        self.rolls.forget()
        self._rates.clear()
        self.note_dice()

    def note_dice(self) -> None:
        """Take any use of `random` so far to be somebody else's."""
        self._dice = random.getstate()

    def step(self, event: Event, world: World) -> Outcome:
        """Return what an event makes of a world, checking that the handler is pure."""
        program = program_of(world)
        handler = f"{type(program).__name__}.{event._handler}"
        self.place, self.events = Place.of_method(program, event._handler), self.events + 1
        if isinstance(event, Press):
            self.pressed.add(event.key)
        if getattr(type(world), event._handler, None) is getattr(World, event._handler, ...):
            return outcome(event, world)  # it has no such handler, so there is nothing to watch
        before, outside = top_parts(world), self._globals.contents()
        self.rolls.take()
        answer = self._effects.during(lambda: outcome(event, world), self.place)
        rolls = self.rolls.take()
        leaks = list(self._globals.warnings(outside, handler, self.place))
        with sets_met() as met:
            again = outcome(event, world)
        if not same(top_parts(world), before):
            raise ContractError(f"{EVOLVE} {handler} changed the old world.")
        if not self._is_same(answer, again):
            raise ContractError(f"{PURITY} {handler} gave two different answers to one event.")
        if random.getstate() != self._dice:  # two draws may well agree
            raise ContractError(f"{PURITY} {handler} drew from `random`.")

        def differs() -> bool:
            try:
                return not self._is_same(answer, outcome(event, world))
            except Exception:
                return True

        self.warnings += leaks
        self._globals.remember(handler, lambda: not differs())
        if warning := order_warning(met, differs):
            self.warnings.append(warning)
        if (new := answer.world) is not world:
            check_world(new, checked=world)
        if rolls:
            self.rolls.judge(rolls, world, new, self._is_new_game(world, new), differs)
        return answer

    def look(self, world: World, must_draw: bool) -> None:
        """Ask a world all that a window would. Slow pictures get only half of the time."""
        program = program_of(world)
        if (rate := (type(program), program.tick_rate)) not in self._rates:
            self._rates.add(rate)
            self.warnings += filter(None, [rate_warning(program, self._code)])
        is_slow = self._drawing > max(_SLOW_PICTURE * self.pictures, 0.2)
        is_behind = is_slow and self._drawing > (perf_counter() - self._began) / 2
        if must_draw or not is_behind or type(world) not in self.sizes:
            self._draw(world)
        for method, ask in _QUESTIONS.items():
            if getattr(type(world), method) is not getattr(World, method):
                self.place = Place.of_method(program, method)
                self._effects.during(partial(ask, world), self.place)

    def _draw(self, world: World) -> None:
        program, began = program_of(world), perf_counter()
        self.place = Place.of_method(program, "to_draw")
        picture = self._effects.during(lambda: picture_of(world), self.place)
        if picture != picture_of(world) or random.getstate() != self._dice:
            name = type(program).__name__
            raise ContractError(f"{PURITY} {name}.to_draw is not the same each time.")
        self._globals.remember(type(program), lambda: picture_of(world) == picture)
        self.sizes[type(world)] = picture.width, picture.height
        self.pictures += 1
        self._drawing += perf_counter() - began

    def _is_same(self, one: Outcome, other: Outcome) -> bool:
        mine, theirs = _whole(one), _whole(other)
        # == alone says no to NaN, and to functions made afresh.
        return same(mine, theirs) or self._digester(mine) == self._digester(theirs)

    def _is_new_game(self, old: World, new: World) -> bool:
        is_first = any(same(new, first) and not same(old, first) for first in self._firsts)
        return is_first or type(program_of(new)) is not type(program_of(old))


def program_of(world: World) -> World | Universe:
    """Return what the user wrote: a world, or the universe that a hub stands for."""
    return world.universe if isinstance(world, Hub) else world


def _whole(answer: Outcome) -> tuple[object, ...]:
    world = answer.world
    return (*answer, world.mails, world.drops) if isinstance(world, Hub) else tuple(answer)
