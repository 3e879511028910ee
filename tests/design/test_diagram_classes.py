"""Diagrams of classes."""

import os
import subprocess
import sys

import pytest
from PIL import Image, ImageChops

from fishy.design import diagram
from fishy.design._diagram.unions import Family
from tests.design import samples
from tests.designs import CORRECT, load
from tests.desktop import ROOT

TYPED = """
from dataclasses import dataclass
from typing import Optional, Union
from attrs import frozen
from fishy.design import diagram

@frozen
class Leaf:
    value: int

@dataclass
class Node:
    left: {hint}

Tree = {alias}
"""


def has_a(given, names=None):
    family = Family(given, names or {})
    return {
        f"{family.name(one)}.{field}": [family.name(kind) for kind in held]
        for one in family.members
        for field, (_, held) in family.fields(one).items()
        if held
    }


def test_the_base_and_each_case_give_the_unions_diagram(words_in):
    assert diagram(samples.Shelf) == diagram(samples.Empty) == diagram(samples.Cons)
    words = words_in(diagram(samples.Cons))
    assert [words.count(name) for name in ("Shelf", "Empty", "Cons", "count()")] == [1, 1, 1, 3]
    assert words.count("«abstract»") == 2  # the base, and its one abstract method
    assert {"first", ": Book", "is_empty()", "→ bool", "NOVEL", "born"} <= set(words)
    assert has_a(samples.Shelf) == {
        "Cons.first": ["Book"],
        "Cons.rest": ["Shelf"],
        "Book.author": ["Author"],
        "Book.genre": ["Genre"],
    }


def test_an_alias_is_a_union_too(words_in):
    assert diagram(samples.Expression) == diagram(samples.Neg)
    assert {"«union»", "Expression", "Num", "Add"} <= set(words_in(diagram(samples.Neg)))


@pytest.mark.parametrize(
    ("design", "union"),
    [("lists", ["List", "Empty", "Cons"]), ("lights", ["Light", "Red", "Green"])],
)
def test_a_generic_alias_or_a_protocol_has_all_its_cases(design, union):
    names = vars(load(CORRECT[design] + "del UNION"))
    for name in union:
        family = Family(names[name], names)
        assert list(map(family.name, family.union)) == union


@pytest.mark.parametrize("alias", ["Leaf | Node", "Union[Leaf, Node]"])
@pytest.mark.parametrize("hint", ["'Tree'", "list['Tree']", "Optional['Tree']", "'Leaf | Node'"])
def test_classes_with_no_source_and_forward_annotations(hint, alias, words_in):
    exec(TYPED.format(hint=hint, alias=alias), names := {"__name__": "__main__"})
    assert "Tree" in has_a(names["Leaf"], names)["Node.left"] or "|" in hint
    assert {"Tree", "Leaf", "Node", "left"} <= set(words_in(eval("diagram(Leaf)", names)))


def test_a_plain_classs_fields_are_those_that_it_sets():
    fields = Family(samples.Search, {}).fields(samples.Search)
    link = ("Search | None", [samples.Search])
    assert fields == {"key": ("int", []), "left": link, "right": link, "parent": link}


def test_a_constant_is_no_method_and_is_asked_nothing(words_in):
    class Nosy:
        def __getattr__(self, name):
            raise AssertionError("it was run")

    kind = type("Shape", (), {"ORIGIN": Nosy(), "moved": lambda self, x, *, y=0: self})
    assert words_in(diagram(kind)) == ["Shape", "moved(x, y)"]


def test_a_class_that_is_defined_again_is_drawn_once(words_in):
    base = type("Shape", (), {})
    _old, new = (type("Dot", (base,), {"__annotations__": {name: int}}) for name in "xy")
    assert words_in(diagram(new)) == ["Shape", "Dot", "y", ": int"]


def test_the_diagrams_in_the_docs_are_up_to_date(tmp_path):
    # In a process of its own, where no test has added a kind of fish.
    command = [sys.executable, ROOT / "docs" / "make_diagrams.py", tmp_path]
    subprocess.run(command, check=True, env=os.environ | {"PYTHONPATH": str(ROOT)})
    made = list(tmp_path.glob("*.png"))
    assert len(made) == 6
    for path in made:
        with Image.open(path) as new, Image.open(ROOT / "docs" / "pictures" / path.name) as old:
            assert new.size == old.size, "Run docs/make_diagrams.py"
            # Shrunk, since systems differ a little in the edges of letters.
            change = ImageChops.difference(*(one.convert("L").reduce(4) for one in (new, old)))
            assert change.getextrema()[1] < 48, "Run docs/make_diagrams.py"
