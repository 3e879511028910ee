"""What only a phone shows. Each page takes long to start, so one visit has many cases."""

from itertools import combinations

from tests.desktop import ROOT

FLOOD_IT, HOPPER = ROOT / "examples" / "flood_it.py", ROOT / "examples" / "hopper"
BOARD = (420, 464)


def colors(world):
    return [[cell.color for cell in row] for row in world.rows]


def overlap(one, other):
    return all(
        abs(2 * (one[at] - other[at]) + one[size] - other[size]) < one[size] + other[size] - 1
        for at, size in (("x", "width"), ("y", "height"))
    )


def test_flood_it_plays_rewinds_and_is_inspected_by_touch(phone):
    tab = phone.play(FLOOD_IT)

    def flood():
        board = colors(tab.replay(FLOOD_IT).world)
        x = next(x for x, color in enumerate(board[7]) if color != board[0][0])
        tab.tap(tab.on_game(30 * x + 15, 30 * 7 + 15, BOARD))
        return board[7][x]

    tab.wait_for(lambda: tab.replay(FLOOD_IT).tick > 1)
    first = colors(tab.replay(FLOOD_IT).world)
    tab.tap("R")  # which rolls a new board
    assert colors(tab.replay(FLOOD_IT).world) != first
    flood()
    color, world = flood(), tab.replay(FLOOD_IT).world
    assert (world.rows[0][0].color, world.moves) == (color, 23)

    tab.page.tap("#inspect")
    tab.page.wait_for_selector("#fields >> text=moves 23")
    tab.page.tap("#fields button:has-text('rows')")
    tab.page.tap("#fields button:has-text('[0]')")
    tab.wait_for(lambda: tab.page.locator("#fields > *").count() == 3 + 14 + 14)
    x, y = tab.centre("#fields")
    tab.fingers((x, y + 100))
    for up in range(0, 200, 20):
        tab.fingers((x, y + 100 - up), how="touchMove")
    tab.fingers()
    tab.wait_for(lambda: tab.page.evaluate("fields.scrollTop") > 50)

    tab.page.fill("#moment", "0")
    tab.page.wait_for_selector("#fields >> text=moves 25")
    tab.page.click("#keys")
    tab.page.wait_for_selector("#help >> text=Step back. Hold it")
    assert not any(key in tab.page.inner_text("#help") for key in ("F1", "Esc"))
    tab.page.click("#keys")
    tab.next_frame()
    tab.tap(tab.on_game(15, 15, BOARD))  # which floods nothing, but replaces the future
    again = tab.replay(FLOOD_IT)
    assert (again.tick, colors(again.world)) == (0, first)


def test_keys_stay_put_and_starting_afresh_asks_first_and_keeps_the_old_save(phone):
    tab = phone.play(HOPPER)

    def players():
        stored = tab.page.evaluate("({ ...localStorage })").items()
        return [(".old-1" in name, "Pip" in text) for name, text in stored if "saves/" in name]

    def answer(words):
        tab.page.tap("#afresh")
        tab.page.wait_for_selector("#notice")
        assert tab.page.locator("canvas").bounding_box() == stage
        tab.page.tap(f"#question >> text={words}")

    stage, (x, y) = tab.page.locator("canvas").bounding_box(), tab.on_pad("Enter")
    assert stage["width"] == tab.page.viewport_size["width"]
    tab.key("P", "i", "p")
    tab.tap("Enter")
    tab.wait_for(lambda: players() == [(False, True)])
    assert tab.page.locator(".key").all_inner_texts() == ["←", "↑", "→", "Space"]
    assert tab.page.evaluate(f"document.elementFromPoint({x}, {y}).className") == "gap"
    answer("No,")
    tab.wait_for(lambda: not tab.is_paused)
    assert players() == [(False, True)]

    with tab.page.expect_navigation():
        answer("Yes,")
    tab.page.wait_for_selector(".key:text-is('Type…')")
    tab.wait_for(lambda: players() == [(True, True)])
    assert tab.page.evaluate("history.state") is None  # so the next reload sets nothing aside


def test_in_landscape_the_game_has_the_whole_height_and_nothing_covers_it(phone):
    tab = phone.play("wormy")
    tab.page.set_viewport_size({"width": 720, "height": 390})
    for key in ("x", "2"):  # the title, and then both players' keys
        tab.key(key)
        game = tab.page.locator("canvas").bounding_box()
        assert (game["height"], game["width"] > 480) == (390, True)
        keys = tab.page.locator(".key, nav button:visible").all()
        boxes = [game, *(one.bounding_box() for one in keys)]
        assert not any(overlap(*pair) for pair in combinations(boxes, 2))
        assert all(0 <= box["y"] <= 390 - box["height"] for box in boxes)
