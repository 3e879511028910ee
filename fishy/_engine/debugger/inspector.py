"""Which rows of a world's tree are on show."""

from fishy._engine.debugger.rows import Row, rows


class Inspector:
    """Remembers what has been folded or unfolded, and how far the rows have been scrolled."""

    def __init__(self) -> None:
        self._toggled: frozenset[str] = frozenset()
        self._first = self._last_first = 0
        self._shown: list[Row] = []

    @property
    def state(self) -> object:
        """A value that changes when the user changes what is on show."""
        return self._toggled, self._first

    def look(self, world: object, before: object, fit: int) -> tuple[list[Row], bool]:
        """Return the rows on show if so many fit, and whether more follow."""
        every, fit = rows(world, before, self._toggled), max(fit, 1)
        self._last_first = max(len(every) - fit, 0)
        self._shown = every[min(self._first, self._last_first) :][:fit]
        return self._shown, self._first < self._last_first

    def toggle(self, index: int) -> None:
        """Fold or unfold one of the rows on show."""
        if 0 <= index < len(self._shown):
            self._toggled ^= {self._shown[index].path}

    def scroll(self, lines: int) -> None:
        """Move down by so many rows."""
        self._first = max(min(self._first + lines, self._last_first), 0)
