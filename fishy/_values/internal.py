"""Digests: the short fingerprints by which a replay knows that it still plays the same."""

from fishy._values.digest import Digester, Layout, digest
from fishy._values.first_digest import FirstDigester, printed_digest

__all__ = ["Digester", "FirstDigester", "Layout", "digest", "printed_digest"]
