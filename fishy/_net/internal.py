"""What the launcher needs of real sockets. It is not for users, and may change."""

from fishy._net._host import Host
from fishy._net._limits import LONGEST_NAME
from fishy._net._log import Log, say
from fishy._net._qr import qr_code
from fishy._net._server import Server
from fishy._net._site import Pages
from fishy._net._socket_line import SocketLine

__all__ = ["LONGEST_NAME", "Host", "Log", "Pages", "Server", "SocketLine", "qr_code", "say"]
