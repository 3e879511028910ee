from pathlib import Path

import pytest

from fishy._program.program import Program
from fishy.testing import check_contract, play
from tests.desktop import ROOT

EXAMPLES = sorted(
    {*(ROOT / "examples").glob("*.py")} - {ROOT / "examples" / "mobile.py"}
)  # no world


def first_world(name):
    return Program.load(Path(ROOT, "examples", name)).game.start(1)


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_an_example_is_short_and_keeps_the_contract(path):
    longest = 110 if path.stem in ("tron", "flood_it") else 80  # these have two halves, or links
    assert len(path.read_text("utf-8").splitlines()) <= longest
    check_contract(first_world(path.name), runs=3, seconds=1 if path.stem == "flood_it" else 10)


def test_the_traffic_light_shows_one_bulb_at_a_time():
    def lit(light):
        return [light.to_draw().pixel(110, y)[:3] != (58, 63, 71) for y in (76, 160, 244)]

    lights = [play(first_world("traffic_light.py"), ticks) for ticks in range(4)]
    assert [lit(light).index(True) for light in lights] == [0, 2, 1, 0]
    assert all(sum(lit(light)) == 1 for light in lights)


def test_the_editor_takes_real_typing_and_the_letter_p(desktop):
    path = ROOT / "examples" / "editor.py"
    app = desktop.fork("-m", "fishy", "run", path, "--record", "run.jsonl")
    desktop.xdotool("type", ", Pip!?")
    app.key("BackSpace", "Left", "Left", "Right")
    assert app.close() == 0
    editor = app.replay(world=path).world
    assert (editor.before, editor.after) == ("Type here, Pip", "!")
