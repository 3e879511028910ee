"""Finding the keys that a program answers.

They are read from its code. A phone's pad needs the key of a last screen that no random player
would reach.
"""

from collections.abc import Iterable
from string import digits

from fishy._program.comparisons import Comparison, comparisons_in
from fishy._program.program import Program
from fishy.universe import World

KEY_HANDLERS = ("on_key", "on_release")

_NAMED_KEYS = (
    "left", "right", "up", "down", " ", "\r", "\b", "\t", "\x7f", "escape",
    "shift", "rshift", "control", "rcontrol", "capital", "lalt", "ralt", "loption", "roption",
    "lcommand", "rcommand", "lwindows", "rwindows", "lmeta", "rmeta", "menu", "function",
    "home", "end", "prior", "next", "insert", "pause", "print", "scroll", "numlock", "clear",
    "help", "add", "subtract", "multiply", "divide", "decimal", "separator", "equal",
    *(f"numpad{digit}" for digit in digits), *(f"f{number}" for number in range(1, 25)),
)  # fmt: skip


def keys_of(world: World) -> tuple[str, ...]:
    """Return the keys that this world, or any later one, compares with. Arrows come first.

    >>> from fishy import Pond
    >>> keys_of(Pond.start(1))
    ('left', 'right', 'up', 'down', 'r')
    """
    return keys_among(comparisons_in(Program.of(world).code, *KEY_HANDLERS))


def keys_among(comparisons: Iterable[Comparison]) -> tuple[str, ...]:
    """Return the keys of some comparisons, once each: the arrows and Space, and then the others."""
    keys = {str(one.word) for one in comparisons if is_key(one.word)}
    return tuple(sorted(keys, key=lambda key: ((*_NAMED_KEYS[:6], key).index(key), len(key), key)))


def is_key(word: object) -> bool:
    """Does any key have this name?

    >>> is_key("left"), is_key("?"), is_key("space"), is_key(1)
    (True, True, False, False)
    """
    return word in _NAMED_KEYS or (isinstance(word, str) and len(word) == 1 and word.isprintable())
