"""What is handed out over HTTP, to whom, and how a server tells its address."""

import http.client
import io
import re
import socket
import subprocess
import sys
from ipaddress import IPv4Address

import pytest
import segno

from fishy._net import NetError
from fishy._net.internal import Host, Server, qr_code
from fishy._net.protocol import WRONG_CODE
from fishy._net.server.addresses import likeliest_first, own_addresses
from fishy.universe.internal import Hub
from tests.desktop import PATIENCE, ROOT
from tests.net.conftest import PAGES
from tests.net.programs import Room


def get(room, target):
    connection = http.client.HTTPConnection("127.0.0.1", room.port, timeout=PATIENCE)
    connection.request("GET", target)
    with connection.getresponse() as response:
        return response.status, response.headers, response.read()


def test_the_link_leads_to_the_page_and_its_files_lie_beside_it(room):
    status, headers, _ = get(room, room.path)
    assert (status, headers["Location"]) == (302, f"{room.path}/")
    for name, (kind, content) in PAGES.items():
        status, headers, body = get(room, f"{room.path}/{name}?v=1")
        assert (status, headers["Content-Type"], body == content) == (200, kind, True)
        assert headers["Referrer-Policy"] == "no-referrer"


def test_nothing_is_handed_out_without_the_code(room):
    for target in ("/", "/big.wasm", room.path[:-1], f"{room.path}a/", f"/?{room.path}", "/%ff"):
        assert get(room, target)[::2] == (403, WRONG_CODE.encode())
    assert room.call("Eve", link=room.link[:-1]).is_told() == WRONG_CODE
    assert room.host.hub.joined == 0


def test_no_file_on_the_disk_is_handed_out_even_with_the_code(room, tmp_path, monkeypatch):
    (secret := tmp_path / "marks.txt").write_text("A+")
    monkeypatch.chdir(tmp_path)
    for name in ("marks.txt", f"../{tmp_path.name}/marks.txt", "%2e%2e%2f", secret.as_posix()):
        assert get(room, f"{room.path}/{name}")[0] == 404


def test_those_who_ask_for_a_large_file_and_never_read_it_hold_nobody_up(room):
    for _ in range(5):
        room.connect().sendall(f"GET {room.path}/big.wasm HTTP/1.1\r\n\r\n".encode())
    assert room.is_well()
    assert max(one._transport.get_write_buffer_size() for one in list(room.server._guests)) < 2**18


def test_a_request_that_never_ends_is_cut_off(room):
    bare = room.connect()
    bare.sendall(b"GET / HTTP/1.1\r\n" + (b"Padding: " + b"a" * 1000 + b"\r\n") * 20)
    assert bare.recv(10) == b""


def test_each_server_has_a_new_code_of_80_bits(start):
    codes = {start(Room()).path for _ in range(3)}
    assert len(codes) == 3
    assert all(re.fullmatch("/[a-km-np-z2-9]{16}", code) for code in codes)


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


def test_it_learns_its_addresses_without_connecting_sending_or_looking_up():
    code = (
        "import sys; from fishy._net.server.addresses import _of_cards\n"
        "sys.addaudithook(lambda name, _: name.startswith('socket.') and print(name))\n"
        "assert bytes([127, 0, 0, 1]) in list(_of_cards())"
    )
    events = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True)
    assert set(events.split()) <= {"socket.__new__"}
    assert "127.0.0.1" not in own_addresses()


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
