"""What is handed out over HTTP, and to whom."""

import http.client
import re

from fishy._net.protocol import WRONG_CODE
from tests.desktop import PATIENCE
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
