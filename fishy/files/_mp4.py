"""Writing an MP4, by piping frames to ffmpeg."""

import shutil
import subprocess
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from tempfile import TemporaryFile

from PIL import Image as Pillow

from fishy.files._disk import FileError

PER_SECOND = 30

_NO_FFMPEG = (
    "An MP4 needs ffmpeg on the PATH. Install it (sudo apt install ffmpeg, brew install ffmpeg, "
    "or winget install ffmpeg), or export a .gif."
)


def write_mp4(frames: Iterator[Pillow.Image], path: Path) -> None:
    """Write RGB frames as H.264, which browsers and slide programs play."""
    ffmpeg = shutil.which("ffmpeg")
    if ffmpeg is None:
        raise FileError(_NO_FFMPEG)
    first = next(frames)
    source = f"-f rawvideo -pix_fmt rgb24 -s {first.width}x{first.height} -r {PER_SECOND} -i -"
    even_sides = "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2"  # yuv420p needs them
    target = "-c:v libx264 -preset veryfast -crf 20 -pix_fmt yuv420p -movflags +faststart -f mp4"
    command = [ffmpeg, *f"-v error -y {source} {even_sides} {target}".split(), f"file:{path}"]
    with TemporaryFile() as log:
        process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=log, stderr=log)
        try:
            with suppress(BrokenPipeError), process.stdin as pipe:  # type: ignore[union-attr]
                for frame in chain([first], frames):
                    pipe.write(frame.tobytes())
            status = process.wait()
        finally:
            process.kill()
            process.wait()
        if status != 0:
            log.seek(0)
            said = " ".join(log.read().decode(errors="replace").split())[-300:]
            raise FileError(f"ffmpeg failed with status {status}: {said or 'it gave no reason'}")
