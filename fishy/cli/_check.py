"""`python -m fishy check PATH...`: check one program, or a whole class's."""

from __future__ import annotations

import math
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

from fishy._disk import FileError, explained, write_file
from fishy._marking.assignments.assignment import SETTINGS, Assignment
from fishy._marking.assignments.visible import VISIBLE
from fishy._marking.batch import check_all
from fishy._marking.hand_ins.downloads import hand_ins_in
from fishy._marking.handing_out.progress import progress_of
from fishy._marking.reports import feedback, report, spreadsheet
from fishy._marking.reports.gradebook import Gradebook
from fishy._marking.results import Orders, Result
from fishy.cli._flags import NewCommand, number
from fishy.files.internal import read_replay

_SECONDS_PER_LINE = 5


def declare(new_command: NewCommand) -> None:
    """Add the command."""
    command = new_command("check", "Check your program, or a whole class's.")
    command.epilog = "Each program runs in a copy of its folder, and cannot reach your files."
    add = command.add_argument
    what = "a program, or a folder or zip of them (default: the starter in this folder)"
    add("paths", type=Path, nargs="*", metavar="PATH", help=what)
    add("--tests", type=Path, metavar="FILE", help="pytest tests, with the fixture `program`")
    add(
        "--assignment", type=Path, metavar="FOLDER", help="give points, as its assignment.toml says"
    )
    add("--replay", type=Path, metavar="FILE", help="play this recording's input on each")
    seconds = number(float, 1, 86400)
    add("--timeout", type=seconds, default=30, metavar="S", help="for each step (default: 30)")
    add("--csv", type=Path, metavar="FILE", help="write the results for a spreadsheet")
    add("--report", type=Path, metavar="OUT.html", help="write a page with a film of each")
    add("--feedback", type=Path, metavar="DIR", help="write a page for each student")
    add("--gradebook", type=Path, metavar="FILE", help="fill in a copy of Canvas's or Moodle's CSV")
    command.set_defaults(carry_out=_check)


def _check(args: Namespace) -> int:
    if is_own := not args.paths:
        if args.assignment or not (Path(SETTINGS).is_file() and Path(VISIBLE).is_dir()):
            args.usage_error("name a PATH to check, or go to the folder of an assignment's starter")
        args.paths, args.assignment = [Path()], Path()
    if args.assignment and args.tests:
        args.usage_error("leave out --tests: an assignment names its own")
    assignment = args.assignment and Assignment.load(args.assignment)
    _check_files(args)
    if args.gradebook and not (assignment and assignment.solution):
        args.usage_error("add --assignment with the teacher's folder: a gradebook needs points")
    title = assignment.title if assignment else ""
    gradebook = args.gradebook and Gradebook.load(args.gradebook, title)
    tests, replay = (path and str(path.resolve()) for path in (args.tests, args.replay))
    orders = Orders(args.timeout, tests, replay, films=bool(args.report or args.feedback))
    with TemporaryDirectory(ignore_cleanup_errors=True) as spare:
        teachers = assignment.tests if assignment else args.tests and args.tests.resolve()
        found = hand_ins_in(_expanded(args.paths), Path(spare).resolve(), teachers)
        pages = args.feedback and args.feedback.resolve()  # which are nobody's hand-in
        found = [one for one in found if one.parts[0].path != pages]
        with closing(check_all(found, orders, assignment)) as coming:
            results = [next(coming)[1]] if is_own else _printed(coming, len(found))
    failed = sum(bool(result.faults) for result in results)
    summary = f"{len(results) - failed} passed, {failed} failed."
    print(progress_of(results[0], assignment) if is_own else summary)
    if args.csv:
        _write(args.csv, spreadsheet.csv_of(results))
    if args.report:
        _write(args.report, report.report_of(results, orders, title))
    if args.feedback:
        feedback.write_pages(args.feedback, results, orders, title)
        print(f"Wrote a page for each student in {args.feedback}")
    if gradebook:
        data, remarks = gradebook.filled(results)
        print(*remarks, sep="\n")
        _write(gradebook.place_for(data), data)
    return 1 if failed or not results else 0


def _check_files(args: Namespace) -> None:
    """Refuse now what would otherwise fail every program, or lose the results at the end."""
    taken = [
        path.resolve() for path in (*args.paths, args.tests, args.replay, args.gradebook) if path
    ]
    if folder := args.feedback:
        if folder.resolve() in taken or any(one.is_file() for one in (folder, *folder.parents)):
            args.usage_error(f"name a folder of its own for the feedback, and not {folder}")
        taken.append(folder.resolve())
    for path, kind in ((args.csv, spreadsheet), (args.report, report)):
        if path is None:
            continue
        if path.resolve() in taken or path.suffix.lower() == ".py" or path.is_dir():
            args.usage_error(f"name another file for the results: they would replace {path}")
        if not path.parent.is_dir():
            raise FileError(f"Cannot write {path}: there is no folder {path.parent}.")
        with explained("write", path):
            if path.is_file() and path.stat().st_size and not kind.is_ours(path.read_bytes()):
                raise FileError(
                    f"Choose another name. {path} exists, and is not as `check` wrote it."
                )
        taken.append(path.resolve())
    if args.replay and (warning := read_replay(args.replay).cut_off):
        print(f"Warning: {warning}", file=sys.stderr)
    if args.tests:
        with explained("read", args.tests):
            compile(args.tests.read_bytes(), args.tests, "exec", dont_inherit=True)


def _expanded(paths: list[Path]) -> Iterator[Path]:
    """Yield the paths, with any * filled in, since Command Prompt leaves that to us."""
    for path in paths:
        is_pattern = "*" in str(path) and not path.exists()
        matches = Path(path.anchor).glob(str(path.relative_to(path.anchor))) if is_pattern else ()
        yield from sorted(matches) or [path]


def _printed(coming: Iterator[tuple[int, Result]], count: int) -> list[Result]:
    """Print the results in their order, and meanwhile how many have come."""
    results, printed, shown_at = dict[int, Result](), 0, -math.inf
    is_terminal = sys.stderr.isatty()
    while len(results) < count:
        bar = f"[{'#' * (25 * len(results) // count):-<25}] {len(results)} of {count} checked"
        if is_terminal or monotonic() - shown_at > _SECONDS_PER_LINE:
            print(bar, end="" if is_terminal else "\n", file=sys.stderr, flush=True)
            shown_at = monotonic()
        try:
            results.update([next(coming)])
        finally:
            print(f"\r{' ' * len(bar)}\r" * is_terminal, end="", file=sys.stderr, flush=True)
        while printed in results:
            print(results[printed].line, flush=True)
            printed += 1
    return [results[place] for place in range(count)]


def _write(path: Path, data: bytes) -> None:
    with explained("write", path):
        write_file(path, data)
    print(f"Wrote {path}")
