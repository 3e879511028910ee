"""Taking any value apart: its parts, its equality, and what it shares with another.

Nothing here knows what a world is. Digests are in `internal`, since only some runs need them.
"""

from fishy._values.differences import new_parts
from fishy._values.equality import compare_shared_parts_once, same
from fishy._values.structure import (
    ATOMS,
    FORMERLY,
    Opener,
    all_parts,
    attributes_of,
    field_names,
    former_values,
    getter,
    init_fields,
    inside,
    is_frozen,
    opener,
    parts,
    per_class,
)

__all__ = [
    "ATOMS", "FORMERLY", "Opener", "all_parts", "attributes_of", "compare_shared_parts_once",
    "field_names", "former_values", "getter", "init_fields", "inside", "is_frozen", "new_parts",
    "opener", "parts", "per_class", "same",
]  # fmt: skip
