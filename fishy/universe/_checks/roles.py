"""What differs between a world and a universe, for the code that checks both."""

from inspect import signature
from typing import Any, NamedTuple

from fishy.universe._bundle import Bundle
from fishy.universe._checks.errors import OR_MUTABLE
from fishy.universe._package import Package
from fishy.universe._universe import Universe
from fishy.universe._world import World

Program = World | Universe


class Role(NamedTuple):
    """A `base` class, its `noun`, and what its handlers wrap an answer in to send something.

    The `habits` are its handlers' names in other libraries, in lower case and without underscores.
    """

    base: Any
    noun: str
    wrapper: type
    habits: dict[str, tuple[str, ...]]

    @property
    def methods(self) -> list[str]:
        """The names of the methods in its protocol."""
        return [name for name in vars(self.base) if name.startswith(("on_", "to_", "stop_"))]

    @property
    def other_way(self) -> str:
        """What else an error about changing a value can offer."""
        return OR_MUTABLE * (self.base is World)

    def header(self, method: str) -> str:
        """Return the first line of a method, as a student would write it.

        >>> WORLD.header("on_key")
        'def on_key(self, key):'
        """
        return f"def {method}({', '.join(self.parameters(method))}):"

    def parameters(self, method: str) -> list[str]:
        """Return the names of a method's parameters, from `self` on."""
        return list(signature(getattr(self.base, method)).parameters)


_BOTH = {
    "on_tick": ("timerfired", "onstep", "ontimer", "onupdate"),
    "to_draw": ("redrawall", "ondraw"),
}
WORLD = Role(
    World,
    "world",
    Package,
    {
        **_BOTH,
        "on_key": ("keypressed", "onkeypress", "onkeypressed", "onkeydown"),
        "on_release": ("keyreleased", "onkeyrelease", "onkeyup"),
        "on_mouse": ("mousepressed", "onmousepress", "onmousedown", "onclick"),
        "on_right_click": (),
        "on_wheel": (),
        "on_receive": ("onmsg", "onmessage", "onmail"),
        "on_disconnect": (),
        "to_play": (),
        "to_save": (),
        "stop_when": (),
    },
)
UNIVERSE = Role(
    Universe,
    "universe",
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
