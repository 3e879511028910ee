"""`python -m fishy assign FOLDER OUT`: make an assignment's starter and its autograder."""

from argparse import Namespace
from pathlib import Path

from attrs import evolve

from fishy._disk import FileError, explained
from fishy._marking.assignments.assignment import Assignment
from fishy._marking.handing_out.gradescope import autograder_for
from fishy._marking.handing_out.out_folder import replace_own
from fishy._marking.handing_out.starter import starter_of
from fishy._marking.handing_out.trial import tried
from fishy.cli._flags import NewCommand

_STARTER, _AUTOGRADER = Path("starter"), Path("gradescope.zip")


def declare(new_command: NewCommand) -> None:
    """Add the command."""
    command = new_command("assign", "Make an assignment's starter, and a Gradescope autograder.")
    command.add_argument("folder", type=Path, metavar="FOLDER", help="holds assignment.toml")
    command.add_argument("out", type=Path, metavar="OUT", help="gets starter/ and gradescope.zip")
    command.set_defaults(carry_out=_assign)


def _assign(args: Namespace) -> int:
    assignment, out = Assignment.load(args.folder), args.out
    if not assignment.solution:
        raise FileError(f"Name the teacher's folder. {args.folder} is a starter, with no solution.")
    if out.resolve().is_relative_to(assignment.solution):
        raise FileError(f"Name a folder outside the solution. {out} would become part of it.")
    with explained("read", args.folder):
        starter, autograder = starter_of(assignment), autograder_for(assignment)
    marks, at_home = tried(assignment, starter)
    visible = at_home.behaviour.out_of
    held_back = round(marks.behaviour.out_of - visible, 2)
    starter |= evolve(assignment, held_back=held_back).for_students()
    files = {_STARTER / place: data for place, data in starter.items()}
    replace_own(out, files | {_AUTOGRADER: autograder})
    print(f"The solution earns {marks.total} points. A student can check {visible:g} of them.")
    print(f"Wrote {out / _STARTER}, to hand out.")
    print(f"Wrote {out / _AUTOGRADER}, for Gradescope only: it holds the solution.")
    return 0
