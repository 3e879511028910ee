"""The note that goes with the game."""

from importlib.resources import files

from fishy.cli import main
from fishy.games import wormy

NOTE = files(wormy).joinpath("readMe.txt").read_text("ascii")


def test_it_names_the_keys_of_every_phase_and_the_bonus_features():
    keys, _, features = NOTE.partition("KEYS")[2].partition("BONUS FEATURES")
    arena = wormy.Arena.start(1)
    for world in (wormy.Title(arena), arena, wormy.GameOver(arena)):
        for control in world.controls:
            label = "arrows" if "up" in control.keys else control.label
            assert set(label.split()) <= set(keys.split())
    assert all(feature in features for feature in ("drill", "computer", "--players 1"))


def test_a_copy_of_the_game_has_it(tmp_path):
    assert main(["copy", "wormy", str(tmp_path / "mine")]) == 0
    assert (tmp_path / "mine" / "readMe.txt").read_text("ascii") == NOTE
