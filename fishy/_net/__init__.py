"""The network: universes and worlds that talk over WebSocket.

What is here needs no sockets, so that a page can use it. The rest is in `internal`.
"""

from fishy._net._line import Line
from fishy._net._protocol import NetError

__all__ = ["Line", "NetError"]
