"""What is checked: a design, the model that its trials are made from, and what its errors mean."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from functools import cache
from inspect import getattr_static
from traceback import walk_tb
from types import CodeType, FunctionType
from typing import Any

from attrs import evolve

from fishy._usercode.own_code import function_of
from fishy._usercode.timeout import Stuck
from fishy.testing._classes.design import Design
from fishy.testing._classes.examples import Examples
from fishy.testing._classes.hints import ANY, Hint
from fishy.testing._classes.inventing import Inventor, UninventableError
from fishy.testing._classes.members import is_own, methods_of, place_of
from fishy.testing._classes.states import is_record
from fishy.testing._classes.terms import BUILDERS, Term, call
from fishy.testing._classes.trials import Trial, is_refusal
from fishy.testing._classes.watch import TypeWatch
from fishy.testing._contract.findings import Finding

LEAVE_IT = "Return a new value, and leave the old one as it is."


class Subject:
    """A `design`. Its trials are made from a `model`, which is the reference if it has one.

    So every student gets the same trials. They run among the `names` or the `model_names`.
    """

    def __init__(
        self, cls: Any, like: Any, examples: Sequence[object], callers: Mapping[str, Any]
    ) -> None:
        self.design = Design(cls, callers, examples)
        self.has_reference = like is not None
        self.model = Design(like, callers, examples) if self.has_reference else self.design
        self.watch, self.has_waited = TypeWatch(self.design.hints), False
        self._given = {"deepcopy": deepcopy, "examples": examples}
        self._needed: dict[str, Any] = BUILDERS | _classes(self.model.names)
        shown = Examples(self.model, examples, self._needed)
        self.inventor, self.given = Inventor(self.model, shown, self._needed), shown.given
        self._own = _classes(self.design.names)
        self.sample, self._functions = cache(self._sample), cache(_functions_of)

    @property
    def model_names(self) -> dict[str, Any]:
        """The model's classes, and whatever else a trial may name."""
        return self._needed | self._given

    @property
    def names(self) -> dict[str, Any]:
        """The same, with the design's own classes in place of the reference's."""
        return self.model_names | self._own if self.has_reference else self.model_names

    def hint_of(self, case: type) -> Hint:
        """Return the type of one case, such as `Cons[str]` if the union is `List[str]`."""
        return Hint(case, self.model.hint.options[0].args)

    def in_model(self, hint: Hint) -> Hint:
        """Return the type of a law's parameter, in terms of the model's classes."""
        own = {one: Hint(self._needed.get(name, one)) for name, one in self._own.items()}
        return self.model.hint if hint == ANY else hint.given(own if self.has_reference else {})

    def _sample(self, hint: Hint, size: int, number: int, is_case: bool = False) -> Term:
        """Make up one of the values that all questions share. It is the same whoever asks first.

        A negative number stands for one of the examples that were given.
        """
        if number < 0 and hint.fits(self.given[number][0]):
            return self.given[number][1]
        with self.inventor.seeded(f"{hint} {size} {number}"):
            return (self.inventor.instance if is_case else self.inventor.value)(hint, size)

    def call(self, case: type, method: str, size: int) -> Term:
        """Make up the call of a method, or the use of a property, as it follows the dot."""
        member = getattr_static(case, method)
        if not (callable(member) or isinstance(member, classmethod)):
            return Term(method)
        return call(method, self.inventor.arguments(self.hint_of(case), method, size // 2))

    def steps(self, case: type, size: int) -> tuple[Term, ...]:
        """Make up the calls that a mutable object has had so far. A refused one spoils the rest."""
        steps, chance = [], self.inventor.chance
        if methods := self.model.is_mutable(case) and self.model.methods(case):
            # Most that take something add it, and an empty object has little to show.
            weights = [1 + 3 * bool(self.model.inputs(case, name)) for name in methods]
            for name in chance.choices(methods, weights, k=chance.randint(0, size + 1)):
                with suppress(UninventableError):
                    steps.append(self.call(case, name, 2))
        return tuple(steps)

    def is_mistyped(self, trial: Trial) -> bool:
        """Are the reference's inputs not of the types that the design declares for itself?"""
        made = evolve(trial, asked="None", steps=()).run(self.names)
        return bool(self.watch.wrong_field(made.inputs))

    def is_refusal(self, error: BaseException) -> bool:
        """Did a class raise this on purpose, or does its docstring say that it may?"""
        methods = self._methods_in(error)
        is_documented = any(type(error).__name__ in (one.__doc__ or "") for one in methods[:1])
        is_missing = isinstance(error, NotImplementedError | AttributeError | NameError)
        return is_refusal(error) or (is_documented and not is_missing)

    def is_laws_own(self, error: BaseException) -> bool:
        """Did a law fail by its own `assert` or `raise`?"""
        is_meant = is_refusal(error) or isinstance(error, AssertionError)
        return is_meant and not self._methods_in(error)

    def note_excused(self, error: BaseException) -> None:
        """Note an error that is no failure. If it was a long wait, once is enough."""
        self.has_waited |= isinstance(error, Stuck)

    def crash(self, trial: Trial, error: BaseException, is_sure: bool = False) -> Finding | None:
        """Return what an error shows. It `is_sure` to be a fault if the reference answers."""
        finding = self._lack(error)
        if not finding:
            is_excused = isinstance(error, trial.excuses) and not _is_misspelt(error)
            if (is_excused or self.is_refusal(error)) and not is_sure:
                self.note_excused(error)
                return None
            finding = Finding.of_error(error)
            if type(error).__name__ == "FrozenInstanceError":
                message = f"{LEAVE_IT} This assigns to a frozen one's field."
                finding = evolve(finding, message=message)
        return evolve(finding, call=trial.code(), error=error)

    def _lack(self, error: BaseException) -> Finding | None:
        """Return the finding that a case lacks a method, if that is what an error says."""
        if isinstance(error, AttributeError) and type(error.obj) in self.design.cases:
            if any(error.name in methods_of(case) for case in self.model.cases):
                return lacking(type(error.obj), str(error.name))
        elif isinstance(error, NotImplementedError):
            *_, (frame, _) = walk_tb(error.__traceback__)
            if "self" in frame.f_locals:
                return lacking(type(frame.f_locals["self"]), frame.f_code.co_name)
        return None

    def _methods_in(self, error: BaseException) -> list[FunctionType]:
        """Return the functions of classes that an error came through, the outermost first."""
        known = self._functions(*_classes(self._needed).values(), *self._own.values())
        return [known[f.f_code] for f, _ in walk_tb(error.__traceback__) if f.f_code in known]


def lacking(case: type, method: str) -> Finding:
    """Return the finding that a case lacks a method."""
    message = f"Define `{method}` in {case.__name__}. Each case needs it, and this one lacks it."
    return Finding("lack", message, place_of(case))


def _functions_of(*classes: type) -> dict[CodeType, FunctionType]:
    bases = {base for kind in classes for base in kind.__mro__ if is_own(base)}
    members = (one for base in bases for one in vars(base).values())
    return {one.__code__: one for one in map(function_of, members) if one}


def _is_misspelt(error: BaseException) -> bool:
    is_field = isinstance(error, AttributeError) and is_record(type(error.obj))
    return is_field or isinstance(error, NameError)


def _classes(names: Mapping[str, Any]) -> dict[str, Any]:
    return {name: one for name, one in names.items() if isinstance(one, type)}
