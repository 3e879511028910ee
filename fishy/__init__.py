"""World programs: frozen classes that answer each tick and key with the next world.

Define a `World`, draw it with `fishy.image`, open it with `big_bang`, and test it with
`fishy.testing`. `Pond` and its fish are the design to read first.
"""

import sys

try:
    from fishy._launch import big_bang
    from fishy.games.pond import BackgroundFish, PlayerFish, Pond, Snack
    from fishy.universe import Game, Rng, Tone, World
except ModuleNotFoundError as error:
    if sys.argv[:1] != ["-m"]:  # a program that imports us can handle it as it likes
        raise
    sys.exit(f"Fishy needs {error.name}. In Fishy's folder, run: python -m pip install .")

__version__ = "1.0.0"

__all__ = [
    "BackgroundFish",
    "Game",
    "PlayerFish",
    "Pond",
    "Rng",
    "Snack",
    "Tone",
    "World",
    "big_bang",
]
