"""Joining the browser's events to the engine. The page's JavaScript calls these methods."""

from collections.abc import Callable, Sequence
from math import copysign

from fishy._engine import Engine, Run
from fishy._web.front_end import PageFrontEnd
from fishy._web.guest import Guest
from fishy._web.host import Host
from fishy._web.key_names import names_of, text_of
from fishy._web.status import Status
from fishy.image.internal import paper_for
from fishy.universe import Mouse

_NOTCH = 110  # pixels. Browsers scroll by 100 to 120 for each notch of a wheel
_DEBUGGER_KEYS = {"back": "b", "step": "s"}


class Page:
    """Shows a run, and takes the player's input.

    `keys` are for the pad, in a world that lists no controls. `save` keeps scores and saved data,
    and `replay` returns the run so far as the name and the contents of a file. A shared game
    has a `guest`.
    """

    def __init__(
        self,
        host: Host,
        run: Run,
        keys: Sequence[str],
        save: Callable[[], None],
        replay: Callable[[], tuple[str, bytes]],
        guest: Guest | None = None,
    ) -> None:
        self.save, self.replay = save, replay
        self._run, self._guest = run, guest
        run.look()
        paper = paper_for(run.view.picture)
        self._status = Status(host, run, keys, guest, paper)
        self._front_end = PageFrontEnd(host, paper, run.pause)
        self._engine = Engine(run, self._front_end, self._status.note_panels)
        self.resize, self.toggle_row = self._front_end.resize, self._engine.debugger.toggle_row
        self._held: dict[str, tuple[str, str]] = {}  # by the physical key, or the pad's
        self._engine.start_clock()

    def frame(self) -> float:
        """Catch up with real time, and return the seconds until there is more to do."""
        wait = self._engine.frame()
        self._status.tell()
        return wait

    def key_down(self, code: str, key: str, held: str = "") -> None:
        """Take a key of the keyboard, by the browser's names for it and for the modifiers held."""
        self._press(code, *names_of(key, code), text_of(key, held.split()))

    def paste(self, text: str) -> None:
        """Take text that was pasted."""
        self._engine.paste(text)

    def pad_down(self, name: str) -> None:
        """Take a key of the pad, by our name for it."""
        self._press(name, name, "")

    def key_up(self, code: str) -> None:
        """Take a key that came up, by its `code` or its name on the pad."""
        if names := self._held.pop(code, None):
            self._engine.release(*names)

    def let_go(self) -> None:
        """Release every key, since a page that has lost the focus hears no more of them."""
        for code in list(self._held):
            self.key_up(code)

    def mouse(self, event: str, x: float, y: float, is_right: bool) -> None:
        """Take one of Racket's mouse events, at a place in the canvas's pixels."""
        self._engine.mouse(Mouse(*self._front_end.locate(x, y), event), x, y, is_right)

    def wheel(self, x: float, y: float, pixels: float) -> None:
        """Take a wish to scroll down so far. A wheel sends whole notches, and a trackpad less."""
        steps = -pixels / _NOTCH
        if abs(steps) > 0.4:
            steps = copysign(max(round(abs(steps)), 1), steps)
        self._engine.wheel(self._front_end.locate(x, y), x, y, steps)

    def button_down(self, name: str) -> None:
        """Take one of the buttons above the game. It works as the debugger's key for it does."""
        run = self._run
        if name == "pause":
            run.resume() if run.is_paused else run.pause()
        elif name == "inspect":
            self._engine.debugger.toggle_fields()
        elif name == "keys":
            self._press(name, "f1", "")
        else:
            run.pause()
            self._press(name, _DEBUGGER_KEYS[name], "")

    def seek(self, tick: int) -> None:
        """Take a drag of the bar of time."""
        self._run.seek(tick)

    def hear(self, can_hear: bool) -> None:
        """Note whether sound is allowed and wanted."""
        self._front_end.speaker.is_on = can_hear

    def hide(self) -> None:
        """Pause and fall silent, since a hidden tab gets no frames."""
        self.let_go()
        self._run.wait_for_player()
        self.frame()

    def unhide(self) -> None:
        """Show a shared game as it is now, since it went on. Any other waits for its player."""
        if self._run.is_away and self._guest:
            self._run.resume()

    def take_name(self, name: str) -> bool:
        """Take the button of a guest's bar, and say whether the game must start again."""
        return bool(self._guest and self._guest.take_name(name, self._run))

    def _press(self, code: str, typed: str, place: str, text: str | None = None) -> None:
        if code not in self._held and (typed or place):
            self._engine.press(typed, place, text)
            self._held[code] = (typed, place)  # only now, since `input` may have it pressed again
            self._engine.show()  # at once, since a save comes before the next frame
