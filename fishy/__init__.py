"""World programs: frozen classes that answer each tick and key with the next world.

Define a `World`, draw it with `fishy.image`, open it with `big_bang`, and test it with
`fishy.testing`. `Pond` and its fish are the design to read first.
"""

import sys
from typing import TYPE_CHECKING

from fishy._usercode.hiding import avoid_folder_in_check, hidden_module

try:
    avoid_folder_in_check()
    from fishy._launch.big_bang import big_bang, serve
    from fishy.universe import (
        Bundle,
        Client,
        Game,
        Mail,
        Package,
        Receive,
        Rng,
        Sound,
        Tone,
        Universe,
        World,
    )
except Exception as error:
    advice = hidden_module(error)
    if sys.argv[:1] != ["-m"]:  # a program that imports us can handle it as it likes
        if advice:
            raise ImportError(advice) from None
    elif advice:
        sys.exit(advice)
    elif isinstance(error, ModuleNotFoundError):
        sys.exit(f"Run `python -m pip install .` in Fishy's folder. Fishy needs {error.name}.")
    raise

if TYPE_CHECKING:
    from fishy.games.pond import BackgroundFish, PlayerFish, Pond, Snack
else:

    def __getattr__(name: str) -> object:
        """Load the pond only for a program that asks for one of its classes."""
        if name not in __all__:
            raise AttributeError(f"module 'fishy' has no attribute {name!r}", name=name)
        from fishy.games import pond

        return getattr(pond, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__version__ = "2.0.0"

__all__ = [
    "BackgroundFish",
    "Bundle",
    "Client",
    "Game",
    "Mail",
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
