"""How the contract goes about its work. test_bank.py has what it finds."""

import re
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from attrs import evolve, frozen

from fishy import Rng, World
from fishy._program.program import Program
from fishy.image import empty_scene
from fishy.testing import check_contract
from tests.testing.bank import CORRECT

pytestmark = pytest.mark.filterwarnings("error")


@frozen
class Blank(World):
    def to_draw(self):
        return empty_scene(9, 9)


@frozen
class Locked(Blank):
    def on_key(self, key):
        return Open() if key == "k" else self


@frozen
class Open(Blank):
    def on_key(self, key):
        return Secret() if key == "k" and not key else self


@frozen
class Secret(Blank):
    pass


def test_it_says_what_it_covered_and_what_it_did_not(capsys):
    assert check_contract(Locked(), runs=5) is None
    printed = capsys.readouterr()
    assert printed.out == ""  # or a doctest that calls it would fail
    assert re.fullmatch(
        r"check_contract: 5 random scripts, [\d,]+ events and \d+ pictures in .* s\. "
        r"Keys: 'k', \d+ others\. Worlds: Locked, Open\. Never reached: Secret\.\n",
        printed.err,
    )


def test_given_keys_are_the_only_ones_pressed(capsys):
    check_contract(Locked(), keys=["x"], runs=3)
    assert "Keys: 'x'. Worlds: Locked. Never reached: Open, Secret." in capsys.readouterr().err


def test_it_stops_when_its_time_is_up_and_says_so(capsys):
    check_contract(Locked(), runs=10**9, seconds=0.2)
    assert "It ran out of time" in capsys.readouterr().err
    with pytest.raises(ValueError, match="seconds to be over 0"):
        check_contract(Locked(), seconds=0)


def test_one_seed_plays_the_same_scripts_and_another_plays_others():
    def worlds(seed):
        seen = []
        check_contract(first, seen.append, runs=2, seed=seed, seconds=60)
        return seen

    first = Program.load(CORRECT["dice"]).game.start(1)
    assert worlds(1) == worlds(1) != worlds(2)


def spin(self):
    while True:
        try:  # noqa: SIM105
            time.monotonic()
        except Exception:
            pass


def test_an_endless_loop_is_ended_off_the_main_thread_too(monkeypatch):
    monkeypatch.setattr("fishy.testing._contract.search._PATIENCE", 0.2)
    world = frozen(type("Spinner", (Blank,), {"on_tick": spin}))()
    with ThreadPoolExecutor(1) as pool, pytest.raises(AssertionError, match="spin did not return"):
        pool.submit(check_contract, world).result()


@frozen
class Picker(Blank):
    rng: Rng
    name: str = ""

    def on_tick(self):
        name, rng = self.rng.choice(tuple({"ada", "ben"}))
        return evolve(self, rng=rng, name=name)


def test_it_leaves_the_program_and_python_as_they_were():
    before = Picker.on_tick.__code__, Rng._bits, sys.getprofile()
    with pytest.warns(UserWarning, match="order of a set"):
        check_contract(Picker(Rng(1)), runs=1)
    with pytest.raises(AssertionError):
        check_contract(Picker(Rng(1)), lambda picker: not picker.name)
    assert (Picker.on_tick.__code__, Rng._bits, sys.getprofile()) == before


def test_a_program_with_no_source_still_has_its_keys_found():
    names = {"Blank": Blank, "frozen": frozen, "__name__": "__main__"}
    source = (
        "@frozen\nclass Typed(Blank):\n"
        "    def on_key(self, key): return None if key in ('Up', 'j') else self"
    )
    exec(source, names)
    with pytest.raises(AssertionError, match=r"play\(world, 'j'\)"):
        check_contract(names["Typed"]())
    with pytest.warns(UserWarning, match="No key is called 'Up'"):
        check_contract(names["Typed"](), keys=[], runs=1)


def test_a_file_that_is_already_open_counts_too(tmp_path):
    with (tmp_path / "log").open("w") as log:

        @frozen
        class Logger(Blank):
            def on_tick(self):
                print("tick", file=log)
                return self

        with pytest.warns(UserWarning, match="changes a file"):
            check_contract(Logger(), runs=1)
