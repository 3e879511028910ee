"""The protocol that every world program follows."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from fishy.universe._checks.subclasses import CLASS_NAME, prepare_class
from fishy.universe._control import Control
from fishy.universe._package import Package
from fishy.universe._sound import Sound
from fishy.universe._tone import Tone

if TYPE_CHECKING:
    from fishy.image import Image


class World:
    """One moment of a program. It answers each event with the next moment, and draws itself.

    A world is a frozen attrs class that defines `to_draw` and the handlers it cares about.
    A handler may return a world of another class, or a `Package` to send its universe a message.

    >>> from attrs import evolve, frozen
    >>> from fishy.image import text
    >>> @frozen
    ... class Counter(World):
    ...     count: int = 0
    ...
    ...     def on_tick(self):
    ...         return evolve(self, count=self.count + 1)
    ...
    ...     def to_draw(self):
    ...         return text(str(self.count), 40, "black")
    >>> Counter().on_tick().on_key("a").on_tick()
    Counter(count=2)
    """

    __slots__ = ()

    tick_rate: float = 1 / 28
    """Seconds from one tick to the next."""

    name: str = CLASS_NAME
    """The window's title."""

    pause_key: str = "p"
    """The key that pauses the window. The world never receives it."""

    close_key: str = "escape"
    """The key that closes the window. Name another, or "" for none, to receive "escape"."""

    key_repeat: bool = False
    """Does a key that is held go down again and again, as in a text editor?"""

    controls: tuple[Control, ...] = ()
    """The world's own keys. F1 lists them, and they work on any keyboard layout."""

    message_types: tuple[type, ...] = ()
    """The frozen classes that may be in the messages that it receives."""

    def to_draw(self) -> Image:
        """Return the picture of this moment. Every world defines this."""
        raise NotImplementedError(f"{type(self).__name__} must define to_draw(self).")

    def on_tick(self) -> World | Package:
        """Return the world one tick later."""
        return self

    def on_key(self, key: str) -> World | Package:
        """Return the world after a key goes down, such as "left", "a" or " "."""
        return self

    def on_release(self, key: str) -> World | Package:
        """Return the world after a key comes up. It has the name that it went down with."""
        return self

    def on_mouse(self, x: int, y: int, event: str) -> World | Package:
        """Return the world after a mouse event, such as "button-down", at (x, y)."""
        return self

    def on_right_click(self, x: int, y: int) -> World | Package:
        """Return the world after a right click. Without this, `on_mouse` gets it as a click."""
        return self

    def on_wheel(self, x: int, y: int, steps: int) -> World | Package:
        """Return the world after the wheel turns so many steps up, or down if they are negative."""
        return self

    def on_receive(self, message: Any) -> World | Package:
        """Return the world after a message comes from its universe."""
        return self

    def on_disconnect(self) -> World | Package:
        """Return the world after its universe has dropped it, or the connection is lost."""
        return self

    def stop_when(self) -> bool:
        """Is this the end? Then time and input stop, and the last picture stays."""
        return False

    def to_play(self) -> Iterable[Tone | Sound]:
        """Return the tones and sounds of this moment."""
        return ()

    def to_save(self) -> object:
        """Return the data for the `Game` to start from next time, or None to keep the old."""
        return None

    def to_score(self) -> Mapping[str, int]:
        """Return the current score, with a name for its high-score table."""
        return {}

    def to_draw_best(self, best: Mapping[str, int]) -> Image:
        """Return the picture for a window that knows the best score of some tables."""
        return self.to_draw()

    @classmethod
    def __attrs_init_subclass__(cls) -> None:
        prepare_class(cls, "world")

    def _repr_png_(self) -> bytes | None:
        return self.to_draw()._repr_png_()
