"""Sizes and pixels that Racket 8.7's 2htdp/image gives for the same expressions."""

import json
from pathlib import Path

import pytest

import fishy.image

CASES = [
    json.loads(line)
    for line in Path(__file__).with_name("racket-images.jsonl").read_text().splitlines()
]


def build(expression):
    if isinstance(expression, dict):
        return tuple(expression["rgb"]) if "rgb" in expression else expression["points"]
    if isinstance(expression, list):
        return getattr(fishy.image, expression[0])(*map(build, expression[1:]))
    return expression


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["image"][0])
def test_size_and_pixels_agree_with_racket(case):
    image = build(case["image"])
    assert (image.width, image.height) == pytest.approx((case["width"], case["height"]), abs=1)
    for x, y, color in case["pixels"]:
        counted = slice(0, 4) if color[3] else slice(3, 4)
        assert image.pixel(x, y)[counted] == pytest.approx(color[counted], abs=2), (x, y)
