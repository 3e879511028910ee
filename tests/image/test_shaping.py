"""Arabic, Hebrew, combining marks and colour emoji."""

import random
from io import BytesIO
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables.sbixGlyph import Glyph
from fontTools.ttLib.tables.sbixStrike import Strike
from PIL import Image as Pillow

from fishy._disk import FileError
from fishy.image import _stand_in, image_to_color_list, text
from fishy.image._fonts import faces, metrics
from fishy.image._fonts.bidi import from_the_left
from fishy.image._painting.svg import svg_of
from fishy.image.internal import Face, MeasuredFont, sources
from fishy.testing import load_replay
from tests.signs import Signs

BLUE, RED = (0, 0, 255, 255), (255, 0, 0, 255)
UNMIRRORED = str.maketrans(")]", "([")


def emoji_font(kind):
    """Return a font whose fish is a blue square, and whose digits and space are wide and blank."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in ((0, 800), (800, 800), (800, 0)):
        pen.lineTo(corner)
    pen.closePath()
    glyphs = {name: TTGlyphPen(None).glyph() for name in (".notdef", "blank", "fish")}
    glyphs["square"] = pen.glyph()
    font = FontBuilder(1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord("🐟"): "fish", **dict.fromkeys(b" 0123456789", "blank")})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 0)))
    font.setupHorizontalHeader(ascent=900, descent=-200)
    font.setupNameTable({"familyName": "Tiny Emoji", "styleName": "Regular"})
    font.setupOS2()
    font.setupPost()
    if kind == "sbix":
        Pillow.new("RGBA", (16, 16), BLUE).save(png := BytesIO(), "PNG")
        strike = Strike(ppem=20)
        strike.glyphs["fish"] = Glyph("fish", graphicType="png ", imageData=png.getvalue())
        font.font["sbix"] = newTable("sbix")
        font.font["sbix"].strikes[20] = strike
    else:
        paint = {"Format": 10, "Glyph": "square", "Paint": {"Format": 2, "PaletteIndex": 0}}
        font.setupCOLR({"fish": [("square", 0)] if kind == "COLRv0" else paint})
        font.setupCPAL([[(0, 0, 1, 1)]])
    font.save(file := BytesIO())
    return file.getvalue()


def ink(words, **options):
    """Return the pixels that some text mostly covers."""
    picture = text(words, 60, "black", **options)
    colors = enumerate(image_to_color_list(picture))
    return {divmod(at, picture.width)[::-1] for at, color in colors if color[3] > 128}


def is_near(one, other):
    def is_within(these, those):
        steps = [(across, down) for across in (-1, 0, 1) for down in (-1, 0, 1)]
        return all(any((x + a, y + d) in those for a, d in steps) for x, y in these)

    return one and is_within(one, other) and is_within(other, one)


def test_arabic_is_joined_and_runs_from_the_right():
    # Unicode has each joined form as a character too. A mark from the left keeps them as written.
    forms = "\u200e".join(["", "\ufeaa", "\ufee4", "\ufea4", "\ufee3"])
    assert is_near(ink("محمد"), ink(forms))
    assert text("محمد", 60, "black").width == pytest.approx(text(forms, 60, "black").width, abs=1)
    columns = {x for x, _ in ink("ببببب")}
    assert columns == set(range(min(columns), max(columns) + 1))
    assert text("ببببب", 60, "black").width - max(columns) < 8  # its box ends where its ink does


def test_hebrew_runs_from_the_right_and_its_numbers_from_the_left():
    assert ink("שלום 12") == ink("\u200e12 " + "\u200e".join("םולש"))
    assert not is_near(ink("שלום"), ink("םולש"))


def test_mixed_directions_are_ordered_as_by_another_implementation():
    get_display = pytest.importorskip("bidi").get_display
    chance = random.Random(25)
    for _ in range(3000):
        line = "".join(chance.choices("abאבعم12٣٤  +-%$,.:!()[]", k=chance.randint(1, 14)))
        ours = "".join(from_the_left(line)).translate(UNMIRRORED)
        assert ours == get_display(line).translate(UNMIRRORED), ascii(line)
    assert "".join(from_the_left("א a (b) <")) == "> a (b) א"


@pytest.mark.parametrize("letter", ["x", "X", "ẹ", "ж", "ب"])
def test_a_mark_is_over_its_letter_and_takes_no_room(letter):
    marked = ink(words := letter + ("\u064e" if letter == "ب" else "\u0304"))
    top, rows = min(y for _, y in marked), {y for _, y in marked}
    gap = next(y for y in range(top, 99) if y not in rows)
    mark, body = ([x for x, y in marked if (y < gap) == is_over] for is_over in (True, False))
    assert abs(min(mark) + max(mark) - min(body) - max(body)) / 2 < 6
    assert text(words, 60, "black").width <= 1.35 * text(letter, 60, "black").width
    assert text("x̄", 60, "black").width == text("x", 60, "black").width


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("kind", ["COLRv0", "COLRv1", "sbix"])
def test_an_emoji_font_draws_its_emoji_in_colour_and_leaves_us_the_digits(kind, tmp_path):
    (font := tmp_path / "emoji.ttf").write_bytes(emoji_font(kind))
    score, start = text("Score 12 🐟", 60, "red", font=font), text("Score 12 ", 60, "red").width
    assert score.width == start + 60
    assert (score.pixel(start + 24, 34), RED in image_to_color_list(score)) == (BLUE, True)
    assert is_near(ink("Score 12", font=font), ink("Score 12"))
    assert text("🐟", 60, (255, 0, 0, 100), font=font).pixel(24, 34) == (0, 0, 255, 100)
    assert ElementTree.fromstring(svg_of(score))[0].get("font-family").startswith("'Source Sans")


def test_a_font_packed_for_the_web_is_shaped_too(tmp_path):
    font = TTFont(BytesIO(emoji_font("COLRv0")))
    font.flavor = "woff"
    font.save(tmp_path / "emoji.woff")
    assert text("🐟", 60, "red", font=tmp_path / "emoji.woff").pixel(24, 34) == BLUE


def test_an_svg_keeps_the_words_and_says_which_way_each_line_runs():
    lines = ElementTree.fromstring(svg_of(text("שלום, Sam\nSam, שלום", 20, "black")))[0]
    assert [(one.text, one.get("direction"), one.get("text-anchor")) for one in lines] == [
        ("שלום, Sam", "rtl", "end"),
        ("Sam, שלום", None, None),
    ]


@pytest.mark.parametrize("own", ["arabic", "sbix"])
def test_any_text_has_exactly_the_same_width_in_a_page(own, monkeypatch):
    def widths():
        faces.source_for.cache_clear()
        measures = metrics.Widths(face, metrics.MEASURING_SIZE)
        return [measures.extent((line,)) for line in lines]

    def table(source):
        data = source if isinstance(source, bytes) else Path(source).read_bytes()
        return MeasuredFont(MeasuredFont.table_of(data))

    file = Path(sources(Face())[1]).read_bytes() if own == "arabic" else emoji_font(own)
    face = Face(is_bold=True, file=file)
    letters = "لاأبمدءیہـࢠ\u064e\u0651\u200c\u200d\u200f שָx\u0304é1٣(🐟🏽🇫♥\ufe0fकि魚"
    chance = random.Random(25)
    lines = ["".join(chance.choices(letters, k=6)) for _ in range(300)]
    on_desktop, tables = widths(), {source: table(source) for source in sources(face)}
    page = SimpleNamespace(font=tables.get, has=lambda source, one: one in tables[source].letters)
    monkeypatch.setattr(_stand_in, "current", page)
    assert widths() == on_desktop


def test_a_replay_from_before_shaping_is_still_verified_though_its_world_holds_text():
    path = Path(__file__).parents[1] / "replays" / "signs-377e5af.jsonl"
    assert load_replay(path, Signs()).tick == 3
    with pytest.raises(FileError, match="does not match"):
        load_replay(path, Signs(text("سلام", 30, "black")))
