"""Draw the diagrams that the docs show, into `pictures/` or the folder that is given."""

import sys
from pathlib import Path

from fishy._launch.stepping import stepper_for
from fishy._program.program import Program
from fishy.design import diagram
from fishy.games.pond import Body, Pond
from fishy.testing import play
from trees import Leaf, Node

SUBJECTS = {
    "bodies": Body,
    "phases": Pond,
    "small-tree": Node(2, Leaf(3), Leaf(-1), Leaf(4)),
    "tree-classes": Node,
    "tree-objects": Node(2, Leaf(3), Leaf(-1), Node(4, Leaf(1), Leaf(5), Leaf(2))),
}

if __name__ == "__main__":
    folder = Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).with_name("pictures")
    for name, subject in SUBJECTS.items():
        diagram(subject).save(folder / f"{name}.png")
    mobile = Program.load(Path(__file__).parents[1] / "examples" / "mobile.py")
    stepper = stepper_for(mobile, "Rod(Bauble(3), Rod(Bauble(1), Bauble(2))).weight()")
    play(stepper, *["right"] * 3).to_draw().save(folder / "stepper.png")
