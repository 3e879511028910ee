"""What differs between a world and a universe, for the code that checks both."""

from typing import Any, NamedTuple

from fishy.universe._universe import Bundle, Universe
from fishy.universe._world import Package, World

Program = World | Universe


class Role(NamedTuple):
    """A `base` class, and what its handlers wrap an answer in to send something.

    The `habits` are its handlers' names in other libraries, in lower case and without underscores.
    """

    base: Any
    wrapper: type
    habits: dict[str, tuple[str, ...]]

    @property
    def noun(self) -> str:
        """What an error calls it."""
        return str(self.base.__name__.lower())


_BOTH = {
    "on_tick": ("timerfired", "onstep", "ontimer", "onupdate"),
    "to_draw": ("redrawall", "ondraw"),
}
WORLD = Role(
    World,
    Package,
    {
        **_BOTH,
        "on_key": ("keypressed", "onkeypress", "onkeypressed", "onkeydown"),
        "on_release": ("keyreleased", "onkeyrelease", "onkeyup"),
        "on_mouse": ("mousepressed", "onmousepress", "onmousedown", "onclick"),
        "to_play": (),
        "stop_when": (),
    },
)
UNIVERSE = Role(
    Universe,
    Bundle,
    {
        **_BOTH,
        "on_new": ("onconnect", "onjoin", "onnewclient"),
        "on_msg": ("onmessage", "onreceive", "onmail"),
        "on_disconnect": ("onleave", "onclose"),
    },
)


def role_of(kind: type) -> Role:
    """Return the role of a class of worlds or universes."""
    return WORLD if issubclass(kind, World) else UNIVERSE
