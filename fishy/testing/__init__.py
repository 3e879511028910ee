"""Testing any world or class, with no window."""

import sys
import warnings
from collections.abc import Callable, Iterable, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from fishy._disk import FileError
from fishy._launch.replays import Playback
from fishy.testing._party import Party
from fishy.testing._script import Step, events_of
from fishy.universe import Game, Timeline, Universe, World
from fishy.universe.internal import as_value, as_written, check_world

__all__ = ["FileError", "Party", "check_class", "check_contract", "load_replay", "play"]


def play(world: World, *script: Step) -> World:
    """Return the world after a script of steps.

    A number is so many ticks, a string is a tap of that key, and a pair is a click at (x, y).
    An event from `fishy.universe` stands for itself, so `Press("left")` holds a key down.
    A `MutableWorld` stays as it was: the script is played on a copy.

    >>> from fishy.games.dot import DotGame
    >>> play(DotGame.start(1), "5", 2, (255, 85)).score  # a 5×5 grid, 2 ticks, a click on the dot
    1
    """
    check_world(world)
    world = as_value(world)
    for event in events_of(script):
        world = event.happen_to(world)
    return as_written(world)


def load_replay(
    path: str | PathLike[str],
    world: World | Universe | Game | str | PathLike[str] | None = None,
    *,
    verify: bool = True,
) -> Timeline:
    """Play a replay and return its timeline. A replay of a crash raises the same error again.

    For a world of your own, give the first `world`, its `Game`, or the path of its code.
    For a server's replay, give the first universe, and read `timeline.world.universe`.
    Once a fix has changed the worlds before the crash, `verify=False` ignores the digests.
    A file that cannot be read, or whose digests do not match, raises `FileError`.
    One that lacks digests, or whose rules are not the game's, plays with a warning.

    >>> from tempfile import mkdtemp
    >>> from fishy.cli import main
    >>> path = f"{mkdtemp()}/run.jsonl"
    >>> status = main(["dot", "--demo", "--no-window", "--ticks", "30", "--record", path])
    tick 30  score ...
    >>> load_replay(path).tick
    30
    """
    own = Path(world) if isinstance(world, str | PathLike) else world
    playback = Playback.open(Path(path), own)
    for warning in playback.replay.warnings(playback.game, verify):
        warnings.warn(warning, stacklevel=2)
    return playback.last(playback.replay.play(playback.world, verify))


def check_contract(
    world: World | Party,
    invariant: Callable[[Any], object] | None = None,
    *,
    keys: Sequence[str] | None = None,
    runs: int = 50,
    seed: int = 0,
    seconds: float = 10,
) -> None:
    """Play random scripts on a world, and raise AssertionError with a short one that breaks it.

    Every handler must return a world, leave the old one unchanged, and give the same answer
    twice. Every world must draw, and satisfy the `invariant`, which returns a bool or asserts.
    What is only suspicious, such as a key that never comes, is a warning.

    Given a `Party`, it has the worlds join, play and leave in many orders, and holds the universe
    to the same contract. The invariant then gets the party.

    It finds the `keys` that the program compares with. It stops after so many `runs`, or about
    so many `seconds` of work, and says on standard error what it has covered. Work is counted and
    not timed, so a slow or busy machine plays the same scripts.

    >>> from fishy.games.dot import DotGame
    >>> check_contract(DotGame.start(1), lambda game: game.score >= 0, runs=5)
    """
    __tracebackhide__ = True
    from fishy.testing._contract.search import search  # `play` alone needs none of this

    report = search(world, invariant, keys, runs, seed, seconds)
    if failure := report.failure:
        raise AssertionError(str(failure)) from failure.error
    for warning in report.warnings:
        warnings.warn(str(warning), stacklevel=2)
    print(f"check_contract: {report.summary}", file=sys.stderr)


def check_class(
    cls: Any,
    *laws: Callable[..., object] | str,
    like: Any = None,
    examples: Iterable[object] = (),
) -> None:
    """Call a class's methods on many values, and raise AssertionError with the smallest that fails.

    `cls` is a class, a base class or a union such as `Empty | Cons`. Every case must have every
    method. Answers and fields must be of their declared types, and answers the same twice. A frozen
    value must not change, and equal values must have equal hashes. A method may refuse, by `raise`.

    Values come from the fields' types, the docstrings and the `examples`. Each law must hold of
    them. It takes values of `cls`, or of the types that it annotates. Every answer must agree with
    that of a reference that it is `like`. Name methods among the laws to check only those.

    >>> from trees import TernaryTree
    >>> check_class(TernaryTree, "sum", lambda tree: tree.contains(tree.max()))
    """
    __tracebackhide__ = True
    from fishy.testing._classes.search import search_class

    caller = sys._getframe(1)
    report = search_class(cls, laws, like, list(examples), {**caller.f_globals, **caller.f_locals})
    if failure := report.failure:
        raise AssertionError(failure) from failure.error
    print(f"check_class: {report.summary}", file=sys.stderr)
