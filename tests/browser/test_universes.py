"""The link that `serve` prints gives a page that has joined, in one game with a desktop window."""

import re
import signal

from fishy.universe import Receive
from tests.browser.chromium import PYODIDE
from tests.desktop import ROOT
from tests.net import programs
from tests.net.proxy import Proxy

CHAT = ROOT / "examples" / "chat.py"


def serve(desktop, *words):
    server = desktop.launch("-m", "fishy", "serve", *words, "--port", 0, "--no-window")
    return server, server.wait_for(lambda: re.search("^http.*$", server.output, re.MULTILINE))[0]


def reload(tab):
    tab.page.reload()
    tab.page.wait_for_selector("body[data-state=playing]", state="attached")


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
    tab.key("h", "i", "Enter")
    both_hear("<b>Bo", "hi")
    window.key("y", "o", "Return")
    both_hear("Ada", "yo")
    assert (tab.page.is_hidden("#join"), browser.outside) == (True, [])

    lines = tab.replay(CHAT).world.lines
    reload(tab)
    tab.wait_for(lambda: tab.replay(CHAT).world.lines == lines)
    tab.key("o", "k", "Enter")
    both_hear("<b>Bo", "ok")
    assert ("left" in server.output, server.output.count("joined")) == (False, 2)

    tab.page.close()
    window.wait_for(lambda: ("<b>Bo", "(has left)") in window.replay(world=CHAT).world.lines)


def test_a_phone_keeps_its_fish_until_the_server_stops_and_then_its_scores(desktop, phone):
    server, link = serve(desktop, "fishy", "--record", "run.jsonl")
    with Proxy(link) as proxy:
        tab = phone.open(proxy.link)

        def names():
            view = getattr(tab.replay().world, "view", None)
            return view and [one.name for one in view.swimmers]

        tab.wait_for(lambda: names() == ["Guest"])
        tab.page.fill("#name", "Bo")
        tab.key("Enter")
        tab.wait_for(lambda: names() == ["Bo"])
        for fail in proxy.fall_silent, proxy.cut:
            fail()
            tab.page.wait_for_selector("#join >> text=Reconnecting")
            proxy.is_down = False
            tab.page.wait_for_selector("#join", state="hidden")
        reload(tab)
        tab.wait_for(lambda: names() == ["Bo"])
        server.process.send_signal(signal.SIGINT)
        tab.page.wait_for_selector("#join >> text=ask for the new link")
    assert tab.page.is_hidden("#join-button")
    ((name, _),) = tab.replay().world.table
    assert (name, server.replay().world.joined) == ("Bo", 1)


def test_a_guest_who_was_dropped_can_join_again(desktop, browser):
    server, link = serve(desktop, programs.__file__)
    tab = browser.open(f"{link}#Bo")
    tab.key("q")
    tab.page.click("#join-button:text-is('Join again')")
    tab.wait_for(lambda: server.output.count("Bo joined") == 2)
    tab.page.wait_for_selector("#join", state="hidden")


def test_a_phone_swims_in_the_shared_pond_and_a_hidden_tab_stays_in_it(desktop, phone):
    server, link = serve(desktop, "fishy", "--record", "run.jsonl")
    tab = phone.open(link)
    tab.fingers(tab.on_pad("→"))

    def said():
        events = server.replay().events()
        return [event.message for event in events if type(event).__name__ == "Say"]

    server.wait_for(lambda: "right" in repr(said()))

    def mail():
        return sum(isinstance(event, Receive) for event in tab.replay().events())

    tab.page.evaluate("""() => {
      window.frameAgain = requestAnimationFrame;
      window.requestAnimationFrame = (frame) => { window.wanted = frame };
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }""")
    before = mail()
    tab.wait_for(lambda: mail() > before + 10)
    assert (tab.is_paused, tab.page.is_hidden("#notice")) == (True, True)
    tab.page.evaluate("""() => {
      delete document.hidden;
      document.dispatchEvent(new Event("visibilitychange"));
      requestAnimationFrame = window.frameAgain;
      frameAgain(window.wanted);
    }""")
    tab.wait_for(lambda: not tab.is_paused)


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
