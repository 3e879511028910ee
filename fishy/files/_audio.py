"""Tones and sound files as samples: 16 bits, 44,100 a second, left and right by turns."""

import math
import wave
from array import array
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from fishy._disk import find_file, version_of
from fishy.universe import Sound, Tone, WorldError

RATE = 44_100
BYTES_PER_FRAME = 4  # a frame is a left sample and a right one
LONGEST_MINUTES = 10

_MOST_BYTES = LONGEST_MINUTES * 60 * RATE * BYTES_PER_FRAME
_LARGEST_FILE = 400 * 2**20  # ten minutes of a studio's WAV
_WAVES: dict[str, Callable[[float], float]] = {  # each starts at 0 or at a jump, so as not to click
    "sine": lambda phase: math.sin(2 * math.pi * phase),
    "triangle": lambda phase: 4 * abs((phase - 0.25) % 1 - 0.5) - 1,
    "square": lambda phase: 0.5 if phase < 0.5 else -0.5,
    "sawtooth": lambda phase: (phase + 0.5) % 1 - 0.5,
}
_OGG_SOUNDS = (b"\1vorbis", b"\x7fFLAC", b"OpusHead")  # how such a stream starts

_decoded: dict[Path, tuple[object, bytes]] = {}  # the last version of each file


@lru_cache(maxsize=256)
def cycles(tone: Tone) -> bytes:
    """Return a whole number of a tone's cycles, which loop without a joint."""
    count = math.ceil(tone.frequency / 30)
    length = min(round(count * RATE / tone.frequency), RATE)
    shape, peak = _WAVES[tone.wave], 32_767 * tone.volume
    levels = (int(peak * shape(i * count / length % 1)) for i in range(length))
    return array("h", [side for level in levels for side in (level, level)]).tobytes()


def samples_of(sound: Sound) -> bytes:
    """Return a sound's file, at full volume. It is decoded once, unless it changes."""
    path = file_of(sound)
    with _explained(sound):
        version = version_of(path)
        if path not in _decoded or _decoded[path][0] != version:
            with path.open("rb") as file:
                _decoded[path] = version, _decode(file.read(_LARGEST_FILE + 1), sound.path)
    return _decoded[path][1]


def file_of(sound: Sound) -> Path:
    """Return where a sound's file is."""
    with _explained(sound):
        path = find_file(sound.path, sound._named_in).absolute()
        path.stat()
    return path


@contextmanager
def _explained(sound: Sound) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise WorldError(f"Check the name in Sound({sound.path!r}). {cause}.") from None


def excerpt(samples: bytes, start: int, frames: int, loop: bool) -> bytes:
    """Return so many frames from a starting one. There may be fewer, unless they loop.

    >>> excerpt(b"aaaabbbb", 1, 2, loop=False), excerpt(b"aaaabbbb", 3, 3, loop=True)
    (b'bbbb', b'bbbbaaaabbbb')
    """
    first, size = start * BYTES_PER_FRAME, frames * BYTES_PER_FRAME
    if not loop:
        return samples[first : first + size]
    first %= len(samples)
    head = samples[first : first + size]
    repeats, rest = divmod(size - len(head), len(samples))
    return head + samples * repeats + samples[:rest]


def as_plain_wav(data: bytes) -> bytes:
    """Return a sound's file as a WAV of 16 bits, with no tags. A WAV keeps its rate if it can."""
    import miniaudio  # type: ignore[import-untyped]

    channels, rate = 2, RATE
    with suppress(miniaudio.MiniaudioError):
        info = miniaudio.wav_get_info(data)
        channels, rate = min(info.nchannels, 2), min(max(info.sample_rate, 8000), 48_000)
    samples = _decode(data, "it", channels, rate)
    with wave.open(result := BytesIO(), "wb") as file:
        file.setparams((channels, 2, rate, 0, "NONE", ""))
        file.writeframes(samples)
    return result.getvalue()


def without_cover(ogg: bytes) -> bytes:
    """Return only the pages of an Ogg file's first sound. ffmpeg adds a song's cover as a video."""
    at, wanted, pages = 0, None, []
    while ogg.startswith(b"OggS", at) and at + 27 < len(ogg):
        stream, body = ogg[at + 14 : at + 18], at + 27 + ogg[at + 26]
        end = body + sum(ogg[at + 27 : body])
        if not wanted and ogg.startswith(_OGG_SOUNDS, body):
            wanted = stream
        if stream == wanted:
            pages.append(ogg[at:end])
        at = end
    return b"".join(pages) + ogg[at:]


def _decode(data: bytes, name: str, channels: int = 2, rate: int = RATE) -> bytes:
    import miniaudio

    too_long = f"Cut {name} to {LONGEST_MINUTES} minutes or less, which is the limit for a Sound."
    if len(data) > _LARGEST_FILE:
        raise WorldError(too_long)
    data, samples = without_cover(data), bytearray()
    try:
        for block in miniaudio.stream_memory(
            data, nchannels=channels, sample_rate=rate, frames_to_read=16_384
        ):
            samples += block
            if len(samples) > _MOST_BYTES:
                raise WorldError(too_long)
    except miniaudio.MiniaudioError:
        samples.clear()
    if not samples:
        kind = "Opus, not Vorbis" if b"OpusHead" in data[:64] else "damaged, or of another kind"
        raise WorldError(f"Save {name} again as WAV, MP3, Ogg Vorbis or FLAC. It is {kind}.")
    return bytes(samples)
