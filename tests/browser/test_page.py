"""What a player gets: input, the debugger, scores, crashes, and a page that says what is wrong."""

import shutil
from pathlib import Path

import pytest

from fishy.testing import load_replay
from tests.browser import ears
from tests.browser.chromium import PYODIDE
from tests.desktop import ROOT

PROBE = Path(__file__).with_name("programs") / "probe.py"
SIZE = (200, 100)


def printed_by(tab, act):
    before = len(tab.terminal)
    act()
    tab.next_frame()
    return tab.terminal[before:].splitlines()


def test_input_has_the_names_that_it_has_on_the_desktop(browser):
    ears.listen(browser)
    browser.context.add_init_script("navigator.audioSession = { type: 'auto' }")  # as an iPhone has
    tab = browser.play(PROBE)
    keyboard, mouse = tab.page.keyboard, tab.page.mouse
    tab.page.evaluate("addEventListener('keydown', key => { window.kept = key.defaultPrevented })")
    names = {
        "ArrowDown": "down",
        "Space": " ",
        "Enter": "\r",
        "Backspace": "\b",
        "PageDown": "next",
    }
    for key, name in names.items():
        assert printed_by(tab, lambda key=key: tab.key(key)) == [f"+{name!r}", f"-{name!r}"]
        assert tab.page.evaluate("kept"), key  # so the page does not scroll

    def let_go_of_shift_first():
        for act, key in ("down", "Shift"), ("down", "KeyA"), ("down", "KeyA"), ("up", "Shift"):
            getattr(keyboard, act)(key)
        keyboard.up("KeyA")

    assert printed_by(tab, let_go_of_shift_first) == ["+'shift'", "+'A'", "-'shift'", "-'A'"]

    def use_the_mouse():
        mouse.move(*tab.on_game(10, 20, SIZE))
        mouse.down()
        mouse.move(*tab.on_game(199, 99, SIZE))
        mouse.up()
        mouse.down(button="right")
        mouse.up(button="right")
        mouse.wheel(0, -120)

    assert printed_by(tab, use_the_mouse) == [
        "enter 10 20", "move 10 20", "button-down 10 20", "drag 199 99", "button-up 199 99",
        "right 199 99", "wheel 199 99 1",
    ]  # fmt: skip

    keyboard.down("h")
    tab.wait_for(lambda: ears.loudness(tab) > 0.25 and abs(ears.pitch(tab) - 440) < 6)
    assert tab.page.evaluate("navigator.audioSession.type") == "playback"
    assert printed_by(tab, tab.hide) == ["-'h'"]
    assert tab.is_paused
    tab.wait_for(lambda: ears.loudness(tab) == 0)
    tab.page.click("text=Play on")
    tab.wait_for(lambda: not tab.is_paused)


def test_a_program_that_lists_no_controls_gets_the_keys_that_it_compares_with(phone):
    tab = phone.play(PROBE)
    assert tab.page.locator(".key").all_inner_texts() == ["!", "?", "H", "X"]
    assert printed_by(tab, lambda: tab.tap("X")) == ["+'x'", "-'x'"]
    touch = printed_by(tab, lambda: tab.tap(tab.on_game(50, 60, SIZE)))
    assert touch == ["move 50 60", "button-down 50 60", "button-up 50 60"]
    assert tab.page.evaluate("canvas.width / canvas.clientWidth") == 2


def test_the_buttons_pause_rewind_and_inspect_and_best_scores_last(browser):
    tab = browser.open(address := browser.export(PROBE))
    assert tab.terminal == "best {}\n"
    tab.key("x", "x")
    tab.wait_for(lambda: tab.replay(PROBE).tick > 5)
    tab.page.click("#pause")
    last = tab.replay(PROBE).tick
    for button in ("#back", "#back", "#back", "#step"):
        tab.page.click(button)
    tab.key("y")  # which replaces the future
    assert tab.replay(PROBE).tick == last - 2
    for _ in range(2):
        tab.page.click("#inspect")
        tab.page.wait_for_selector("#fields >> text=points 2")
        tab.page.click("#pause")
        tab.page.wait_for_selector("#fields", state="hidden")
    tab.page.goto("about:blank")
    assert browser.open(address).terminal == "best {'points': 2}\n"


