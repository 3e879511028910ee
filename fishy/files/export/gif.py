"""Writing a GIF one frame at a time. Pillow's own writer would hold them all in memory."""

import struct
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryFile

from PIL import Image as Pillow
from PIL import ImageChops

from fishy.files.export.palette import COLORS, paletted

PER_SECOND = 20  # a GIF's delays are whole hundredths of a second, and this divides 100

_ENCODERS = 2
_BATCH_FRAMES, _BATCH_PIXELS = 4, 2_000_000  # the most that an encoder takes at once
_UNCHANGED = COLORS  # the transparent index
_LONGEST_DELAY = 600_000  # milliseconds; the field is 16 bits of hundredths
_STAYS_AND_IS_CLEAR, _OWN_PALETTE = 0x05, 0x87  # the flags of a frame
_HEADERS = 13 + 768 + 10  # bytes before the pixels: the file's header, its palette, and a frame's
_LOOP_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"


def write_gif(frames: Iterable[Pillow.Image], path: Path) -> None:
    """Write RGB frames. Each holds only the pixels that changed, and a palette for those."""
    held = _held(frames)
    first = next(held)
    size, held = first[0].size, chain([first], held)
    count = max(min(_BATCH_PIXELS // (size[0] * size[1]), _BATCH_FRAMES), 1)
    # Pillow lets other threads run for much of its work, so frames are encoded as more are drawn.
    with path.open("wb") as file, ThreadPoolExecutor(_ENCODERS) as encoders:
        file.write(b"GIF89a" + struct.pack("<HH3B", *size, 0x70, 0, 0) + _LOOP_FOR_EVER)
        before, waiting = None, deque[Future[bytes]]()
        while batch := list(islice(held, count)):
            waiting.append(encoders.submit(_encoded, before, batch))
            before = batch[-1][0]
            if len(waiting) > _ENCODERS:
                file.write(waiting.popleft().result())
        file.writelines(encoding.result() for encoding in waiting)
        file.write(b";")


def _encoded(before: Pillow.Image | None, batch: list[tuple[Pillow.Image, int]]) -> bytes:
    """Return some frames, each given with its delay, as a GIF holds them."""
    frames, delays = zip(*batch, strict=True)
    parts, masks, corners = zip(*map(_change, (before, *frames), frames), strict=True)
    pieces = []
    for part, mask, corner, delay in zip(paletted(parts), masks, corners, delays, strict=True):
        colors = bytes(part.getpalette() or ()).ljust(768, b"\0")
        patch = ImageChops.lighter(part, ImageChops.invert(mask))  # `_UNCHANGED` is the highest
        patch.putpalette(colors)
        timing = struct.pack("<BH2B", _STAYS_AND_IS_CLEAR, delay // 10, _UNCHANGED, 0)
        place = struct.pack("<4HB", *corner, *patch.size, _OWN_PALETTE)
        pieces += [b"!\xf9\x04", timing, b",", place, colors, _compressed(patch)]
    return b"".join(pieces)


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


def _change(
    before: Pillow.Image | None, frame: Pillow.Image
) -> tuple[Pillow.Image, Pillow.Image, tuple[int, int]]:
    """Return the part of a frame that differs from the one before, its mask, and its top left."""
    if before is None:
        return frame, Pillow.new("L", frame.size, 255), (0, 0)
    # Any difference in red, green or blue comes out as white.
    changed = ImageChops.difference(before, frame).convert("L", (255, 255, 255, 0))
    box = changed.getbbox() or (0, 0, 1, 1)
    mask = changed.crop(box)
    part = Pillow.new("RGB", mask.size)  # black, so the rest spends only one of the colours
    part.paste(frame.crop(box), mask=mask.convert("1", dither=Pillow.Dither.NONE))
    return part, mask, box[:2]
