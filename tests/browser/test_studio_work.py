"""In the studio nothing is lost, and nothing leaks."""

from contextlib import suppress

from tests.browser.studio import Studio

SPY = """
import js, pathlib
ways = "indexedDB", "localStorage", "caches", "document", "BroadcastChannel"
print("ways", [one for one in ways if hasattr(js, one)])
files = [one for top in ("/home", "/tmp", "/data") for one in pathlib.Path(top).rglob("*.*")]
texts = [one.read_bytes() for one in files if one.is_file()]
print("found", sum(b"SEC" b"RET" in text for text in texts))
"""


def titles(studio):
    studio.press("Projects")
    studio.page.wait_for_selector("#projects-dialog[open]")
    found = studio.page.locator(".own b").all_inner_texts()
    studio.page.keyboard.press("Escape")
    return found


def kept(studio):
    studio.page.wait_for_selector("#kept[aria-busy=false]:has-text('Kept')")


def test_each_key_is_kept_through_a_reload_and_a_crash(visitor):
    studio = Studio(visitor, "studio.html", "editing")
    first = studio.text
    studio.page.keyboard.type("# one\n")
    studio.reload()
    assert studio.text == f"# one\n{first}"
    studio.page.keyboard.type("# two\n")
    kept(studio)
    with studio.page.expect_event("crash"), suppress(Exception):
        studio.page.goto("chrome://crash")
    assert Studio(visitor, "studio.html", "editing").text == f"# two\n# one\n{first}"


def test_two_tabs_follow_each_other_and_one_that_misses_the_news_loses_nothing(visitor):
    one, other = (Studio(visitor, "studio.html", "editing") for _ in "ab")
    one.write("ada = 1")
    other.wait_for(lambda: other.text == "ada = 1")
    other.replace("1", "2")
    one.wait_for(lambda: one.text == "ada = 2")

    other.page.evaluate("BroadcastChannel.prototype.postMessage = () => {}")
    other.replace("2", "'unheard'")
    kept(other)
    one.page.keyboard.type("0")
    other.wait_for(lambda: other.text == one.text)
    one.press("Versions")
    one.page.wait_for_selector("#preview >> text=unheard")
    one.press("Bring it back")
    other.wait_for(lambda: other.text == "ada = 'unheard'")


def test_what_was_deleted_can_be_brought_back(visitor):
    studio = Studio(visitor, "studio.html", "editing")
    studio.press("New file")
    studio.page.keyboard.type("../out\n")
    assert studio.page.is_visible("#question")
    studio.page.fill("#answer", "notes")
    studio.page.keyboard.press("Enter")
    studio.page.get_by_role("tab", name="notes.py", selected=True).wait_for()
    studio.write("# an hour of work")
    studio.press("Remove")
    studio.reload()
    studio.press("Versions")
    studio.press("Bring it back")
    studio.page.get_by_role("tab", name="notes.py").click()
    assert studio.text == "# an hour of work"


def test_blocked_storage_is_told_of_at_once_and_the_studio_still_works(visitor):
    visitor.prelude = "indexedDB.open = () => { throw new DOMException('', 'SecurityError') }"
    studio = Studio(visitor, "studio.html", "editing")
    assert studio.page.get_by_role("alert").inner_text().startswith("Download your work")
    studio.write("print(6 * 7)")
    studio.run()
    assert studio.terminal.startswith("42")


def test_storage_that_fills_up_is_told_of_and_is_used_again_once_there_is_room(visitor):
    studio = Studio(visitor, "studio.html", "editing")
    studio.page.evaluate("""() => {
      window.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => { throw new DOMException("", "UnknownError") };
    }""")
    studio.write("a = 1")
    assert "blocked or full" in studio.page.get_by_role("alert").inner_text()
    studio.page.evaluate("() => { IDBObjectStore.prototype.put = put }")
    studio.page.keyboard.type("2")
    studio.page.wait_for_selector("#warning", state="hidden")
    studio.reload()
    assert studio.text == "a = 12"


def test_a_link_replaces_nothing_runs_nothing_and_cannot_see_other_projects(studio):
    studio.write(SPY)
    studio.press("Share")
    link = studio.wait_for(lambda: studio.page.input_value("#link"))
    studio.press("Close")
    studio.write("SECRET = 1")
    studio.run()

    asked = []
    studio.browser.context.on("request", lambda request: asked.append(request.url))
    guest = Studio(studio.browser, link)
    assert (guest.text, "ways" in guest.terminal) == (SPY, False)
    guest.run()
    assert guest.terminal.startswith("ways []\nfound 0\n")
    assert not any("program=" in url for url in asked)
    assert Studio(studio.browser, "studio.html", "editing").text == "SECRET = 1"

    studio.page.goto(link)  # in the tab that has just run the secret
    studio.wait_for(lambda: studio.text == SPY)
    studio.run()
    assert studio.terminal.startswith("ways []\nfound 0\n")
    studio.replace("found", "seen")
    assert (studio.page.evaluate("location.hash"), titles(studio)) == (
        "",
        ["A first world (from a link)", "A first world"],
    )

    cut = Studio(studio.browser, link[:-20], "editing")
    assert "Ask for that link again" in cut.page.get_by_role("alert").inner_text()
