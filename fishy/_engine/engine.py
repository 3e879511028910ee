"""The heart of any front end: a frame, a key and the mouse."""

from collections.abc import Callable

from fishy._engine.audio import SoundTracker
from fishy._engine.crash import Crash
from fishy._engine.debugger.debugger import Debugger, Panels
from fishy._engine.front_end import FrontEnd
from fishy._engine.held_keys import HeldKeys
from fishy._engine.keyboard_layouts import key_meant
from fishy._engine.runs.run import Run
from fishy._usercode.timeout import Stuck
from fishy.image import Image, empty_image
from fishy.universe import Mouse, Press, Release, RightClick, Wheel, WorldError
from fishy.universe.internal import defines, is_text

_LONGEST_WAIT = 0.1  # so that observers get their turns while all is still
_ROWS_PER_STEP = 3
_LONGEST_PASTE = 10_000  # characters, so that a book left on the clipboard does not freeze a game


class Engine:
    """Shows a run on a front end, and shares the input between the debugger and the world.

    Given `show_panels`, it draws no panels, and leaves any crash or notice to its caller too.
    """

    def __init__(
        self, run: Run, front_end: FrontEnd, show_panels: Callable[[Panels], None] | None = None
    ) -> None:
        self.run = run
        self._front_end, self._show_panels = front_end, show_panels
        self.debugger, self._sounds = Debugger(run, front_end), SoundTracker(run)
        self._held = HeldKeys(run.time)
        self._turned = 0.0  # a trackpad turns the wheel by parts of a step
        self._has_right_button = False
        run.add_observer(self._sounds)

    def start_clock(self) -> None:
        """Let game time begin now, since starting up is no part of it."""
        self._sounds.skip()
        if not self.run.is_paused:
            self.run.resume()

    def frame(self) -> float:
        """Catch up with real time, and return the seconds until there is more to do."""
        run, started = self.run, self.run.time()
        if run.is_paused or not run.view.key_repeat:
            self._held.stop_repeating()
        if key := self._held.repeat():
            run.receive(Press(key))
        wait = min(run.advance(), self.debugger.advance(), self._held.wait, _LONGEST_WAIT)
        self.show()
        return max(wait - (run.time() - started), 0)

    def show(self) -> None:
        """Show and sound the run as it stands."""
        run = self.run
        run.look()
        try:
            tones = frozenset() if run.is_paused else run.view.tones
            self._front_end.sound(tones, self._sounds.voices())
        except WorldError as error:  # a sound's file cannot be played
            run.fail(Crash(error, run.now))
        title = " · ".join(filter(None, (run.title, run.remark)))
        try:
            self._front_end.show(run.view.picture, self._overlay(), title)
        except Stuck as error:  # in the __repr__ of a value that is being inspected
            run.fail(Crash(error, run.now))

    def press(self, typed: str, place: str = "", text: str | None = None) -> None:
        """Take a key that went down: its name, and that of its place on a US keyboard if known.

        `text` is what it would write, if that is not its name: "7" for "numpad7", "" for Ctrl-A.
        """
        self.run.look()  # the last key may have changed the controls
        view = self.run.view
        key = key_meant(typed, place, self.debugger.keys, view.keys)
        is_shortcut = text == "" and is_text(typed)
        if view.reads_text:
            key = "" if is_shortcut else text or key
        if key and (is_shortcut or not self.debugger.takes_key(key)):
            self._held.press((typed, place), key, view.key_repeat)
            self._play_on(Press(key))

    def paste(self, text: str) -> None:
        """Type some text, on one line, into a world that reads text. The debugger hears none."""
        self.run.look()
        if self.run.view.reads_text:
            line = " ".join(text[:_LONGEST_PASTE].replace("\t", " ").splitlines())
            for key in filter(is_text, line):
                self._play_on(Press(key))
                if self.run.crash:
                    return
                self.run.receive(Release(key))

    def release(self, typed: str, place: str = "") -> None:
        """Take a key that came up, with the names that it went down with."""
        self.debugger.release(typed, place)
        if key := self._held.release((typed, place)):
            self.run.receive(Release(key))

    def mouse(self, event: Mouse, x: float, y: float, is_right: bool = False) -> None:
        """Take an event in the picture's pixels, which happened at (x, y) in the window.

        The right button is like any other, unless the world has a handler for it.
        """
        if self.run.is_away and event.event == "button-down":
            self.run.resume()
        if is_right and event.event == "button-down":
            self._has_right_button = defines(self.run.now.world, "on_right_click")
        if not (is_right and self._has_right_button):
            if not self.debugger.takes_mouse(event.event, x, y):
                self.run.receive(event)
        elif event.event == "drag":
            self.mouse(Mouse(event.x, event.y, "move"), x, y)
        elif event.event == "button-down" and self.debugger.is_on_stage(x, y):
            self.run.receive(RightClick(event.x, event.y))

    def wheel(self, at: tuple[int, int], x: float, y: float, steps: float) -> None:
        """Take a turn of the wheel, away from the user if positive, over a pixel of the picture."""
        if not (self.debugger.is_on_stage(x, y) and defines(self.run.now.world, "on_wheel")):
            self.debugger.scroll(round(-_ROWS_PER_STEP * steps))
            return
        self._turned = steps + self._turned * (self._turned * steps >= 0)
        if whole := int(self._turned):
            self._turned -= whole
            self.run.receive(Wheel(*at, whole))

    def _overlay(self) -> Image:
        if self._show_panels is None:
            return self.debugger.overlay()
        self._show_panels(self.debugger.panels())
        return empty_image

    def _play_on(self, press: Press) -> None:
        if self.run.is_away:
            self.run.resume()
        self.run.receive(press)
