"""`python -m fishy studio OUT.html`: make a page in which to write, run and test programs."""

from argparse import Namespace
from pathlib import Path

from fishy._engine import printable
from fishy._studio.export.site import runtimes_in, studio
from fishy._studio.export.starters import teachers
from fishy._web.internal import write_site
from fishy.cli._flags import NewCommand
from fishy.cli._web import check_name, say_written


def declare(new_command: NewCommand) -> None:
    """Add the command."""
    command = new_command("studio", "Make a page in which to write, run and test programs.")
    add = command.add_argument
    add("out", type=Path, metavar="OUT.html")
    add("--start", type=Path, metavar="PATH", help="a .py file or a folder for it to open on")
    add("--runtime", type=Path, metavar="DIR", help="Pyodide's folder, to copy beside the page")
    command.set_defaults(carry_out=_studio)


def _studio(args: Namespace) -> int:
    check_name(args)
    start = teachers(args.start, but=args.out) if args.start else None
    write_site(site := studio(start, runtimes_in(args.runtime)), args.out)
    if start:
        print("Anyone who has the page can read these files:")
        print(*(f"  {printable(name)}" for name in start.files), sep="\n")
    say_written(site, args.out)
    return 0
