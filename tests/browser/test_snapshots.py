"""A second visit starts from a snapshot of Python's memory, and so fetches nothing."""

from fishy._web.export import bundle, runtime, site
from tests.browser.test_checking import with_pytest_and_marking
from tests.browser.test_worker import TROUBLE

DAMAGE = """const { memory } = snapshot.files;
snapshot.files.memory = new Blob([memory.slice(0, 9e6), "oops", memory.slice(9e6 + 4)])"""
NO_GAME = r"""
const { index, files } = await openBundle(document.getElementById("bundle").textContent);
const code = `import sys
def facts(n):
    compiling = __import__("zipimport")._compile_source.cache_info()
    is_warm = "pytest" in sys.modules and compiling.hits >= compiling.misses > 50
    return [n + 1, is_warm, __import__("os").listdir("/tmp")]
def spin():
    open("/tmp/mine", "w").close()
    print("spinning")
    while True: pass`;
window.results = [];
for (const n of [1, 2]) {
  const python = await Python.start(index.recipe, files, { print: () => python.terminate() });
  await python.put(new Map([["/home/pyodide/mine.py", new TextEncoder().encode(code)]]));
  results.push(await python.call("mine.facts", n), await python.call("mine.spin").catch(String));
}
document.body.dataset.state = "playing";
"""


def visit(browser, address):
    """Return a tab, and whether it started cold."""
    browser.outside.clear()
    return browser.open(address), bool(browser.outside)


def test_a_restored_python_has_new_chances_and_nothing_of_an_earlier_program(browser, tmp_path):
    throws, colds = set(), []
    for number in range(3):
        (program := tmp_path / "game.py").write_text(
            f"print({number})\n{TROUBLE.read_text('utf-8')}"
        )
        tab, is_cold = visit(browser, browser.export(program))
        tab.key("d")
        edition, throw, has_been_here = tab.terminal.split()
        assert (edition, has_been_here, len(tab.snapshots())) == (str(number), "False", 1)
        throws.add(throw)
        colds.append(is_cold)
        tab.page.close()
    assert (colds, len(throws)) == ([True, False, False], 3)


def test_a_damaged_snapshot_is_made_again_and_old_ones_give_way(browser):
    tab = browser.open(address := browser.export("dot"))
    tab.snapshots(DAMAGE)
    for age in range(1, 5):
        tab.snapshots(f"if (snapshot.madeAt < 9) continue; snapshot.key = snapshot.madeAt = {age}")
    tab.page.close()
    tab, is_cold = visit(browser, address)
    assert (is_cold, tab.snapshots()[:-1]) == (True, [3, 4])
    restored = [visit(browser, address) for _ in range(3)]
    assert [is_cold for _, is_cold in restored] == [False] * 3
    assert len({tab.download().read_text("utf-8").splitlines()[0] for tab, _ in restored}) > 1


def test_a_page_plays_where_no_snapshot_can_be_stored(browser):
    browser.context.add_init_script("indexedDB.open = () => { throw new Error('No') }")
    tab = browser.play("dot")
    tab.key("7")
    assert tab.replay().world.board.grid.size == 7


def test_any_warm_python_can_be_started_filled_called_and_ended(browser, monkeypatch):
    scripts = {
        "main.js": site.script_of(site.STATIC / "python.js") + NO_GAME,
        "worker.js": site.script_of(site.STATIC / "interpreter.js") + "serve();",
    }
    warm_up = "import pytest; ballast = bytes(range(256)) * 100_000"  # so that its memory grows
    monkeypatch.setattr(bundle, "library", with_pytest_and_marking)
    monkeypatch.setattr(site, "script_of", lambda file: scripts[file.name])
    monkeypatch.setattr(site, "Recipe", lambda script, *_: runtime.Recipe(script, warm_up, False))
    stopped = "Error: Python was stopped."
    results = browser.play("dot").page.evaluate("results")
    assert results == [[2, True, []], stopped, [3, True, []], stopped]
    assert len(browser.outside) == len(runtime.FILES)
