"""Pickling and copying at any depth, with shared parts stored once."""

import copy
import io
import pickle
import pickletools

import pytest

import fishy.image
from fishy.image import *  # noqa: F403
from tests.desktop import ROOT
from tests.image.every_kind import every_kind

# ruff: noqa: F405

KEPT = ROOT / "tests" / "replays"
DOT, SCENE = circle(5, "solid", "red"), empty_scene(50, 40)


def history(step, count):
    pictures = [SCENE]
    for n in range(count):
        pictures.append(step(n, pictures[-1]))
    return pictures


def place(n, under):
    return place_image(DOT, n % 50, 20, under)


@pytest.mark.parametrize(
    "step",
    [
        place,
        lambda n, under: overlay(DOT, under),
        lambda n, under: place_image(DOT, 1, 2, scene=under),
        lambda n, under: place_images([empty_image, under], [(0, 0), (25, 20)], SCENE),
        lambda n, under: scene_line(under, 0, 0, n, 9, pen("red", 3)),
    ],
)
def test_a_deep_fold_is_pickled_and_copied(step):
    deep = history(step, 1500)[-1]
    assert pickle.loads(pickle.dumps(deep)) == deep
    assert copy.copy(deep) is copy.deepcopy([deep])[0] is deep


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_a_shared_part_is_stored_once(protocol):
    tower = history(lambda n, under: overlay(under, under), 300)[-1]  # 2 ** 300 scenes
    stored = pickle.dumps(tower, protocol)
    assert len(stored) < 300 * 60
    assert pickle.loads(stored) == tower


@pytest.mark.parametrize("order", [1, -1])
def test_pictures_that_are_pickled_together_share_their_parts(order):
    pictures = history(place, 2000)[::order]
    stored = pickle.dumps(pictures)
    assert len(stored) < 3 * len(pickle.dumps(pictures[::order][-1]))
    loaded = pickle.loads(stored)[::order]
    assert loaded[-1]._under is loaded[-2] == pictures[::order][-2]


def test_a_pickler_that_is_still_open_does_not_upset_another():
    pictures = history(place, 3000)
    first = pickle.Pickler(file := io.BytesIO())
    first.dump(pictures[-2])
    assert pickle.loads(pickle.dumps(pictures[-1])) == pictures[-1]
    assert pickle.loads(file.getvalue()) == pictures[-2]


def test_a_pickle_of_every_kind_names_only_public_functions(monkeypatch):
    monkeypatch.chdir(KEPT)
    stored = pickle.dumps(every_kind(), 2, fix_imports=False)
    named = {argument for code, argument, _ in pickletools.genops(stored) if code.name == "GLOBAL"}
    functions = set(fishy.image.__all__) - {"Color", "Image", "Pen", "empty_image"}
    ours = {f"fishy.image {name}" for name in functions - {"image_to_color_list"}}
    assert named == ours | {"_operator getitem", "functools partial", "_codecs encode"}
    assert pickle.loads(stored) == every_kind()
