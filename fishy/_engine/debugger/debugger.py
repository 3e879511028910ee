"""The controls that every run has: pause, step, rewind, scrub, inspect and help."""

from collections.abc import Callable, Collection
from math import inf

from attrs import frozen

from fishy._engine.debugger import panels
from fishy._engine.debugger.inspector import Inspector
from fishy._engine.debugger.panels import ROW_HEIGHT, SIDE, STRIP
from fishy._engine.debugger.rows import Row
from fishy._engine.front_end import FrontEnd, Layout, Room
from fishy._engine.runs.run import Run
from fishy.image import Image, above_align, empty_image, place_image_align
from fishy.universe import Control

_REPEAT_DELAY = 0.4
_LONGEST_LAG, _STEP_BUDGET = 1, 0.25  # seconds that a held key makes up, and spends on a frame
_NARROWEST, _FEWEST_ROWS, _MOST_ROWS = 190, 10, 5000
_HELP = Control(("f1",), "show or hide this")
_STEPS = (Control(("s",), "step forward"), Control(("b",), "step back"))
_SPEED = Control(("-", "+"), "slower, faster", label="− +")
_FIELDS = Control(("i",), "inspect the fields")
_BAR = Control((), "drag to any moment", label="The bar")


@frozen
class Panels:
    """What is open, for a front end that has text of its own to show it in.

    `help` is lists of keys, by their headings. The first is the world's.
    """

    has_bar: bool
    help: tuple[tuple[str, tuple[Control, ...]], ...]
    rows: list[Row]


