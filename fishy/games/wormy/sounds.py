"""What the game sounds like. A tune has one tone for each tick."""

from fishy.universe import Tone

Tune = tuple[Tone, ...]

SHOT: Tune = (Tone(1320, 0.1, "sawtooth"), Tone(880, 0.06, "sawtooth"))
BITE: Tune = (Tone(660, 0.2, "triangle"),)
PRIZE: Tune = tuple(Tone(pitch, 0.2, "triangle") for pitch in (784, 988, 1175, 1568))
DRILL: Tune = tuple(Tone(pitch, 0.12, "square") for pitch in (147, 196, 294))
DEATH: Tune = tuple(Tone(pitch, 0.15, "square") for pitch in (220, 165, 131, 98))


def beep(count: int) -> Tone:
    """Return the sound of a number in the countdown. The last is an octave higher.

    >>> [beep(count).frequency for count in (3, 2, 1)]
    [440, 440, 880]
    """
    return Tone(880 if count == 1 else 440, 0.2, "triangle")
