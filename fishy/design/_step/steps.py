"""A run as the lines that a teacher would write on the board."""

from __future__ import annotations

import ast
from typing import Any

from attrs import evolve, frozen

from fishy.design._spelling import spell_error
from fishy.design._step.listing import rows_of, subject_of
from fishy.design._step.recorder import record
from fishy.design._step.records import Record, State, Visit
from fishy.design._step.rewriting import FREE, HOLE, Rewriting, bracketed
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


@frozen(eq=False)
class Step:
    """A line of the board, in whose `blank` something `new` has just been written.

    It happens in a `call`, at a `statement` or a part of one, and `depth` calls then wait for
    their answers. Its `remark` is about variables.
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
    board = _Board(Step(Blank(), root.heading, root, None, root.visits[0].state, 0))
    board.work_out(root, Blank(), Blank(), 0)
    return tuple(board.steps)


def worth_showing(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """Return all the steps of a run that ends, or enough of an endless one to see it repeat."""
    if isinstance(steps[-1].error, Stopped):
        return (*steps[:-1][:_STEPS_BEFORE_A_STOP], steps[-1])
    return steps


class _Board:
    """The `steps` that have been written so far."""

    def __init__(self, first: Step) -> None:
        self.steps = [first]

    def work_out(self, call: Record, blank: Blank, final: Blank, depth: int) -> None:
        """Write the steps from a call, which is in a blank, to its answer in a `final` one."""
        for visit in call.visits:
            self._work_through(visit, Step(blank, "", call, visit.statement, visit.state, depth))
        last, answer = call.visits[-1], bracketed(call.result, blank.binding)
        end = Step(final, answer, call, last.statement, call.last or last.state, max(depth - 1, 0))
        is_generator = call.heading.startswith("next(")
        has_answered = any(_gives_answer(visit.statement) for visit in call.visits)
        if is_generator and type(call.error) is StopIteration:
            self.steps.append(evolve(end, new="no more values"))
        elif call.error is not None:
            self._fail(end, call.error)
        elif depth or has_answered:
            is_over = has_answered or is_generator or isinstance(last.statement, ast.Return)
            if last.statement and not is_over:  # show what it has changed
                self.steps.append(_line(evolve(end, depth=depth), blank.indent + 1, "return"))
            self._write_if_new(end)

    def _work_through(self, visit: Visit, here: Step) -> None:
        """Write a statement, and then what each of its calls makes of it."""
        statement, subject, blank = visit.statement, subject_of(visit.statement), here.blank
        texts, reached = dict(visit.previews), set[ast.AST]()
        write = self.steps.append if here.depth else self._write_if_new
        if subject and _gives_answer(statement):
            write(evolve(here, new=Rewriting(subject, blank.binding, texts, ()).text))
        elif statement:
            around = _first_line(here.call, statement, {subject: HOLE} if subject else {})
            before, _, after = around.partition(HOLE)
            blank = Blank(before, after, blank.indent + bool(here.depth))
            write(_line(here, blank.indent, _first_line(here.call, statement, {})))

        def blank_for(call: Record) -> Blank:
            if not (subject and call.site):
                return Blank(indent=blank.indent + 1)
            reached.add(call.site)
            with_hole = texts | {call.site: HOLE}
            return blank.narrowed(Rewriting(subject, blank.binding, with_hole, reached))

        for event in visit.events:
            if not isinstance(event, Record):
                texts[event[0]] = event[1]
            elif not isinstance(event.error, GeneratorExit):
                texts |= event.waiting_before
                at_site = evolve(here, statement=event.site or statement, new=event.heading)
                self._write_if_new(evolve(at_site, blank=blank_for(event)))
                for node in event.changes():  # which go by their names meanwhile
                    texts.pop(node, None)
                during = blank_for(event)
                texts |= event.waiting_after
                self.work_out(event, during, blank_for(event), here.depth + 1)
                if event.site:
                    texts[event.site] = event.result
        if visit.error is not None:
            self._fail(evolve(here, blank=blank), visit.error)

    def _write_if_new(self, step: Step) -> None:
        last = self.steps[-1]
        if (step.blank.indent, step.text) == (last.blank.indent, last.text):
            self.steps[-1] = evolve(last, depth=min(step.depth, last.depth))
        else:
            self.steps.append(step)

    def _fail(self, step: Step, error: BaseException) -> None:
        """Write an error once, however many calls it ends, and keep the place where it began."""
        first = self.steps.pop() if self.steps[-1].error is error else step
        blank, words = Blank(indent=step.blank.indent), spell_error(error)
        self.steps.append(evolve(first, blank=blank, new=words, depth=step.depth, error=error))


def _line(step: Step, indent: int, text: str) -> Step:
    """Return a step that shows a statement, with the variables as they stand before it."""
    remark = ", ".join(f"{name} = {value}" for name, value in step.state.variables.items())
    return evolve(step, blank=Blank(indent=indent), new=text, remark=remark)


def _gives_answer(statement: ast.AST | None) -> bool:
    return isinstance(statement, ast.Return | ast.expr) and subject_of(statement) is not None


def _first_line(call: Record, statement: ast.AST, texts: dict[ast.AST, str]) -> str:
    """Return a statement in one line, less any statements inside it."""
    line = Rewriting(statement, FREE, texts, ()).text.lstrip().partition("\n")[0]
    assert call.listing
    written = dict(call.listing.lines).get(rows_of(statement)[0], "")
    return f"el{line}" if isinstance(statement, ast.If) and written.lstrip()[:4] == "elif" else line
