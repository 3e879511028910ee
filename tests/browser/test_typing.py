"""Typing in a page. Only real presses, in a browser with a window, go through dead keys."""

import pytest

from tests.browser.chromium import Browser, find_chromium
from tests.desktop import ROOT

EDITOR = ROOT / "examples" / "editor.py"
ACUTE, E, Q, SPACE, ALT_GR, NUM_LOCK, KEYPAD_7 = 21, 26, 24, 65, 108, 77, 79  # X's keycodes
IS_TYPING = "document.activeElement.id === 'typing'"


@pytest.fixture
def windowed(chromium, desktop, tmp_path):
    desktop.start_manager()
    real = chromium.browser_type.launch(
        executable_path=find_chromium(),
        args=["--disable-gpu"],
        headless=False,
        env=desktop.environment | {"LANG": "C.UTF-8"},
    )
    yield (browser := Browser(real, tmp_path))
    browser.close()
    real.close()


def compose(tab, *drafts):
    for draft in drafts:
        ends = {"selectionStart": len(draft), "selectionEnd": len(draft)}
        tab.screen.send("Input.imeSetComposition", {"text": draft, **ends})


@pytest.mark.filterwarnings("ignore:text. Give a font")
def test_a_real_keyboard(windowed, desktop):
    tab = windowed.play(EDITOR)
    written = "Type here"

    def events():
        return tab.replay(EDITOR).events()

    def expect(more):
        nonlocal written
        written += more
        tab.wait_for(lambda: len(tab.replay(EDITOR).world.before) >= len(written))
        assert tab.replay(EDITOR).world.before == written

    desktop.set_layout("de", "-option", "nbsp:level3")
    desktop.xdotool("mousemove", 400, 400, "click", 1)  # or the address bar has the keys
    tab.wait_for(lambda: any(getattr(one, "event", "") == "button-up" for one in events()))
    desktop.xdotool("key", ACUTE, E, f"{ALT_GR}+{Q}", f"{ALT_GR}+{SPACE}", NUM_LOCK, KEYPAD_7)
    expect("é@\N{NO-BREAK SPACE}7")

    windowed.context.grant_permissions(["clipboard-write"])
    tab.page.evaluate("navigator.clipboard.writeText('big\\nsub')")
    desktop.xdotool("key", "ctrl+v", "ctrl+a", "ctrl+z", "alt+x", ACUTE, E)
    expect("big subé")

    compose(tab, "に", "にほ")
    tab.page.keyboard.insert_text("日本")
    expect("日本")
    assert "\b" not in [getattr(one, "key", "") for one in events()]

    tab.hide()
    tab.wait_for(lambda: tab.is_paused)
    desktop.xdotool("type", " this is a big bus")
    expect(" this is a big bus")
    assert tab.errors == []


def test_a_tap_opens_a_phones_keyboard_and_it_stays_open(phone):
    tab = phone.play(EDITOR)
    assert not tab.page.evaluate(IS_TYPING)
    tab.page.tap("canvas")
    tab.page.evaluate("typing.addEventListener('blur', () => { window.hasClosed = true })")
    compose(tab, "s", "su")  # a phone's keyboard composes every word
    assert tab.replay(EDITOR).world.before == "Type heresu"
    tab.page.keyboard.insert_text("so ")
    for place in ("canvas", ".key:text-is('←')", "#right-pad", "#mute"):
        tab.page.tap(place)
    world = tab.replay(EDITOR).world
    assert (world.before, world.after) == ("Type hereso", " ")
    assert tab.page.evaluate(f"{IS_TYPING} && !window.hasClosed")