class Debugger:
    """Acts on its own keys and clicks, and draws its panels outside the game's area.

    While paused there is a strip along the bottom. A column at the side holds any crash or
    notice, and under that the help or the inspector.
    """

    def __init__(self, run: Run, front_end: FrontEnd) -> None:
        self._run, self._front_end = run, front_end
        self._inspector = Inspector()
        self._shows_help = self._shows_fields = False
        self._held, self._due = "", 0.0  # a key that repeats, and when it acts next
        self._drag: Callable[[float], None] | None = None  # while a click of ours is held
        self._buttons = 0  # how many of the mouse's are held
        self._layout = Layout((1, 1), (1, 1))
        self._state: object = None
        self._notes, self._overlay = empty_image, empty_image
        self._rows: list[Row] = []

    @property
    def keys(self) -> Collection[str]:
        """The keys that it would take now."""
        return self._actions().keys()

    def advance(self) -> float:
        """Repeat a key that is held, and return the seconds until it is due again.

        It catches up with real time as play does, so slow frames do not slow it down.
        """
        if not (self._held and self._is_open and self._run.has_past):
            return inf
        run, now = self._run, self._run.time()
        self._due = max(self._due, now - _LONGEST_LAG)

        def take_turn() -> bool:
            if is_due := self._due <= now and run.time() < now + _STEP_BUDGET:
                self._due += min(max(run.now.world.tick_rate, 1 / 60), 0.1)
            return is_due

        if self._held == "b":
            run.rewind(take_turn)
        while self._held == "s" and take_turn():
            run.step()
        return self._due - now

    def takes_key(self, key: str) -> bool:
        """Act on a key that went down, if it is one of ours, and say whether it was."""
        key = key.lower()
        if action := self._actions().get(key):
            action()
            if key in ("s", "b") and key != self._run.view.pause_key:
                self._held, self._due = key, self._run.time() + _REPEAT_DELAY
        return action is not None

    def release(self, typed: str, place: str) -> None:
        """Note that a key came up."""
        if self._held in (typed.lower(), place):
            self._held = ""

    def is_on_stage(self, x: float, y: float) -> bool:
        """Is this place in the game's part of the window?"""
        across, down = self._layout.stage
        return self._overlay is empty_image or (x < across and y < down)

    def takes_mouse(self, event: str, x: float, y: float) -> bool:
        """Act on the mouse if it is off the stage, and say whether it was.

        A drag belongs to the side where it began, until every button is up.
        """
        is_ours = self._drag is not None if self._buttons else not self.is_on_stage(x, y)
        if event == "button-down":
            self._buttons += 1
            self._drag = self._drag or (self._click(x, y) if is_ours else None)
        elif event == "button-up":
            self._buttons = max(self._buttons - 1, 0)
            self._drag = self._drag if self._buttons else None
        if self._drag and event in ("button-down", "drag"):
            self._drag(x)
        return is_ours and event not in ("enter", "leave")

    def scroll(self, lines: int) -> None:
        """Scroll the inspector."""
        if self._is_inspecting:
            self._inspector.scroll(lines)

    def toggle_row(self, index: int) -> None:
        """Fold or unfold one of the inspector's rows."""
        self._inspector.toggle(index)

    def toggle_fields(self) -> None:
        """Hide the inspector if it is on show, or else pause and show it."""
        self._shows_fields, self._shows_help = not self._is_inspecting, False
        self._run.pause()

    def panels(self) -> Panels:
        """Return what is open, in place of an `overlay`."""
        run, state = self._run, self._is_inspecting and (self._run.now, self._inspector.state)
        if state != self._state:
            self._state, self._rows = state, []
            if state:
                self._rows, _ = self._inspector.look(
                    run.now.world, run.world_a_tick_ago(), _MOST_ROWS
                )
        return Panels(self._is_open, self._sections() if self._shows_help else (), self._rows)

    def overlay(self) -> Image:
        """Return the panels in their places: the very same picture while nothing changes."""
        run = self._run
        notes = (run.crash, run.notice, self._shows_help and self._sections())
        if not isinstance(self._state, tuple) or notes != self._state[0]:
            self._notes = self._draw_notes()
        self._layout = self._front_end.make_room(self._room())
        status = (run.now, run.last_tick, run.speed, run.remark) if self._is_open else None
        state = (notes, self._layout, status, self._is_inspecting and self._inspector.state)
        if state != self._state:
            self._state, self._overlay = state, self._draw()
        return self._overlay

    def _actions(self) -> dict[str, Callable[[], None]]:
        run = self._run
        paused = {
            "s": run.step,
            "b": lambda: run.seek(run.now.tick - 1),
            "i": self.toggle_fields,
        }
        if run.has_own_clock:
            paused |= dict.fromkeys(("-", "subtract"), lambda: run.change_speed(0.5))
            paused |= dict.fromkeys(("+", "=", "add"), lambda: run.change_speed(2))
        always = {"f1": self._toggle_help, run.view.pause_key: self._toggle_pause}
        # A world may keep Esc for itself, but only while it can answer.
        for key in filter(None, (run.view.close_key, "" if run.takes_input else "escape")):
            always[key] = self._front_end.close
        return paused | always if self._is_open else always

    def _toggle_pause(self) -> None:
        self._held = ""
        if self._run.is_paused:
            self._run.resume()
        else:
            self._run.pause()

    def _toggle_help(self) -> None:
        self._shows_help = not self._shows_help

    @property
    def _is_open(self) -> bool:
        """Is the run paused on purpose, or by a crash? A player who was just away gets no tools."""
        return self._run.is_paused and not self._run.is_away

    @property
    def _is_inspecting(self) -> bool:
        return self._shows_fields and self._is_open and not self._shows_help

    def _click(self, x: float, y: float) -> Callable[[float], None]:
        """Act on a click off the stage, and return what a drag from there does."""
        width, height = self._layout.whole
        if self._is_open and y >= height - STRIP:
            return self._scrub
        if self._is_inspecting and x >= width - SIDE:
            self.toggle_row(int((y - self._notes.height - panels.MARGIN) // ROW_HEIGHT))
        return lambda x: None

    def _scrub(self, x: float) -> None:
        if self._is_open:
            part = panels.part_of_bar(x, self._layout.whole[0])
            first, last = self._run.first_tick, self._run.last_tick
            self._run.seek(first + round(part * (last - first)))

    def _room(self) -> Room:
        strip = STRIP if self._is_open else 0
        column = self._notes.height + self._is_inspecting * (_FEWEST_ROWS + 2) * ROW_HEIGHT
        return Room(SIDE if column else 0, strip, (_NARROWEST if strip else 0, column + strip))

    def _sections(self) -> tuple[tuple[str, tuple[Control, ...]], ...]:
        view = self._run.view
        pause, close = (
            Control((view.pause_key,), "pause, resume"),
            Control((view.close_key,), self._front_end.closing),
        )
        always = (pause, _HELP, *self._front_end.controls, *[close] * bool(view.close_key))
        past, clock = self._run.has_past, self._run.has_own_clock
        paused = (*_STEPS * past, *[_SPEED] * clock, _FIELDS, *[_BAR] * past)
        heading = "While paused" if clock else "While paused (the game goes on)"
        return (view.title, view.controls), ("Any time", always), (heading, paused)

    def _draw_notes(self) -> Image:
        run = self._run
        notes = [panels.crash_panel(run.crash)] if run.crash else []
        if run.notice:
            notes.append(panels.notice_panel(run.notice))
        if self._shows_help:
            notes.append(panels.help_panel(self._sections()))
        return above_align("left", *notes)

    def _draw(self) -> Image:
        run, (width, height), column = self._run, self._layout.whole, self._notes
        if not (self._is_open or column.height):
            return empty_image
        if self._is_inspecting:
            fit = (height - STRIP - column.height) // ROW_HEIGHT - 2
            rows, has_more = self._inspector.look(run.now.world, run.world_a_tick_ago(), fit)
            column = above_align("left", column, panels.inspector_panel(rows, has_more))
        scene = panels.surround(self._layout)
        scene = place_image_align(column, width - SIDE, 0, "left", "top", scene)
        if self._is_open:
            ticks = run.first_tick, run.now.tick, run.last_tick
            strip = panels.strip(width, *ticks, run.speed, run.remark)
            scene = place_image_align(strip, 0, height, "left", "bottom", scene)
        return scene
