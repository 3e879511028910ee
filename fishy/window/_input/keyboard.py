"""Turning keys and text, which arrive apart, into one press and one release for each key."""

from collections.abc import Callable, Collection, Hashable

from attrs import define, frozen

from fishy.window._input.key_names import is_character, is_on_keypad


@frozen
class Key:
    """What a key `typed`, or else its name, and its `place` on a US keyboard. Either may be ""."""

    typed: str
    place: str = ""


@define
class _Stroke:
    """A key that has just gone down, and the text that has come since."""

    code: Hashable
    name: str
    place: str
    is_repeat: bool
    text: str = ""


class Keyboard:
    """Sends one press for each key that goes down, and one release of the same name.

    A key's `code` stands for the physical key. The text that it types arrives just after it goes
    down, and names it best ("A", "!", "é"), so a press waits for the next event or for `flush`.
    It calls `on_wait` to ask for that soon.

    >>> keyboard = Keyboard(press=print, release=print)
    >>> keyboard.down(17, "w", place="w")
    >>> keyboard.typed("ц")
    >>> keyboard.up(17)
    Key(typed='ц', place='w')
    Key(typed='ц', place='w')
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

    def down(self, code: Hashable, name: str, place: str = "") -> None:
        """Note that a key is down. It may be so already, since held keys repeat."""
        self.flush()
        self._waiting = _Stroke(code, name, place, is_repeat=code in self._held)
        self._on_wait()

    def repeat(self) -> None:
        """Note that some key which is held has repeated, so that its text is nothing new."""
        self.flush()
        self._waiting = _Stroke(None, "", "", is_repeat=True)

    def typed(self, text: str) -> None:
        """Note text. If no key can have typed it, each character counts as a tap of its own."""
        text = "".join(filter(str.isprintable, text))
        if self._waiting and is_character(self._waiting.name):
            self._waiting.text += text
        elif not (self._waiting and is_on_keypad(self._waiting.name)):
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
            key = self._held[stroke.code] = Key(stroke.text[-1:] or stroke.name, stroke.place)
            self._press(key)

    def release_all(self, but: Collection[str] = ()) -> None:
        """Let go of every key but those named, as when the window loses the focus."""
        self.flush()
        for code in [code for code, key in self._held.items() if key.typed not in but]:
            self.up(code)

    def _tap(self, text: str) -> None:
        for key in map(Key, text):
            self._press(key)
            self._release(key)
