"""What the game sounds like: the pitches are those of the 1978 toy."""

from fishy.universe import Tone

GREEN = Tone(415, wave="triangle")
RED = Tone(310, wave="triangle")
YELLOW = Tone(252, wave="triangle")
BLUE = Tone(209, wave="triangle")

BUZZ = Tone(42, 0.2, "square")  # small speakers cannot play 42 Hz, but they can play its overtones
