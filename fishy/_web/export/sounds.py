"""A sound's file as a page holds it: in a form that browsers play, and with no tags.

Tags may name its maker, a place or a computer.
"""

import re
import sys
import zlib

from fishy.files.internal import as_plain_wav, without_cover
from fishy.universe import WorldError

SOUNDS = {".wav", ".aif", ".aiff", ".w64", ".mp3", ".mp2", ".ogg", ".oga", ".flac"}
# The window plays many kinds of WAV, AIFF and MP2, and browsers few.
_UNSURE = re.compile(rb"(RIF[FX]|RF64)....WAVE|riff\.\x91|FORM....AIF|\xff[\xf4\xf5\xfc\xfd]", re.S)
_MARKS = (b"OggS", b"fLaC", b"ID3")  # an MP3 may have none
_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
_NO_COMMENTS = {b"\3vor": b"\3vorbis" + bytes(8) + b"\1", b"Opus": b"OpusTags"}


def is_sound(contents: bytes, suffix: str) -> bool:
    """Is this a sound's file, by its name or by how it starts?"""
    is_wav = contents.startswith(b"WAVE", 8)
    return suffix.lower() in SOUNDS or contents.startswith(_MARKS) or is_wav


def for_a_browser(sound: bytes) -> bytes:
    """Return a file with the same sound, and nothing else."""
    while sound.startswith(b"ID3"):
        size = sum(byte << 7 * place for place, byte in enumerate(sound[9:5:-1]))
        sound = sound[10 + size :]
    if _UNSURE.match(sound):
        if sys.platform == "emscripten":  # the studio has no decoder, but its browser has played it
            return _wav(sound)
        try:
            return as_plain_wav(sound)
        except WorldError:  # the window cannot play it either
            return b""
    if sound.startswith(b"OggS"):
        return _ogg(without_cover(sound))
    for mark, size in (b"TAG", 128), (b"TAG+", 227):
        sound = sound[:-size] if sound[-size:].startswith(mark) else sound
    return _flac(sound) if sound.startswith(b"fLaC") else sound.partition(b"APETAGEX")[0]


def _wav(sound: bytes) -> bytes:
    """Keep the chunks that give the format and the samples."""
    at, kept = 12, b"WAVE"
    while sound.startswith(b"RIFF") and at < len(sound):
        size = int.from_bytes(sound[at + 4 : at + 8], "little")
        end = at + 8 + size + size % 2
        kept += sound[at:end] * sound.startswith((b"fmt ", b"data"), at)
        at = end
    return b"RIFF" + len(kept).to_bytes(4, "little") + kept


def _flac(sound: bytes) -> bytes:
    """Keep the first block, which gives the format, and mark it as the last."""
    at, is_last = 4, False
    while at < len(sound) and not is_last:
        is_last, at = sound[at] > 127, at + 4 + int.from_bytes(sound[at + 1 : at + 4])
    return b"fLaC\x80" + sound[5:42] + sound[at:]


def _ogg(sound: bytes) -> bytes:
    """Blank the second packet, which holds the comments. It may go on for many pages."""
    result, at, packet, blank = bytearray(sound), 0, 0, None
    while packet < 2 and at + 27 < len(sound):
        page, sizes = at, sound[at + 27 : at + 27 + sound[at + 26]]
        at += 27 + len(sizes)
        for size in sizes:
            if packet == 1:
                start = sound[at : at + 4]  # in a FLAC, that gives the packet's length
                blank = _NO_COMMENTS.get(start, start) if blank is None else b""
                result[at : at + size] = blank.ljust(size, b"\0")
            at, packet = at + size, packet + (size < 255)
        result[page + 22 : page + 26] = bytes(4)
        # Ogg's checksum is zlib's, with the bits of each byte the other way round.
        check = zlib.crc32(result[page:at].translate(_MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
        result[page + 22 : page + 26] = check.to_bytes(4).translate(_MIRRORED)
    return bytes(result)
