"""The window as the engine sees it."""

import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from time import monotonic

from fishy._engine import Layout, Room
from fishy._usercode.hiding import hidden_module
from fishy.files.internal import samples_of
from fishy.image import Image
from fishy.universe import Control, Tone
from fishy.universe.internal import Voice
from fishy.window._resizer import Resizer
from fishy.window._screen import Screen
from fishy.window._startup import hushed

_NOTICE_TIME = 2.5


class WindowFrontEnd:
    """Shows the engine's pictures on a screen, but only when they change, and sounds its tones."""

    controls = (Control(("f11",), "full screen"), Control(("f12",), "save a picture"))
    closing = "close"

    def __init__(self, screen: Screen, on_close: Callable[[], None]) -> None:
        self._on_close = on_close
        self._screen, self._window = screen, screen._window
        self._resizer = Resizer(screen._desktop)
        self._layout = self._resizer.make_room(Room())
        self._speaker: Callable[[frozenset[Tone], Mapping[Voice, float]], None] | None = None
        self._checked: set[Voice] = set()
        self._drawn: tuple[Image, Image] | None = None
        self._notice, self._notice_ends = "", 0.0

    def make_room(self, room: Room) -> Layout:
        """Grow the window to give the debugger room, or else shrink the stage."""
        self._layout = self._resizer.make_room(room)
        return self._layout

    def show(self, picture: Image, overlay: Image, title: str) -> None:
        """Show a picture fitted to the stage, and an overlay the size of the whole window."""
        if not (self._drawn and self._drawn[0] is picture and self._drawn[1] is overlay):
            self._screen._draw(picture, overlay, self._screen._desktop.share(self._layout))
            self._drawn = (picture, overlay)
        if monotonic() < self._notice_ends:
            title = self._notice
        if self._window.caption != title:
            self._window.set_caption(title)

    def sound(self, tones: frozenset[Tone], voices: Mapping[Voice, float]) -> None:
        """Sound these and no others. With no speaker, their files are checked all the same."""
        for voice in voices.keys() - self._checked:
            samples_of(voice.sound)
        self._checked = set(voices)
        if self._speaker:
            self._speaker(tones, voices)

    def close(self) -> None:
        """End the run."""
        self._on_close()

    def start_sound(self) -> None:
        """Open the audio device. Whatever is wrong with it, play goes on in silence."""
        try:
            with hushed():
                from fishy.window._sound import Speaker

                self._speaker = Speaker().sound
        except Exception as error:
            if advice := hidden_module(error):
                print(f"{advice} Until then there is no sound.", file=sys.stderr)

    def announce(self, notice: str) -> None:
        """Say something in the terminal, and for a moment in the title bar."""
        narrow = getattr(sys.stdout, "encoding", None) or "utf-8"  # it may lack a name's letters
        with suppress(OSError):  # nobody may be listening
            print(notice.encode(narrow, "backslashreplace").decode(narrow), flush=True)
        self._notice, self._notice_ends = notice, monotonic() + _NOTICE_TIME

    def forget(self) -> None:
        """Note that the window has lost what it showed."""
        self._drawn = None
