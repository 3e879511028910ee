"""A page has a picture's pixels and a sound's samples, and not who made them, or where."""

import miniaudio
import pytest
from PIL import Image as Pillow

from fishy._web import Plan
from fishy._web.export.site import PAGE, site_for
from fishy._web.export.sounds import for_a_browser
from fishy._web.measurements import PICTURE_SIZE
from fishy._web.plan import HOME, MEASURED, fingerprint
from tests.desktop import ROOT
from tests.web.fakes import unpacked

ASSETS = ROOT / "examples" / "hopper" / "assets"
WAV = (ASSETS / "hop.wav").read_bytes()
ID3 = b"ID3\4\0\0\0\0\1\2" + b"SECRET".ljust(130)
FRAMES = b"\xff\xfb" + bytes(400)
FORMAT = b"\0\0\x22" + bytes(range(34))


def test_a_photograph_stays_upright_and_loses_its_tags(tmp_path):
    tags = Pillow.Exif()
    tags[0x0112], tags[0x013B], tags[0x8825] = 6, "SECRET", {18: "SECRET"}  # turn, artist, GPS
    files = {name: tmp_path / name for name in ("a.jpg", "a.png", "a.webp", "a.tiff", "a.wav")}
    for file in list(files.values())[:-1]:
        Pillow.new("RGB", (4, 2)).save(file, exif=tags.tobytes())
    files["a.wav"].write_bytes(WAV + b"LIST\6\0\0\0SECRET")
    assert all(b"SECRET" in file.read_bytes() for file in files.values())
    (page := tmp_path / "a.html").write_bytes(site_for(Plan("a"), "a", files, {}, {})[PAGE])
    packed = unpacked(page)[1]
    assert not [name for name in files if b"SECRET" in packed[f"{HOME}/{name}"]]
    pixels = packed[f"{MEASURED}/{fingerprint(packed[f'{HOME}/a.jpg'])}.rgba"]
    assert PICTURE_SIZE.unpack_from(pixels) == (2, 4)


@pytest.mark.parametrize(
    ("tagged", "plain"),
    [
        (WAV[:12] + b"bext\7\0\0\0SECRET!\0" + WAV[12:], WAV),
        (ID3 + FRAMES + b"APETAGEX SECRET" + b"TAGSECRET".ljust(128), FRAMES),
        (b"fLaC\0" + FORMAT + b"\x84\0\0\6SECRET" + FRAMES, b"fLaC\x80" + FORMAT + FRAMES),
    ],
    ids=["wav", "mp3", "flac"],
)
def test_a_sound_loses_its_tags_and_nothing_else(tagged, plain):
    assert for_a_browser(tagged) == for_a_browser(plain) == plain


def test_an_ogg_loses_its_comments_and_sounds_the_same():
    tagged = (ASSETS / "music.ogg").read_bytes()
    vendor = tagged.partition(b"\3vorbis")[2][4:12]
    plain = for_a_browser(tagged)
    assert vendor not in plain
    assert plain[:58] == tagged[:58]  # the first page, whose checksum is worked out again
    assert miniaudio.decode(plain).samples == miniaudio.decode(tagged).samples
