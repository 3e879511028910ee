"""The four coloured squares. The rules know a pad by its number: 0 to 3, from left to right."""

from attrs import frozen

from fishy.universe import Tone


@frozen
class Pad:
    """A coloured square, and the tone that it sounds while it is lit."""

    color: str
    tone: Tone


PADS = (
    Pad("green", Tone(415, wave="triangle")),
    Pad("red", Tone(310, wave="triangle")),
    Pad("yellow", Tone(252, wave="triangle")),
    Pad("blue", Tone(209, wave="triangle")),
)

BUZZ = Tone(42, 0.2, "square")  # small speakers cannot play 42 Hz, but they can play its overtones
