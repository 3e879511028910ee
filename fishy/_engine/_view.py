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
    controls: tuple[Control, ...] = ()

    @classmethod
    def of(cls, world: World, best: Mapping[str, int] | None = None) -> View:
        """Ask a world, telling it the best scores if they are known.

        >>> from fishy import Pond
        >>> View.of(Pond.start(1)).title
        'Fishy!'
        """
        # An older program may have its own `controls` or `name`, which mean something else.
        controls = world.controls if isinstance(world.controls, tuple | list) else ()
        name, pause_key = world.name, world.pause_key
        return cls(
            picture_of(world, best),
            frozenset() if world.stop_when() else tones_of(world),
            type(world).__name__ if callable(name) else printable(str(name)[:200]),
            pause_key.lower() if isinstance(pause_key, str) else World.pause_key,
            tuple(control for control in controls if isinstance(control, Control)),
        )


def printable(words: str) -> str:
    r"""Return the words on one line, with nothing that a font or a title bar could choke on.

    >>> printable("a\nb\0")
    'a b '
    """
    return "".join(letter if letter.isprintable() else " " for letter in words)
