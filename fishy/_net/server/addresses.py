"""This computer's own addresses, read from its network cards. Nothing is sent or looked up."""

import socket
import struct
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from ipaddress import IPv4Address


def own_addresses() -> list[str]:
    """Return the addresses by which others may reach this computer, the likeliest first."""
    with suppress(OSError):
        return likeliest_first(map(IPv4Address, _of_cards()))
    return []


def likeliest_first(addresses: Iterable[IPv4Address]) -> list[str]:
    """Sort addresses. One that ends in 1 is mostly the gateway of some virtual machines.

    >>> likeliest_first(map(IPv4Address, ["127.0.0.1", "172.17.0.1", "10.2.0.9"]))
    ['10.2.0.9', '172.17.0.1']
    """

    def doubts(address: IPv4Address) -> tuple[bool, bool, bool, int]:
        return address.is_link_local, address.packed[3] == 1, not address.is_private, -int(address)

    usable = {one for one in addresses if not (one.is_loopback or one.is_unspecified)}
    return [str(address) for address in sorted(usable, key=doubts)]


if sys.platform == "win32":
    import ctypes

    _ROW = struct.Struct("<4s18xH")  # MIB_IPADDRROW: the address comes first, and its state last
    _DISCONNECTED = 8

    def _of_cards() -> Iterator[bytes]:
        table = ctypes.create_string_buffer(4 + 1024 * _ROW.size)
        size = ctypes.c_ulong(len(table))
        if ctypes.WinDLL("iphlpapi").GetIpAddrTable(table, ctypes.byref(size), False) == 0:
            (count,) = struct.unpack_from("<L", table)
            for address, state in _ROW.iter_unpack(table.raw[4 : 4 + count * _ROW.size]):
                if not state & _DISCONNECTED:
                    yield address

else:
    import fcntl

    _SIOCGIFADDR = 0x8915 if sys.platform == "linux" else 0xC0206921  # a Mac's, and the BSDs'

    def _of_cards() -> Iterator[bytes]:
        with socket.socket() as unconnected:
            for _, name in socket.if_nameindex():
                with suppress(OSError):  # it has no address
                    request = struct.pack("16s24x", name.encode())
                    yield fcntl.ioctl(unconnected, _SIOCGIFADDR, request)[20:24]
