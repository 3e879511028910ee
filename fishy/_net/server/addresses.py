"""This computer's own addresses, read from its network cards. Nothing is sent or looked up."""

from collections.abc import Iterable
from ipaddress import IPv4Address


def own_addresses() -> list[str]:
    """Return the addresses by which others may reach this computer, the likeliest first."""
    from ifaddr import get_adapters

    addresses = (one.ip for card in get_adapters() for one in card.ips if one.is_IPv4)
    return likeliest_first(map(IPv4Address, addresses))


def likeliest_first(addresses: Iterable[IPv4Address]) -> list[str]:
    """Sort addresses. One that ends in 1 is mostly the gateway of some virtual machines.

    >>> likeliest_first(map(IPv4Address, ["127.0.0.1", "172.17.0.1", "10.2.0.9"]))
    ['10.2.0.9', '172.17.0.1']
    """

    def doubts(address: IPv4Address) -> tuple[bool, bool, bool, int]:
        return address.is_link_local, address.packed[3] == 1, not address.is_private, -int(address)

    usable = {one for one in addresses if not (one.is_loopback or one.is_unspecified)}
    return [str(address) for address in sorted(usable, key=doubts)]
