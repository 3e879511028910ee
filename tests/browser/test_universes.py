"""The link that `serve` prints gives a page that has joined, in one game with a desktop window."""

import re

from fishy.universe import Receive
from tests.browser.chromium import PYODIDE
from tests.desktop import ROOT

CHAT = ROOT / "examples" / "chat.py"


def serve(desktop, *words):
    server = desktop.launch("-m", "fishy", "serve", *words, "--port", 0, "--no-window")
    return server, server.wait_for(lambda: re.search("^http.*$", server.output, re.MULTILINE))[0]


def test_a_window_and_a_page_chat(desktop, browser):
    server, link = serve(desktop, CHAT, "--runtime", PYODIDE)
    assert re.search(r"can read these files:\n.* chat\.py\n", server.output)
    flags = "--world", CHAT, "--name", "Ada", "--record", "run.jsonl"
    window = desktop.start("-m", "fishy", "join", link, *flags)
    tab = browser.open(link)

    def both_hear(*line):
        window.wait_for(lambda: line in window.replay(world=CHAT).world.lines)
        tab.wait_for(lambda: line in tab.replay(CHAT).world.lines)

    both_hear("Guest", "(has joined)")
    tab.page.fill("#name", "<b>Bo")
    tab.key("Enter")
    both_hear("<b>Bo", "(has joined)")
    tab.key("h", "i", "Enter")
    both_hear("<b>Bo", "hi")
    window.key("y", "o", "Return")
    both_hear("Ada", "yo")
    assert (tab.page.is_hidden("#join"), browser.outside) == (True, [])

    server.process.kill()
    tab.wait_for(lambda: "The connection to the server was lost" in tab.terminal)
    assert tab.page.inner_text("#join-button") == "Join again"


def test_a_phone_swims_in_the_shared_pond_and_a_hidden_tab_stays_in_it(desktop, phone):
    server, link = serve(desktop, "fishy", "--record", "run.jsonl")
    tab = phone.open(link)
    tab.fingers(tab.on_pad("→"))

    def said():
        events = server.replay().events()
        return [event.message for event in events if type(event).__name__ == "Say"]

    assert "right" in repr(server.wait_for(said))

    def mail():
        return sum(isinstance(event, Receive) for event in tab.replay().events())

    tab.page.evaluate("""() => {
      window.requestAnimationFrame = () => {};
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }""")
    before = mail()
    tab.wait_for(lambda: mail() > before + 10)
    assert tab.is_paused


def test_a_guest_who_is_giving_a_name_as_the_page_loads_joins_only_once(desktop, browser):
    server, link = serve(desktop, CHAT)
    page = browser.context.new_page()
    page.add_init_script("setInterval(() => document.getElementById('name')?.focus(), 20)")
    page.goto(link)
    page.wait_for_selector("text=Ready when you are")
    page.fill("#name", "Bo")
    page.keyboard.press("Enter")
    browser.open(f"{link}#Zo%C3%AB")
    server.wait_for(lambda: "Bo joined" in server.output and "Zoë joined" in server.output)
    assert "Guest" not in server.output
