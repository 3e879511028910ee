"""World programs in Python."""

__version__ = "1.0.0"
