"""Pages that share one browser's storage. Each takes long to start, so one visit has every case."""

import json
import shutil
from pathlib import Path

from fishy.files.saves.save_file import SaveFile

CLIMB = Path(__file__).parent / "programs" / "climb.py"
OLD_SAVE = {"format": "fishy-save", "version": 1, "data": [5, {"class": "Hat", "value": 2}]}
OLD_BEST = {"format": "fishy-best-scores", "version": 1, "best": {"own/climb": {"level": 7}}}
ROOM_FOR_ONE_CHANGE = """(before) => {
  const { setItem } = Storage.prototype;
  window.isFull = true;
  Storage.prototype.setItem = function (name, text) {
    const others = Object.keys(before).filter((one) => one !== name);
    if (isFull && others.some((one) => this[one] !== before[one])) throw new Error("Full");
    setItem.call(this, name, text);
  };
}"""


def test_each_program_keeps_its_own_and_no_tab_loses_anothers(browser, tmp_path):
    def stored(part):
        items = json.loads(site.evaluate("JSON.stringify(localStorage)")).items()
        return [json.loads(text) for name, text in items if part in name]

    def levels(part="saves/"):
        return sorted(save["data"][0] for save in stored(part))

    def began(tab):
        return tab.terminal.splitlines()[-1]

    ann, bob = (tmp_path / name for name in ("ann", "bob"))
    for folder in (ann, bob):
        folder.mkdir()
        shutil.copy(CLIMB, folder)
    address = browser.export(ann / "climb.py")
    (site := browser.context.new_page()).goto(address.replace("page.html", "ann/"))
    old = {f"saves/{SaveFile('climb').path.name}": OLD_SAVE, "best-scores.json": OLD_BEST}
    for name, data in old.items():
        site.evaluate("pair => localStorage.setItem(...pair)", [f"fishy/{name}", json.dumps(data)])

    first = browser.open(address)
    assert began(first) == "5 CROWN"

    other = browser.play(bob / "climb.py")  # the same text, even at the same address
    assert began(other) == "0 CAP"
    other.key("x", "p", "b", "p", "x", "x")
    assert other.page.title() == "No best score: rewound · Climb"
    other.page.screenshot(path=tmp_path / "rewound.png")
    other.key("r", "x")
    assert other.page.title() == "Climb"
    other.key("x")
    other.page.close(run_before_unload=True)
    first.wait_for(lambda: levels() == [2, 5, 5])

    edited = ann.rename(tmp_path / "moved") / "climb.py"
    edited.write_text(edited.read_text("utf-8").replace('"CAP', '"BERET CAP'), "utf-8")
    browser.export(edited)
    (tmp_path / "page.html").rename(tmp_path / "elsewhere.html")
    second = browser.open(address.replace("page", "elsewhere"))
    assert began(second) == "5 CROWN"

    first.key(*"xxxx")
    first.wait_for(lambda: levels() == [2, 5, 9])
    second.key("x")
    second.wait_for(lambda: levels() == [2, 5, 6, 9])
    assert (levels(".window-"), "Another window" in second.terminal) == ([9], True)
    assert sorted(one["level"] for one in stored("best")[0]["best"].values()) == [2, 7, 9]


def test_full_storage_replaces_nothing_and_is_tried_again(browser):
    tab = browser.play(CLIMB)
    tab.key("x")
    before = tab.page.evaluate("({ ...localStorage })")
    tab.page.evaluate(ROOM_FOR_ONE_CHANGE, before)
    tab.key("x")
    assert "blocked or full" in tab.terminal
    assert tab.page.evaluate("({ ...localStorage })") == before
    tab.page.evaluate("isFull = false")
    tab.key("y")
    after = tab.page.evaluate("({ ...localStorage })")
    assert sum(after[name] != before[name] for name in before) == 2
