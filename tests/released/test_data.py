"""The second promise: what a release stored still opens. The replays are in tests/files."""

import json
import pickle
import shutil
from fractions import Fraction

import pytest

from fishy.files.saves.data_file import data_folder
from fishy.files.saves.scores import BestScores
from fishy.image import bitmap
from tests.desktop import ROOT
from tests.image.every_kind import every_kind, of_the_first_release
from trees import Leaf, Node

KEPT = ROOT / "tests" / "replays"


@pytest.mark.parametrize("name", ["trees-1.0.0.pickle", "trees-377e5af.pickle"])
def test_a_pickled_tree_loads(name):
    short, tall = pickle.loads((KEPT / name).read_bytes())
    assert short == Node(2, Leaf(0.5), Leaf(Fraction(1, 3)), Node(4, Leaf(1), Leaf(5), Leaf(2)))
    assert (tall.size(), tall.sum()) == (3 * 1200 + 1, sum(range(1200)))


def test_a_pickled_picture_of_every_kind_loads_with_the_same_pixels():
    picture = pickle.loads((KEPT / "picture-1.0.0.pickle").read_bytes())
    assert picture.looks_like(bitmap(KEPT / "picture-1.0.0.png"))


@pytest.mark.parametrize(
    ("release", "made"), [("8a3224d", of_the_first_release), ("377e5af", every_kind)]
)
def test_each_picture_that_a_release_pickled_loads(release, made, monkeypatch):
    monkeypatch.chdir(KEPT)
    assert pickle.loads((KEPT / f"pictures-{release}.pickle").read_bytes()) == made()


def test_best_scores_open_and_survive_a_new_best():
    data_folder().mkdir()
    path = shutil.copy(KEPT / "best-scores-format-1.json", data_folder() / "best-scores.json")
    assert BestScores("simon").saved == {"level 2": 9, "level 1 reverse": 4}
    BestScores("dot").save({"score": 50})
    assert json.loads(path.read_text("utf-8"))["best"] == {
        "fishy": {"score": 51_440},
        "simon": {"level 2": 9, "level 1 reverse": 4},
        "own/Café": {"score": 3},
        "dot": {"score": 50},
    }
