"""Growing a window to give the debugger room, so that the game stays as it is."""

from math import dist

from fishy._engine import Layout, Room, Size
from fishy.window._platform.desktop import Desktop, Position

_SMALLEST = 100  # a window that the user has squeezed does not shrink past this


class Resizer:
    """How a window has been enlarged.

    At the desktop's edge the window slides, and later slides back. If it cannot grow, the stage
    shrinks. A size that the user gives it meanwhile is the game's, less the debugger's room.
    """

    def __init__(self, desktop: Desktop) -> None:
        self._desktop = desktop
        self._room = Room()  # that it has grown for
        self._own = desktop.size  # without the debugger
        self._ours = {self._own}  # the sizes that we gave it, of which news may come late
        self._slide: tuple[Position, Position] | None = None  # from and to
        self._tried: tuple[Room, Size] | None = None

    def make_room(self, room: Room) -> Layout:
        """Resize the window if the room wanted has changed, and return how it is shared."""
        if room != self._room and (room, self._desktop.size) != self._tried:
            self._tried = (room, self._desktop.size)  # asking the system is too slow for each frame
            if not self._desktop.is_pinned:
                self._grow(room)
        whole = self._desktop.size
        across, down = _less(whole, room)
        if whole in self._ours and room == self._room != Room():
            across, down = min(across, self._own[0]), min(down, self._own[1])
        return Layout(whole, (across, down))

    def _grow(self, room: Room) -> None:
        size, space = self._desktop.size, self._desktop.space()
        if size not in self._ours:
            across, down = _less(size, self._room)
            self._own = max(across, min(size[0], _SMALLEST)), max(down, min(size[1], _SMALLEST))
            self._ours = {self._own}
        (across, down), (most_across, most_down) = self._own, space.size
        width = max(min(max(across + room.side, room.least[0]), most_across), across)
        height = max(min(max(down + room.strip, room.least[1]), most_down), down)
        self._room, self._tried = room, None
        self._ours.add((width, height))

        position = home = self._desktop.position
        if self._slide and dist(position, self._slide[1]) < 2:  # the user has left it there
            home = self._slide[0]
        x, y = space.hold(home, (width, height))
        goal = (x if width > across else home[0], y if height > down else home[1])
        if goal != position or self._slide:
            self._desktop.move_to(goal)
        self._slide = (home, goal) if goal != home else None
        if (width, height) != size:
            self._desktop.resize((width, height))


def _less(size: Size, room: Room) -> Size:
    return max(size[0] - room.side, 1), max(size[1] - room.strip, 1)
