"""Starting a game in a web page. The page's JavaScript calls `warm_up` and `start`."""

import sys
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from attrs import frozen

from fishy._engine import MISTAKES, Crash, LiveRun, Observer, Run, View
from fishy._launch.catalog import GAMES, shared_pond
from fishy._launch.observers import NO_REPLAY, write_replay
from fishy._launch.play import Play
from fishy._launch.replays import Playback
from fishy._launch.shell import for_the_shell
from fishy._net import Line
from fishy._program.file_names import as_on_a_laptop
from fishy._program.program import Program
from fishy._usercode.chance import new_seed
from fishy._web import (
    Guest,
    Host,
    Page,
    PageTimeout,
    Plan,
    Storage,
    WrittenFiles,
    measure_without_pillow,
    prepare_python,
)
from fishy.files.internal import CLIENT, Identity
from fishy.image import Image, text
from fishy.universe import Timeline, World
from fishy.universe.internal import Setup

PATIENCE = 8  # seconds for one call, which a slow phone may need to draw a new level
LOADING = 120  # seconds. It may be slow, and the export has seen it end
_for_the_visit = ExitStack()


@frozen
class _Greeting(World):
    def to_draw(self) -> Image:
        return text("Hello", 12, "black")


def warm_up(game: str, joins: bool) -> None:
    """Do what is worth a snapshot: draw one of our games, or else do what any program would."""
    measure_without_pillow()
    if game and (joins or game in GAMES):
        world = Setup.of(shared_pond(CLIENT) if joins else GAMES[game], 0).first_world()
    else:
        import_module("fishy._launch.big_bang")
        import_module("importlib.metadata")  # Python wants it as a program loads
        world = _Greeting()
    View.of(Timeline.start(world).world)


def start(host: Host, plan_json: str, guest: str) -> Page | str:
    """Return the page that plays a plan, or else a sentence that says why there can be none."""
    plan, storage = Plan.from_json(plan_json), prepare_python(host)
    if plan.program:
        _for_the_visit.enter_context(as_on_a_laptop([Path(plan.program).absolute().parent]))
    PageTimeout(PATIENCE, host).start()
    try:
        if plan.replay:
            return _watch(host, plan, Path(plan.replay))
        return _step(host, plan) if plan.expression else _play(host, plan, storage, guest)
    except (*MISTAKES, SystemExit) as error:
        crash = Crash(error)
        crash.print()
        return "\n".join(filter(None, ("The game could not start.", crash.message, *crash.source)))


def _watch(host: Host, plan: Plan, replay: Path) -> Page:
    with PageTimeout(LOADING, host):
        playback = Playback.open(replay, Path(plan.program) if plan.program else None)
    run = playback.for_player()
    return Page(host, run, (), lambda: None, lambda: (replay.name, replay.read_bytes()))


def _step(host: Host, plan: Plan) -> Page:
    from fishy._launch.stepping import our_program, stepper_for

    with PageTimeout(LOADING, host):
        program = Program.load(Path(plan.program)) if plan.program else our_program(plan.game)
        run = LiveRun(stepper := stepper_for(program, plan.expression))
    steps = "".join(f"{step}\n" for step in stepper.steps)
    return Page(host, run, (), lambda: None, lambda: ("steps.txt", steps.encode()))


def _play(host: Host, plan: Plan, storage: Storage, guest: str) -> Page:
    path = Path(plan.program) if plan.program else None
    written = WrittenFiles(Path.cwd(), storage.file_for(plan.written_files), plan.fresh)
    seed = new_seed() if plan.seed is None else plan.seed
    if path:
        with PageTimeout(LOADING, host):
            game = Program.load(path, seed=seed).require_game()
    else:
        game = shared_pond(CLIENT) if plan.joins else GAMES[plan.game]
    setup = Setup.of(game, seed, **plan.options)
    play = Play(setup, builtin=path is None, demo=plan.demo, program=path, fresh=plan.fresh)
    play.connection = line = _dial(host, guest, play.builtin) if plan.joins else None
    name = f"{path.stem if path else game.name}.jsonl"
    play.identity = _identity(plan, host.shelf.address) if path else None
    with storage.up_to_date():
        run = play.for_player(observer=_ReplayOffer(name, path))

    def save() -> None:
        with storage.up_to_date():
            play.save()
            written.keep()

    bar = Guest(line) if line else None
    return Page(host, run, plan.keys, save, lambda: replay_of(play, run, name), bar)


def _dial(host: Host, name: str, builtin: bool) -> Line:
    wire = host.wire
    wire.open(line := Line(name, wire.send, wire.close, wire.redial, builtin, wire.key))
    return line


def _identity(plan: Plan, address: str) -> Identity:
    """Return what the export knew the program by. One from another computer has only its place."""
    author = plan.owner.partition("/")[0]
    return Identity((plan.owner,), f"{address} {plan.program}", author, lambda old: old != author)


def replay_of(play: Play, run: Run, name: str) -> tuple[str, bytes]:
    """Return the run as a replay, which ends in the crash that is on show if there is one."""
    crash = run.crash
    whole, failed = (crash.timeline, crash.event) if crash and crash.timeline else (run.whole, None)
    if whole._first.length:
        return "no-replay.txt", NO_REPLAY.encode()
    with TemporaryDirectory() as folder:
        write_replay(file := Path(folder, "replay"), play.header(), whole, failed)
        return name, file.read_bytes()


class _ReplayOffer(Observer):
    """Prints the command that plays a crash again on a desktop."""

    def __init__(self, name: str, program: Path | None) -> None:
        self._command = for_the_shell("replay", name, *(["--world", program] if program else []))

    def on_crash(self, crash: Crash) -> None:
        advice = f"To see it happen again, download the replay: python -m fishy {self._command}"
        print(f"\n{advice}", file=sys.stderr)
