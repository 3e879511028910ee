"""The search for the smallest trial that breaks a class's contract."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from difflib import get_close_matches
from typing import Any

from attrs import evolve

from fishy._usercode.chance import seeded
from fishy._usercode.quiet import quietly
from fishy._usercode.timeout import Stuck, Timeout
from fishy.testing._classes.inventing import UninventableError
from fishy.testing._classes.members import methods_of, parameters_of
from fishy.testing._classes.questions import (
    FieldQuestion,
    HashQuestion,
    LawQuestion,
    MethodQuestion,
    Question,
)
from fishy.testing._classes.subject import Subject, lacking
from fishy.testing._classes.trials import Trial
from fishy.testing._contract.findings import Finding
from fishy.testing._contract.search import Report

_PATIENCE = 2  # seconds for one call
_KNOWN_LOOP = 0.1  # and for one that is like a call that was stuck
_LARGEST = 6  # size of a trial
_MOST_SHRINKS = 2000


def search_class(
    cls: Any, laws: Sequence[Any], like: Any, examples: Sequence[object], callers: Mapping[str, Any]
) -> Report:
    """Check a class's contract. Any names among the `laws` are the only methods to check."""
    for one in laws:
        if isinstance(one, type) or not (callable(one) or isinstance(one, str)):
            raise TypeError(f"check_class: expected a law or a method's name, given {one!r}")
    chosen = [one for one in laws if isinstance(one, str)]
    with Timeout(_PATIENCE) as timeout, quietly(), seeded(0), ExitStack() as undo:
        try:
            subject = Subject(cls, like, examples, callers)
        except Stuck as error:  # in making an example
            return Report(Finding.of_error(error), [], "")
        methods = _methods(subject, chosen)
        if failure := _missing(subject, methods) or subject.watch.wrong_field(examples):
            return Report(failure, [], "")
        for case in subject.design.cases:  # one that lacks another method can still answer this
            if abstract := getattr(case, "__abstractmethods__", None):
                undo.callback(setattr, case, "__abstractmethods__", abstract)
                setattr(case, "__abstractmethods__", frozenset())  # noqa: B010
        questions = list(_questions(subject, methods, laws))
        for question in questions:
            if failure := _failure(question, timeout):
                return Report(failure, [], "")
    return _report(questions, bool(chosen))


def _methods(subject: Subject, chosen: list[str]) -> list[tuple[type, str]]:
    """Return each case with each method to check. Simple cases come first, as others use them."""
    model = subject.model
    cases = sorted(model.cases, key=model.is_recursive)
    if not chosen:
        return [(case, name) for case in cases for name in model.owed(case)]
    pairs = [(case, name) for case in cases for name in [*model.owed(case), *methods_of(case)]]
    spellings = {pair: (pair[1], f"{pair[0].__name__}.{pair[1]}") for pair in pairs}
    known = [name for both in spellings.values() for name in both]
    for name in chosen:
        if name not in known:
            hint = "".join(f" Did you mean {one!r}?" for one in get_close_matches(name, known, 1))
            raise ValueError(f"check_class: {model.hint} has no method {name!r}.{hint}")
    return [pair for pair, both in spellings.items() if set(both) & set(chosen)]


def _questions(
    subject: Subject, methods: list[tuple[type, str]], laws: Sequence[Any]
) -> Iterator[Question]:
    is_whole, cases = all(map(callable, laws)), subject.design.cases
    if is_whole and not subject.has_reference:
        yield from (FieldQuestion(subject, case) for case in cases)
    yield from (MethodQuestion(subject, case, name) for case, name in methods)
    if is_whole and any({"__eq__", "__hash__"} & {*methods_of(one)} for one in cases):
        yield HashQuestion(subject)
    for number, law in enumerate(filter(callable, laws), 1):
        yield LawQuestion(subject, law, number)


def _missing(subject: Subject, methods: list[tuple[type, str]]) -> Finding | None:
    """Return the first class or method that a design should have, and does not."""
    for case in subject.model.cases:
        if subject.has_reference and subject.design.names.get(case.__name__) is None:
            return Finding("lack", f"Define the class {case.__name__}. The reference has one.")
    for case, name in methods:
        own = subject.names[case.__name__]
        is_field = name in (one.name for one in parameters_of(own))
        if name in getattr(own, "__abstractmethods__", ()) or not (hasattr(own, name) or is_field):
            return lacking(own, name)
    return None


def _failure(question: Question, timeout: Timeout) -> Finding | None:
    """Put ever larger trials to a question, which gets the same ones whatever else is asked."""
    subject, seen = question.subject, set()
    subject.inventor.chance.seed(question.name)
    subject.has_waited = False
    for size, number in _sizes(question):
        try:
            trial = question.trial(size, number)
        except UninventableError:
            return None
        if (text := str(trial.setup)) not in seen and not (
            subject.has_waited and BaseException in trial.excuses
        ):
            seen.add(text)
            if finding := question.judge(trial):
                timeout.seconds = _KNOWN_LOOP if finding.kind == "stuck" else _PATIENCE
                return _shrunk(question, trial, finding)
    return None


def _sizes(question: Question) -> Iterator[tuple[int, int]]:
    """Yield the size and the number of each trial. The given examples come last."""
    for number in range(20 * question.trials):
        if number >= question.trials and question.was_answered:
            break  # or else a validator has refused all so far
        yield min(_LARGEST, number * (_LARGEST + 2) // question.trials), number
    yield from ((2, number) for number in range(-len(question.subject.given), 0))


def _shrunk(question: Question, trial: Trial, finding: Finding) -> Finding:
    """Return a finding as the smallest trial shows it, with the line that caused it."""
    left, seen, pending = _MOST_SHRINKS, {str(trial.setup)}, trial.smaller()
    while len(seen) < left and (other := next(pending, None)):
        if (text := str(other.setup)) not in seen and len(text) <= len(str(trial.setup)) + 1:
            seen.add(text)
            if (again := question.judge(other)) and again.kind == finding.kind:
                trial, finding, pending = other, again, other.smaller()
    if finding.kind in ("stuck", "lack", "law", "unlike", "RecursionError"):
        return finding
    with (watch := question.subject.watch).watching():
        trial.run(question.subject.names)
    cause = watch.blamed(finding)
    is_placed = cause.place and cause.place.file != "<trial>"
    return evolve(cause if is_placed else finding, call=finding.call)


def _report(questions: list[Question], is_chosen: bool) -> Report:
    """Return what was covered. To have checked nothing, or not what was asked for, is a failure."""
    missed = [one for one in questions if not one.was_answered]
    names = ", ".join(one.name for one in missed)
    is_wanted = is_chosen or any(type(one) is LawQuestion for one in missed)
    if missed and (is_wanted or len(missed) == len(questions)):
        message = (
            f"Give it `examples`, or annotate the types. It found no values to try on: {names}."
        )
        return Report(Finding("nothing", message), [], "")
    count = sum(isinstance(one, MethodQuestion) and one not in missed for one in questions)
    laws = sum(type(one) is LawQuestion for one in questions)
    summary = f"{count} method{'s' * (count != 1)} and {laws} law{'s' * (laws != 1)}."
    return Report(None, [], summary + f" It found no values for {names}." * bool(missed))
