"""What the launcher needs of real sockets. It is not for users, and may change."""

from fishy._net.limits import LONGEST_NAME
from fishy._net.server.host import Host
from fishy._net.server.log import Log, say
from fishy._net.server.pages import Pages
from fishy._net.server.qr import qr_code
from fishy._net.server.server import Server
from fishy._net.socket_client import SocketLine

__all__ = ["LONGEST_NAME", "Host", "Log", "Pages", "Server", "SocketLine", "qr_code", "say"]
