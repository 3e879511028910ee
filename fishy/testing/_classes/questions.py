"""What is asked of a design: does a method keep the contract, and does a law hold?"""

from __future__ import annotations

import ast
import linecache
import re
import textwrap
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from types import FunctionType
from typing import Any

from attrs import evolve

from fishy._usercode.own_code import function_of
from fishy._usercode.signatures import signature
from fishy.testing._classes.answers import forgets_to_return, no_return, wrong_answer
from fishy.testing._classes.hints import ANY
from fishy.testing._classes.members import is_immutable, methods_of, place_of
from fishy.testing._classes.states import agree, has_equality, state_of
from fishy.testing._classes.subject import LEAVE_IT, Subject
from fishy.testing._classes.terms import term_of
from fishy.testing._classes.trials import LINE, Drained, Outcome, Trial
from fishy.testing._contract.checks.invariant import may_return_none
from fishy.testing._contract.findings import Finding
from fishy.testing._contract.large_values import sketch


class Question(ABC):
    """Something to find out about a `subject`. It notes whether any trial `was_answered`."""

    name: str
    trials: int

    def __init__(self, subject: Subject) -> None:
        self.subject, self.was_answered = subject, False

    @abstractmethod
    def trial(self, size: int, number: int) -> Trial:
        """Make up a trial."""

    @abstractmethod
    def judge(self, trial: Trial) -> Finding | None:
        """Run a trial, and return what is wrong, if anything."""


class FieldQuestion(Question):
    """Can values of some `case` be made, and are their fields of the declared types?"""

    trials = 16

    def __init__(self, subject: Subject, case: type) -> None:
        super().__init__(subject)
        self.name, self._hint = case.__name__, subject.hint_of(case)

    def trial(self, size: int, number: int) -> Trial:
        return Trial(("value",), (self.subject.sample(self._hint, size, number, True),), (), "{}")

    def judge(self, trial: Trial) -> Finding | None:
        got = trial.run(self.subject.names)
        if got.error:
            return self.subject.crash(trial, got.error)
        self.was_answered = True
        finding = self.subject.watch.wrong_field(got.answer)
        return finding and evolve(finding, call=trial.code())


