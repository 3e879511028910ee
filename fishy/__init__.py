"""World programs: frozen classes that answer each tick and key with the next world.

Define a `World`, draw it with `fishy.image`, open it with `big_bang`, and test it with
`fishy.testing`. `Pond` and its fish are the design to read first.
"""

import sys

from fishy._usercode.hiding import NamingHiders

TYPE_CHECKING = False  # `typing` is slow to load, and a user's file may hide it
if TYPE_CHECKING:
    from fishy._launch.big_bang import big_bang, serve
    from fishy.games.pond import BackgroundFish, PlayerFish, Pond, Snack
    from fishy.universe import (
        Bundle,
        Client,
        Game,
        Mail,
        MutableWorld,
        Package,
        Receive,
        Rng,
        Sound,
        Tone,
        Universe,
        World,
    )
else:

    def __getattr__(name: str) -> object:
        """Load a name when a program first asks for it, so that none pays for the pond unasked."""
        if name not in __all__:
            raise AttributeError(f"module 'fishy' has no attribute {name!r}", name=name)
        with NamingHiders():
            __import__(home := _HOMES.get(name, "fishy.universe"))
        if name == "MutableWorld":  # what is rolled above its subclass must come from the seed too
            from fishy._usercode.chance import seed_unless_used

            seed_unless_used()
        return getattr(sys.modules[home], name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


_HOMES = dict.fromkeys(("big_bang", "serve"), "fishy._launch.big_bang")
_HOMES |= dict.fromkeys(("BackgroundFish", "PlayerFish", "Pond", "Snack"), "fishy.games.pond")

__version__ = "2.0.0"

__all__ = [
    "BackgroundFish",
    "Bundle",
    "Client",
    "Game",
    "Mail",
    "MutableWorld",
    "Package",
    "PlayerFish",
    "Pond",
    "Receive",
    "Rng",
    "Snack",
    "Sound",
    "Tone",
    "Universe",
    "World",
    "big_bang",
    "serve",
]
