"""A window's size and position, in the same terms on every system."""

from __future__ import annotations

from collections.abc import Callable
from math import ceil, floor
from typing import Any, ClassVar

from attrs import frozen

from fishy._engine import Layout, Size
from fishy.window._input.keys import Keys

Position = tuple[float, float]
"""How far the top left corner of a window's inside is from that of the desktop, in points."""

Frame = tuple[float, float, float, float]
"""How thick a window's frame is at the left, top, right and bottom, in points."""

_GAP, _TITLE = 16, 44  # between windows that stand side by side, and one above another


@frozen
class Area:
    """A part of the desktop. All is in points: at 150%, a point is a pixel and a half."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def of_pixels(cls, left: int, top: int, right: int, bottom: int, scale: float) -> Area:
        """Return the area between edges that are given in pixels."""
        return cls(left / scale, top / scale, right / scale, bottom / scale)

    @property
    def size(self) -> Size:
        """The size of the largest window that it holds."""
        return floor(self.right - self.left), floor(self.bottom - self.top)

    def inside(self, frame: Frame) -> Area:
        """Return what is left for the inside of a window with this frame."""
        left, top, right, bottom = frame
        return Area(self.left + left, self.top + top, self.right - right, self.bottom - bottom)

    def fit(self, size: Size, strip: int) -> Size:
        """Return a size, shrunk if need be to fit with a strip under it.

        >>> Area(0, 0, 1000, 540).fit((800, 1000), strip=40)
        (400, 500)
        """
        (width, height), (across, down) = size, self.size
        zoom = min(1, across / width, (down - strip) / height)
        return max(round(width * zoom), 1), max(round(height * zoom), 1)

    def tile(self, size: Size, index: int, count: int) -> tuple[Size, Position]:
        """Return the size and position of one of several windows, in rows that are centred.

        >>> Area(0, 0, 1000, 500).tile((200, 100), index=1, count=2)
        ((200, 100), (508.0, 200.0))
        """

        def fitted(columns: int) -> Size:
            rows = ceil(count / columns)
            cell = (across + _GAP) / columns - _GAP, (down + _TITLE) / rows - _TITLE
            return Area(0, 0, *cell).fit(size, strip=0)

        across, down = self.size
        columns = max(range(count, 0, -1), key=fitted)
        (width, height), rows = fitted(columns), ceil(count / columns)
        x = (across + _GAP) / 2 + (index % columns - columns / 2) * (width + _GAP)
        y = (down + _TITLE) / 2 + (index // columns - rows / 2) * (height + _TITLE)
        return (width, height), (self.left + x, self.top + y)

    def hold(self, position: Position, size: Size) -> Position:
        """Return a window's position, moved left and up until its far edges are inside.

        >>> Area(0, 30, 1000, 800).hold((100, 700), (200, 150))
        (100, 650)
        """
        last_x, last_y = max(self.right - size[0], self.left), max(self.bottom - size[1], self.top)
        return min(position[0], last_x), min(position[1], last_y)


class Desktop:
    """A pyglet window on its desktop. Each system has a subclass, for what pyglet leaves uneven."""

    keys: ClassVar[type[Keys]] = Keys

    def __init__(self, window: Any) -> None:
        self.window = window
        # While a window is dragged, pyglet calls this to show a buffer that nobody has drawn.
        window.draw = lambda elapsed: None

    @classmethod
    def space_on(cls, screen: Any) -> Area:
        """Return where a window's inside can be on a screen, clear of any taskbar or menu bar."""
        right, bottom = screen.x + screen.width, screen.y + screen.height
        return Area.of_pixels(screen.x, screen.y, right, bottom, screen.get_scale())

    def space(self) -> Area:
        """Return where this window's inside can be, on the screen that it is on now."""
        return self.space_on(self._screen())

    @property
    def is_pinned(self) -> bool:
        """Is the window's size not ours to change, as when it is maximised?"""
        return bool(self.window.fullscreen)

    @property
    def size(self) -> Size:
        """The size of the window's inside."""
        # pyglet rounds down on the way to pixels, so the way back must round up.
        across, down = (side / self.window.scale for side in self.window.get_framebuffer_size())
        return max(ceil(across - 1e-6), 1), max(ceil(down - 1e-6), 1)

    def share(self, layout: Layout) -> tuple[float, float]:
        """Return the stage's part of the width and the height, to the pixel that it had alone."""
        sides = zip(layout.stage, layout.whole, self.window.get_framebuffer_size(), strict=True)
        across, down = (
            1 if part == whole else int(part * self.window.scale) / max(pixels, 1)
            for part, whole, pixels in sides
        )
        return across, down

    def resize(self, size: Size) -> None:
        """Change the size. The top left corner stays where it is."""
        self.window.set_size(*size)

    @property
    def position(self) -> Position:
        """Where the window is."""
        x, y = self.window.get_location()
        return x / self.window.scale, y / self.window.scale

    def move_to(self, position: Position) -> None:
        """Change the position."""
        self.window.set_location(*(round(part * self.window.scale) for part in position))

    def bring_into_view(self, strip: int) -> None:
        """Move the window if it, or a strip below it, would be past the desktop's edge."""
        (width, height), position = self.size, self.position
        if (better := self.space().hold(position, (width, height + strip))) != position:
            self.move_to(better)

    def toggle_full_screen(self) -> None:
        """Fill the screen, or go back to the size that the window had."""
        if not self.window.fullscreen:  # pyglet would go back to the size that was last asked for
            self.window._requested_width, self.window._requested_height = self.size
        self.window.set_fullscreen(not self.window.fullscreen)
        self.window.activate()

    def pixel_at(self, x: float, y: float) -> tuple[float, float]:
        """Return the pixel, counted from the top left, under one of pyglet's mouse events."""
        return x * self.window.scale, (self.window.height - 1 - y) * self.window.scale

    def run(self, app: Any, close: Callable[[], object]) -> None:
        """Run pyglet's `app` until it exits. If the system asks the program to quit, `close`."""
        app.run(None)  # with an interval, pyglet would leak a timer into the next run

    def _screen(self) -> Any:
        """Return the screen that has the middle of the window."""
        (x, y), (width, height) = self.window.get_location(), self.window.get_framebuffer_size()
        for screen in self.window.display.get_screens():
            across, down = x + width / 2 - screen.x, y + height / 2 - screen.y
            if 0 <= across < screen.width and 0 <= down < screen.height:
                return screen
        return self.window.screen
