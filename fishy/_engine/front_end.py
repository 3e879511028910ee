"""What the engine asks of whatever shows it to a person: a window, or a page."""

from collections.abc import Mapping
from typing import Protocol

from attrs import frozen

from fishy.image import Image
from fishy.universe import Control, Tone
from fishy.universe.internal import Voice

Size = tuple[int, int]
"""A width and a height, in points."""


@frozen
class Room:
    """What the debugger needs outside the game's area, so as to cover none of it.

    That is a column at the `side` and a `strip` along the bottom, in a window of at `least` a size.
    """

    side: int = 0
    strip: int = 0
    least: Size = (0, 0)


@frozen
class Layout:
    """The size of the `whole` window, and of the `stage` at its top left, which the game has."""

    whole: Size
    stage: Size


class FrontEnd(Protocol):
    """Shows pictures and makes sounds. It calls the engine's `frame`, and hands it the input."""

    @property
    def controls(self) -> tuple[Control, ...]:
        """The keys that it keeps for itself, for F1 to list."""

    @property
    def closing(self) -> str:
        """What its `close` does, for F1 to say."""

    def make_room(self, room: Room) -> Layout:
        """Grow to give the debugger room, or else shrink the stage."""

    def show(self, picture: Image, overlay: Image, title: str) -> None:
        """Show a picture fitted to the stage, and an overlay the size of the whole window."""

    def sound(self, tones: frozenset[Tone], voices: Mapping[Voice, float]) -> None:
        """Sound these and no others. A voice that is new to it starts so many seconds in.

        If a sound's file cannot be played, raise a WorldError, even if there is no speaker.
        """

    def close(self) -> None:
        """End the run, as its close key asks."""
