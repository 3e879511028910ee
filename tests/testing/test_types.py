"""`check` holds the values of a program's own examples and play to their declared types."""

import sys

import pytest

from fishy._marking.checks.checklist import Checklist
from fishy._marking.results import Orders
from tests.marking.hand_ins import hand_in

GAME = '''
from attrs import evolve, frozen
from fishy import World, big_bang
from fishy.image import text

@frozen
class Ball:
    x: float

    def move(self) -> "Ball":
        """
        >>> Ball(1).x
        1
        """
        return Ball(self.x + 1)

    def inverse(self) -> float:
        return 1 / (self.x + 1)

@frozen
class W(World):
    score: int
    label: str
    ball: Ball = Ball(0)
    friend: Ball = None

    def on_tick(self):
        return evolve(self, ball=self.ball.move())

    def on_key(self, key):
        return evolve(self, score=self.score + 1) if key == "up" else self

    def to_draw(self):
        return text(f"{self.ball.x}", 9, "red")

big_bang(W(0, "x"))
'''
FORGETS = "return Ball(self", "Ball(self"
BARE = ' -> "Ball"', ""
NO_RETURN = "Add a `return`. Ball.move returned None", "def move"


@pytest.fixture
def faults(tmp_path, monkeypatch):
    def faults(*changes):
        source = GAME
        for right, wrong in changes:
            assert right in source
            source = source.replace(right, wrong)
        folder = hand_in(tmp_path / "copy", {"mine.py": source})
        return Checklist(folder, Orders(0.2)).check(folder / "mine.py").faults

    monkeypatch.setattr(sys, "path", list(sys.path))
    return faults


def test_an_int_for_a_float_and_a_method_that_could_crash_are_no_faults(faults):
    assert faults() == []


def test_an_example_may_show_that_a_wrong_type_fails(faults):
    shown = (
        'Ball("a").inverse()\n        Traceback (most recent call last):\n        TypeError: ...'
    )
    assert faults(("Ball(1).x\n        1", shown)) == []


@pytest.mark.parametrize(
    ("changes", "says", "line"),
    [
        ([('W(0, "x")', 'W("x", 0)')], "W.score is declared as int, but holds 'x'", "big_bang(W("),
        ([("Ball(1).x\n        1", "Ball('1').x\n        '1'")], "Ball.x is", ">>> Ball('1').x"),
        ([("score + 1)", "score + (1 if self.score < 9 else 0.5))")], "holds 9.5", "return evolve"),
        ([('-> "Ball"', "-> int")], "declared to return int, but returned Ball", "return Ball("),
        ([FORGETS], *NO_RETURN),
        ([FORGETS, BARE], *NO_RETURN),
        ([FORGETS, BARE, ("ball: Ball", "ball: object")], *NO_RETURN),
        ([FORGETS, BARE, (".move()", ".move().move()")], *NO_RETURN),
    ],
)
def test_a_wrong_type_is_blamed_on_the_line_that_made_it(faults, changes, says, line):
    fault = faults(*changes)[0]
    assert says in fault.message
    assert fault.code.startswith(line)
