"""How the contract goes about its work. test_bank.py has what it finds."""

import random
import re
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from pathlib import Path
from unittest import TestCase

import pytest
from attrs import evolve, frozen

from fishy import Rng, World
from fishy._program.program import Program
from fishy.image import empty_scene
from fishy.testing import check_contract
from fishy.testing.internal import search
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
        r"check_contract: 5 random scripts, [\d,]+ events and \d+ pictures\. "
        r"Keys: 'k', \d+ others\. Worlds: Locked, Open\. Never reached: Secret\.\n",
        printed.err,
    )


def test_given_keys_are_the_only_ones_pressed(capsys):
    check_contract(Locked(), keys=["x"], runs=3)
    assert "Keys: 'x'. Worlds: Locked. Never reached: Open, Secret." in capsys.readouterr().err


def test_it_stops_when_its_budget_is_spent_and_says_so(capsys):
    check_contract(Locked(), runs=10**9, seconds=0.02)
    assert "Its budget ran out" in capsys.readouterr().err
    with pytest.raises(ValueError, match="seconds to be over 0"):
        check_contract(Locked(), seconds=0)


def test_one_seed_plays_the_same_scripts_and_another_plays_others():
    def worlds(seed):
        seen = []
        check_contract(first, lambda world: seen.append(world) or True, runs=2, seed=seed)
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


@frozen
class Counter(Blank):
    count: int = 0

    def on_tick(self):
        return evolve(self, count=self.count + 1)

    def is_small(self):
        return self.count < 3

    def require_small(self):
        if not self.is_small():
            raise ValueError("too large")


def forgets(counter):
    counter.count < 3  # noqa: B015


def forgets_after_a_call(counter):
    counter.is_small()


def forgets_after_an_assert(counter):
    assert counter.count >= 0
    counter.count in (0, 1, 2)  # noqa: B015


def forgets_on_one_path(counter):  # noqa: RET503
    if counter.count == 0:
        return True
    all([counter.is_small()])


@pytest.mark.parametrize(
    ("invariant", "words"),
    [
        (forgets, r"Add its `return`.*\nAt test_contract.py, line \d+, in forgets"),
        (forgets_after_a_call, "Add its `return`"),
        (forgets_after_an_assert, "Add its `return`"),
        (forgets_on_one_path, "Add its `return`"),
        (lambda counter: counter.is_small, "Return True or False.*a method"),
        (lambda counter: (n < 3 for n in [counter.count]), "Return True or False.*a generator"),
    ],
)
def test_an_invariant_that_could_never_fail_is_an_error(invariant, words):
    with pytest.raises(AssertionError, match=words):
        check_contract(Counter(), invariant)


def asserts(counter):
    assert counter.count < 3


def returns_only_false(counter):  # noqa: RET503
    if counter.count >= 3:
        return False


def asserts_inside(counter):
    def check(count):
        assert count < 3

    check(counter.count)


class Asserter:
    def ignore(self):
        pass

    def __call__(self, counter):
        assert counter.count < 3


@pytest.mark.parametrize(
    "invariant",
    [
        asserts,
        asserts_inside,
        Asserter(),
        (lambda inner: lambda counter: inner(counter))(asserts),
        returns_only_false,
        lambda counter: asserts(counter),
        lambda counter: counter.require_small(),
        lambda counter: TestCase().assertLess(counter.count, 3),  # noqa: PT009
    ],
)
def test_an_invariant_that_can_fail_may_return_none_until_it_does(invariant):
    with pytest.raises(AssertionError, match=r"play\(world, 3\)$"):
        check_contract(Counter(), invariant)


def test_a_stop_when_that_forgets_its_return_is_a_warning():
    @frozen
    class Endless(Counter):
        def stop_when(self):
            self.count == 3  # noqa: B015

    with pytest.warns(UserWarning, match=r"Add a `return`.*\n.*in stop_when"):
        check_contract(Endless(), runs=0)


def test_a_slower_machine_checks_just_as_much():
    def summary(delay):  # Python does not see the steps of `sum`, so only time passes
        return search(Counter(), lambda _: sum(range(delay)) >= 0, seconds=0.02).summary

    assert "Its budget ran out" in summary(0) == summary(50_000)


def events_played(work):
    @frozen
    class Busy(Counter):
        def on_tick(self):
            work()
            return Busy(self.count + 1)

    return int(re.search(r"(\d+) events", search(Busy(), seconds=0.05).summary)[1])


@pytest.mark.parametrize(
    "work",
    [
        lambda: sum(n for n in range(5000)),
        lambda: deepcopy(list(map(list, ["a"] * 500))),  # 3.14 copies a number in few lines
        lambda: time.sleep(0),
    ],
    ids=["own lines", "a library's lines", "sleep"],
)
def test_a_heavy_handler_gets_fewer_events(work):
    assert events_played(work) < events_played(lambda: None) / 5


def test_slow_pictures_are_drawn_only_now_and_then():
    @frozen
    class Mural(Counter):
        def to_draw(self):
            return empty_scene(9, len([n for n in range(3000)]))  # noqa: C416

    _, events, pictures = re.findall(r"[\d,]+(?= [rep])", search(Mural(), seconds=0.15).summary)[:3]
    assert 0 < int(pictures) < int(events.replace(",", "")) / 10


OWN_DIE = random.Random()


@pytest.mark.parametrize("die", [random, OWN_DIE], ids=["random", "its own Random"])
def test_luck_changes_no_verdict_and_is_left_as_it_was(die):
    @frozen
    class Gambler(Counter):
        def on_tick(self):
            return Gambler(1 // die.randrange(2) + die.randrange(2))

    verdicts = set()
    for luck in range(8):
        die.seed(luck)
        before = die.getstate()
        verdicts.add(str(search(Gambler()).failure))
        assert die.getstate() == before
    die.seed()
    assert len(verdicts) == 1
    assert verdicts != {"None"}


def test_a_program_is_found_from_its_world_and_holds_only_what_that_leads_to():
    program = Program.of(Locked())
    assert program.files == [Path(__file__).resolve()]
    assert set(program.classes) == {Blank, Locked, Open, Secret}
    loaded = Program.load(CORRECT["dice"])
    found = Program.of(loaded.game.start(1))
    assert (found.files, found.classes) == (loaded.files, loaded.classes)
