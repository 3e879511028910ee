"""Tunes, one note at a time."""

from fishy.universe import Tone


def note(tune: tuple[float, ...], ticks: int, ticks_per_note: int) -> tuple[Tone, ...]:
    """Return what sounds so many ticks into a tune: one note, or none once it is over.

    >>> note((440, 660), 7, ticks_per_note=5), note((440, 660), 10, ticks_per_note=5)
    ((Tone(frequency=660, volume=0.2, wave='triangle'),), ())
    """
    index = ticks // ticks_per_note
    return (Tone(tune[index], 0.2, "triangle"),) if index < len(tune) else ()
