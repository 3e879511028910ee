"""What a browser's keys are called in Fishy: the same as on the desktop."""

import re
from collections.abc import Collection

from fishy.universe.internal import is_text

_BY_CODE = {
    **{f"Numpad{digit}": f"numpad{digit}" for digit in range(10)},
    "NumpadAdd": "add", "NumpadSubtract": "subtract", "NumpadMultiply": "multiply",
    "NumpadDivide": "divide", "NumpadDecimal": "decimal", "NumpadEqual": "equal",
}  # fmt: skip
_BY_KEY = {
    "ArrowLeft": "left", "ArrowRight": "right", "ArrowUp": "up", "ArrowDown": "down",
    "Enter": "\r", "Tab": "\t", "Backspace": "\b", "Delete": "\x7f", "CapsLock": "capital",
    "PageUp": "prior", "PageDown": "next", "ScrollLock": "scroll", "ContextMenu": "menu",
    "PrintScreen": "print", "Dead": "", "Process": "", "Unidentified": "", "AltGraph": "",
}  # fmt: skip
_LEFT_AND_RIGHT = {
    "Shift": ("shift", "rshift"), "Control": ("control", "rcontrol"), "Alt": ("lalt", "ralt"),
    "Meta": ("lwindows", "rwindows"),
}  # fmt: skip
_PLACES = {
    "Minus": "-", "Equal": "=", "BracketLeft": "[", "BracketRight": "]", "Semicolon": ";",
    "Quote": "'", "Backquote": "`", "Backslash": "\\", "Comma": ",", "Period": ".", "Slash": "/",
}  # fmt: skip


def names_of(key: str, code: str) -> tuple[str, str]:
    """Given an event's `key` and `code`, return the key's name and its place on a US keyboard.

    >>> names_of("ц", "KeyW"), names_of("ArrowUp", "ArrowUp"), names_of("ArrowUp", "Numpad8")
    (('ц', 'w'), ('up', ''), ('numpad8', 'numpad8'))
    """
    if name := _BY_CODE.get(code):
        return name, name if name.startswith("numpad") else ""
    if key in _LEFT_AND_RIGHT:
        return _LEFT_AND_RIGHT[key][code.endswith("Right")], ""
    letter = re.fullmatch("(?:Key|Digit)(.)", code)
    place = letter[1].lower() if letter else _PLACES.get(code, "")
    return _BY_KEY.get(key, key if len(key) == 1 else key.lower()), place


def text_of(key: str, held: Collection[str]) -> str:
    """Return what an event's `key` writes while some of Control, Alt, Meta and AltGraph are held.

    Option on a Mac is Alt, and AltGr may be Control and Alt. Neither gives a plain letter or digit.

    >>> text_of("v", ["Control"]), text_of("d", ["Alt"]), text_of("@", ["Control", "Alt"])
    ('', '', '@')
    """
    is_shortcut = key.isascii() and key.isalnum() if "Alt" in held else "Control" in held
    is_writing = "AltGraph" in held or not is_shortcut
    return key if is_text(key) and is_writing and "Meta" not in held else ""
