"""All that a front end needs of one world."""

from __future__ import annotations

from collections.abc import Mapping

from attrs import frozen

from fishy.image import Image, empty_image
from fishy.universe import Control, Tone, World
from fishy.universe.internal import picture_of, tones_of


@frozen(eq=False)
class View:
    """A world's answers, asked all at once, so that its code runs in one guarded place."""

    picture: Image = empty_image
    tones: frozenset[Tone] = frozenset()
    title: str = ""
    pause_key: str = World.pause_key
    close_key: str = World.close_key
    key_repeat: bool = False
    controls: tuple[Control, ...] = ()
    has_stopped: bool = False
    best: Mapping[str, int] | None = None  # that it was told

    @classmethod
    def of(cls, world: World, best: Mapping[str, int] | None = None) -> View:
        """Ask a world, telling it the best scores if they are known.

        >>> from fishy import Pond
        >>> View.of(Pond.start(1)).title
        'Fishy!'
        """
        controls, has_stopped = tuple(world.controls), bool(world.stop_when())
        pause_key = world.pause_key.lower()
        if len(pause_key) == 1 and any(control._is_typing for control in controls):
            pause_key = "f2"
        return cls(
            picture_of(world, best),
            frozenset() if has_stopped else tones_of(world),
            printable(str(world.name)[:200]),
            pause_key,
            world.close_key.lower(),
            bool(world.key_repeat),
            controls,
            has_stopped,
            dict(best or {}),
        )

    @property
    def keys(self) -> list[str]:
        """The keys that count by their places. Text is never changed, so a typist has none."""
        return [] if self.reads_text else [key for one in self.controls for key in one.keys]

    @property
    def reads_text(self) -> bool:
        """Does it list `Control.typing`?"""
        return any(control._is_typing for control in self.controls)


def printable(words: str) -> str:
    r"""Return the words on one line, with nothing that a font or a title bar could choke on.

    >>> printable("a\nb\0")
    'a b '
    """
    return "".join(letter if letter.isprintable() else " " for letter in words)
