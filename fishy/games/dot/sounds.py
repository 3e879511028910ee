"""What the game sounds like."""

from fishy.universe import Tone

SILENCE: frozenset[Tone] = frozenset()


def rumble(radius: int) -> frozenset[Tone]:
    """Return the sound of an explosion, which gets deeper as it grows.

    >>> rumble(10)
    frozenset({Tone(frequency=200, volume=0.12, wave='sawtooth')})
    """
    return frozenset({Tone(6000 // (20 + radius), 0.12, "sawtooth")})


def verdict(points: int, age: int) -> frozenset[Tone]:
    """Return a rising chime for a hit, higher for a better one, or a thud for a miss.

    >>> verdict(points=5, age=0)
    frozenset({Tone(frequency=600, volume=0.25, wave='triangle')})
    """
    if age >= 3:
        return SILENCE
    if points <= 0:
        return frozenset({Tone(70 - 10 * age, 0.12, "square")})
    root = 400 + 40 * min(points, 10)
    return frozenset({Tone(root + root * age // 4, 0.25, "triangle")})  # a major chord
