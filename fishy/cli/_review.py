"""`python -m fishy review PATH`: notes on a program's design, and on its examples."""

import os
from argparse import Namespace
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event

from fishy._disk import FileError
from fishy._marking.hand_ins.choosing import Unusable
from fishy._marking.hand_ins.downloads import hand_ins_in
from fishy._marking.hand_ins.hand_in import HandIn
from fishy._marking.results import plain
from fishy._program.sources import SCRATCH
from fishy._review import Review
from fishy._runner import Process
from fishy.cli._flags import NewCommand

_SECONDS = 30  # of work on one change that takes no steps, such as `10 ** 10 ** 10`


def declare(new_command: NewCommand) -> None:
    """Add the command."""
    command = new_command("review", "Get notes on your design, and on what your examples miss.")
    command.epilog = "The program runs in a copy of its folder, and cannot reach your files."
    command.add_argument("path", type=Path, metavar="PATH", help="a .py file, or a package")
    command.set_defaults(carry_out=_review)


def _review(args: Namespace) -> int:
    if not args.path.exists():
        raise FileError(f"Cannot review {args.path}: there is no such file or folder.")
    with TemporaryDirectory(prefix=SCRATCH, ignore_cleanup_errors=True) as name:
        copy = Path(name, "home", "copy").resolve()
        copy.parent.mkdir()
        found = hand_ins_in([args.path], Path(name))
        if len(found) != 1:
            raise FileError(f"Name one program. {args.path} has {len(found)}.")
        try:
            program = found[0].copy_to(copy, taken=(), teachers=set()).program
        except Unusable as why:
            raise FileError(str(why)) from None
        review = _review_apart(copy, program, hidden={part.path.parent for part in found[0].parts})
    notes = [one._replace(file=_name_of(one.file, copy, found[0])) for one in review.notes]
    print(*map(plain, str(review._replace(notes=notes)).split("\n")), sep="\n")
    return 0


def _review_apart(copy: Path, program: Path, hidden: set[Path]) -> Review:
    """Run a worker to the end. A change that kills it is caught, and the next leaves it out."""
    fatal: list[int] = []
    while True:
        job = [str(copy), str(program), fatal]
        with Process("fishy._review.worker:review_copy", job, copy.parent, hidden) as process:
            process.wait(_SECONDS, Event())
        match process.last_report(dict):
            case {"review": review}:
                return Review.from_json(review)
            case {"trying": number} if number not in fatal:
                fatal.append(number)
            case {"error": error}:
                said = error.replace(f"{copy}{os.sep}", "").split("\n")
                raise FileError("\n".join(map(plain, said)))
            case _:
                raise FileError(f"Run `check` to see why. {program.name} ended its own review.")


def _name_of(file: str, copy: Path, hand_in: HandIn) -> str:
    """Return what the user knows a file of the copy by."""
    inside = Path(os.path.relpath(file, copy))
    if any(part.own_name == inside.parts[0] for part in hand_in.parts):
        return str(hand_in.name_of(inside))
    return str(hand_in.name.parent / inside)  # a test that lies beside it