def test_play_goes_on_with_storage_blocked(browser):
    refusal = "{ get() { throw new DOMException('No', 'SecurityError') } }"
    browser.context.add_init_script(f"Object.defineProperty(window, 'localStorage', {refusal})")
    tab = browser.play(PROBE)
    tab.key("x")
    tab.wait_for(lambda: "storage is blocked" in tab.terminal)
    tab.key("x")
    assert (tab.replay(PROBE).world.points, tab.is_paused) == (2, False)
    assert tab.terminal.count("storage is blocked") == 1


def test_a_crash_shows_the_students_line_and_its_replay_fails_there_on_the_desktop(browser):
    tab = browser.play(PROBE)
    assert tab.page.title() == tab.page.inner_text("h1")
    assert tab.page.title().startswith("</title><script>")
    stage = tab.page.locator("canvas").bounding_box()
    tab.key("!")
    line = PROBE.read_text("utf-8").splitlines().index('        if key == "!":') + 2
    said = f"probe.py, line {line}, in on_key: ValueError: <b>no</b> shouting"
    tab.wait_for(lambda: tab.page.inner_text("#notice-words") == said)
    assert 'raise ValueError("<b>' in tab.page.inner_text("#notice-more")
    assert tab.page.locator("canvas").bounding_box() == stage
    assert "python -m fishy replay probe.jsonl --world probe.py" in tab.terminal
    with pytest.raises(ValueError, match="shouting"):
        load_replay(tab.download("#notice-button"), PROBE)
    tab.page.on("dialog", lambda dialog: dialog.accept(f"{dialog.message} Bo"))
    tab.key("?")
    assert (tab.terminal.splitlines()[-1], tab.words[:19]) == ("Who? Bo", "The game has ended.")


def test_a_page_with_its_runtime_plays_from_a_file_and_asks_nobody_for_anything(browser, tmp_path):
    browser.export("dot", "--runtime", PYODIDE)
    tab = browser.open(address := (tmp_path / "page.html").as_uri())
    tab.key("7")
    assert (tab.replay().world.board.grid.size, browser.outside) == (7, [])
    browser.export("simon", "--runtime", PYODIDE)  # of which the browser has no snapshot
    shutil.rmtree(next(tmp_path.glob("pyodide-*")))
    assert "needs the whole folder pyodide-" in browser.open(address, "failed").words


def test_a_page_alone_plays_from_a_file_and_says_so_when_python_does_not_come_whole(
    browser, tmp_path
):
    browser.export("dot")
    browser.is_online = False
    tab = browser.open((tmp_path / "page.html").as_uri(), "failed")
    assert "Check the connection" in tab.words
    browser.is_online, browser.changed = True, "pyodide.asm.mjs"
    tab = browser.open((tmp_path / "page.html").as_uri(), "failed")
    assert "pyodide.asm.mjs was changed on its way here" in tab.words
    browser.changed = None
    assert browser.open((tmp_path / "page.html").as_uri()).page.title() == "Hw4 Game!"


def test_a_program_that_fails_only_in_the_page_gets_its_line(browser, tmp_path):
    trap = 'import sys\nif sys.platform == "emscripten":\n    open("lost" + "".join(".txt"))\n'
    (tmp_path / "trap.py").write_text(trap + PROBE.read_text("utf-8"), "utf-8")
    tab = browser.open(browser.export(tmp_path / "trap.py"), "failed")
    assert "FileNotFoundError" in tab.words
    assert "trap.py, line 3" in tab.words


def test_a_replay_of_the_first_release_plays_to_its_end(browser):
    file = ROOT / "tests" / "replays" / "dot-format-1.jsonl"
    tab = browser.play(file)
    tab.key("p", *"++++++", "p")
    tab.wait_for(lambda: tab.is_paused)
    assert (tab.terminal, tab.page.is_hidden("#notice")) == ("", True)
    assert tab.download().read_bytes() == file.read_bytes()
