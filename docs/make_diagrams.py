"""Draw the diagrams in design.md and recipe.md, into `pictures/` or the folder that is given."""

import sys
from pathlib import Path

from fishy.design import diagram
from fishy.games.pond import Body, Pond
from trees import Leaf, Node

SUBJECTS = {
    "bodies": Body,
    "phases": Pond,
    "tree-classes": Node,
    "tree-objects": Node(2, Leaf(3), Leaf(-1), Node(4, Leaf(1), Leaf(5), Leaf(2))),
}

if __name__ == "__main__":
    folder = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).with_name("pictures")
    for name, subject in SUBJECTS.items():
        diagram(subject).save(folder / f"{name}.png")
