"""A link's QR code, drawn in characters."""

import sys
from typing import TextIO

import segno

_BLOCKS = "█▀▄ "  # the ink is the light part, as on a dark terminal
_WHITE_ON_BLACK, _PLAIN = "\x1b[97;40m", "\x1b[0m"


def qr_code(link: str, file: TextIO) -> str:
    """Return the code in the characters that a file can take."""
    rows = [list(row) for row in segno.make_qr(link, error="L").matrix_iter(border=2)]
    try:
        _BLOCKS.encode(getattr(file, "encoding", None) or "utf-8")
    except UnicodeError:
        return "\n".join("".join("  " if is_dark else "##" for is_dark in row) for row in rows)
    pairs = zip(rows[::2], [*rows[1::2], [0] * len(rows)], strict=True)
    lines = [
        "".join(_BLOCKS[2 * up + down] for up, down in zip(*pair, strict=True)) for pair in pairs
    ]
    if file and file.isatty() and sys.platform != "win32":  # whose older consoles print the codes
        lines = [_WHITE_ON_BLACK + line + _PLAIN for line in lines]
    return "\n".join(lines)
