"""A world's way to send a message."""

from __future__ import annotations

import reprlib
from typing import TYPE_CHECKING, Any

from attrs import frozen

from fishy.universe._checks.errors import WorldError
from fishy.universe._mail.messages import check_message

if TYPE_CHECKING:
    from fishy.universe._world import World


@frozen
class Package:
    """The next `world`, and a `message` for its universe. Any handler may return one.

    >>> from fishy import World
    >>> Package(World(), ("guess", 7)).message
    ('guess', 7)
    """

    world: World
    message: Any

    def __attrs_post_init__(self) -> None:
        from fishy.universe._world import World  # which names this class in turn

        if not isinstance(self.world, World):
            raise WorldError(
                "Write `Package(world, message)`, or a `Bundle` to send from a universe. "
                f"A package was given {reprlib.repr(self.world)} in place of a World."
            )
        check_message(self.message)
