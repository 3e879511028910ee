"""Turning keys and text, which arrive apart, into one press and one release for each key."""

from collections.abc import Callable, Collection, Hashable

from attrs import define, frozen

from fishy.universe.internal import is_text
from fishy.window._input.key_names import is_character, is_on_keypad


@frozen
class Key:
    """What a key `typed`, or else its name, and its `place` on a US keyboard. Either may be "".

    Its `text` is what the system wrote for it, which is nothing if it was part of a shortcut.
    """

    typed: str
    place: str = ""
    text: str = ""
    pastes: bool = False


@define
class _Stroke:
    """A key that has just gone down, and the text that has come since."""

    code: Hashable
    name: str
    place: str
    is_repeat: bool
    pastes: bool = False
    text: str = ""


class Keyboard:
    """Sends one press for each key that goes down, and one release of the same name.

    A key's `code` stands for the physical key. The text that it types arrives just after it goes
    down, and names it best ("A", "!", "é"), so a press waits for the next event or for `flush`.
    It calls `on_wait` to ask for that soon.

    >>> keyboard = Keyboard(press=print, release=lambda key: print(key.typed, "is up"))
    >>> keyboard.down(17, "w", place="w")
    >>> keyboard.typed("ц")
    >>> keyboard.up(17)
    Key(typed='ц', place='w', text='ц', pastes=False)
    ц is up
    """

    def __init__(
        self,
        press: Callable[[Key], None],
        release: Callable[[Key], None],
        on_wait: Callable[[], None] = lambda: None,
    ) -> None:
        self._press, self._release, self._on_wait = press, release, on_wait
        self._held: dict[Hashable, Key] = {}
        self._waiting: _Stroke | None = None

    def down(self, code: Hashable, name: str, place: str = "", pastes: bool = False) -> None:
        """Note that a key is down. It may be so already, since held keys repeat."""
        self.flush()
        self._waiting = _Stroke(code, name, place, code in self._held, pastes)
        self._on_wait()

    def repeat(self) -> None:
        """Note that some key which is held has repeated, so that its text is nothing new."""
        self.flush()
        self._waiting = _Stroke(None, "", "", is_repeat=True)

    def typed(self, text: str) -> None:
        """Note text. If no key can have typed it, each character counts as a tap of its own."""
        text = "".join(filter(is_text, text))
        if (stroke := self._waiting) and (is_character(stroke.name) or is_on_keypad(stroke.name)):
            stroke.text += text
        else:
            self.flush()
            self._tap(text)

    def unname(self, code: Hashable) -> None:
        """Note that a key which has just gone down was not what its name says."""
        if self._waiting and self._waiting.code == code:
            self._waiting.name = ""

    def up(self, code: Hashable) -> None:
        """Note that a key is up."""
        self.flush()
        if code in self._held:
            self._release(self._held.pop(code))

    def flush(self) -> None:
        """Send the press that is waiting for its text."""
        stroke, self._waiting = self._waiting, None
        if stroke and not stroke.is_repeat:
            self._tap(stroke.text[:-1])  # such as an accent that would not go on this letter
            text = stroke.text[-1:]
            name = stroke.name if is_on_keypad(stroke.name) else text or stroke.name
            key = self._held[stroke.code] = Key(name, stroke.place, text, stroke.pastes)
            self._press(key)

    def release_all(self, but: Collection[str] = ()) -> None:
        """Let go of every key but those named, as when the window loses the focus."""
        self.flush()
        for code in [code for code, key in self._held.items() if key.typed not in but]:
            self.up(code)

    def _tap(self, text: str) -> None:
        for key in (Key(letter, text=letter) for letter in text):
            self._press(key)
            self._release(key)
