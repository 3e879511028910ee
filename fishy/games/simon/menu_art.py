"""What the menu looks like."""

from collections.abc import Mapping

from fishy.image import Image, circle, place_image, rounded_rectangle

from .layout import LEVEL_BOXES, PAD_BOXES, REVERSE_BOX, WIDTH
from .puzzle import table_name
from .rules import Rules
from .style import BACKDROP, BRIGHT, DIM, PANEL, SLOT, lamp, plate, write

NAMES = {1: "Easy", 2: "Medium", 3: "Hard"}


def menu(
    chosen: int, reverse: bool, lit: int | None, rules: Rules, best: Mapping[str, int]
) -> Image:
    """Return the title, a card for each level, and the switch for reverse mode.

    >>> menu(1, False, None, Rules(), {}) == menu(2, False, None, Rules(), {})
    False
    """
    scene = write("SIMON", 64, WIDTH / 2, 62, BACKDROP)
    for pad in PAD_BOXES:
        scene = place_image(lamp(pad, 56, pad == lit), WIDTH / 2 + 70 * pad - 105, 146, scene)
    for level in LEVEL_BOXES:
        scene = _card(level, level == chosen, rules, best.get(table_name(level, reverse)), scene)
    hint = "Click a level, press its number, or use the arrows and Space"
    return write(hint, 17, WIDTH / 2, 472, _switch(reverse, scene), faint=True)


def _card(level: int, is_chosen: bool, rules: Rules, best: int | None, scene: Image) -> Image:
    box = LEVEL_BOXES[level]
    if is_chosen:
        rim = rounded_rectangle(box.width + 6, box.height + 6, 17, "solid", BRIGHT)
        scene = place_image(rim, box.x, box.y, scene)
    face = plate(box.width, box.height, SLOT if is_chosen else PANEL)
    scene = place_image(face, box.x, box.y, scene)
    scene = write(str(level), 46, box.x, box.y - 44, scene)
    scene = write(NAMES[level], 24, box.x, box.y + 2, scene)
    pace = f"{rules.flash_ticks(level) / 10:g} s a flash"
    scene = write(pace, 16, box.x, box.y + 32, scene, faint=True)
    return scene if best is None else write(f"Best {best}", 16, box.x, box.y + 58, scene)


def _switch(is_on: bool, scene: Image) -> Image:
    box = REVERSE_BOX
    scene = place_image(plate(box.width, box.height, PANEL), box.x, box.y, scene)
    scene = write(
        "Reverse mode: answer backwards (v)", 18, box.x + 28, box.y, scene, faint=not is_on
    )
    x = box.x - box.width // 2 + 36
    track = rounded_rectangle(44, 24, 12, "solid", DIM[0] if is_on else SLOT)
    scene = place_image(track, x, box.y, scene)
    return place_image(circle(9, "solid", BRIGHT), x + 10 if is_on else x - 10, box.y, scene)
