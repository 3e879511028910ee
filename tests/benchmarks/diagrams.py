"""How long a diagram takes, of 1,000 objects and of ten times as many, drawn and saved as a PNG.

Run it as `python -m tests.benchmarks.diagrams`.
"""

import sys
import time

from fishy.design import diagram
from tests.design.samples import Num, board_of, cons_list, deque_of, minefield, random_graph
from trees import TernaryTree

MOST_SECONDS, MOST_GROWTH = 1.0, 12
SHAPES = {
    "ternary tree": lambda n: TernaryTree.from_values(range(n)),
    "cons list": lambda n: cons_list(*range(n)),
    "deque": lambda n: deque_of(*range(n)),
    "list of objects": lambda n: [Num(one) for one in range(n)],
    "grid": lambda n: board_of(n // 25, 25),
    "grid of neighbour lists": lambda n: minefield(round(n**0.5)),
    "random graph": lambda n: random_graph(n, 3),
}


def seconds(value: object) -> float:
    start = time.process_time()
    diagram(value)._repr_png_()
    return time.process_time() - start


def main() -> bool:
    """Print the CPU time for each shape, and tell whether all met the targets."""
    print(f"| Value | 1,000 (under {MOST_SECONDS:g} s) | 10,000 | Ratio (at most {MOST_GROWTH}) |")
    print("|---|--:|--:|--:|")
    are_met = []
    for name, make in SHAPES.items():
        small, large = seconds(make(1000)), seconds(make(10_000))
        are_met.append(small < MOST_SECONDS and large <= MOST_GROWTH * small)
        print(f"| {name} | {small:.2f} | {large:.2f} | {large / small:.1f} |")
    return all(are_met)


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
