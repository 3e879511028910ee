"""The time to make one picture that has not been made before."""

from itertools import count
from timeit import repeat

import fishy.image
from tests.benchmarks.measuring import print_table

CALLS = (
    'circle(n, "solid", (200, 30, 90))',
    'rectangle(n, 20, "outline", "navy")',
    'star(n, "solid", "gold")',
    'text("Score: 120", n, "black")',
    "rotate(n, gem)",
    "place_image(gem, n, 20.5, scene)",
    'scene_line(scene, n, 10.5, 30.5, 40.5, "red")',
)


def main():
    names = {
        **vars(fishy.image),
        "gem": fishy.image.triangle(20, "solid", "teal"),
        "scene": fishy.image.empty_scene(100, 100),
        "numbers": count(1.25),
    }

    def microseconds(code):
        return 1000 * min(
            repeat(f"n = next(numbers); {code}", number=1000, repeat=40, globals=names)
        )

    rows = [(f"`{call}`", f"{microseconds(call) - microseconds('pass'):.1f}") for call in CALLS]
    print_table(("Call", "Time (µs)"), rows)
    return True
