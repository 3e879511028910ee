"""Each game is played by keys and by touch, and its replay is taken back to the desktop.

Where timing matters the game is paused and stepped, so a slow machine changes nothing.
"""

from pathlib import Path

from fishy.games.dot import rules as dot
from fishy.games.simon import rules as simon
from fishy.universe import Press, Release
from tests.browser import ears
from tests.desktop import ROOT

HOPPER = ROOT / "examples" / "hopper"


def step(tab, ticks):
    tab.page.evaluate(f"for (let n = 0; n < {ticks}; n++) document.getElementById('step').click()")
    tab.next_frame()


def kind(world):
    return type(world).__name__


def test_fishy_by_keys(browser):
    tab = browser.play("fishy", "--seed", 1)
    tab.wait_for(lambda: tab.replay().tick > 10)
    tab.key("p", " ")
    start = tab.replay().world.player.position
    tab.page.keyboard.down("ArrowRight")
    step(tab, 20)
    now = tab.replay().world.player.position
    assert (now.x > start.x, now.y) == (True, start.y)
    assert tab.page.title() == "No best score: stepped · Fishy!"


def test_fishy_by_touch(phone):
    tab = phone.play("fishy", "--seed", 1)
    tab.tap(tab.centre("#pause"))
    (right, _), (_, up) = tab.on_pad("→"), tab.on_pad("↑")
    tab.fingers((right, up))  # between two arms, and held as the title gives way to the pond
    step(tab, 20)
    player = tab.replay().world.player
    assert (player.held, player.velocity.x > 0 > player.velocity.y) == ({"right", "up"}, True)
    tab.fingers(tab.on_pad("←"), how="touchMove")
    tab.wait_for(lambda: tab.replay().world.player.held == {"left"})
    tab.fingers()
    assert tab.replay().world.player.held == set()


def test_fishy_follows_a_finger_on_the_pond(phone):
    tab = phone.play("fishy", "--seed", 1)
    tab.tap(tab.centre("#pause"))
    tab.tap(tab.centre("canvas"))
    tab.fingers(tab.on_game(700, 300, (800, 600)))
    tab.fingers(tab.on_game(100, 300, (800, 600)), how="touchMove")
    tab.next_frame()
    step(tab, 20)
    assert tab.replay().world.player.position.x < 400
    tab.fingers()
    tab.wait_for(lambda: tab.replay().world.player.finger is None)


def hit_the_dot(tab, click):
    world = tab.replay().world
    side, cell = dot.SPAN / world.board.grid.size, world.dot.cell
    x, y = dot.LEFT + side * (cell.column + 0.5), dot.TOP + side * (cell.row + 0.5)
    click(tab.on_game(x, y, (dot.WIDTH, dot.HEIGHT)))
    return tab.replay().world


def test_dot_by_keys(browser):
    tab = browser.play("dot")
    tab.key("p", "7", "g")
    world = hit_the_dot(tab, lambda place: tab.page.mouse.click(*place))
    assert (world.board.grid.size, world.gray_mode, world.score) == (7, True, 1)


def test_dot_by_touch(phone):
    tab = phone.play("dot")
    for place in (tab.centre("#pause"), "7", "G"):
        tab.tap(place)
    world = hit_the_dot(tab, tab.tap)
    assert (world.board.grid.size, world.gray_mode, world.score) == (7, True, 1)


def simons_turn(tab):
    while kind(world := tab.replay().world) != "Answering":
        step(tab, 5)
    return world


def test_simon_by_keys(browser):
    tab = browser.play("simon")
    tab.key("p", "1")
    (pad,) = simons_turn(tab).pattern
    tab.key(*["ArrowRight"] * pad, " ")
    assert kind(tab.replay().world) == "Cheering"


def test_simon_by_touch(phone):
    tab = phone.play("simon")
    tab.tap(tab.centre("#pause"))
    tab.tap("1")
    (pad,) = simons_turn(tab).pattern
    tab.tap(tab.on_game(*simon.PAD_BOXES[pad][:2], (simon.WIDTH, simon.HEIGHT)))
    assert kind(tab.replay().world) == "Cheering"


def start_the_duel(tab):
    while kind(tab.replay().world) != "Arena":
        step(tab, 10)


def inputs(tab):
    return [event for event in tab.replay().events() if isinstance(event, Press | Release)]


def test_wormy_by_keys(browser):
    tab = browser.play("wormy", "--seed", 1, "--players", 1)
    tab.key("p", "Enter")
    start_the_duel(tab)
    tab.key("Numpad8")
    assert inputs(tab)[-2:] == [Press("numpad8"), Release("numpad8")]
    assert [bool(worm.pilot.keys) for worm in tab.replay().world.worms].count(True) == 1


def test_wormy_by_touch_has_a_cross_for_each_player(phone):
    tab = phone.play("wormy", "--seed", 1)
    tab.tap(tab.centre("#pause"))
    tab.tap(enter := tab.on_pad("Enter"))
    start_the_duel(tab)
    assert tab.on_pad("Enter") == enter
    players = [worm.pilot.keys for worm in tab.replay().world.worms if worm.pilot.keys]
    on_pad = tab.page.eval_on_selector_all(".key", "keys => keys.map(key => key.dataset.key)")
    assert sorted(on_pad) == sorted(key for keys in players for key in keys)
    tab.fingers(tab.on_pad("↑"), tab.on_pad("W"))
    assert set(inputs(tab)[-2:]) == {Press("up"), Press("w")}


def test_hopper_has_sound_and_is_saved_for_the_next_visit(browser):
    ears.listen(browser)
    tab = browser.open(address := browser.export(HOPPER))
    tab.page.keyboard.type("Pip")
    tab.key("Enter")
    tab.wait_for(lambda: ears.loudness(tab) > 0.01)
    tab.key(" ")
    music, hop = tab.wait_for(lambda: len(heard := ears.heard(tab)) == 2 and heard)
    assert (music["loop"], hop["loop"]) == (True, False)
    assert abs(hop["seconds"] - ears.seconds_of(Path(HOPPER, "assets", "hop.wav"))) < 0.001
    tab.page.click("#mute")
    tab.wait_for(lambda: ears.loudness(tab) == 0)
    tab.page.goto("about:blank")
    assert browser.open(address).replay(HOPPER).world.progress.player == "Pip"


def test_a_phones_own_keyboard_types_a_name(phone):
    tab = phone.play(HOPPER)
    tab.page.tap("text=Type…")
    tab.page.keyboard.insert_text("Zoëy")  # as a phone does: text, and no keys
    tab.page.evaluate("document.execCommand('delete')")
    tab.tap("Enter")
    assert tab.replay(HOPPER).world.progress.player == "Zoë"
