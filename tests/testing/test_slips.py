"""State outside the world, and mouse events that never come."""

import pytest

from fishy._program.program import Program
from fishy.testing._contract.search import search

SOURCE = """
from attrs import define, evolve, frozen
from fishy import World
from fishy.image import square

@define
class Box:
    size: int = 1

size, memo, box = 1, dict(), Box()

@frozen
class Mine(World):
    x: int = 1
    last: str = ""
    sizes = [1]

    def on_key(self, key):
        global size
        {change}
        return self

    def on_tick(self):
        return evolve(self, x={tick})

    def on_mouse(self, x, y, event):
        return Mine() if {mouse} else self

    def to_draw(self):
        return square({draw}, "solid", "red")
"""


def warnings_of(folder, **parts):
    usual = {"change": "pass", "tick": "1", "mouse": "False", "draw": "1"}
    (path := folder / "mine.py").write_text(SOURCE.format(**usual | parts))
    verdict = search(Program.load(path).game.start(1), runs=0, opening=[1, "a", "b", 1])
    assert verdict.failure is None
    return [f"{warning.place.function}: {warning.message}" for warning in verdict.warnings]


@pytest.mark.parametrize(
    "parts",
    [
        {"change": "size += 1", "draw": "size"},
        {"change": "size = 3 - size", "draw": "size"},
        {"change": "size = ord(key)", "tick": "size"},
        {"change": "self.sizes[0] += 1", "draw": "self.sizes[0]"},
        {"change": "Mine.sizes = [2]", "draw": "self.sizes[0]"},
        {"change": "box.size += 1", "draw": "box.size"},
    ],
)
def test_state_outside_the_world_is_one_warning(parts, tmp_path):
    (warning,) = warnings_of(tmp_path, **parts)
    assert warning.startswith("on_key: Keep all that changes in the world's fields. Mine.on_key")


def test_a_cache_or_a_count_that_changes_no_answer_is_none(tmp_path):
    cached = "memo.setdefault(self.x, self.x + 1)"
    assert not warnings_of(tmp_path, change="size += 1; memo.clear()", tick=cached, draw=cached)


@pytest.mark.parametrize(
    ("mouse", "meant"),
    [
        ("event == 'click'", ["button-down"]),
        ("event in ('drag', 'MouseUp')", ["button-up"]),
        ("event in ('button-down', 'click') or 'button' in event or x == 'far'", []),
    ],
)
def test_a_mouse_event_that_never_comes_is_a_warning(mouse, meant, tmp_path):
    assert [warning.split("'")[1] for warning in warnings_of(tmp_path, mouse=mouse)] == meant


@pytest.mark.parametrize(
    ("change", "mouse", "meant"),
    [
        ("return evolve(self, last=key)", "self.last == 'space'", [" "]),
        ("return evolve(self, last=key if key > 'a' else 'Up')", "self.last == 'Up'", []),
        ("pass", "event.removeprefix('button-') == 'down'", []),
    ],
)
def test_a_word_is_a_slip_only_where_nothing_else_could_match_it(change, mouse, meant, tmp_path):
    warnings = warnings_of(tmp_path, change=change, mouse=mouse)
    assert [warning.split("'")[1] for warning in warnings] == meant
