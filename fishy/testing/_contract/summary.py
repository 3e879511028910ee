"""Saying what a search has covered."""

from fishy._program.own_code import OwnCode
from fishy.testing._contract.checks.checker import Checker
from fishy.testing._contract.scripts.random_player import Keys
from fishy.universe.internal import Hub


def summary_of(checker: Checker, code: OwnCode, keys: Keys, scripts: int, seconds: float) -> str:
    """Return a few sentences on how much was played, with which keys, and in which worlds."""
    reached = [kind for kind in checker.sizes if kind is not Hub]
    bases = {base for kind in code.worlds for base in kind.__mro__[1:]}
    missed = [kind for kind in code.worlds if kind not in (*reached, *bases)]
    pressed = [key for key in keys.own if key in checker.pressed]
    others = len(checker.pressed) - len(pressed)
    names = [*map(repr, pressed), *[f"{others} other" + "s" * (others > 1)] * bool(others)]
    return " ".join(
        [
            f"{scripts:,} random script{'s' * (scripts != 1)}, {checker.events:,} events and "
            f"{checker.pictures:,} pictures in {seconds:.1f} s.",
            f"Keys: {', '.join(names) or 'none'}.",
            *(
                f"{label}: {', '.join(kind.__name__ for kind in kinds)}."
                for label, kinds in (("Worlds", reached), ("Never reached", missed))
                if kinds
            ),
        ]
    )
