"""Exporting a run as a picture or a film, with no display."""

from collections import deque
from collections.abc import Iterable, Iterator
from pathlib import Path

from PIL import Image as Pillow

from fishy.files import _gif, _mp4
from fishy.files._disk import FileError, explained
from fishy.files._film import Cut, PastTheEndError, frames, shots
from fishy.image.internal import TooLargeError, replacing
from fishy.universe import Timeline


def _write_png(frames: Iterator[Pillow.Image], path: Path) -> None:
    next(frames).save(path, "PNG")


_WRITERS = {
    ".gif": (_gif.write_gif, _gif.PER_SECOND),
    ".mp4": (_mp4.write_mp4, _mp4.PER_SECOND),
    ".png": (_write_png, 120),
}


def export(run: Iterable[Timeline], path: Path, cut: Cut) -> None:
    """Write the file that the name asks for. If that fails, whatever was there stays."""
    suffix = path.suffix.lower()
    if suffix not in _WRITERS:
        raise FileError(f"Cannot export {path}: its name must end in {' or '.join(_WRITERS)}.")
    write, per_second = _WRITERS[suffix]
    try:
        with explained("write", path), replacing(path) as draft:
            film = shots(run, cut, per_second)
            write(frames(deque(film, maxlen=1) if suffix == ".png" else film, cut), draft)
    except PastTheEndError as error:
        raise FileError(f"Cannot export from second {cut.start:g} of the run: {error}.") from None
    except TooLargeError as error:
        raise FileError(f"Cannot export {path}. {error}") from None
