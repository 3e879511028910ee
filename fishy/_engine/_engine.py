"""The heart of any front end: a frame, a key and the mouse."""

from fishy._engine._debugger import Debugger
from fishy._engine._front_end import FrontEnd
from fishy._engine._layouts import key_meant
from fishy._engine._run import Run
from fishy.universe import Mouse, Press, Release

_LONGEST_WAIT = 0.1  # so that observers get their turns while all is still


class Engine:
    """Shows a run on a front end, and shares the input between the debugger and the world."""

    def __init__(self, run: Run, front_end: FrontEnd) -> None:
        self.run = run
        self._front_end = front_end
        self._debugger = Debugger(run, front_end)
        self._held: dict[tuple[str, str], str] = {}  # the name that each key went down with

    def frame(self) -> float:
        """Catch up with real time, and return the seconds until there is more to do."""
        started = self.run.time()
        wait = min(self.run.advance(), self._debugger.advance(), _LONGEST_WAIT)
        self.show()
        return max(wait - (self.run.time() - started), 0)

    def show(self) -> None:
        """Show and sound the run as it stands."""
        self.run.look()
        view = self.run.view
        self._front_end.show(view.picture, self._debugger.overlay(), view.title)
        self._front_end.sound(frozenset() if self.run.is_paused else view.tones)

    def press(self, typed: str, place: str = "") -> None:
        """Take a key that went down: its name, and that of its place on a US keyboard if known."""
        self.run.look()  # the last key may have changed the controls
        theirs = [key for control in self.run.view.controls for key in control.keys]
        if key := key_meant(typed, place, self._debugger.keys, theirs):
            self._held[typed, place] = key
            if not self._debugger.takes_key(key):
                self.run.receive(Press(key))

    def release(self, typed: str, place: str = "") -> None:
        """Take a key that came up, with the names that it went down with."""
        if key := self._held.pop((typed, place), None):
            self._debugger.release(key)
            self.run.receive(Release(key))

    def mouse(self, event: Mouse, x: float, y: float) -> None:
        """Take an event in the picture's pixels, which happened at (x, y) in the window."""
        if not self._debugger.takes_mouse(event.event, x, y):
            self.run.receive(event)

    def scroll(self, lines: int) -> None:
        """Take a turn of the wheel."""
        self._debugger.scroll(lines)
