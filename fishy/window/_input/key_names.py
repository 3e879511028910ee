"""What a key is called: by its symbol, and by its place on a US keyboard."""

# By pyglet's name for the key. With NumLock off, X11 names the keypad's keys after their arrows.
_KEYPAD = ("INSERT", "END", "DOWN", "PAGE_DOWN", "LEFT", "BEGIN", "RIGHT", "HOME", "UP", "PAGE_UP")
_NAMES = {
    **{f"NUM_{digit}": f"numpad{digit}" for digit in range(10)},
    **{f"NUM_{word}": f"numpad{digit}" for digit, word in enumerate(_KEYPAD)},
    "NUM_NEXT": "numpad3", "NUM_PRIOR": "numpad9", "NUM_ENTER": "\r", "NUM_DELETE": "decimal",
    "RETURN": "\r", "ENTER": "\r", "TAB": "\t", "BACKSPACE": "\b", "DELETE": "\x7f",
    "LSHIFT": "shift", "LCTRL": "control", "RCTRL": "rcontrol", "CAPSLOCK": "capital",
    "PAGEUP": "prior", "PAGEDOWN": "next", "SCROLLLOCK": "scroll",
}  # fmt: skip
_SIGNS = ("add", "subtract", "multiply", "divide", "decimal", "separator", "equal")


def _runs(runs: dict[int, str]) -> dict[int, str]:
    return {code: key for first, keys in runs.items() for code, key in enumerate(keys, first)}


PC_PLACES = {
    **_runs({2: "1234567890-=", 16: "qwertyuiop[]", 30: "asdfghjkl;'`", 43: "\\zxcvbnm,./"}),
    **{code: f"numpad{digit}" for code, digit in _runs({71: "789", 75: "456", 79: "1230"}).items()},
}
"""By scan code, which runs along each row of a PC's keyboard."""

MAC_PLACES = _runs({0: "asdfhgzxcv", 11: "bqweryt123465=97-80]ou[ip", 37: "lj'k;\\,/nm.", 50: "`"})
"""By a Mac's key code."""


def key_name(symbol: int, pyglet_name: str) -> str:
    """Return Racket's name for a key, or "" if only the text that it types can name it.

    >>> key_name(0x61, "A"), key_name(0xFF51, "LEFT"), key_name(0xFF97, "NUM_UP")
    ('a', 'left', 'numpad8')
    """
    if 32 <= symbol < 127:
        return chr(symbol).lower()
    if not pyglet_name[:1].isupper():  # pyglet has only a number for it
        return ""
    return _NAMES.get(pyglet_name, pyglet_name.removeprefix("NUM_").lower())


def is_character(name: str) -> bool:
    r"""Is this a key that is better named by what it types?

    >>> [is_character(name) for name in ("a", "", "left", "\r")]
    [True, True, False, False]
    """
    return len(name) <= 1 and name.isprintable()


def is_on_keypad(name: str) -> bool:
    """Is this a key that types a character, and yet keeps its own name?

    >>> is_on_keypad("numpad8"), is_on_keypad("add"), is_on_keypad("shift")
    (True, True, False)
    """
    return name.startswith("numpad") or name in _SIGNS
