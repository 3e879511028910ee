"""A whole review: the notes on design, and then those on the strength of the examples."""

import ast
from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import groupby

from fishy._program.program import Program
from fishy._review.design import design_notes
from fishy._review.notes import Note, Review
from fishy._review.outline import Method, Outline, is_blank, name_of, walk
from fishy._review.strength.bench import MOST_STEPS, Bench
from fishy._review.strength.changes import Change, changes_in
from fishy._review.strength.meter import Statement, blocks_in
from fishy._review.strength.trials import Trial, with_trials
from fishy._usercode.quiet import quietly

_FAILS = "Mend this example or test, or the code that it runs. It fails, so it can catch nothing."
_ENDLESS = (
    "Look for an endless loop, or try a smaller value. This example or test was stopped after "
    f"{MOST_STEPS:,} steps, so it can catch nothing."
)


def review(program: Program, is_fatal: Callable[[int], bool] = lambda number: False) -> Review:
    """Review a program in this process.

    Before each change is tried, `is_fatal` is asked whether the one of that number has ended an
    earlier process. Such a change is caught.
    """
    outline = Outline.of(program)
    notes, excused = design_notes(outline), _makers_of_constants(outline)
    metered = [one for source in outline.sources + outline.tests for one in source.methods]

    def weigh(trials: list[Trial]) -> Review:
        changes = changes_in(outline.methods)
        with Bench.of(metered, trials) as bench:
            missed = [
                one for at, one in enumerate(changes) if not (is_fatal(at) or bench.catches(one))
            ]
        caught = len(changes) - len(missed)
        missed = [one for one in missed if one.method not in excused]
        judged = bench.methods - excused
        unrun: dict[str, list[int]] = defaultdict(list)
        for method in (one for one in outline.methods if one in judged):
            for first, last in _unrun_lines(method, bench.reached):
                unrun[method.source.file] += range(first, last + 1)
                notes.extend([] if method.is_shown else [_unrun_note(method, first, last)])
        notes.extend(_unnoticed([one for one in missed if one.statement in bench.reached]))
        notes.extend(Note(one.file, one.line, "failing", _FAILS) for one in bench.failures)
        notes.extend(Note(one.file, one.line, "failing", _ENDLESS) for one in bench.endless)
        return Review(sorted(notes), dict(unrun), caught, caught + len(missed))

    with program.importable(), quietly():
        return with_trials(outline.examples, program.tests, program.home, weigh)


def _makers_of_constants(outline: Outline) -> set[Method]:
    """Return the methods that may help to make a constant, as in `TREE = Empty().insert(1)`.

    A constant is not made again for each change, so we cannot tell what its examples would notice.
    """
    names = []
    for one in (one for source in outline.sources + outline.tests for one in source.tree.body):
        match one:
            case ast.If() | ast.Assert() | ast.Expr(ast.Call(ast.Name("print" | "main"))):
                continue  # it only shows the program at work
        parts = walk(one, but=(ast.FunctionDef, ast.Lambda))
        names += [name_of(node.func) for node in parts if isinstance(node, ast.Call)]
    used = outline.leads_from(names)
    return {method for method in outline.methods if method.called in used}


def _unrun_lines(method: Method, reached: set[Statement]) -> Iterator[tuple[int, int]]:
    """Yield the first and last lines of each run of statements that nothing reached."""
    blocks = [] if method.is_abstract else [method.body]
    for block in blocks:
        work = (one for one in block if not is_blank(one))
        for is_run, group in groupby(work, lambda one: (method.source.file, one.lineno) in reached):
            run = list(group)
            if not is_run:
                yield run[0].lineno, run[-1].end_lineno or 0
            for one in run if is_run else ():
                parts = (one, *getattr(one, "handlers", ()), *getattr(one, "cases", ()))
                blocks += (inner for part in parts for inner in blocks_in(part))


def _unrun_note(method: Method, first: int, last: int) -> Note:
    lines = "this line" if first == last else f"lines {first} to {last}"
    text = f"Add an example that runs {lines} of `{method.name}`. None does, so a slip would hide."
    return Note(method.source.file, first, "not run", text)


def _unnoticed(changes: list[Change]) -> Iterator[Note]:
    """Yield one note for each line that has any of some changes."""
    by_line = defaultdict(list)
    for change in changes:
        by_line[change.method.source.file, change.slip.old.lineno].append(change)
    for (file, line), (first, *others) in by_line.items():
        more = f", nor {len(others)} more on this line" * bool(others)
        text = f"Add an example that fails if {first.slip.words}. None notices that change{more}."
        yield Note(file, line, "unnoticed", text)
