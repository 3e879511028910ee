"""Growing a window to give the debugger room, so that the game stays where it is."""

from typing import Any

from fishy._engine import Layout, Room, Size


class Growth:
    """How much a pyglet window has been enlarged. If it cannot grow, the stage shrinks."""

    def __init__(self, window: Any) -> None:
        self._window = window
        self._room, self._extra = Room(), (0, 0)

    def make_room(self, room: Room) -> Layout:
        """Resize the window if the room wanted has changed, and return how it is shared."""
        if room != self._room:
            self._room = room
            if not self._window.fullscreen:
                self._resize(room)
        (width, height), (across, down) = self._window.get_size(), self._own_size()
        stage = max(min(across, width - room.side), 1), max(min(down, height - room.strip), 1)
        return Layout((max(width, 1), max(height, 1)), stage)

    def _own_size(self) -> Size:
        """Return the size that the window would have without the debugger."""
        width, height = self._window.get_size()
        return max(width - self._extra[0], 1), max(height - self._extra[1], 1)

    def _resize(self, room: Room) -> None:
        (across, down), (most_across, most_down) = self._own_size(), self._space()
        width = max(min(max(across + room.side, room.least[0]), most_across), across)
        height = max(min(max(down + room.strip, room.least[1]), most_down), down)
        if (width - across, height - down) != self._extra:
            self._extra = (width - across, height - down)
            self._window.set_size(width, height)

    def _space(self) -> Size:
        """Return the size at which the window would reach the edges of the desktop."""
        screen, (x, y) = self._window.screen, self._window.get_location()
        right, bottom = screen.x + screen.width - x, screen.y + screen.height - y
        return int(right / screen.get_scale()), int(bottom / screen.get_scale())
