"""One try of a method or a law: the Python for it, what came of it, and whether that was meant."""

from __future__ import annotations

import dis
import random
from collections.abc import Iterator
from dataclasses import FrozenInstanceError
from functools import cached_property, lru_cache
from itertools import chain, islice
from types import GeneratorType
from typing import Any

from attrs import define, evolve, field, frozen

from fishy._usercode.frames import is_users
from fishy._usercode.timeout import Stuck
from fishy.testing._classes.states import State, agree, is_record, state_of
from fishy.testing._classes.terms import Term

LINE = "\n    "  # what starts another line of the code that a failure shows

_MOST_ITEMS = 200  # of an iterator, which may be endless


@frozen
class Trial:
    """Some `inputs` with their `names`, the `steps` that change the first, and what is `asked`."""

    names: tuple[str, ...]
    inputs: tuple[Term, ...]
    steps: tuple[Term, ...]
    asked: str  # with a {} for each input

    @property
    def excuses(self) -> tuple[type[BaseException], ...]:
        """The errors that prove nothing, since the class may never be meant for such inputs."""
        return sum((one.excuses for term in self.inputs + self.steps for one in term.walk()), ())

    @cached_property
    def setup(self) -> list[str]:
        """The lines that make its inputs."""
        made = [f"{name} = {term}" for name, term in zip(self.names, self.inputs, strict=True)]
        return made + [f"{self.names[0]}.{step}" for step in self.steps]

    @property
    def expression(self) -> str:
        """What it asks, once the setup has run."""
        return self.asked.format(*self.names)

    def code(self, last: str = "{}", is_named: bool = False) -> str:
        """Return it as Python, on one line if it can be. The `last` line has a {} for the call."""
        if self.steps or is_named:
            return LINE.join([*self.setup, last.replace("{}", self.expression, 1)])
        return last.replace("{}", self.asked.format(*self.inputs), 1)

    def smaller(self) -> Iterator[Trial]:
        """Yield trials that are like this one, with one thing less or simpler."""
        for index in range(len(self.steps)):
            yield evolve(self, steps=self.steps[:index] + self.steps[index + 1 :])
        count, every = len(self.inputs), Term("", self.inputs + self.steps)
        for whole in chain(every.smaller(), every.smaller_together()):
            yield evolve(self, inputs=whole.parts[:count], steps=whole.parts[count:])

    def run(self, names: dict[str, Any], luck: int | None = None) -> Outcome:
        """Make the inputs afresh, among the names of some classes, and ask.

        A second run is given some `luck` for `random`, where 0 is that of the first.
        """
        outcome, scope = Outcome(), dict(names)
        random.seed(0)
        try:
            for line in self.setup:
                exec(_compiled(line, "exec"), scope)
            outcome.inputs = [scope[name] for name in self.names]
            if luck is None:
                outcome.before = list(map(state_of, outcome.inputs))
            elif luck:
                random.seed(luck)
            outcome.answer = self._ask(scope)
        except (Exception, Stuck, SystemExit) as error:
            outcome.error = error
        return outcome

    def _ask(self, scope: dict[str, Any]) -> Any:
        """Return the answer. An iterator's is a list."""
        answer = eval(_compiled(self.expression, "eval"), scope)
        is_lazy = isinstance(answer, Iterator) and (
            isinstance(answer, GeneratorType)
            or not is_record(type(answer))
            or "__iter__" in self.asked
        )
        return Drained(islice(answer, _MOST_ITEMS)) if is_lazy else answer


class Drained(list[Any]):
    """The items that an iterator gave."""


@define
class Outcome:
    """The `inputs` if they could be made, their states `before`, and an `answer` or an `error`."""

    inputs: list[Any] = field(factory=list)
    before: list[State] = field(factory=list)
    answer: Any = None
    error: BaseException | None = None

    @cached_property
    def changed(self) -> list[int]:
        """The places of the inputs that are no longer as they were."""
        pairs = enumerate(zip(self.before, self.inputs, strict=True))
        return [place for place, (old, value) in pairs if not agree(old, state_of(value))]


def is_refusal(error: BaseException) -> bool:
    """Did a class raise this on purpose, by a `raise`, an `assert` or a validator?"""
    is_slip = isinstance(error, NotImplementedError | FrozenInstanceError)
    if is_slip or not isinstance(error, Exception):
        return False
    last = error.__traceback__
    while last and last.tb_next:
        last = last.tb_next
    if not last or "derive from BaseException" in str(error.args):  # `raise NotImplemented`
        return False
    code = last.tb_frame.f_code
    if dis.opname[code.co_code[last.tb_lasti]] != "RAISE_VARARGS":
        return False
    package = last.tb_frame.f_globals.get("__name__", "").partition(".")[0]
    is_validator = package in ("attr", "trees") and type(error).__module__ == "builtins"
    is_bad_argument = package == "fishy" and isinstance(error, ValueError)  # such as a colour
    return is_users(code.co_filename) or is_validator or is_bad_argument


@lru_cache(maxsize=1024)
def _compiled(source: str, mode: str) -> Any:
    return compile(source, "<trial>", mode)
