"""A sound file as a value."""

from collections.abc import Hashable
from numbers import Real
from typing import Any

from attrs import field, frozen
from attrs.validators import ge, instance_of, le

_is_number: Any = instance_of(Real)


def _name_of(path: object) -> str:
    if not (isinstance(path, str) or hasattr(path, "__fspath__")):
        hint = " For a pitch, use Tone." * isinstance(path, Real)
        raise TypeError(f"Sound: expected a file's name as path, given {path!r:.60}.{hint}")
    return str(getattr(path, "__fspath__", path.__str__)())


def _calling_file() -> str | None:
    from fishy._disk import calling_file  # not needed to define a world

    return calling_file()


def _is_hashable(sound: object, field: object, cue: object) -> None:
    try:
        hash(cue)
    except TypeError:
        raise TypeError(f"Sound: expected a number or a tuple as cue, given {cue!r:.60}.") from None


@frozen
class Sound:
    """A WAV, MP3, Ogg Vorbis or FLAC file, to play at a `volume` from 0 to 1.

    It starts when `to_play` returns it and did not return an equal one just before. Then it plays
    to its end or, if it is a `loop`, for as long as `to_play` returns it. So a `cue` that changes
    makes it start again: this rings once for each coin.

    >>> Sound("coin.wav", cue=3)
    Sound(path='coin.wav', volume=1.0, loop=False, cue=3)
    """

    path: str = field(converter=_name_of)
    volume: float = field(default=1.0, validator=[_is_number, ge(0), le(1)])
    loop: bool = field(default=False, validator=instance_of(bool))
    cue: Hashable = field(default=0, validator=_is_hashable)
    _named_in: str | None = field(factory=_calling_file, kw_only=True, eq=False, repr=False)
