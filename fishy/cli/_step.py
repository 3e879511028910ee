"""`python -m fishy step PATH EXPRESSION`: step through the evaluation of an expression."""

import ast
from argparse import Namespace
from pathlib import Path

from fishy._disk import FileError
from fishy._launch.play import Play
from fishy._launch.sharing import Sharing
from fishy._launch.stepping import OURS, our_program, stepper_for
from fishy._program.capture import as_game
from fishy._program.program import Program
from fishy._web import Plan
from fishy._web.internal import write_site
from fishy.cli._flags import NewCommand, add_call_limit
from fishy.design.internal import Step, worth_showing
from fishy.files.internal import Cut, export
from fishy.universe.internal import Setup

_PAGES, _FILMS = (".html", ".htm"), (".gif", ".mp4", ".png")


def declare(new_command: NewCommand) -> None:
    """Add the command."""
    command = new_command("step", "Step through the evaluation of an expression.")
    add = command.add_argument
    add("path", metavar="PATH", help="a .py file, a package, trees, or one of our games")
    add("expression", metavar="EXPRESSION", help='in quotes, as in "Leaf(3).sum()"')
    add("--no-window", action="store_true", help="print one step a line instead")
    add("--export", type=Path, metavar="OUT", help="write a .gif, .mp4, .png or .html instead")
    add("--runtime", type=Path, metavar="DIR", help="Pyodide's folder, to copy beside a page")
    add_call_limit(command)
    command.set_defaults(carry_out=_step)


def _step(args: Namespace) -> int:
    _check_usage(args)
    path = None if args.path in OURS else Path(args.path)
    sharing = Sharing(path, args.runtime) if _is_page(args.export) else None
    if not path:
        program = our_program(args.path)
    else:
        program = sharing.loaded() if sharing else Program.load(path)
    stepper = stepper_for(program, args.expression)
    _check_names(stepper.steps[-1], args.path)
    if args.no_window:
        shown = worth_showing(stepper.steps)
        gap = ["..."] * (len(shown) < len(stepper.steps))
        print(*shown[:-1], *gap, shown[-1], sep="\n")
    if sharing:
        plan = Plan("stepper" if path else args.path, expression=args.expression)
        write_site(sharing.site(plan, stepper.name), args.export)
        sharing.report()
    elif args.export:
        export(stepper.film(), args.export, Cut())
    elif not args.no_window:
        return int(bool(Play(Setup.of(as_game(stepper), 0), builtin=True).in_window().error))
    if args.export:
        print(f"Wrote {args.export}")
    return 0


def _check_usage(args: Namespace) -> None:
    if args.path not in OURS and not Path(args.path).exists():
        args.usage_error(f"{args.path} is neither a file nor one of {', '.join(OURS)}")
    if args.export and args.export.suffix.lower() not in _FILMS + _PAGES:
        args.usage_error("end the name after --export in .gif, .mp4, .png or .html")
    if args.runtime and not _is_page(args.export):
        args.usage_error("--runtime goes with --export OUT.html")
    try:
        if not ast.parse(source := args.expression.strip()).body:
            raise SyntaxError("it is empty")
        compile(source, "EXPRESSION", "exec")
    except (SyntaxError, ValueError) as error:
        args.usage_error(f'write EXPRESSION as Python in quotes, as in "Leaf(3).sum()": {error}')


def _check_names(last: Step, path: str) -> None:
    """Refuse a slip in the expression itself. An error in the program is one of its steps."""
    if isinstance(last.error, NameError) and last.call.name == "<module>":
        raise FileError(
            f"Use the names that {path} defines or imports. It has no {last.error.name}."
        )


def _is_page(out: Path | None) -> bool:
    return out is not None and out.suffix.lower() in _PAGES
