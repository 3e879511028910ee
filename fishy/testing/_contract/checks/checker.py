"""Checking one step of a world, and one moment of it."""

from __future__ import annotations

import random
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any, TypeVar

from attrs import evolve

from fishy._usercode.frames import Place
from fishy._usercode.own_code import OwnCode
from fishy._usercode.set_loops import set_loops
from fishy._values import same
from fishy._values.internal import Digester
from fishy.files.internal import file_of, samples_of
from fishy.testing._contract.budget import COPY, PART, SLEEP, Budget
from fishy.testing._contract.checks.effects import Effects
from fishy.testing._contract.checks.global_state import GlobalState
from fishy.testing._contract.checks.invariant import Invariant
from fishy.testing._contract.checks.rolls import Rolls
from fishy.testing._contract.checks.set_order import made_again, order_warnings
from fishy.testing._contract.checks.source import rate_warning
from fishy.testing._contract.findings import ContractError, Finding
from fishy.testing._contract.large_values import top_parts
from fishy.universe import Event, Press, Universe, World
from fishy.universe.internal import (
    Hub,
    Outcome,
    as_read,
    changeable_state,
    check_world,
    data_of,
    outcome,
    parts_to_copy,
    picture_of,
    scores_of,
    sounds_of,
)  # fmt: skip

T = TypeVar("T")

EVOLVE = "Return a new world with `evolve`."

_PURITY = "Use a fishy.Rng field, not `random`, and count ticks, not `time`."
_IN_FIELDS = (
    "Keep all that changes in the world's fields, such as a fishy.Rng, and count ticks, not `time`."
)
_QUESTION_CHANGES = (
    "Make that change in a handler, such as `on_tick`. {} changes the world, but it is not called "
    "once for each event, so no rewind or replay would match."
)
_SLOW_PICTURE = 0.002  # seconds of work
_open_sound = file_of if sys.platform == "emscripten" else samples_of  # a browser decodes its own
_QUESTIONS: dict[str, Callable[[World], object]] = {
    "to_play": lambda world: [_open_sound(sound) for sound in sounds_of(world)],
    "to_save": data_of,
    "to_score": scores_of,
    "stop_when": lambda world: world.stop_when(),
}


