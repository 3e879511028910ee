"""Saying what a search has covered."""

from fishy._launch.internal import OwnCode
from fishy.testing._contract.examiner import Examiner
from fishy.testing._contract.monkey import Keys
from fishy.universe.internal import Hub


def account_of(examiner: Examiner, code: OwnCode, keys: Keys, scripts: int, seconds: float) -> str:
    """Return a few sentences on how much was played, with which keys, and in which worlds."""
    reached = [kind for kind in examiner.sizes if kind is not Hub]
    bases = {base for kind in code.worlds for base in kind.__mro__[1:]}
    missed = [kind for kind in code.worlds if kind not in (*reached, *bases)]
    pressed = [key for key in keys.own if key in examiner.pressed]
    others = len(examiner.pressed) - len(pressed)
    names = [*map(repr, pressed), *[f"{others} other" + "s" * (others > 1)] * bool(others)]
    return " ".join(
        [
            f"{scripts:,} random script{'s' * (scripts != 1)}, {examiner.events:,} events and "
            f"{examiner.pictures:,} pictures in {seconds:.1f} s.",
            f"Keys: {', '.join(names) or 'none'}.",
            *(
                f"{label}: {', '.join(kind.__name__ for kind in kinds)}."
                for label, kinds in (("Worlds", reached), ("Never reached", missed))
                if kinds
            ),
        ]
    )
