"""What only some runs need: the digests that verify a replay, and snapshots of what changes."""

from fishy._values.digest import Digester, Layout, digest
from fishy._values.first_digest import FirstDigester, printed_digest
from fishy._values.snapshot import Snapshot, UncopyableError, Walk
from fishy._values.summaries import with_former_text_sizes

__all__ = [
    "Digester",
    "FirstDigester",
    "Layout",
    "Snapshot",
    "UncopyableError",
    "Walk",
    "digest",
    "printed_digest",
    "with_former_text_sizes",
]
