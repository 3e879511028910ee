"""`show` from a plain REPL, with stand-ins for the system's viewers."""

import os
import re
import sys
import time

import pytest

from fishy.image import bitmap, circle, empty_image, overlay, square

DOT = circle(10, "solid", "red")
ON_WHITE = overlay(DOT, square(20, "solid", "white"))


def eventually(condition):
    deadline = time.monotonic() + 10
    while not (found := condition()) and time.monotonic() < deadline:
        time.sleep(0.01)
    return found


@pytest.fixture
def linux(monkeypatch, tmp_path):
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("DISPLAY", "a display that only the stand-ins are given")
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)


def offered(message):
    assert 'save("picture.png")' in message
    return bitmap(re.search("Open (.*) yourself", message)[1])


def test_with_no_display_it_says_where_the_picture_is(linux, monkeypatch, capsys):
    monkeypatch.delenv("DISPLAY")
    DOT.show()
    assert "no display" in (message := capsys.readouterr().err)
    assert offered(message).looks_like(ON_WHITE)


def test_with_no_viewer_it_says_so(linux, capsys):
    DOT.show()
    assert "no picture viewer" in (message := capsys.readouterr().err)
    assert offered(message).looks_like(ON_WHITE)


def test_windows_opens_the_file_with_its_own_program(monkeypatch, capsys):
    def refuse(path):
        raise OSError("No application is associated with the specified file")

    opened = []
    monkeypatch.setattr(
        "fishy.image._painting.viewer.sys", type("sys", (), vars(sys) | {"platform": "win32"})
    )
    monkeypatch.setattr(os, "startfile", opened.append, raising=False)
    DOT.show()
    assert bitmap(*opened).looks_like(ON_WHITE)
    monkeypatch.setattr(os, "startfile", refuse)
    DOT.show()
    assert offered(capsys.readouterr().err).looks_like(ON_WHITE)


def test_a_picture_with_no_pixels_cannot_be_shown():
    with pytest.raises(ValueError, match="show: a 0 × 0 picture has no pixels"):
        empty_image.show()


if sys.platform != "win32":  # the stand-ins are shell scripts

    def test_it_goes_on_to_a_viewer_that_works_and_does_not_wait(linux, tmp_path, capsys):
        os.mkfifo(closed := tmp_path / "closed")
        seen = tmp_path / "seen"
        for name, code in (
            ("xdg-open", "exit 3"),
            ("eog", f'echo "$1" > {seen}; read _ < {closed}'),
        ):
            (tmp_path / name).write_text(f"#!/bin/sh\n{code}\necho\n")
            (tmp_path / name).chmod(0o755)
        DOT.show()  # returns, though the viewer stays open until it is told to close
        path = eventually(lambda: seen.exists() and seen.read_text().strip())
        assert bitmap(path).looks_like(ON_WHITE)
        closed.write_text("\n")
        assert capsys.readouterr().err == ""
