"""What the game sounds like."""

from fishy.universe import Tone

Tune = tuple[float, ...]
"""The pitches of some notes, in hertz."""

NIBBLE: Tune = (660, 880)
GULP: Tune = (330, 494)
SWELL: Tune = (262, 330, 392, 523)
WHOOSH: Tune = (784, 988, 1175, 1568)
FANFARE: Tune = (392, 523, 659, 784, 784, 659, 1047, 1047)
DIRGE: Tune = (311, 294, 277, 262, 196, 196)


def note(tune: Tune, ticks: int, ticks_per_note: int) -> tuple[Tone, ...]:
    """Return what sounds so many ticks into a tune: one note, or none once it is over.

    >>> note((440, 660), 7, ticks_per_note=5), note((440, 660), 10, ticks_per_note=5)
    ((Tone(frequency=660, volume=0.2, wave='triangle'),), ())
    """
    index = ticks // ticks_per_note
    return (Tone(tune[index], 0.2, "triangle"),) if index < len(tune) else ()
