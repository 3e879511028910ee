"""Fishy! in a real window, with real keys."""

from pathlib import Path

from fishy.games.pond import Pond, Vector
from fishy.games.pond.art.water import SAND

EXAMPLE = Path(__file__).parents[3] / "examples" / "new_snack.py"


def test_real_keys_start_the_game_and_steer_the_player(desktop):
    app = desktop.start("-m", "fishy", "--seed", 1, "--mute", "--record", "run.jsonl")
    assert app.title.startswith("Fishy!")
    assert app.screenshot().getpixel((5, 595)) == SAND

    def player():
        world = app.replay().world
        return world.player if isinstance(world, Pond) else None

    # Paused and stepped, so that the distance does not depend on the machine's speed.
    app.key("p")
    app.hold("Right", "Up")
    app.key(*"s" * 5)
    app.wait_for(lambda: player() and player().position.x > 402)
    assert player().held == {"right", "up"}
    assert player().velocity.x == -player().velocity.y > 0

    app.release("Right", "Up")
    app.key("p")
    app.wait_for(lambda: player().velocity == Vector(0, 0))
    assert app.close() == 0


def test_the_new_snack_example_runs_as_a_script(desktop):
    app = desktop.start(EXAMPLE)
    assert app.screenshot().getpixel((5, 595)) == SAND
    assert app.close() == 0
