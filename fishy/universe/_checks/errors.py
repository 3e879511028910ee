"""The error that a beginner's mistake raises."""


class WorldError(TypeError):
    """A world or universe breaks the protocol. The message gives the fix, and then the cause."""

    __module__ = "fishy.universe"  # as a traceback names it
