"""Writing a GIF one frame at a time. Pillow's own writer would hold them all in memory."""

import struct
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryFile

from PIL import Image as Pillow
from PIL import ImageChops

from fishy.files._palette import COLORS, paletted

PER_SECOND = 20  # a GIF's delays are whole hundredths of a second, and this divides 100

_ENCODERS = 2
_UNCHANGED = COLORS  # the transparent index
_LONGEST_DELAY = 600_000  # milliseconds; the field is 16 bits of hundredths
_STAYS_AND_IS_CLEAR, _OWN_PALETTE = 0x05, 0x87  # the flags of a frame
_HEADERS = 13 + 768 + 10  # bytes before the pixels: the file's header, its palette, and a frame's
_LOOP_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"


def write_gif(frames: Iterable[Pillow.Image], path: Path) -> None:
    """Write RGB frames. Each holds only the pixels that changed, in a palette of their own."""
    # Pillow lets other threads run for much of its work, so frames are encoded as more are drawn.
    with path.open("wb") as file, ThreadPoolExecutor(_ENCODERS) as encoders:
        before, waiting = None, deque[Future[bytes]]()
        for frame, delay in _held(frames):
            if before is None:
                file.write(b"GIF89a" + struct.pack("<HH3B", *frame.size, 0x70, 0, 0))
                file.write(_LOOP_FOR_EVER)
            waiting.append(encoders.submit(_encoded, before, frame, delay))
            before = frame
            if len(waiting) > _ENCODERS:
                file.write(waiting.popleft().result())
        file.writelines(encoding.result() for encoding in waiting)
        file.write(b";")


def _encoded(before: Pillow.Image | None, frame: Pillow.Image, delay: int) -> bytes:
    patch, corner = _patch(before, frame)
    timing = b"!\xf9\x04" + struct.pack("<BH2B", _STAYS_AND_IS_CLEAR, delay // 10, _UNCHANGED, 0)
    place = b"," + struct.pack("<4HB", *corner, *patch.size, _OWN_PALETTE)
    return timing + place + bytes(patch.getpalette() or ()) + _compressed(patch)


def _compressed(patch: Pillow.Image) -> bytes:
    """Return the pixels of a paletted picture as a GIF holds them."""
    with TemporaryFile() as file:  # Pillow lets other threads run only if it writes to a real one
        patch.save(file, "GIF", optimize=False, interlace=False)
        file.seek(0)
        return file.read()[_HEADERS:-1]


def _held(frames: Iterable[Pillow.Image]) -> Iterator[tuple[Pillow.Image, int]]:
    """Yield each different frame with the milliseconds that it stays."""
    held, delay = None, 0
    for frame in frames:
        if held and (frame is not held or delay >= _LONGEST_DELAY):
            yield held, delay
            delay = 0
        held, delay = frame, delay + 1000 // PER_SECOND
    if held:
        yield held, delay


def _patch(
    before: Pillow.Image | None, frame: Pillow.Image
) -> tuple[Pillow.Image, tuple[int, int]]:
    """Return the paletted part of a frame that differs from the one before, and its top left."""
    if before:  # any difference in red, green or blue comes out as white
        changed = ImageChops.difference(before, frame).convert("L", (255, 255, 255, 0))
    else:
        changed = Pillow.new("L", frame.size, 255)
    box = changed.getbbox() or (0, 0, 1, 1)
    same = changed.crop(box).point([255] + [0] * 255, "1")
    part = frame.crop(box)
    part.paste((0, 0, 0), mask=same)  # so that they spend only one of the palette's colours
    patch = paletted(part)
    patch.putpalette(bytes(patch.getpalette() or ()).ljust(768, b"\0"))
    patch.paste(_UNCHANGED, mask=same)
    return patch, box[:2]