class MethodQuestion(Question):
    """Does one `method` of one `case` keep the contract, and agree with the reference's?"""

    def __init__(self, subject: Subject, case: type, method: str) -> None:
        super().__init__(subject)
        self.name, self._case, self._method = f"{case.__name__}.{method}", case, method
        self._own = methods_of(subject.names[case.__name__]).get(method)
        self._place = self._own and place_of(self._own)
        self._is_mutable = subject.model.is_mutable(case)
        is_inherited = method not in vars(case) and len(subject.model.cases) > 1
        self.trials = 150 if self._is_mutable else 8 if is_inherited else 48

    def trial(self, size: int, number: int) -> Trial:
        subject, case = self.subject, self._case
        receiver = subject.sample(subject.hint_of(case), size, number, True)
        asked = subject.call(case, self._method, size)
        names = ("value", *(f"argument{index + 1}" for index in range(len(asked.parts))))
        inputs = (receiver._replace(hint=subject.model.whole), *asked.parts)
        return Trial(names, inputs, subject.steps(case, size), f"{{}}.{asked.form}")

    def judge(self, trial: Trial) -> Finding | None:
        subject = self.subject
        if not re.match(rf"({self._case.__name__}|deepcopy)\b", str(trial.inputs[0])):
            return None  # it has shrunk to another case
        wanted = trial.run(subject.model_names) if subject.has_reference else None
        if wanted and wanted.error and not (wanted.inputs and subject.is_refusal(wanted.error)):
            subject.note_excused(wanted.error)
            return None  # the reference has no answer to compare with
        got = trial.run(subject.names)
        self.was_answered |= bool(got.inputs and (not got.error or subject.is_refusal(got.error)))
        if wanted and wanted.error:
            return self._unrefused(trial, got, wanted.error)
        if got.error:
            return subject.crash(trial, got.error, is_sure=bool(wanted))
        return (
            self._changed(trial, got)
            or self._wrong_type(trial, got)
            or self._unsteady(trial, got)
            or (self._unlike(trial, got, wanted) if wanted else None)
        )

    def _changed(self, trial: Trial, got: Outcome) -> Finding | None:
        for place in got.changed:
            name, was, value = trial.names[place], trial.inputs[place], got.inputs[place]
            if is_immutable(type(value)):
                message = f"{LEAVE_IT} {self.name} changed a frozen {type(value).__name__}."
                code = trial.code(f"{{}}{LINE}assert {name} == {was}", True)
                return Finding("change", message, self._place, code)
        return None

    def _wrong_type(self, trial: Trial, got: Outcome) -> Finding | None:
        watch, answer = self.subject.watch, got.answer
        finding = watch.wrong_field([*got.inputs, answer])
        if self._own and not finding and not isinstance(answer, Drained):
            if hint := watch.hints.of_method(got.inputs[0].__class__, self._method).get("return"):
                finding = wrong_answer(self._own.__code__, hint, answer, self._place)
            elif answer is None and forgets_to_return(
                self._own, self.subject.design.cases, not got.changed
            ):
                finding = no_return(self._own.__code__)
        if not finding or (self.subject.has_reference and self.subject.is_mistyped(trial)):
            return None
        last = "assert {} is not None" if finding.kind == "return" else "{}"
        return evolve(finding, place=self._place or finding.place, call=trial.code(last))

    def _unsteady(self, trial: Trial, got: Outcome) -> Finding | None:
        luck = 0 if got.changed else len(str(trial.setup))  # a deck may shuffle
        first, again = state_of(got.answer), trial.run(self.subject.names, luck)
        if not again.error and agree(first, state_of(again.answer)):
            return None
        message = (
            "Keep all that it needs in fields and arguments: no global, `random` or list as a "
            f"default. {self.name} gave a different answer the second time."
        )
        code = trial.code("first = {}") + LINE + trial.code("assert {} == first")
        return Finding("unsteady", message, self._place, code)

    def _unlike(self, trial: Trial, got: Outcome, wanted: Outcome) -> Finding | None:
        mine, theirs = got.answer, wanted.answer
        if self._is_mutable:  # its insides are its own affair
            if wanted.changed and not got.changed and theirs is None:
                message = f"{self.name} should change the {self._case.__name__}, but did not."
                return Finding("idle", message, self._place, trial.code())
            if type(theirs) is self._case:
                mine, theirs = type(mine).__name__, type(theirs).__name__
        if agree(state_of(mine), state_of(theirs)):
            return None
        message = (
            f"{self.name} should return {_shown(wanted.answer)}, but returned {_shown(got.answer)}."
        )
        last = "list({})" if isinstance(theirs, Drained) else "{}"
        with suppress(ValueError):
            expected = term_of(list(theirs) if isinstance(theirs, Drained) else wanted.answer, {})
            if has_equality(wanted.answer) or theirs is None:
                sign = "is" if isinstance(theirs, bool | None) else "=="
                last = f"assert {last} {sign} {expected}"
        return Finding("unlike", message, self._place, trial.code(last))

    def _unrefused(self, trial: Trial, got: Outcome, refusal: BaseException) -> Finding | None:
        name = type(refusal).__name__
        if got.error:
            is_same = type(got.error).__name__ == name
            return None if is_same else self.subject.crash(trial, got.error)
        message = f"{self.name} should raise {name}, but returned {_shown(got.answer)}."
        return Finding("unlike", message, self._place, trial.code())


