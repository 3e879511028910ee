"""A world's own keys as a value, and the text that they type."""

from __future__ import annotations

from unicodedata import category

from attrs import field, frozen
from attrs.validators import deep_iterable, instance_of

_SHOWN_AS = {
    "left": "←", "up": "↑", "down": "↓", "right": "→",
    " ": "Space", "\r": "Enter", "\t": "Tab", "\b": "Backspace", "\x7f": "Delete", "escape": "Esc",
}  # fmt: skip


@frozen
class Control:
    """Some `keys` that a world answers, and what it `does` for them.

    F1 lists a world's `controls`, and they work on any keyboard layout: a key that types none
    of them counts as the key in the same place on a US keyboard.

    >>> Control(("w", "s"), "climb, dive").label
    'W S'
    >>> Control(tuple("0123456789"), "choose a size", label="0 to 9").label
    '0 to 9'
    """

    keys: tuple[str, ...] = field(validator=deep_iterable(instance_of(str), instance_of(tuple)))
    does: str
    label: str = field(kw_only=True)
    _is_typing: bool = field(default=False, kw_only=True, repr=False)

    @classmethod
    def typing(cls, does: str) -> Control:
        """Return the control of a world that reads text.

        It gets every character as it was typed, "p" included, and F2 pauses instead. What is
        pasted arrives as if it were typed, and a shortcut gives no letter.

        >>> Control.typing("enter your name").label
        'Letters'
        """
        return cls((), does, label="Letters", is_typing=True)

    @label.default
    def _spell_keys(self) -> str:
        return " ".join(_SHOWN_AS.get(key, str(key).capitalize()) for key in self.keys)


def typed(words: str, key: str) -> str:
    r"""Return the words after a key: a character is added, and Backspace takes one away.

    Any other key, such as "shift", changes nothing.

    >>> typed("Sophie ", "B"), typed("Sophie", "\b"), typed("Sophie", "shift")
    ('Sophie B', 'Sophi', 'Sophie')
    """
    if key == "\b":
        return words[:-1]
    return words + key if is_text(key) else words


def is_text(key: str) -> bool:
    r"""Is this one character of text, and no control code or line break?

    >>> [is_text(key) for key in ("a", "\N{NO-BREAK SPACE}", "\r", "left")]
    [True, True, False, False]
    """
    return len(key) == 1 and category(key) not in ("Cc", "Cs", "Zl", "Zp")
