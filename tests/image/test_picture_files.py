"""`bitmap` shows a file as a photo viewer does, whatever wrote it."""

import pickle
import struct
import zlib
from itertools import product

import pytest
from PIL import Image as Pillow
from PIL import ImageCms, PngImagePlugin

from fishy.image import bitmap, image_to_color_list

D50 = (0.9642, 1, 0.8249)
SRGB = ((0.4361, 0.2225, 0.0139), (0.3851, 0.7169, 0.0971), (0.1431, 0.0606, 0.7141))
DISPLAY_P3 = ((0.5151, 0.2412, -0.0011), (0.2920, 0.6922, 0.0419), (0.1571, 0.0666, 0.7841))


def fixed(*numbers):
    return b"".join(struct.pack(">i", round(number * 2**16)) for number in numbers)


def profile(kind, tags):
    """Return an ICC profile, given its class, its colours and what it turns them into."""
    tags, table, data = tags | {b"wtpt": b"XYZ \0\0\0\0" + fixed(*D50)}, b"", b""
    start = 132 + 12 * len(tags)
    for name, body in tags.items():
        table += struct.pack(">4sII", name, start + len(data), len(body))
        data += body
    header = struct.pack(">I4xI12s12x4s28x", start + len(data), 0x04000000, kind, b"acsp")
    return (header + fixed(*D50)).ljust(128, b"\0") + struct.pack(">I", len(tags)) + table + data


def screen(primaries):
    curve = b"para\0\0\0\0\0\3\0\0" + fixed(2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045)
    tags = dict.fromkeys((b"rTRC", b"gTRC", b"bTRC"), curve)
    for name, color in zip((b"rXYZ", b"gXYZ", b"bXYZ"), primaries, strict=True):
        tags[name] = b"XYZ \0\0\0\0" + fixed(*color)
    return profile(b"mntrRGB XYZ ", tags)


def press():
    """Return the profile of a press on which any ink prints as a grey of lightness 60."""
    corners = [(153 if any(inks) else 255, 128, 128) for inks in product((0, 1), repeat=4)]
    table = b"mft1\0\0\0\0\4\3\2\0" + fixed(1, 0, 0, 0, 1, 0, 0, 0, 1) + bytes(range(256)) * 4
    table += b"".join(map(bytes, corners)) + bytes(range(256)) * 3
    return profile(b"prtrCMYKLab ", {b"A2B0": table})


PHONE = screen(DISPLAY_P3)
LINEAR_GREY = profile(b"mntrGRAYXYZ ", {b"kTRC": b"curv" + bytes(8)})
DULL, GREEN, HALF_LIT = (80, 159, 80), (39, 161, 69), (188, 188, 188)


@pytest.mark.parametrize(
    ("name", "mode", "stored", "icc", "expected"),
    [
        ("a.jpg", "RGB", DULL, PHONE, (*GREEN, 255)),
        ("a.webp", "RGB", DULL, PHONE, (*GREEN, 255)),
        ("a.png", "RGBA", (*DULL, 40), PHONE, (*GREEN, 40)),
        ("a.png", "P", DULL, PHONE, (*GREEN, 255)),
        ("a.jpg", "L", 128, LINEAR_GREY, (*HALF_LIT, 255)),
        ("a.png", "LA", (128, 40), LINEAR_GREY, (*HALF_LIT, 40)),
        ("a.png", "I;16", 128 * 257, LINEAR_GREY, (*HALF_LIT, 255)),
        ("a.jpg", "CMYK", (0, 255, 255, 0), press(), (145, 145, 145, 255)),
        # A profile that is damaged, or for another kind of picture, is ignored.
        ("a.jpg", "RGB", DULL, PHONE[:200], (*DULL, 255)),
        ("a.png", "RGB", DULL, b"nonsense", (*DULL, 255)),
        ("a.png", "RGB", DULL, LINEAR_GREY, (*DULL, 255)),
        ("a.png", "RGB", DULL, press(), (*DULL, 255)),
        ("a.png", "L", 128, PHONE, (128, 128, 128, 255)),
    ],
    ids=lambda value: "icc" if isinstance(value, bytes) else None,
)
def test_a_profile_says_what_the_colours_mean(tmp_path, name, mode, stored, icc, expected):
    Pillow.new(mode, (8, 8), stored).save(tmp_path / name, icc_profile=icc, lossless=True)
    picture = bitmap(tmp_path / name)
    assert picture.pixel(4, 4) == pytest.approx(expected, abs=3)
    assert pickle.loads(pickle.dumps(picture)) == picture
    with Pillow.open(tmp_path / name) as opened:
        assert bitmap(opened).pixel(4, 4) == picture.pixel(4, 4)


