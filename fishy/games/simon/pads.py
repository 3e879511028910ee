"""The four coloured squares. The rules know a pad by its number: 0 to 3, from left to right."""

from attrs import frozen

from fishy.universe import Tone

from . import sounds


@frozen
class Pad:
    """A coloured square, and the tone that it sounds while it is lit."""

    color: str
    tone: Tone


PADS = (
    Pad("green", sounds.GREEN),
    Pad("red", sounds.RED),
    Pad("yellow", sounds.YELLOW),
    Pad("blue", sounds.BLUE),
)
