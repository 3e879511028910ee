"""A user's program: its code, and the keys that it answers."""

from fishy._program.keys import NAMED_KEYS, Comparison, comparisons_in, keys_among, keys_of
from fishy._program.own_code import OwnCode, definition_of, nodes_in

__all__ = [
    "NAMED_KEYS",
    "Comparison",
    "OwnCode",
    "comparisons_in",
    "definition_of",
    "keys_among",
    "keys_of",
    "nodes_in",
]
