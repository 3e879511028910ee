"""The first promise: what a release offered keeps working."""

import inspect
import re
from functools import cache
from pathlib import Path
from pkgutil import resolve_name

import pytest

from fishy.cli import main
from fishy.games.wormy import Direction
from tests.released.games import FOLDERS, unpack
from tests.released.surface import flags, parameters, usage

HERE = Path(__file__).parent
PRINTED = [line.split("  ->  ") for line in (HERE / "printed.txt").read_text().splitlines()]

flags_of = cache(flags)


def still_takes(function, released):
    """Does every call that the released parameters allowed still mean the same?"""
    old = inspect.signature(eval(f"lambda {re.sub('=', '=0', released)}: 0")).parameters
    new = inspect.signature(function).parameters

    def by_position(given):
        return [name for name, one in given.items() if one.kind <= one.POSITIONAL_OR_KEYWORD]

    def required(given):
        return {
            name
            for name, one in given.items()
            if one.default is one.empty and one.kind not in (one.VAR_POSITIONAL, one.VAR_KEYWORD)
        }

    return (
        old.keys() <= new.keys()
        and by_position(old) == by_position(new)[: len(by_position(old))]
        and required(new) <= required(old)
    )


def holds(line):
    if line.startswith("$"):
        _, command, flag = line.split()
        return bool(usage(command)) and flag in ("--help", *flags_of(command))
    name, _, base = line.partition(" < ")
    name, bracket, released = name.partition("(")
    package, export = name.split(":")
    try:
        value = resolve_name(name)
    except AttributeError:
        return False
    return (
        export.split(".")[0] in resolve_name(package).__all__
        and (not base or issubclass(value, resolve_name(base)))
        and (not bracket or still_takes(value, released[:-1]))
    )


def test_every_released_name_member_argument_and_flag_is_still_there():
    released = (HERE / "1.0.0.txt").read_text("utf-8").splitlines()
    assert [line for line in released if not holds(line)] == []


def test_the_released_enum_is_still_looked_up_by_the_same_values():
    steps = {"UP": (0, -1), "LEFT": (-1, 0), "DOWN": (0, 1), "RIGHT": (1, 0)}
    assert [Direction(step).name for step in steps.values()] == list(steps)


@pytest.mark.parametrize(
    ("now", "is_kept"),
    [
        (lambda a, b=0, *, c=0: 0, True),
        (lambda a=0, b=0, c=0, d=0: 0, True),
        (lambda a, b, *, c=0: 0, False),
        (lambda a, x=0, b=0, *, c=0: 0, False),
        (lambda a, b=0: 0, False),
        (lambda a, b=0, *, c=0, d: 0, False),
    ],
)
def test_the_check_tells_a_wider_signature_from_a_changed_one(now, is_kept):
    assert still_takes(now, parameters(lambda a, b=0, *, c=0: 0)[1:-1]) == is_kept


@pytest.mark.parametrize(("command", "printed"), PRINTED)
def test_a_game_with_no_window_prints_what_it_did(command, printed, capsys):
    assert main([*command.split(), "--no-window"]) == 0
    assert capsys.readouterr().out == printed + "\n"


@pytest.mark.parametrize("game", FOLDERS)
def test_a_game_copied_from_the_release_still_runs(game, tmp_path, capsys):
    command, printed = next(pair for pair in PRINTED if pair[0].startswith(game))
    assert main(["run", str(unpack(game, tmp_path)), *command.split()[1:], "--no-window"]) == 0
    assert capsys.readouterr().out == printed + "\n"
