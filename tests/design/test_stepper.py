"""The stepper as a world, and the command that opens it."""

import pytest
from PIL import Image as Pillow

import trees
from fishy.cli import main
from fishy.design._step import slide
from fishy.design.internal import Stepper, steps_of
from fishy.testing import play
from fishy.universe import Mouse, Press

SUM = "Node(2, Node(4, Leaf(1), Leaf(5), Leaf(2)), Leaf(3), Leaf(-1)).sum()"


@pytest.fixture(scope="module")
def stepper():
    return Stepper(steps_of(SUM, vars(trees)))


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("left", SUM),
        ("down", "16"),
        ("right down", "2 + 12 + Leaf(3).sum() + Leaf(-1).sum()"),
        ("right right up", "2 + 12 + Leaf(3).sum() + Leaf(-1).sum()"),
        ("right right right up up", "16"),
        ("end right left", "2 + 12 + 3 + -1"),
        ("end home x", SUM),
    ],
)
def test_keys_go_forward_back_over_and_out(stepper, keys, text):
    assert play(stepper, *map(Press, keys.split())).step.text == text


def test_the_buttons_and_the_track_take_clicks(stepper):
    def click(world, x, y=630):
        return play(world, Mouse(x, y, "button-down"))

    second = stepper.forward()
    moves = [second.back(), second.forward(), second.over(), second.out()]
    assert [click(second, x) for x in (70, 180, 290, 400)] == moves
    assert click(second, 960).step.text == "16"
    assert click(second, 180, y=100) == second


def test_the_diagram_marks_self_within_the_whole_as_it_was(monkeypatch, stepper):
    class Box:
        def __init__(self, items):
            self.items = items

        def fill(self):
            self.items.append(1)

    drawn, usual = [], slide.object_diagram
    monkeypatch.setattr(slide, "object_diagram", lambda *args: drawn.append(args) or usual(*args))
    stepper.to(3).to_draw()
    assert drawn[0][1] is drawn[0][0].left.left
    filling = Stepper(steps_of("box.fill()", {"box": Box([])}))
    filling.to(2).to_draw()
    assert (drawn[-1][1].items, drawn[-1][0]) == ([], drawn[-1][1])


def test_a_large_diagram_is_abridged_to_fit_its_room():
    tree = trees.TernaryTree.from_values(range(40))
    assert slide.object_diagram(tree, tree.left).width > 900
    assert slide.object_diagram(tree, tree.left, (800, 500)).width < 900


@pytest.mark.parametrize("expression", ["1", "1 / 0", "Leaf(1).map(lambda n: 'é ' * 999)"])
def test_every_step_fills_the_same_slide(expression):
    stepper = Stepper(steps_of(expression, vars(trees)))
    pictures = [stepper.to(at).to_draw() for at in range(len(stepper.steps))]
    assert {(one.width, one.height) for one in pictures} == {(slide.WIDTH, slide.HEIGHT)}


def test_the_command_steps_a_game(capsys):
    assert main(["step", "fishy", "PlayerFish(size=32).eat(SpeedSnack())", "--no-window"]) == 0
    assert capsys.readouterr().out.splitlines()[1] == "SpeedSnack().feed(PlayerFish(size=32))"


def test_the_command_steps_a_file_and_films_each_step(tmp_path, capsys):
    (file := tmp_path / "hw.py").write_text("def twice(n):\n    return 2 * n\n")
    gif = tmp_path / "twice.gif"
    assert main(["step", str(file), "twice(4)", "--no-window", "--export", str(gif)]) == 0
    assert capsys.readouterr().out.splitlines() == ["twice(4)", "2 * 4", "8", f"Wrote {gif}"]
    with Pillow.open(gif) as film:
        assert film.n_frames == 3


@pytest.mark.parametrize(
    ("words", "fix"),
    [
        (["nowhere.py", "1"], "neither a file nor one of trees"),
        (["trees", "Leaf(3"], "write EXPRESSION as Python"),
        (["trees", " "], "write EXPRESSION as Python"),
        (["trees", "1", "--export", "a.txt"], "end the name after --export"),
    ],
)
def test_wrong_usage_gets_its_fix(words, fix, capsys):
    with pytest.raises(SystemExit):
        main(["step", *words])
    assert fix in capsys.readouterr().err


def test_a_name_that_the_program_lacks_is_refused(capsys):
    assert main(["step", "trees", "Laef(3).sum()", "--no-window"]) == 1
    assert "It has no Laef." in capsys.readouterr().err