class Checker:
    """Raises at a failure, and adds to `warnings`."""

    def __init__(self, code: OwnCode, firsts: tuple[World, ...], budget: Budget) -> None:
        self.warnings: list[Finding] = []
        self.sizes: dict[type, tuple[int, int]] = {}  # of each kind of world that it has drawn
        self.events, self.pressed = 0, set[str]()
        self.rolls, self._effects = Rolls(self.warn), Effects(code, self.warn)
        self._code, self._firsts, self._budget = code, firsts, budget
        self._globals, self._digester = GlobalState(code), Digester()
        self._dice: list[Any] = [
            random,
            *(one for one in code.values if type(one) is random.Random),
        ]
        self._asked: tuple[object, str] = None, ""
        self._has_loops = any(map(set_loops, firsts))
        self._try_orders = partial(order_warnings, code, is_same=self._is_same)

    @property
    def place(self) -> Place | None:
        """The last method that it ran."""
        return Place.of_method(*self._asked)

    @contextmanager
    def watching(self, seed: int) -> Iterator[None]:
        """Hear of each roll, and seed `random`, so that luck decides nothing."""
        with self.rolls.installed(), ExitStack() as undo:
            for die in self._dice:
                undo.callback(die.setstate, die.getstate())
                die.seed(seed)
            self.start_over()
            yield

    def start_over(self) -> None:
        """Begin another script."""
        self.rolls.earlier.clear()
        self._luck = self._dice_now()

    def warn(self, warning: Finding) -> None:
        """Note a warning. One with no place lies in the last method that it ran."""
        self.warnings.append(warning if warning.place else evolve(warning, place=self.place))
        self._budget.spent["pauses"] += SLEEP * (warning.kind == "sleep")

    def plain_step(self, event: Event, world: World) -> Outcome:
        """Return what an event makes of a world, with no checks."""
        return self._budget.pay_for(event._handler, partial(outcome, event, world))

    def step(self, event: Event, world: World) -> Outcome:
        """Return what an event makes of a world, checking that the handler is pure."""
        program, method, ask = _program_of(world), event._handler, partial(outcome, event, world)
        self._asked, self.events = (program, method), self.events + 1
        if isinstance(event, Press):
            self.pressed.add(event.key)
        if getattr(type(world), method, None) is getattr(World, method, ...):
            return ask()  # it has no such handler, so there is nothing to watch
        handler = f"{type(program).__name__}.{method}"
        old, copying = as_read(world), COPY * parts_to_copy(world)
        before, outside = top_parts(old), self._globals.contents()
        self._budget.spent["steps"] += PART * (len(before) + len(outside)) + copying
        self.rolls.take()
        answer, rolls = self._effects.during(ask), self.rolls.take()
        leak = self._globals.warning(outside, handler)
        again = self._budget.pay_for(method, ask)
        if not same(top_parts(old), before):
            raise ContractError(f"{EVOLVE} {handler} changed the old world.")
        if not self._is_same(_whole(answer), _whole(again)):
            raise ContractError(f"{self._fix()} {handler} gave two different answers to one event.")
        if self._dice_now() != self._luck:  # two draws may well agree
            raise ContractError(f"{_PURITY} {handler} drew from `random`.")

        def differs() -> bool:
            try:
                return not self._is_same(_whole(answer), _whole(ask()))
            except Exception:
                return True

        self._globals.questions[handler] = lambda: not differs()
        if leak:
            self.warn(leak)
        if (new := answer.world) is not world:
            check_world(new, checked=world)
            if self._has_loops or frozenset in map(type, before):
                self._budget.spent["steps"] += copying
                self.warnings += self._try_orders(world, lambda one: _whole(outcome(event, one)))
        if rolls:
            is_reset = any(same(new, first) and not same(world, first) for first in self._firsts)
            is_new_game = is_reset or type(_program_of(new)) is not type(program)
            self.rolls.judge(rolls, before, top_parts(new), is_new_game, differs)
        return answer

    def making_warnings(self) -> Iterator[Finding]:
        """Yield each line whose order decides what a first world is made like."""
        for first in self._firsts if self._has_loops else ():
            ask = partial(self._try_orders, first, made_again)
            yield from Effects(self._code, _refuse).during(ask)

    def look(self, world: World, must_draw: bool) -> None:
        """Ask a world all that a window would. Slow pictures get only half of the work."""
        program, budget = _program_of(world), self._budget
        if warning := rate_warning(program, self._code):
            self.warnings.append(warning)
        half, quick = (budget.seconds - budget.left) / 2, _SLOW_PICTURE * budget.calls["to_draw"]
        if (
            must_draw
            or world.__class__ not in self.sizes
            or budget.spent["to_draw"] < max(half, quick)
        ):
            self._draw(world)
        for method, ask in _QUESTIONS.items():
            if getattr(type(world), method) is not getattr(World, method):
                self._asked = program, method
                self._ask(world, partial(budget.pay_for, method, partial(ask, world)))

    def hold_to(self, invariant: Invariant, state: object) -> None:
        """Check an invariant, which is free to use `random`."""
        self._asked = None, ""
        self._budget.pay_for("invariant", partial(invariant.check, state))
        self._luck = self._dice_now()

    def _draw(self, world: World) -> None:
        program, ask = _program_of(world), partial(picture_of, world)
        self._asked = program, "to_draw"
        picture = self._ask(world, ask)
        if picture != self._budget.pay_for("to_draw", ask) or self._dice_now() != self._luck:
            name = type(program).__name__
            raise ContractError(f"{self._fix()} {name}.to_draw is not the same each time.")
        self._globals.questions[type(program)] = lambda: ask() == picture
        self.sizes[world.__class__] = picture.width, picture.height

    def _ask(self, world: World, question: Callable[[], T]) -> T:
        """Return the answer to a question, which must leave the world as it was."""
        before = changeable_state(world)
        answer = self._effects.during(question)
        if changeable_state(world) != before:
            method = f"{type(world).__name__}.{self._asked[1]}"
            raise ContractError(_QUESTION_CHANGES.format(method))
        return answer

    def _fix(self) -> str:
        """Return the advice for an answer that was not the same twice."""
        return _IN_FIELDS if self._dice_now() == self._luck else _PURITY

    def _dice_now(self) -> list[object]:
        return [die.getstate() for die in self._dice]

    def _is_same(self, mine: object, theirs: object) -> bool:
        # == alone says no to NaN, and to functions made afresh.
        return same(mine, theirs) or self._digester(mine) == self._digester(theirs)


def _refuse(effect: Finding) -> None:
    raise ContractError(effect.message)


def _program_of(world: World) -> World | Universe:
    """Return what the user wrote: a world, or the universe that a hub stands for."""
    return world.universe if isinstance(world, Hub) else world


def _whole(answer: Outcome) -> tuple[object, ...]:
    world = answer.world
    return (*answer, world.mails, world.drops) if isinstance(world, Hub) else tuple(answer)
