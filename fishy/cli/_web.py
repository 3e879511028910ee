"""`python -m fishy web GAME|PATH OUT.html`: make a page that plays in a browser."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

from fishy._launch.catalog import GAMES
from fishy._launch.sharing import Sharing
from fishy._web import Plan
from fishy._web.internal import Site, write_site
from fishy.cli._flags import NewCommand, add_call_limit
from fishy.cli._play import add_options, add_seed_flag, check_bot, chosen_options


def declare(new_command: NewCommand) -> None:
    """Add the command."""
    command = new_command("web", "Make a web page of a game, or of a replay.")
    command.epilog = "A game's own options, such as --players 1, go at the end."
    add = command.add_argument
    add("what", metavar="GAME|PATH", help="one of our games, a .py file, a package, or a replay")
    add("out", type=Path, metavar="OUT.html")
    add("--runtime", type=Path, metavar="DIR", help="Pyodide's folder, to copy beside the page")
    add("--include", type=Path, action="append", metavar="PATH", help="pack this as well")
    add("--world", type=Path, metavar="PATH", help="the code of a replay's own world")
    add_seed_flag(command)
    add("--demo", action="store_true", help="let a bot play")
    add_call_limit(command)
    command.set_defaults(carry_out=_web)


def _web(args: Namespace) -> int:
    program, replay = _subject(args)
    check_name(args)
    if args.include and not program:
        args.usage_error("--include is for a program of your own")
    sharing = Sharing(program, args.runtime, args.include or ())
    site = sharing.of_replay(replay) if replay else _of_game(args, sharing, is_own=bool(program))
    write_site(site, args.out)
    sharing.report()
    say_written(site, args.out)
    return 0


def check_name(args: Namespace) -> None:
    """Refuse a page that a browser would not open."""
    if args.out.suffix.lower() not in (".html", ".htm"):
        args.usage_error(f"the page's name must end in .html, and {args.out} does not")


def say_written(site: Site, page: Path) -> None:
    """Tell of a page, and of the folders that it needs."""
    print(f"Wrote {page} ({page.stat().st_size / 1e6:.1f} MB).")
    for folder in sorted({Path(name).parts[0] for name in site if name}):
        print(f"Keep the folder {folder} beside it.")


def _subject(args: Namespace) -> tuple[Path | None, Path | None]:
    """Return the user's program, unless the game is ours, and the replay if there is one."""
    path, is_ours = Path(args.what), args.what in GAMES
    if not (is_ours or path.exists()):
        args.usage_error(f"{path} is neither a file nor one of our games: {', '.join(GAMES)}")
    if path.is_dir() or path.suffix.lower() in (".py", ".pyw", ""):
        if args.world:
            args.usage_error("--world goes with a replay")
        return None if is_ours else path, None
    if args.demo or args.seed is not None or args.unknown:
        args.usage_error("a replay has its own seed, options and player")
    return args.world, path


def _of_game(args: Namespace, sharing: Sharing, is_own: bool) -> Site:
    game = sharing.load() if is_own else GAMES[args.what]
    check_bot(args, game)
    own_flags = ArgumentParser(prog=f"python -m fishy web {args.what} {args.out}", add_help=False)
    add_options(own_flags, game)
    options = chosen_options(game, own_flags.parse_args(args.unknown))
    return sharing.of_game(game, Plan(game.name, seed=args.seed, demo=args.demo, options=options))
