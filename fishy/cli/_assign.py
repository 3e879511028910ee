"""`python -m fishy assign FOLDER OUT`: make an assignment's starter, studio and autograder."""

from argparse import Namespace
from pathlib import Path

from attrs import evolve

from fishy._disk import FileError, explained
from fishy._marking.assignments.assignment import Assignment
from fishy._marking.handing_out.gradescope import autograder_for
from fishy._marking.handing_out.out_folder import replace_own
from fishy._marking.handing_out.starter import starter_of
from fishy._marking.handing_out.trial import tried
from fishy._studio.export.site import runtimes_in, studio_for
from fishy.cli._flags import NewCommand

_STARTER, _AUTOGRADER = Path("starter"), Path("gradescope.zip")
_STUDIO = Path("studio.html")


def declare(new_command: NewCommand) -> None:
    """Add the command."""
    command = new_command("assign", "Make an assignment's starter, studio and autograder.")
    command.add_argument("folder", type=Path, metavar="FOLDER", help="holds assignment.toml")
    command.add_argument("out", type=Path, metavar="OUT", help="gets all three")
    command.add_argument(
        "--runtime", type=Path, metavar="DIR", help="Pyodide's folder, to copy beside the studio"
    )
    command.set_defaults(carry_out=_assign)


def _assign(args: Namespace) -> int:
    assignment, out = Assignment.load(args.folder), args.out
    if not assignment.solution:
        raise FileError(f"Name the teacher's folder. {args.folder} is a starter, with no solution.")
    if out.resolve().is_relative_to(assignment.solution):
        raise FileError(f"Name a folder outside the solution. {out} would become part of it.")
    beside = runtimes_in(args.runtime)
    with explained("read", args.folder):
        starter, autograder = starter_of(assignment), autograder_for(assignment)
    marks, at_home = tried(assignment, starter)
    visible = at_home.behaviour.out_of
    held_back = round(marks.behaviour.out_of - visible, 2)
    assignment = evolve(assignment, held_back=held_back)
    site = studio_for(assignment, starter, beside)
    files = {
        _STARTER / place: data for place, data in (starter | assignment.for_students()).items()
    }
    files |= {Path(name or _STUDIO): data for name, data in site.items()}
    replace_own(out, files | {_AUTOGRADER: autograder})
    print(f"The solution earns {marks.total} points. A student can check {visible:g} of them.")
    print(f"Wrote {out / _STARTER}, to hand out.")
    with_folders = ", with the two folders beside it" * bool(beside)
    print(f"Wrote {out / _STUDIO}, to hand out for a browser{with_folders}.")
    print(f"Wrote {out / _AUTOGRADER}, for Gradescope only: it holds the solution.")
    return 0