class LawQuestion(Question):
    """Does a `law` hold of all values? One with no name or source is known by its `number`."""

    trials = 100

    def __init__(self, subject: Subject, law: Callable[..., object], number: int) -> None:
        super().__init__(subject)
        self.name, self._law = getattr(law, "__name__", "<lambda>"), law
        function = function_of(law)
        hints = subject.model.hints.of_function(function) if function else {}
        needed = (one for one in signature(law).parameters.values() if one.default is one.empty)
        self._hints = {one.name: subject.in_model(hints.get(one.name, ANY)) for one in needed}
        self._place = function and place_of(function)
        self._may_return_none = may_return_none(law, None)
        self._complaint = f"The law {self.name} does not hold."
        asked = f"({', '.join(self._hints)})"
        self._last = "assert " * (not self._may_return_none) + self.name + asked
        if not self.name.isidentifier():
            body = function and _body_of(function)
            self._complaint = "The law does not hold." if body else f"Law {number} does not hold."
            self._last = "assert " + (body or f"law{asked}  # where `law` is your law {number}")

    def trial(self, size: int, number: int) -> Trial:
        hints = enumerate(self._hints.values())
        inputs = tuple(self.subject.sample(hint, size, number + place) for place, hint in hints)
        first = self.subject.model_names.get(inputs[0].form.partition("(")[0]) if inputs else None
        steps = self.subject.steps(first, size) if first in self.subject.model.cases else ()
        return Trial(tuple(self._hints), inputs, steps, f"_law({', '.join(['{}'] * len(inputs))})")

    def judge(self, trial: Trial) -> Finding | None:
        got = trial.run(self.subject.names | {"_law": self._law})
        if got.error and not self.subject.is_laws_own(got.error):
            finding = self.subject.crash(trial, got.error)
            return finding and evolve(finding, call=self._code(trial))
        self.was_answered = True
        if isinstance(got.answer, Drained) or callable(got.answer):
            message = (
                "Return True or False: call the method, or use `all(...)`. The law gave neither."
            )
        elif got.answer is None and not (got.error or self._may_return_none):
            message = "Add its `return`. The law returned None, so it would pass whatever happened."
        elif got.error or not (got.answer is None or got.answer):
            message = self._complaint
        else:
            return None
        return Finding("law", message, self._place, self._code(trial), got.error)

    def _code(self, trial: Trial) -> str:
        return LINE.join([*trial.setup, self._last])


class HashQuestion(LawQuestion):
    """Do equal values have equal hashes?"""

    trials = 150

    def __init__(self, subject: Subject) -> None:
        super().__init__(subject, _hashes_agree, 0)
        kinds = subject.design.cases
        own = (methods_of(one).get(name) for name in ("__hash__", "__eq__") for one in kinds)
        self._place = next(map(place_of, filter(None, own)), None)
        self.name, self._last = "==", "assert one != other or hash(one) == hash(other)"
        self._complaint = (
            "Have `__hash__` use only what `==` compares. Two equal values have different hashes."
        )

    def trial(self, size: int, number: int) -> Trial:
        trial, chance = super().trial(size // 2, number), self.subject.inventor.chance
        one, other = trial.inputs
        near = [one, other, *islice(one.smaller(), 20)]
        return evolve(trial, inputs=(one, chance.choice(near)), steps=())


def _hashes_agree(one: Any, other: Any) -> bool:
    if not one == other:  # noqa: SIM201  (a class may define only ==)
        return True
    try:
        return hash(one) == hash(other)
    except TypeError as error:
        if "unhashable" in str(error):
            return True
        raise


def _shown(value: object) -> str:
    try:
        return textwrap.shorten(str(term_of(value, {})), 300, placeholder="...")
    except (ValueError, RecursionError):
        return sketch(value)


def _body_of(law: FunctionType) -> str | None:
    """Return the source of a lambda's body, which may share its line with others."""
    code = law.__code__
    spans = {(line, column) for line, _, column, _ in code.co_positions()}
    with suppress(SyntaxError):
        for node in ast.walk(ast.parse("".join(linecache.getlines(code.co_filename)))):
            if isinstance(node, ast.Lambda) and (node.body.lineno, node.body.col_offset) in spans:
                return ast.unparse(node.body)
    return None
