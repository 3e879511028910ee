"""The network: universes and worlds that talk over WebSocket.

What is here needs no sockets, so that a page can use it. The rest is in `internal`.
"""

from fishy._net.client import Line
from fishy._net.protocol import NetError

__all__ = ["Line", "NetError"]
