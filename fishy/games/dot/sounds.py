"""What the game sounds like."""

from fishy.universe import Tone

from .geometry import Circle
from .outcome import Outcome

SILENCE: frozenset[Tone] = frozenset()


def rumble(explosion: Circle | None) -> frozenset[Tone]:
    """Return the sound of an explosion, which gets deeper as it grows.

    >>> rumble(None)
    frozenset()
    """
    if explosion is None:
        return SILENCE
    return frozenset({Tone(6000 // (20 + explosion.radius), 0.12, "sawtooth")})


def verdict(outcome: Outcome | None) -> frozenset[Tone]:
    """Return a rising chime for a hit, higher for a better one, or a thud for a miss.

    >>> verdict(Outcome(points=5))
    frozenset({Tone(frequency=600, volume=0.25, wave='triangle')})
    """
    if outcome is None or outcome.age >= 3:
        return SILENCE
    if outcome.points <= 0:
        return frozenset({Tone(70 - 10 * outcome.age, 0.12, "square")})
    root = 400 + 40 * min(outcome.points, 10)
    return frozenset({Tone(root + root * outcome.age // 4, 0.25, "triangle")})  # a major chord
