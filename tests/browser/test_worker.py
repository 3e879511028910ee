"""Python runs in a worker: nothing that it does freezes the page, or reaches the site's storage."""

import json
import re
from pathlib import Path

import pytest

TROUBLE = Path(__file__).with_name("programs") / "trouble.py"
LINES = TROUBLE.read_text("utf-8").splitlines()

OLD_IPAD = """
Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
// Its worker cannot wait in the middle of a call, and dies of either of Pyodide's uses of wasm-gc.
const PRELUDE = `
  for (const name of ["Suspending", "promising"]) delete WebAssembly[name];
  const fail = () => setTimeout(() => { throw new Error("wasm-gc") });
  WebAssembly.compile = fail;
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, { construct(Instance, given) {
    const instance = new Instance(...given);
    if (instance.exports.trampoline_call) fail();
    return instance;
  }});`;
const { createObjectURL } = URL;
URL.createObjectURL = (blob) =>
  createObjectURL(blob.type.endsWith("script") ? new Blob([PRELUDE, blob], blob) : blob);
"""


def line_after(text, lines=1):
    return LINES.index(text) + 1 + lines


def best(tab):
    scores = json.loads(tab.page.evaluate("localStorage['fishy/best-scores.json']"))
    return list(scores["best"].values())


def test_an_endless_loop_is_waited_for_once_and_can_be_rewound_from(browser):
    tab = browser.play(TROUBLE)
    tab.key("x")
    tab.wait_for(lambda: tab.replay(TROUBLE).tick > 2)
    for key in "lllx":
        tab.page.keyboard.press(key)
    tab.page.click("#mute")
    assert tab.page.get_attribute("#mute", "aria-pressed") == "true"
    tab.next_frame()
    loop = line_after("def loop():")
    said = f"trouble.py, line ({loop}|{loop + 1}), in loop: .*Trouble.on_key did not return"
    assert re.match(said, tab.page.inner_text("#notice-words"))
    assert best(tab) == [{"points": 1}]  # the presses that had waited were dropped
    tab.page.click("#back")
    tab.next_frame()
    assert tab.page.is_hidden("#notice")
    tab.key("t")
    assert tab.terminal.endswith("+09:00\n")


def test_a_program_that_cannot_be_stopped_is_ended_and_keeps_its_best_score(browser):
    tab = browser.play(TROUBLE)
    inner_loop = line_after("def loop_and_catch_everything():", 3)
    cases = {"c": (f"trouble.py, line {inner_loop}", "bare `except:`"), "o": ("stopped answering",)}
    for points, (key, words) in enumerate(cases.items(), 1):
        for press in "x" * points + key:
            tab.page.keyboard.press(press)
        tab.page.wait_for_selector("body[data-state=failed]")
        assert all(word in tab.words for word in words), tab.words
        tab.wait_for(lambda: not tab.page.workers)
        tab.page.screenshot(path=tab.folder / f"ended-{key}.png")
        tab.page.click("text=Start again")
        tab.page.wait_for_selector("body[data-state=playing]")
        assert best(tab) == [{"points": points}]


@pytest.mark.parametrize("device", ["", OLD_IPAD], ids=["Chromium", "an old iPad"])
def test_a_program_can_ask_and_tell_the_time_but_sees_only_its_own_storage(browser, device):
    browser.context.add_init_script(f"localStorage['fishy/saves/other.json'] = '1'; {device}")
    tab, asked = browser.play(TROUBLE), []

    def answer(dialog):
        asked.append(dialog.message)
        dialog.accept(str(len(asked))) if len(asked) <= 4 else dialog.dismiss()

    tab.page.on("dialog", answer)
    tab.key("x", "a", "a", "t", "y")
    assert asked == ["Who?", "Where?"] * 2
    assert tab.terminal.splitlines() == [
        "answers 1 2",
        "answers 3 4",
        "2030-01-01T00:00:00+09:00",
        "ways []",
        "files ['best-scores.json', 'programs.json']",
    ]
    tab.key("a", "a")
    assert (len(asked), tab.words) == (7, "The game has ended, since its questions were cancelled.")
