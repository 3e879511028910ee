"""What a server answers over HTTP: its own few pages, and only to those who have its code."""

import secrets
from collections.abc import Mapping
from time import monotonic
from urllib.parse import unquote

from fishy._net.protocol import WRONG_CODE

Pages = Mapping[str, tuple[str, bytes]]
"""A content type and the content, by name. The game's own page is called ""."""

_TEXT = "text/plain; charset=utf-8"
SERVER = "Fishy"

_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"  # no l, o, 0 or 1, since a class may have to type it
_LENGTH = 16  # 80 bits


class Site:
    """Some pages under a new `code`. It never looks at the disk.

    The game's own page was last `asked_at` some time.

    >>> site = Site({"": (_TEXT, b"Hello")})
    >>> site.answer(f"/{site.code}/")[1], site.name_in(f"/{site.code}/a.js"), site.name_in("/")
    (b'Hello', '/a.js', None)
    """

    def __init__(self, pages: Pages) -> None:
        self.code = "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))
        self._pages, self.asked_at = pages, 0.0

    def name_in(self, target: str) -> str | None:
        """Return what follows the code in a request's target, or None if it lacks the code."""
        code, slash, name = target.partition("?")[0].removeprefix("/").partition("/")
        is_right = secrets.compare_digest(code.encode(errors="replace"), self.code.encode())
        return slash + unquote(name) if is_right else None

    def answer(self, target: str) -> tuple[bytes, bytes]:
        """Return the head and the body of the answer to a request."""
        if (name := self.name_in(target)) is None:
            return _answer("403 Forbidden", _TEXT, WRONG_CODE.encode())
        if name in ("", "/"):
            self.asked_at = monotonic()
        if not name:  # with the slash, the page's relative links keep the code
            return _answer("302 Found", _TEXT, b"", f"Location: /{self.code}/")
        if name[1:] not in self._pages:
            return _answer("404 Not Found", _TEXT, b"Check the link. There is no such page.")
        return _answer("200 OK", *self._pages[name[1:]], "Cache-Control: private, max-age=86400")


def _answer(status: str, kind: str, body: bytes, *more: str) -> tuple[bytes, bytes]:
    lines = [
        f"HTTP/1.1 {status}",
        f"Server: {SERVER}",
        f"Content-Type: {kind}",
        f"Content-Length: {len(body)}",
        "Connection: close",
        "Referrer-Policy: no-referrer",  # or the code would go to any site that the page loads from
        "X-Content-Type-Options: nosniff",
        *more,
    ]
    return "\r\n".join([*lines, "", ""]).encode(), body
