"""The error that a beginner's mistake raises."""


class WorldError(TypeError):
    """A world or universe breaks the protocol. The message gives the fix, and then the cause."""

    __module__ = "fishy.universe"  # as a traceback names it


OR_MUTABLE = " Or make the world a `MutableWorld`, with no `@frozen`, so that it may change."
"""The other way on, which an error about changing a frozen world offers last."""
