"""Symbols from the second font, a program's own font, and letters that no font has."""

import pickle
import runpy
import shutil
import warnings
from importlib.resources import files

import pytest

from fishy.image import above, image_to_color_list, text
from fishy.image._fonts.faces import PLAIN, sources

FONTS = files("font_source_sans_pro") / "files"
ITALIC, BLACK = FONTS / "SourceSansPro-It.ttf", FONTS / "SourceSansPro-Black.ttf"


@pytest.fixture(autouse=True)
def nothing_warned_of_yet(monkeypatch):
    monkeypatch.setattr("fishy.image._text._warned_of", set())


def ink(image):
    return sum(color[3] for color in image_to_color_list(image)) / 255


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("bold", [False, True])
def test_each_symbol_has_a_look_of_its_own_and_no_warning(bold):
    symbols = [text(symbol, 30, "black", bold=bold) for symbol in "♠♥♦♣♞♔★●✗⚀"]
    assert len({tuple(image_to_color_list(symbol)) for symbol in symbols}) == len(symbols)
    assert {symbol.height for symbol in symbols} == {text("a", 30, "black").height}


def test_a_symbol_has_its_true_shape_beside_other_letters():
    disc = text("●", 100, "black")
    inked = [divmod(at, disc.width) for at, one in enumerate(image_to_color_list(disc)) if one[3]]
    across, down = (len(set(side)) for side in zip(*inked, strict=True))
    assert across == pytest.approx(down, abs=2)
    assert ink(disc) == pytest.approx(3.14 / 4 * across * down, rel=0.06)
    letter = text("H", 100, "black")
    assert ink(text("H●H", 100, "black")) == pytest.approx(ink(disc) + 2 * ink(letter), rel=0.02)


def test_the_sign_that_asks_for_an_emoji_takes_no_room():
    assert text("♥\ufe0f", 30, "red").looks_like(text("♥", 30, "red"))


def test_a_letter_that_no_font_has_is_warned_of_once_at_the_students_line():
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        for size in range(20, 25):
            text("a 魚 魚\n鯨", size, "black")
        text("鯨", 20, "red", bold=True)
        text("鯨🐟", 20, "red", font=ITALIC)
    first, second = caught
    assert "'魚' (U+9B5A), '鯨' (U+9BE8), as in text(..., font=" in str(first.message)
    assert "has '🐟' (U+1F41F)," in str(second.message)
    assert first.filename == second.filename == __file__


def test_a_font_file_draws_what_it_has_and_leaves_the_rest_to_ours():
    plain, black = text("Fish", 40, "black"), text("Fish", 40, "black", font=BLACK)
    assert ink(black) > 1.5 * ink(plain)
    assert black != plain
    assert ink(text("♞", 40, "black", font=BLACK)) == pytest.approx(
        ink(text("♞", 40, "black")), 0.02
    )
    assert ink(text("Fish", 40, "black", font=BLACK, bold=True)) > 1.1 * ink(black)
    assert text("♞", 40, "black", font=sources(PLAIN)[1]).width == text("♞", 40, "black").width


def test_a_font_is_found_beside_its_caller_and_read_again_when_it_changes(tmp_path, monkeypatch):
    (game := tmp_path / "game").mkdir()
    (game / "main.py").write_text(
        "from fishy.image import *\ndef title(): return text('Fish', 40, 'red', font='my.ttf')"
    )
    monkeypatch.chdir(tmp_path)
    title = runpy.run_path(str(game / "main.py"))["title"]
    with pytest.raises(FileNotFoundError, match=r"text: cannot open my\.ttf.*beside"):
        title()
    shutil.copy(ITALIC, game / "my.ttf")
    first = title()
    assert first == title() == eval(repr(first)) == pickle.loads(pickle.dumps(first))
    shutil.copy(BLACK, game / "my.ttf")
    assert title() == text("Fish", 40, "red", font=BLACK) != first
    assert above(first, first).looks_like(above(*[text("Fish", 40, "red", font=ITALIC)] * 2))


def test_what_is_not_a_font_file_is_named(tmp_path):
    (tmp_path / "notes.ttf").write_text("not a font")
    (tmp_path / "cut.ttf").write_bytes(ITALIC.read_bytes()[:3000])
    (tmp_path / "empty.ttf").touch()
    for name in ("notes.ttf", "cut.ttf", "empty.ttf"):
        with pytest.raises(ValueError, match=f"text: Give a TrueType .*{name}"):
            text("a", 12, "red", font=tmp_path / name)
    with pytest.raises(FileNotFoundError, match=r"Arial.*not a font of the system"):
        text("a", 12, "red", font="Arial")
    with pytest.raises(TypeError, match="a file's name as font"):
        text("a", 12, "red", font=3)
