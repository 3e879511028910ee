import sys

import pytest

from fishy._marking.loading import load

SOURCE = """
from attrs import frozen
from fishy import Universe, World

@frozen
class Race(Universe):
    laps: int {}

@frozen
class Runner(World):
    lap: int {}

    def on_receive(self, message):
        return self

    def to_draw(self): ...
"""


@pytest.mark.parametrize(
    ("source", "advice"),
    [
        (SOURCE.format("", "= 0"), "Add `UNIVERSE = "),
        (SOURCE.format("= 0", ""), "Add `GAME = "),
        (SOURCE.format("", "= 0") + "UNIVERSE = Race(3)", "None"),
        (SOURCE.format("= 0", "").replace("on_receive", "on_key"), "None"),
    ],
    ids=["no first universe", "no first world", "both", "a server alone"],
)
def test_a_half_that_cannot_be_started_is_a_problem(source, advice, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])
    monkeypatch.setitem(sys.modules, "race", None)
    monkeypatch.syspath_prepend(tmp_path)
    (path := tmp_path / "race.py").write_text(source)
    assert str(load(path, None).problem).startswith(advice)
