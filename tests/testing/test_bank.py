"""The bank on one seed, with few scripts. A benchmark tries twenty seeds, with the defaults."""

import re
import warnings

import pytest

from fishy._program.program import Program
from fishy._usercode.timeout import Stuck, Timeout
from fishy.testing import check_contract, play
from fishy.universe import Mouse, Press, Release
from tests.testing.bank import CORRECT, FAILURES, LOOP, WARNINGS

pytestmark = pytest.mark.filterwarnings("error")

SHORTEST = {
    FAILURES["column_past_the_wall"]: "play(world" + ", 'right'" * 6 + ")",
    FAILURES["up_twice"]: "play(world, 'up', 'up')",
    FAILURES["ninth_miss"]: "play(world, 162)",  # a miss takes 18 ticks
}


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def first_world(slip, folder):
    return Program.load(slip.written_to(folder / "mine.py")).game.start(1)


def check_report(report, slip):
    """Check that a report names the slip and its line, and return its script."""
    message, place, line, *how = report.splitlines()
    assert re.search(slip.says, message)
    assert place.startswith("At mine.py, line ")
    assert (slip.at or slip.wrong) in line or "`time`" in message
    return how[-1] if how else ""


def test_the_bank_is_large_enough():
    assert len(CORRECT) >= 10
    assert len(FAILURES) + len(WARNINGS) >= 30


@pytest.mark.parametrize("path", CORRECT.values(), ids=CORRECT)
def test_a_correct_program_passes_with_no_warning(path):
    check_contract(Program.load(path).game.start(1), runs=2)


@pytest.mark.parametrize("slip", FAILURES.values(), ids=FAILURES)
def test_a_failure_fails_with_its_line_and_a_script_that_shows_it(slip, tmp_path, monkeypatch):
    if slip.says == LOOP:
        monkeypatch.setattr("fishy.testing._contract.search._PATIENCE", 0.2)
        monkeypatch.setattr("fishy.testing._contract.search._KNOWN_LOOP", 0.01)
    world = first_world(slip, tmp_path)
    with pytest.raises(AssertionError) as failure:
        check_contract(world)
    call = check_report(str(failure.value), slip)
    assert call.endswith(SHORTEST.get(slip, ")"))
    if cause := failure.value.__cause__:
        names = {"play": play, "world": world, "Press": Press, "Release": Release, "Mouse": Mouse}
        with pytest.raises(Stuck if slip.says == LOOP else type(cause)), Timeout(0.05):
            eval(call, names).to_draw()


@pytest.mark.parametrize("slip", WARNINGS.values(), ids=WARNINGS)
def test_what_is_only_suspicious_is_one_warning(slip, tmp_path):
    world = first_world(slip, tmp_path)
    for runs in (1, 4, 16):
        with warnings.catch_warnings(record=True, action="always") as caught:
            try:
                check_contract(world, runs=runs)
            except AssertionError as error:  # a second may end between two askings
                if "`time`" not in slip.says:
                    raise
                warnings.warn(str(error), stacklevel=1)
        if caught:
            break
    (warning,) = caught
    check_report(str(warning.message), slip)
