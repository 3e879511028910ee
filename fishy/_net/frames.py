"""Texts to and from the frames of WebSocket."""

from websockets.frames import Close, Frame, Opcode

from fishy.universe.internal import GarbledError

NOT_TEXT = "Send it with Fishy. What came was not WebSocket text."

PING = Frame(Opcode.PING, b"").serialize(mask=False)
CLOSE = Frame(Opcode.CLOSE, Close(1000, "").serialize()).serialize(mask=False)


def framed(data: bytes) -> bytes:
    """Return the frame in which a server sends some UTF-8. It is the same for every client."""
    return Frame(Opcode.TEXT, data).serialize(mask=False)


class Texts:
    """Puts each text together from its frames.

    >>> texts = Texts()
    >>> texts.add(Frame(Opcode.TEXT, b"fi", fin=False)), texts.add(Frame(Opcode.CONT, b"sh"))
    (None, 'fish')
    """

    def __init__(self) -> None:
        self._data = bytearray()

    def add(self, frame: Frame) -> str | None:
        """Return the text that this frame ends, if it ends one."""
        if frame.opcode is Opcode.BINARY:
            raise GarbledError(NOT_TEXT)
        if frame.opcode not in (Opcode.TEXT, Opcode.CONT):
            return None
        self._data += frame.data
        if not frame.fin:
            return None
        data, self._data = self._data, bytearray()
        try:
            return data.decode()
        except UnicodeDecodeError:
            raise GarbledError(NOT_TEXT) from None
