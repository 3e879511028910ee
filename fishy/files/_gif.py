"""Writing a GIF one frame at a time. Pillow's own writer would hold them all in memory."""

import struct
from collections.abc import Iterable, Iterator
from pathlib import Path

from PIL import GifImagePlugin, ImageChops
from PIL import Image as Pillow

PER_SECOND = 20  # a GIF's delays are whole hundredths of a second, and this divides 100

_UNCHANGED = 255  # the transparent index
_LONGEST_DELAY = 600_000  # milliseconds; the field is 16 bits of hundredths
_LOOP_FOR_EVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"


def write_gif(frames: Iterable[Pillow.Image], path: Path) -> None:
    """Write RGB frames. Each holds only the pixels that changed, in a palette of their own."""
    with path.open("wb") as file:
        before = None
        for frame, delay in _held(frames):
            if before is None:
                file.write(b"GIF89a" + struct.pack("<HH3B", *frame.size, 0x70, 0, 0))
                file.write(_LOOP_FOR_EVER)
            patch, corner = _patch(before, frame)
            blocks = GifImagePlugin.getdata(
                patch,
                corner,
                duration=delay,
                transparency=_UNCHANGED,
                disposal=1,
                include_color_table=True,
            )
            file.writelines(blocks)
            blocks.clear()  # Pillow keeps this list until the next full garbage collection
            before = frame
        file.write(b";")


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
    changed = Pillow.new("L", frame.size, 255)
    if before:
        red, green, blue = ImageChops.difference(before, frame).split()
        changed = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    box = changed.getbbox() or (0, 0, 1, 1)
    same = changed.crop(box).point(lambda gap: 0 if gap else 255)
    part = frame.crop(box)
    part.paste((0, 0, 0), mask=same)  # so that they spend only one of the palette's colours
    patch = part.quantize(_UNCHANGED, Pillow.Quantize.MEDIANCUT)
    patch.putpalette(bytes(patch.getpalette() or ()).ljust(768, b"\0"))
    patch.paste(_UNCHANGED, mask=same)
    return patch, box[:2]
