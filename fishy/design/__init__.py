"""The design recipe's tools, for any class of yours."""

from fishy.design._diagram import diagram

__all__ = ["diagram"]
