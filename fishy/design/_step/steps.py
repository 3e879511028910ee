"""A run as the lines that a teacher would write on the board."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from itertools import chain
from typing import Any

from attrs import evolve, frozen

from fishy.design._step.listing import parts_of, rows_of, subject_of
from fishy.design._step.recorder import record
from fishy.design._step.records import Record, State, Visit
from fishy.design._step.rewriting import FREE, HOLE, Rewriting, around_subject, bracketed
from fishy.design._trace.spelling import spell_error
from fishy.design._trace.tracer import Stopped

_SURROUNDINGS = 160  # letters on each side of what has changed
_STEPS_BEFORE_A_STOP = 20


@frozen
class Blank:
    """A place on the board, with the text `before` and `after` it, in a line of some `indent`."""

    before: str = ""
    after: str = ""
    indent: int = 0
    binding: int = FREE

    def narrowed(self, rewriting: Rewriting) -> Blank:
        """Return the place of the hole in an expression that is written here."""
        before, _, after = rewriting.text.partition(HOLE)
        return Blank(self.before + before, after + self.after, self.indent, rewriting.place_of_hole)

    def abridged(self) -> tuple[str, str]:
        """Return as much of the text before and after it as is worth reading."""
        before, after = self.before, self.after
        if len(before) > _SURROUNDINGS:
            before = "... " + before[-_SURROUNDINGS:].partition(" ")[2]
        if len(after) > _SURROUNDINGS:
            after = after[:_SURROUNDINGS].rpartition(" ")[0] + " ..."
        return before, after

    def aside(self, before: str = "", after: str = "") -> Blank:
        """Return a place for working that is no part of this line."""
        return Blank(before, after, self.indent + 1)


@frozen(eq=False)
class Step:
    """A line of the board, in whose `blank` something `new` has just been written.

    It happens in a `call`, at a `statement`, and `depth` calls then wait for their answers.
    Its `remark` is about variables.
    """

    blank: Blank
    new: str
    call: Record
    statement: ast.AST | None
    state: State
    depth: int
    remark: str = ""
    error: BaseException | None = None

    @property
    def text(self) -> str:
        """The expression or the statement."""
        return self.blank.before + self.new + self.blank.after

    def __str__(self) -> str:
        line = "  " * self.blank.indent + self.new.join(self.blank.abridged())
        return f"{line}  # {self.remark}" if self.remark else line


def steps_of(source: str, names: dict[str, Any]) -> tuple[Step, ...]:
    """Run an expression among some names, and return its steps.

    >>> import trees
    >>> for step in steps_of("1 + Leaf(3).sum()", vars(trees)):
    ...     print(step)
    1 + Leaf(3).sum()
    1 + 3
    4
    """
    root = record(source, names)
    steps = [Step(Blank(), root.heading, root, None, root.visits[0].state, 0)]
    for step, is_optional in _steps(root, Blank(), Blank(), 0):
        if is_optional and step.error and step.error is steps[-1].error:  # on its way out
            steps[-1] = evolve(steps[-1], blank=step.blank, depth=step.depth)
        elif is_optional and (step.blank.indent, step.text) == (
            steps[-1].blank.indent,
            steps[-1].text,
        ):
            steps[-1] = evolve(steps[-1], depth=min(step.depth, steps[-1].depth))
        else:
            steps.append(step)
    return tuple(steps)


def worth_showing(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """Return all the steps of a run that ends, or enough of an endless one to see it repeat."""
    if isinstance(steps[-1].error, Stopped):
        return (*steps[:-1][:_STEPS_BEFORE_A_STOP], steps[-1])
    return steps


Steps = Iterator[tuple[Step, bool]]
"""Steps, each with whether to leave it out if it says the same as the one before."""


def _steps(call: Record, blank: Blank, final: Blank, depth: int) -> Steps:
    """Yield the steps from a call, which is written in a blank, to its answer in a `final` one."""
    for visit in call.visits:
        yield from _steps_of_visit(call, visit, blank, depth)
    statement, state = call.visits[-1].statement, call.last or call.visits[-1].state
    end = Step(
        final, bracketed(call.result, blank.binding), call, statement, state, max(depth - 1, 0)
    )
    if call.error:
        is_exhausted = type(call.error) is StopIteration and call.heading.startswith("next(")
        words = "no more values" if is_exhausted else spell_error(call.error)
        error = None if is_exhausted else call.error
        yield evolve(end, blank=Blank(indent=blank.indent), new=words, error=error), True
        return
    if depth and statement and not (_gives_answer(statement) or call.heading.startswith("next(")):
        yield (
            evolve(end, blank=blank.aside(), new="return", depth=depth, remark=_remark(state)),
            False,
        )
    if depth or _gives_answer(statement):
        yield end, True


def _steps_of_visit(call: Record, visit: Visit, blank: Blank, depth: int) -> Steps:
    statement, subject = visit.statement, subject_of(visit.statement)
    texts: dict[ast.AST, str] = dict(visit.previews)
    reached: set[ast.AST] = set()
    here = Step(blank, "", call, statement, visit.state, depth)

    if subject and _gives_answer(statement):
        yield evolve(here, new=Rewriting(subject, blank.binding, texts, ()).text), not depth
    elif statement:
        line = _line_of(call, statement)
        blank = blank.aside(*around_subject(statement))
        indent = blank.indent if depth else 0
        blank = evolve(blank, indent=indent)
        yield (
            evolve(here, blank=Blank(indent=indent), new=line, remark=_remark(visit.state)),
            not depth,
        )

    def blank_for(inner: Record) -> Blank:
        if not (subject and inner.site):
            return blank.aside()
        return blank.narrowed(
            Rewriting(subject, blank.binding, texts | {inner.site: HOLE}, reached)
        )

    for event in visit.events:
        if not isinstance(event, Record):
            texts[event[0]] = event[1]
            continue
        old, new = event.waiting_before, event.waiting_after
        changing = [node for node in new if new[node] != old.get(node)]
        reached.update(filter(None, [event.site]))
        texts |= old
        yield evolve(here, blank=blank_for(event), new=event.heading), bool(event.site)
        for node in chain.from_iterable(
            map(parts_of, changing)
        ):  # they go by their names meanwhile
            texts.pop(node, None)
        during = blank_for(event)
        texts |= new
        yield from _steps(event, during, blank_for(event), depth + 1)
        if event.site:
            texts[event.site] = event.result
    if error := visit.error:
        yield (
            evolve(here, blank=Blank(indent=blank.indent), new=spell_error(error), error=error),
            True,
        )


def _gives_answer(statement: ast.AST | None) -> bool:
    return isinstance(statement, ast.Return | ast.expr) and subject_of(statement) is not None


def _line_of(call: Record, statement: ast.AST) -> str:
    """Return a statement in one line, less any statements inside it."""
    line = Rewriting(statement, FREE, {}, ()).text.lstrip().partition("\n")[0]
    assert call.listing
    written = dict(call.listing.lines).get(rows_of(statement)[0], "")
    return f"el{line}" if isinstance(statement, ast.If) and written.lstrip()[:4] == "elif" else line


def _remark(state: State) -> str:
    return ", ".join(f"{name} = {text}" for name, text in state.variables.items())
