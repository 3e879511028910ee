"""Writing a GIF one frame at a time. Pillow's own writer would hold them all in memory."""

import struct
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from io import BytesIO
from itertools import chain
from pathlib import Path

from PIL import Image as Pillow
from PIL import ImageChops

PER_SECOND = 20  # a GIF's delays are whole hundredths of a second, and this divides 100

_ENCODERS = 2
_COLORS = _UNCHANGED = 255  # the last index is the transparent one
_LONGEST_DELAY = 600_000  # milliseconds; the field is 16 bits of hundredths
_STAYS_AND_IS_CLEAR, _OWN_PALETTE = 0x05, 0x87  # the flags of a frame
_HEADERS = 13 + 768 + 10  # bytes before the pixels: the file's header, its palette, and a frame's
_LOOP_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"


def write_gif(frames: Iterable[Pillow.Image], path: Path) -> None:
    """Write RGB frames. Each holds only the pixels that changed, and a palette for those."""
    held = _held(frames)
    first = next(held)
    size = struct.pack("<HH3B", *first[0].size, 0x70, 0, 0)
    # Pillow lets other threads run while it chooses colours, which is most of the work.
    with path.open("wb") as file, ThreadPoolExecutor(_ENCODERS) as encoders:
        file.write(b"GIF89a" + size + _LOOP_FOR_EVER)
        before, waiting = None, deque[Future[bytes]]()
        for frame, delay in chain([first], held):
            waiting.append(encoders.submit(_encoded, before, frame, delay))
            before = frame
            if len(waiting) > _ENCODERS:
                file.write(waiting.popleft().result())
        file.writelines(encoding.result() for encoding in waiting)
        file.write(b";")


def _encoded(before: Pillow.Image | None, frame: Pillow.Image, delay: int) -> bytes:
    """Return a frame that stays for so many milliseconds, as a GIF holds it."""
    part, mask, corner = _change(before, frame)
    # Pillow's quicker methods shift flat colours, so whatever moves would leave a trail.
    patch = part.quantize(_COLORS, Pillow.Quantize.MEDIANCUT)
    patch.paste(_UNCHANGED, mask=ImageChops.invert(mask))
    patch.putpalette(colors := bytes(patch.getpalette() or ()).ljust(768, b"\0"))
    patch.save(alone := BytesIO(), "GIF", optimize=False, interlace=False)
    timing = struct.pack("<BH2B", _STAYS_AND_IS_CLEAR, delay // 10, _UNCHANGED, 0)
    place = struct.pack("<4HB", *corner, *patch.size, _OWN_PALETTE)
    return b"".join([b"!\xf9\x04", timing, b",", place, colors, alone.getvalue()[_HEADERS:-1]])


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


def _change(
    before: Pillow.Image | None, frame: Pillow.Image
) -> tuple[Pillow.Image, Pillow.Image, tuple[int, int]]:
    """Return the part of a frame that differs from the one before, its mask, and its top left."""
    if before is None:
        return frame, Pillow.new("1", frame.size, 255), (0, 0)
    # Any difference in red, green or blue comes out as white.
    changed = ImageChops.difference(before, frame).convert("L", (255, 255, 255, 0))
    box = changed.getbbox() or (0, 0, 1, 1)
    mask = changed.crop(box).convert("1", dither=Pillow.Dither.NONE)
    part = Pillow.new("RGB", mask.size)  # black, so the rest spends only one of the colours
    part.paste(frame.crop(box), mask=mask)
    return part, mask, box[:2]
