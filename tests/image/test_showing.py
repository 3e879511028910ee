"""`show` from a plain REPL, with stand-ins for the system's viewers."""

import re

import pytest
from PIL import ImageShow

from fishy.image import bitmap, circle, empty_image, overlay, square

DOT = circle(10, "solid", "red")
ON_WHITE = overlay(DOT, square(20, "solid", "white"))


@pytest.fixture(autouse=True)
def linux(monkeypatch):
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setenv("DISPLAY", "a display that only the stand-ins are given")
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)


def offered(message):
    assert 'save("picture.png")' in message
    return bitmap(re.search("Open (.*) yourself", message)[1])


def test_the_viewer_gets_the_picture_on_white(monkeypatch, capsys):
    shown = []
    monkeypatch.setattr(ImageShow, "show", lambda pixels: shown.append(pixels) or True)
    DOT.show()
    assert bitmap(*shown).looks_like(ON_WHITE)
    assert capsys.readouterr().err == ""


def test_with_no_display_it_says_where_the_picture_is(monkeypatch, capsys):
    monkeypatch.delenv("DISPLAY")
    monkeypatch.setattr(ImageShow, "show", lambda pixels: True)  # as xdg-open would claim
    DOT.show()
    assert "no display" in (message := capsys.readouterr().err)
    assert offered(message).looks_like(ON_WHITE)


def refuse(pixels):
    raise OSError("No application is associated with the specified file")


@pytest.mark.parametrize("viewer", [lambda pixels: False, refuse])
def test_with_no_viewer_it_says_so(monkeypatch, capsys, viewer):
    monkeypatch.setattr(ImageShow, "show", viewer)
    DOT.show()
    assert "no picture viewer" in (message := capsys.readouterr().err)
    assert offered(message).looks_like(ON_WHITE)


def test_a_picture_with_no_pixels_cannot_be_shown():
    with pytest.raises(ValueError, match="show: a 0 × 0 picture has no pixels"):
        empty_image.show()
