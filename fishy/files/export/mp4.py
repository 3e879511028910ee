"""Writing an MP4, by piping frames to ffmpeg."""

import errno
import os
import shutil
import subprocess
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO, cast

from PIL import Image as Pillow

from fishy._disk import FileError
from fishy.files._audio import RATE

PER_SECOND = 30

_NO_FFMPEG = (
    "An MP4 needs ffmpeg on the PATH. Install it (sudo apt install ffmpeg, brew install ffmpeg, "
    "or winget install ffmpeg), or export a .gif."
)

# Players guess at a video with no colour tags, and often wrongly. Our pixels are sRGB.
_COLORS = {"colorspace": "bt709", "color_primaries": "bt709", "color_trc": "iec61966-2-1"}
_FILTERS = (
    "pad=ceil(iw/2)*2:ceil(ih/2)*2",  # yuv420p needs even sides
    "scale=out_color_matrix=bt709:out_range=tv:flags=accurate_rnd+full_chroma_inp",
    "format=yuv420p",
    "setparams=range=tv:" + ":".join(f"{tag}={value}" for tag, value in _COLORS.items()),
)


def write_mp4(frames: Iterator[Pillow.Image], path: Path) -> int:
    """Write RGB frames as H.264, which browsers and slide programs play, and count them."""
    ffmpeg, first, counter = _ffmpeg(), next(frames), count()
    source = f"-f rawvideo -pix_fmt rgb24 -s {first.width}x{first.height} -r {PER_SECOND} -i -"
    flags = f"{source} -vf {','.join(_FILTERS)} -c:v libx264 -preset veryfast -crf 20".split()
    counted = zip(chain([first], frames), counter, strict=False)
    _encode([ffmpeg, *flags], (frame.tobytes() for frame, _ in counted), path)
    return next(counter)


def add_sound(samples: IO[bytes], path: Path) -> None:
    """Give a silent video the samples in a file as its sound."""
    with TemporaryDirectory() as folder:
        silent = shutil.copyfile(path, Path(folder, "silent.mp4"))
        sound = f"-f s16le -ar {RATE} -ac 2 -i - -c:v copy -c:a aac -b:a 160k".split()
        samples.seek(0)
        _encode(
            [_ffmpeg(), "-i", f"file:{silent}", *sound],
            iter(lambda: samples.read(2**16), b""),
            path,
        )


def _ffmpeg() -> str:
    if ffmpeg := shutil.which("ffmpeg"):
        return ffmpeg
    raise FileError(_NO_FFMPEG)


def _encode(command: list[str], blocks: Iterable[bytes], path: Path) -> None:
    """Have ffmpeg make an MP4 of what it is fed, and check that it did."""
    target = ["-v", "error", "-y", "-movflags", "+faststart", "-f", "mp4", f"file:{path}"]
    with TemporaryFile() as log:
        status = _feed([*command, *target], blocks, log)
        log.seek(0)
        said = " ".join(log.read().decode(errors="replace").split())[-300:]
    said = said.replace(f"file:{path}", "the video")
    if os.strerror(errno.ENOSPC) in said or (status == 0 and not _is_whole(path)):
        raise OSError(errno.ENOSPC, "ffmpeg ran out of room before the end of the video")
    if status != 0:
        raise FileError(f"ffmpeg failed with status {status}: {said or 'it gave no reason'}")


def _feed(command: list[str], blocks: Iterable[bytes], log: IO[bytes]) -> int:
    """Run a command on the blocks, for as long as it takes them, and return its status."""
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=log, stderr=log)
    pipe = cast("IO[bytes]", process.stdin)
    try:
        for block in blocks:
            try:
                pipe.write(block)
            except OSError:  # it has died: EPIPE, or on Windows EINVAL
                break
        with suppress(OSError):
            pipe.close()
        return process.wait()
    finally:
        process.kill()
        process.wait()
        with suppress(OSError):
            pipe.close()


def _is_whole(path: Path) -> bool:
    """Does an MP4 have its index and then all of its data? On a full disk, ffmpeg may not say."""
    names, end = [], 0
    with path.open("rb") as file:
        while len(head := file.read(16)) >= 8:  # each box starts with its size and its name
            size = int.from_bytes(head[:4])
            size = int.from_bytes(head[8:]) if size == 1 else size
            if not 8 <= size <= path.stat().st_size - end:
                return False
            names.append(head[4:8])
            file.seek(end := end + size)
    return [name for name in names if name in (b"moov", b"mdat")] == [b"moov", b"mdat"]
