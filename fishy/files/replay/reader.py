"""Reading a replay from its file. It is only ever parsed as JSON."""

import codecs
from io import StringIO
from itertools import islice
from json import JSONDecodeError
from pathlib import Path

from fishy._disk import FileError, error_at, explained
from fishy.files.replay.header import Header
from fishy.files.replay.json_fields import (
    LONGEST_HOLDER,
    LONGEST_LINE,
    MOST_BYTES,
    is_unfinished,
    parse,
)
from fishy.files.replay.lines import Line
from fishy.files.replay.playback import Replay


def read_replay(path: Path) -> Replay:
    """Read and check a whole file."""
    header, header_line, warning = None, 1, None
    lines: list[Line] = []
    source = StringIO(_text(path).rstrip(" \t\0"), newline=None)
    for number, text in enumerate(source, 1):
        if not text.strip():
            continue
        try:
            if header is None:
                header, header_line = Header.from_json(parse(text, LONGEST_HOLDER)), number
                continue
            longest = LONGEST_HOLDER if header.role else LONGEST_LINE
            line = Line.from_json(number, parse(text, longest), header.version)
            if lines and line.tick < lines[-1].tick:
                raise ValueError(f"tick {line.tick} comes after tick {lines[-1].tick}")
            lines.append(line)
        except JSONDecodeError as cause:
            if header is None:
                raise error_at(
                    path, number, "this is not a replay, or its header is cut off"
                ) from None
            if source.read().strip() or not is_unfinished(text):
                raise error_at(path, number, f"this is not JSON ({cause.msg})") from None
            warning = f"{path}, line {number}: the last line is cut off. Playing up to there."
        except ValueError as cause:
            raise error_at(path, number, cause) from None
    if header is None:
        raise error_at(path, 1, "the file is empty. Make a replay with --record")
    return Replay(path, header, header_line, tuple(lines), warning)


def _text(path: Path) -> str:
    with explained("read", path), path.open("rb") as file:
        data = b"".join(islice(iter(lambda: file.read(2**20), b""), MOST_BYTES // 2**20 + 1))
    if len(data) > MOST_BYTES:
        raise FileError(f"{path}: the file is past the limit of {MOST_BYTES // 2**20} MB.")
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))  # PowerShell writes these
    try:
        return data.decode("utf-16" if is_wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        number = data.count(b"\n", 0, error.start) + 1
        raise error_at(path, number, "this is not a replay, which is UTF-8 text") from None
