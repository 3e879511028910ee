"""Exporting a run as a picture or a film, with no display."""

from collections import deque
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryFile

from fishy._disk import FileError, explained, replacing
from fishy.files.export.film import Cut, frames, shots
from fishy.image.internal import TooLargeError
from fishy.universe import Timeline


def _write_png(run: Iterable[Timeline], cut: Cut, path: Path) -> None:
    next(frames(deque(shots(run, cut, 120), maxlen=1), cut)).save(path, "PNG")


def _write_gif(run: Iterable[Timeline], cut: Cut, path: Path) -> None:
    from fishy.files.export import gif  # each writer is loaded only when it is used

    gif.write_gif(frames(shots(run, cut, gif.PER_SECOND), cut), path)


def _write_mp4(run: Iterable[Timeline], cut: Cut, path: Path) -> None:
    from fishy.files.export import mixing, mp4

    with TemporaryFile() as samples:
        mixer = mixing.Mixer(samples, cut.start)
        film = shots(mixer.listening_to(run), cut, mp4.PER_SECOND)
        mixer.finish(seconds=mp4.write_mp4(frames(film, cut), path) / mp4.PER_SECOND)
        if mixer.is_heard:
            mp4.add_sound(samples, path)


_WRITERS = {".gif": _write_gif, ".mp4": _write_mp4, ".png": _write_png}


def export(run: Iterable[Timeline], path: Path, cut: Cut) -> None:
    """Write the file that the name asks for. If that fails, whatever was there stays."""
    suffix = path.suffix.lower()
    if suffix not in _WRITERS:
        raise FileError(f"Cannot export {path}: its name must end in {' or '.join(_WRITERS)}.")
    try:
        with explained("write", path), replacing(path) as draft:
            _WRITERS[suffix](run, cut, draft)
    except TooLargeError as error:
        raise FileError(f"Cannot export {path}. {error}") from None
