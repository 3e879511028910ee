"""An annotation may name what only a type checker imports, or a class that comes later."""

import sys
from pathlib import Path

import pytest

from fishy.cli import main

# From 3.14 this needs no help.
PROGRAM = "from __future__ import annotations" * (sys.version_info < (3, 14))
PROGRAM += """
from typing import TYPE_CHECKING
from attrs import frozen
from fishy import Game, World, big_bang
from fishy.image import empty_scene

if TYPE_CHECKING:
    from fishy.image import Image
    from elsewhere import Seed

@frozen
class Cons:
    rest: Cons | None = None

@frozen
class Chain(World):
    links: Cons | None = None
    seed: Seed = 0

    def on_tick(self) -> Chain:
        return Chain(Cons(self.links))

    def to_draw(self) -> Image:
        return empty_scene(9, 9)

class Undecorated(Chain):
    more: Seed = 0

def start(seed: Seed) -> Chain:
    return Chain()
"""


@pytest.mark.parametrize(
    ("ending", "status", "said"),
    [
        ("big_bang(Game('chain', start))", 0, "tick 3"),
        ("del Undecorated", 0, "tick 3"),  # the class is found, and made with no arguments
        ("big_bang(Undecorated())", 1, "@frozen"),
    ],
)
def test_annotations_are_never_worked_out(tmp_path, monkeypatch, capsys, ending, status, said):
    monkeypatch.chdir(tmp_path)
    Path("chain.py").write_text(PROGRAM + ending)
    assert main(["run", "chain.py", "--no-window", "--ticks", "3"]) == status
    assert said in "".join(capsys.readouterr())
