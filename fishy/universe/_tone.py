"""Sound as a value."""

from numbers import Real
from typing import Any

from attrs import field, frozen
from attrs.validators import ge, gt, in_, instance_of, le

_is_number: Any = instance_of(Real)


def _is_no_file(tone: object, field: object, frequency: object) -> None:
    if isinstance(frequency, str) or hasattr(frequency, "__fspath__"):
        raise TypeError(
            f"To play a file, write `Sound({str(frequency)!r:.80})`. "
            "A Tone's frequency is a number of hertz, as in `Tone(440)`."
        )


@frozen
class Tone:
    """A steady sound: its pitch in hertz, its volume from 0 to 1, and the shape of its wave.

    It sounds for as long as a world's `to_play` returns it.

    >>> Tone(440)
    Tone(frequency=440, volume=0.3, wave='sine')
    """

    frequency: float = field(validator=[_is_no_file, _is_number, gt(0), le(20_000)])
    volume: float = field(default=0.3, validator=[_is_number, ge(0), le(1)])
    wave: str = field(default="sine", validator=in_(("sine", "triangle", "square", "sawtooth")))
