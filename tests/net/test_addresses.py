"""Where a server listens, and how it tells its address."""

import io
import re
import socket
from ipaddress import IPv4Address

import ifaddr
import pytest
import segno

from fishy._net import NetError
from fishy._net.internal import Host, Server, qr_code
from fishy._net.server.addresses import likeliest_first, own_addresses
from fishy.universe.internal import Hub
from tests.net.programs import Room


@pytest.mark.parametrize(
    ("lan", "cards", "asked", "told"),
    [
        (False, ["192.168.1.9"], "127.0.0.1", ["127.0.0.1"]),
        (True, ["192.168.1.9", "10.0.0.2"], "0.0.0.0", ["192.168.1.9", "10.0.0.2"]),
        (True, [], "0.0.0.0", ["127.0.0.1"]),
    ],
)
def test_it_listens_beyond_loopback_only_when_asked(monkeypatch, lan, cards, asked, told):
    def on_loopback(address):
        addresses.append(address[0])
        return real(("127.0.0.1", 0))

    addresses, real = [], socket.create_server
    monkeypatch.setattr(socket, "create_server", on_loopback)
    monkeypatch.setattr("fishy._net.server.server.own_addresses", lambda: cards)
    with Server(Host(Hub.of(Room()), print), {}, None, lan) as server:
        assert (addresses, [re.split("[/:]+", link)[1] for link in server.links]) == ([asked], told)


def test_it_reads_its_ipv4_addresses_from_the_network_cards(monkeypatch):
    def card(*addresses):
        return ifaddr.Adapter("a", "a", [ifaddr.IP(one, 24, "a") for one in addresses])

    assert "127.0.0.1" not in own_addresses()
    cards = [card("127.0.0.1"), card(), card(("fe80::1", 0, 2), "10.0.0.1", "192.168.1.9")]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: cards)
    monkeypatch.setattr(socket, "socket", None)  # it connects to nobody, and sends nothing
    assert own_addresses() == ["192.168.1.9", "10.0.0.1"]


def test_a_classrooms_address_comes_before_those_of_virtual_machines_and_dead_cards():
    best_first = ["192.168.0.23", "10.8.0.6", "100.100.1.2", "192.168.56.1", "169.254.3.4"]
    assert likeliest_first(map(IPv4Address, sorted([*best_first, "0.0.0.0"]))) == best_first


def test_a_port_that_is_taken_is_an_error_only_if_it_was_asked_for(room, monkeypatch):
    host = Host(Hub.of(Room()), print)
    with pytest.raises(NetError, match=f"Choose another port.* Port {room.port} is in use"):
        Server(host, {}, room.port)
    monkeypatch.setattr("fishy._net.server.server.USUAL_PORT", room.port)
    with Server(host, {}, None) as second:
        assert f":{room.port}/" not in second.links[0]


@pytest.mark.parametrize("encoding", ["utf-8", "cp437", "cp1252", "ascii"])
def test_the_qr_code_is_the_links_in_any_encoding(encoding):
    link = "http://192.168.100.200:4567/abcdefghijkmnpqr"
    drawn = qr_code(link, io.TextIOWrapper(io.BytesIO(), encoding))
    lines = drawn.encode(encoding).decode(encoding).splitlines()
    if "#" in drawn:
        rows = [[int(one == " ") for one in line[::2]] for line in lines]
    else:
        rows = [[int(one in dark) for one in line] for line in lines for dark in (" ▄", " ▀")][:-1]
    assert rows == [list(row) for row in segno.make_qr(link, error="L").matrix_iter(border=2)]
