"""The window's own controls. They stand between the player and the run, and need no pyglet."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import count
from pathlib import Path

from fishy._engine import _panels as panels
from fishy._engine._clock import Clock
from fishy._engine._inspector import Row, rows
from fishy._engine._panels import BAR_HEIGHT, MARGIN, ROW_HEIGHT
from fishy._engine._run import Run
from fishy.image import Image, empty_image, place_image_align
from fishy.universe import Mouse, Press, Release

SLOWEST, FASTEST = 1 / 64, 64
_REPEAT_DELAY = 0.4
_NOTICE_TIME = 2.5
_IDLE = 0.1  # the longest sleep between frames
_TICK_BUDGET = 0.1  # after this long at ticking, draw, and let the game fall behind


class Debugger:
    """Pause, step, rewind, scrub, inspect and help, for any run.

    Its pictures and mouse positions are in a space of its own, `size`, that covers the window.
    """

    def __init__(self, run: Run, time: Callable[[], float]) -> None:
        self.run = run
        self.size = (200, 200)
        self._time = time
        self._clock, self._last_time = Clock(), time()
        self._repeat: tuple[str, Callable[[], None], float] | None = None  # key, action, when
        self._shows_help = self._shows_fields = False
        self._toggled: frozenset[str] = frozenset()
        self._scroll = 0
        self._notice, self._notice_ends = "", 0.0
        self._drag: Callable[[float], None] | None = None  # while a click of ours is held
        self._overlay: tuple[object, Image] = (None, empty_image)

    def advance(self) -> float:
        """Catch up with real time, and return the seconds until there is more to do."""
        run, now = self.run, self._time()
        elapsed, self._last_time = now - self._last_time, now
        if now > self._notice_ends:
            self._notice = ""
        run.on_frame()
        run.poll()
        if run.is_paused:
            return self._repeat_key(now)
        self._clock.add(elapsed, run.speed)
        while not run.is_paused and self._clock.spend(run.now.world.tick_rate):
            run.tick()
            if self._time() - now > _TICK_BUDGET:
                self._clock = Clock()
                break
        return min((run.now.world.tick_rate - self._clock.owed) / run.speed, _IDLE)

    def skip_to_now(self) -> None:
        """Let the real time since the last frame pass without any ticks."""
        self._last_time = self._time()

    def key(self, event: Press | Release) -> None:
        """Act on a key of our own, or pass it on to the run."""
        key = event.key.lower()
        if isinstance(event, Release):
            if self._repeat and self._repeat[0] == key:
                self._repeat = None
            self.run.receive(event)
        elif action := self._actions().get(key):
            action()
            if key in ("s", "b") and action != self._toggle_pause:
                self._repeat = (key, action, self._time() + _REPEAT_DELAY)
        else:
            self.run.receive(event)

    def mouse(self, event: Mouse, x: float, y: float) -> None:
        """Act on the mouse if it is on a control at (x, y), or pass it on to the run."""
        if event.event == "button-down" and self.run.is_paused:
            if y >= self.size[1] - BAR_HEIGHT:
                self._drag = self._scrub
            elif row := self._row_at(x, y):
                self._toggled ^= {row.path}
                self._drag = lambda x: None
        if self._drag is None:
            self.run.receive(event)
        elif event.event == "button-up":
            self._drag = None
        elif event.event in ("button-down", "drag"):
            self._drag(x)

    def scroll(self, lines: int) -> None:
        """Scroll the inspector."""
        if self._is_inspecting:
            last = len(self._rows()) - self._rows_that_fit
            self._scroll = max(min(self._scroll + lines, last), 0)

    def overlay(self) -> Image:
        """Return what lies over the world: the very same picture for as long as nothing changes."""
        run = self.run
        state = (
            (run.now, run.whole, run.speed, run.crash) if run.is_paused else None,
            (self.size, self._shows_help, self._notice),
            (self._shows_fields, self._toggled, self._scroll),
        )
        if state != self._overlay[0]:
            self._overlay = (state, self._draw())
        return self._overlay[1]

    def _actions(self) -> dict[str, Callable[[], None]]:
        run = self.run
        paused = {
            "s": run.step,
            "b": lambda: run.seek(run.now.tick - 1),
            "i": self._toggle_fields,
            **dict.fromkeys(("-", "subtract"), lambda: self._change_speed(0.5)),
            **dict.fromkeys(("+", "=", "add"), lambda: self._change_speed(2)),
        }
        always = {
            "f1": self._toggle_help,
            "f12": self._save_picture,
            run.now.world.pause_key.lower(): self._toggle_pause,
        }
        return paused | always if run.is_paused else always

    def _toggle_pause(self) -> None:
        self.run.is_paused = not self.run.is_paused
        self.run.crash = self._repeat = None
        self.skip_to_now()

    def _toggle_help(self) -> None:
        self._shows_help = not self._shows_help

    def _toggle_fields(self) -> None:
        self._shows_fields = not self._shows_fields

    def _change_speed(self, factor: float) -> None:
        self.run.speed = min(max(self.run.speed * factor, SLOWEST), FASTEST)

    def _repeat_key(self, now: float) -> float:
        if self._repeat is None:
            return _IDLE
        key, action, due = self._repeat
        if now >= due:
            action()
            due = now + min(max(self.run.now.world.tick_rate, 1 / 60), 0.1)
            self._repeat = (key, action, due)
        return min(due - now, _IDLE)

    def _scrub(self, x: float) -> None:
        part = (x - BAR_HEIGHT / 2) / (self.size[0] - BAR_HEIGHT)
        self.run.seek(round(part * self.run.whole.tick))

    def _save_picture(self) -> None:
        self.run.look()
        stem = re.sub(r"\W+", "-", str(self.run.now.world.name).lower()).strip("-") or "world"
        path = next(path for n in count(1) if not (path := Path(f"{stem}-{n}.png")).exists())
        try:
            self.run.picture.save(path)
            self._notice = f"Saved {path}"
        except (OSError, ValueError) as error:
            self._notice = f"Could not save: {error}"
        print(self._notice, flush=True)
        self._notice_ends = self._time() + _NOTICE_TIME

    @property
    def _is_inspecting(self) -> bool:
        return self._shows_fields and self.run.is_paused

    @property
    def _inspector_width(self) -> int:
        return min(self.size[0], 300)

    @property
    def _rows_that_fit(self) -> int:
        return max((self.size[1] - 54) // ROW_HEIGHT - 1, 1)

    def _rows(self) -> list[Row]:
        now = self.run.now
        return rows(now.world, now.at(max(now.tick - 1, 0)).world, self._toggled)

    def _visible_rows(self) -> tuple[list[Row], bool]:
        """Return the rows that fit, and whether more follow."""
        every = self._rows()
        end = min(self._scroll + self._rows_that_fit, len(every))
        return every[max(end - self._rows_that_fit, 0) : end], end < len(every)

    def _row_at(self, x: float, y: float) -> Row | None:
        if not self._is_inspecting or x < self.size[0] - self._inspector_width:
            return None
        visible, _ = self._visible_rows()
        index = max(int((y - MARGIN) // ROW_HEIGHT), 0)
        return visible[index] if index < len(visible) else None

    def _draw(self) -> Image:
        run, (width, height) = self.run, self.size
        layers: list[tuple[Image, float, float, str, str]] = []
        if run.is_paused:
            bar = panels.scrub_bar(width, run.now.tick / max(run.whole.tick, 1))
            layers.append((bar, 0, height, "left", "bottom"))
            layers.append((self._status(), MARGIN, height - BAR_HEIGHT - 4, "left", "bottom"))
        if run.is_paused and run.crash:
            layers.append((panels.crash_panel(run.crash, width), MARGIN, MARGIN, "left", "top"))
        if self._is_inspecting:
            visible, has_more = self._visible_rows()
            fields = panels.inspector_panel(visible, self._inspector_width, has_more)
            layers.append((fields, width, 0, "right", "top"))
        if self._shows_help:
            keys = panels.help_panel(run.now.world.pause_key)
            layers.append((keys, width / 2, height / 2, "center", "center"))
        if self._notice:
            layers.append((panels.badge(self._notice), width / 2, MARGIN, "center", "top"))
        scene = panels.gap(width, height) if layers else empty_image
        for layer in layers:
            scene = place_image_align(*layer, scene)
        return scene

    def _status(self) -> Image:
        run = self.run
        tick = f"{run.now.tick}" + (
            f" of {run.whole.tick}" if run.now.tick < run.whole.tick else ""
        )
        speed = [f"speed {run.speed:g}"] if run.speed != 1 else []
        hint = ["F1 for keys"] if self.size[0] >= 320 else []
        return panels.badge("  ·  ".join(["Paused", f"tick {tick}", *speed, *hint]))