@pytest.mark.parametrize("is_rounded", [False, True])
def test_a_sprite_that_says_it_is_srgb_keeps_its_exact_colours(tmp_path, is_rounded):
    exact = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    colors = [(*color, 255) for color in product((0, 9, 128, 250, 255), repeat=3)]
    sprite = Pillow.frombytes("RGBA", (len(colors), 1), b"".join(map(bytes, colors)))
    sprite.save(tmp_path / "a.png", icc_profile=screen(SRGB) if is_rounded else exact)
    assert list(image_to_color_list(bitmap(tmp_path / "a.png"))) == colors


def write_png(path, bits, color_type, pixels, before=(), after=()):
    """Write one row of pixels, each a tuple of samples, with more chunks before and after it."""
    digits = "".join(f"{sample:0{bits}b}" for pixel in pixels for sample in pixel)
    row = int(digits.ljust(8 * (size := -(-len(digits) // 8)), "0"), 2).to_bytes(size)
    header = b"IHDR" + struct.pack(">IIBB3x", len(pixels), 1, bits, color_type)
    chunks = [header, *before, b"IDAT" + zlib.compress(b"\0" + row), *after, b"IEND"]
    framed = [(len(one) - 4).to_bytes(4) + one + zlib.crc32(one).to_bytes(4) for one in chunks]
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(framed))
    return path


@pytest.mark.parametrize(
    ("bits", "key", "other"),
    [
        (1, [1], [0]),
        (1, [0], [1]),
        (2, [3], [1]),
        (2, [1], [0]),
        (4, [5], [15]),
        (8, [5], [85]),
        (16, [0x1234], [0x1235]),
        (8, [1, 2, 3], [1, 2, 4]),
        (16, [0xFF00, 0x0080, 0x1234], [0x0000, 0x8000, 0x3400]),
    ],
)
def test_a_pngs_key_makes_its_colour_transparent_at_any_depth(tmp_path, bits, key, other):
    chunk = b"tRNS" + b"".join(sample.to_bytes(2) for sample in key)
    picture = bitmap(write_png(tmp_path / "a.png", bits, len(key) - 1, [key, other], [chunk]))
    assert [picture.pixel(x, 0)[3] for x in (0, 1)] == [0, 255]


def test_deep_grey_with_alpha_follows_its_profile(tmp_path):
    chunk = b"iCCPgrey\0\0" + zlib.compress(LINEAR_GREY)
    picture = bitmap(write_png(tmp_path / "a.png", 16, 4, [(0x8080, 0x8080)], [chunk]))
    assert picture.pixel(0, 0) == pytest.approx((*HALF_LIT, 128), abs=2)


@pytest.mark.parametrize("place", ["before", "after"])
@pytest.mark.parametrize("start", [b"iTXtXML:com.adobe.xmp\0\1\0\0\0", b"zTXta\0\0", b"iCCPa\0\0"])
def test_a_png_opens_with_megabytes_of_metadata(tmp_path, start, place):
    usual, chunk = PngImagePlugin.MAX_TEXT_CHUNK, start + zlib.compress(b" " * 2_000_000, 1)
    file = write_png(tmp_path / "a.png", 8, 2, [DULL], **{place: [chunk]})
    assert bitmap(file).pixel(0, 0) == (*DULL, 255)
    assert usual == PngImagePlugin.MAX_TEXT_CHUNK  # the user's own Pillow is as it was


@pytest.mark.parametrize(("turn", "dark"), [(3, (24, 8)), (6, (8, 8)), (8, (8, 24))])
@pytest.mark.parametrize("name", ["a.jpg", "a.webp"])
def test_a_photo_with_an_odd_tag_and_a_profile_is_upright_and_true(tmp_path, name, turn, dark):
    photo = Pillow.new("RGB", (32, 16), DULL)
    photo.paste("black", (0, 0, 16, 16))
    tags = [(0x0112, 3, 1, turn), (0x011A, 2, 4, 0x636261)]  # its resolution is the text "abc"
    block = struct.pack("<4sIH", b"II*\0", 8, 2) + b"".join(struct.pack("<HHII", *t) for t in tags)
    exif = b"Exif\0\0" + block + bytes(4)
    photo.save(tmp_path / name, exif=exif, icc_profile=PHONE, lossless=True)
    picture = bitmap(tmp_path / name)
    assert picture.pixel(*dark) == pytest.approx((0, 0, 0, 255), abs=3)
    light = picture.width - dark[0], picture.height - dark[1]
    assert picture.pixel(*light) == pytest.approx((*GREEN, 255), abs=3)
